//! A simulated search, whose mean score is a known formula of the parameters and the budget.
use crate::game::{Board, Random, Rules, Shape};
use crate::lab::LabError;
use crate::lab::tune::evaluator::{Evaluator, Phase, Run};
use crate::lab::tune::fidelity::length;
use crate::lab::tune::{Allocation, Constraints, Range, Scenario, Shortfall, Space, Tuned, tune};
use crate::search::params::Declared;
use crate::search::{Budget, Method, Situation};
use std::sync::LazyLock;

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
    seed: u64,
    random: Random,
    /// The tuning budget, in runs of [`BUDGET`].
    total_runs: f64,
    pub spent: f64,
    /// Each run's budget.
    pub played: Vec<Budget>,
    /// The score of every run, in place of the formula's.
    pub constant: Option<f64>,
}

fn situation(method: &Method) -> Situation<'_> {
    static GAME: LazyLock<(Board, Rules)> = LazyLock::new(|| (Shape::CONTEST.generate(1, 1), Rules::contest()));
    Situation { method, board: &GAME.0, rules: &GAME.1, budget: BUDGET, threads: 1, resumes: false }
}

/// The six parameters, starting from `settings`.
pub fn space(settings: &[(&str, f64)]) -> Space {
    let mut method = Method::default();
    settings.iter().for_each(|&(name, value)| method.settings.put(Declared::named(name).unwrap(), value));
    let only = NAMES.map(|name| Declared::named(name).unwrap()).into();
    Space::new(situation(&method), Constraints { only, ..Constraints::default() }).unwrap()
}

impl Landscape {
    pub fn new(loss: Loss, total_runs: f64, seed: u64) -> Landscape {
        let defaults = NAMES.map(|name| {
            let range = Range::whole(Declared::named(name).unwrap());
            (range, situation(&Method::default()).default_of(range.declared).unwrap())
        });
        let random = Random::new(!seed);
        Landscape { loss, defaults, seed, random, total_runs, spent: 0.0, played: Vec::new(), constant: None }
    }

    pub fn allocation<'a>(&self, space: &'a Space) -> Result<Allocation<'a>, Shortfall> {
        let tuning_budget = Budget::Playouts((self.total_runs * length(BUDGET)) as u64);
        let (situation, seed) = (situation(&space.start), self.seed);
        let scenario = Scenario { situation, space, tuning_budget, jobs: 1, seed, held_out: None, earlier: None };
        Allocation::new(scenario, self)
    }

    pub fn tune<'a>(&mut self, space: &'a Space) -> Tuned<'a> {
        tune(&self.allocation(space).unwrap(), self).unwrap()
    }

    pub fn truth(&self, method: &Method, budget: Budget) -> f64 {
        let distance = |(range, default): (Range, f64)| {
            let value = method.settings.get(range.declared.name).unwrap_or(default);
            range.coordinate_of(value) - range.coordinate_of(default)
        };
        -(self.loss)(self.defaults.map(distance), length(budget) / length(BUDGET))
    }
}

impl Evaluator for Landscape {
    fn capacity(&self, budget: Budget) -> f64 {
        self.total_runs * length(BUDGET) / length(budget)
    }

    fn has_room(&self, phase: Phase, runs: &[Run]) -> bool {
        self.spent + runs.iter().map(|run| 1.0 / self.capacity(run.budget)).sum::<f64>() <= phase.end()
    }

    /// Boards differ by far more than runs do. The noise is skewed, and larger in a short run.
    fn play(&mut self, phase: Phase, runs: &[Run]) -> Result<Vec<f64>, LabError> {
        let score = |run: &Run| {
            self.spent += 1.0 / self.capacity(run.budget);
            self.played.push(run.budget);
            let board = 2000.0 * Random::new(Random::mix(phase as u64, run.board as u64)).unit();
            let noise = (4.0 + (0..4).map(|_| self.random.unit().ln()).sum::<f64>()) / 2.0;
            let noise = NOISE * noise * (length(BUDGET) / length(run.budget)).powf(0.15);
            self.constant.unwrap_or(board + self.truth(&run.method, run.budget) + noise)
        };
        Ok(runs.iter().map(score).collect())
    }
}
