//! A simulated search, whose mean score is a known formula of the parameters and the budget.
use crate::game::{Random, Rules, Shape};
use crate::lab::LabError;
use crate::lab::tune::evaluator::{Evaluator, Phase, Run};
use crate::lab::tune::ladder::length;
use crate::lab::tune::{Allocation, Constraints, Range, Space, Task, Tuned, tune};
use crate::search::params::Declared;
use crate::search::{Budget, Method, Situation};

pub const BUDGET: Budget = Budget::Playouts(80_000);
pub const NOISE: f64 = 150.0;
pub const NAMES: [&str; 6] = ["hot", "cold", "crowd", "main_weight", "deduction_weight", "children"];

/// The loss, from each parameter's distance to its default as a share of its range, and the budget as a share of
/// [`BUDGET`].
pub type Loss = fn([f64; 6], f64) -> f64;

/// Best at the defaults, with a ridge, a cliff, a plateau and a flat axis. Losses level off, as a search's do.
pub fn rugged([hot, cold, crowd, weight, deduction, _]: [f64; 6], _: f64) -> f64 {
    let heat = 0.5 * hot + 0.5 * cold - 0.25 * weight;
    let losses = [
        if heat > 0.0 { 9000.0 } else { 2500.0 } * heat * heat,
        600.0 * (hot - cold).powi(2),
        500.0 * crowd * crowd,
        500.0 * weight * weight + 3000.0 * (-weight - 0.2).max(0.0),
        150.0 * (1.0 - (-12.0 * deduction * deduction).exp()),
    ];
    1200.0 * (1.0 - (-losses.iter().sum::<f64>() / 1200.0).exp())
}

pub struct Landscape {
    loss: Loss,
    defaults: [(Range, f64); 6],
    random: Random,
    /// In runs of [`BUDGET`].
    allowance: f64,
    pub spent: f64,
    /// Each run's phase and budget.
    pub played: Vec<(Phase, Budget)>,
}

fn in_situation<T>(method: &Method, work: impl FnOnce(Situation) -> T) -> T {
    let board = &Shape::CONTEST.generate(1, 1);
    work(Situation { method, board, rules: &Rules::contest(), budget: BUDGET, threads: 1, resumes: false })
}

/// The six parameters, starting from `settings`.
pub fn space(settings: &[(&str, f64)]) -> Space {
    let mut method = Method::default();
    settings.iter().for_each(|&(name, value)| method.settings.put(Declared::named(name).unwrap(), value));
    let constraints =
        Constraints { only: NAMES.map(|name| Declared::named(name).unwrap()).into(), ..Constraints::default() };
    in_situation(&method, |situation| Space::new(situation, &constraints).unwrap())
}

impl Landscape {
    pub fn new(loss: Loss, allowance: f64, seed: u64) -> Landscape {
        let defaults = NAMES.map(|name| {
            let range = Range::whole(Declared::named(name).unwrap());
            (range, in_situation(&Method::default(), |situation| situation.default_of(range.declared).unwrap()))
        });
        Landscape { loss, defaults, random: Random::new(!seed), allowance, spent: 0.0, played: Vec::new() }
    }

    pub fn allocation(&self, space: &Space) -> Result<Allocation, LabError> {
        let allowance = Budget::Playouts((self.allowance * length(BUDGET)) as u64);
        in_situation(&space.start, |situation| Allocation::new(&Task { situation, space, allowance, jobs: 1 }, self))
    }

    pub fn tune<'a>(&mut self, space: &'a Space, seed: u64) -> Tuned<'a> {
        tune(space, &self.allocation(space).unwrap(), seed, None, None, self).unwrap()
    }

    pub fn truth(&self, method: &Method, budget: Budget) -> f64 {
        let distance = |(range, default): (Range, f64)| {
            range.place_of(method.settings.get(range.declared.name).unwrap_or(default)) - range.place_of(default)
        };
        -(self.loss)(self.defaults.map(distance), length(budget) / length(BUDGET))
    }
}

impl Evaluator for Landscape {
    fn capacity(&self, budget: Budget) -> f64 {
        self.allowance * length(BUDGET) / length(budget)
    }

    fn has_room(&self, phase: Phase, runs: &[Run]) -> bool {
        self.spent + runs.iter().map(|run| 1.0 / self.capacity(run.budget)).sum::<f64>() <= phase.end()
    }

    /// Boards differ by far more than runs do. The noise is skewed, and larger in a short run.
    fn play(&mut self, phase: Phase, runs: &[Run]) -> Result<Vec<f64>, LabError> {
        let score = |run: &Run| {
            self.spent += 1.0 / self.capacity(run.budget);
            self.played.push((phase, run.budget));
            let board = 2000.0 * Random::new(Random::mix(phase as u64, run.board as u64)).unit();
            let noise = (4.0 + (0..4).map(|_| self.random.unit().ln()).sum::<f64>()) / 2.0;
            board
                + self.truth(&run.method, run.budget)
                + NOISE * noise * (length(BUDGET) / length(run.budget)).powf(0.15)
        };
        Ok(runs.iter().map(score).collect())
    }
}
