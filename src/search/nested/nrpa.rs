//! Nested rollout policy adaptation: playouts draw moves from a policy, which each level bends to its best game. After
//! Rosin, "Nested Rollout Policy Adaptation for Monte Carlo Tree Search", IJCAI 2011; for the bias and the temperature
//! Cazenave, "Generalized Nested Rollout Policy Adaptation" (2020); and for several playouts to an adaptation Cazenave,
//! Sevestre and Toulemont, "Stabilized Nested Rollout Policy Adaptation" (2020).
use super::player::Player;
use super::rollout::{Chooser, Rollout, Root};
use super::saving::Saving;
use super::urn::Urn;
pub use super::weights::Weighing;
use super::weights::{Gradient, Weights};
use crate::game::cells::Small;
use crate::game::kernel::{Level, SizeClass, in_kernel};
use crate::search::smoothing::Smoothing;
use crate::search::workers::{Worker, Workers};
use crate::search::{Budget, Game, Params, Problem};

/// Playouts a second on a contest board, adaptation included.
pub const RATE: f64 = 75_000.0;
/// The size of a single search, unless the parameters set them.
const USUAL_LEVEL: f64 = 2.0;
const USUAL_ITERATIONS: f64 = 100.0;
/// A search of this many playouts adapts after each. A longer one has more to an adaptation, by the root of its length.
const ONE_SAMPLE: f64 = 5000.0;
const MOST_SAMPLES: f64 = 4.0;
/// It takes a budget of this many playouts to learn which pairs of the saved colour are worth playing, and more by this
/// power of the board's size. Under a smaller one they are held back for longer.
const PAIRS_LEARNED: f64 = 40_000.0;
const PAIRS_GROWTH: f64 = 4.5;

/// A single complete search has the published bias. Under a time or a count, it costs points.
pub fn usual_bias(budget: Budget) -> f64 {
    if budget == Budget::Once { 1.0 } else { 0.0 }
}

/// The shape of one search.
#[derive(Clone, Copy)]
struct Nesting {
    level: usize,
    iterations: usize,
    /// Playouts to an adaptation.
    samples: usize,
}

impl Nesting {
    fn published(params: &Params) -> Nesting {
        let level = params.level.unwrap_or(USUAL_LEVEL);
        Nesting::new(level, params.iterations.unwrap_or(USUAL_ITERATIONS), params.samples.unwrap_or(1.0))
    }

    fn suited(params: &Params, playouts: f64) -> Nesting {
        let planned = (playouts * params.search_length).max(2.0);
        let samples = params.samples.unwrap_or((planned / ONE_SAMPLE).sqrt().round().clamp(1.0, MOST_SAMPLES));
        let suited_level = (libm::log(planned) / libm::log(params.level_iterations)).round().clamp(1.0, 8.0);
        let level = params.level.unwrap_or(suited_level);
        Nesting::new(level, params.iterations.unwrap_or(libm::pow(planned / samples, 1.0 / level).ceil()), samples)
    }

    fn new(level: f64, iterations: f64, samples: f64) -> Nesting {
        let [iterations, samples] = if level == 0.0 { [1, 1] } else { [iterations as usize, samples as usize] };
        Nesting { level: level as usize, iterations, samples }
    }
}

/// Every worker makes `runs` searches from the root, or more if they end early. Returns each one's best game.
/// The first search of the first worker starts with the best known game as its own.
pub fn search<C: SizeClass>(
    problem: &Problem,
    player: &dyn Player<C>,
    workers: &mut Workers,
    weighing: Weighing,
    share: f64,
    runs: usize,
) -> Vec<Game> {
    let params = problem.params;
    let rate = RATE / libm::pow(problem.size(), 1.5);
    let playouts = (workers.expected(share, rate) / runs as f64).max(2.0);
    let (nesting, smoothing) = match workers.is_once() {
        true => (Nesting::published(params), Smoothing::none(problem)),
        false => (Nesting::suited(params, playouts), Smoothing::new(problem)),
    };
    let holding = (PAIRS_LEARNED * libm::pow(problem.size(), PAIRS_GROWTH) / workers.expected(1.0, rate)).max(1.0);
    // A search that is planned for the whole budget also gets it on a faster machine.
    let is_open_ended = runs == 1
        && !workers.is_once()
        && params.iterations.is_none()
        && params.search_length >= 1.0
        && nesting.level > 0;
    let top_iterations = if is_open_ended { usize::MAX } else { nesting.iterations };
    let stride = workers.count();
    let games = workers.run_each(share, |worker| {
        let mut games = Vec::new();
        let weights = Weights::uniform(weighing, playouts * problem.size());
        let mut search =
            Nested { problem, player, worker, nesting, weights, urn: Urn::<C>::new(), gradient: Gradient::default() };
        for attempt in (search.worker.index..).step_by(stride) {
            let known = problem.known.first().filter(|_| attempt == 0);
            let saving = Saving::new(problem, attempt);
            let saving =
                known.map_or(saving.prolonged(params, holding), |game| saving.after::<C>(problem, &game.tiles));
            let root = &player.root(&search.weights, smoothing, saving);
            let mut first = Rollout::none();
            if let Some(game) = known {
                player.roll_out(root, &search.weights, &mut search.urn, Chooser::Follow(&game.tiles), &mut first);
            }
            let best = search.best_rollout(root, nesting.level, top_iterations, first);
            if games.len() < 2 * runs {
                games.push(Game { score: best.score, tiles: best.tiles });
            }
            if !search.worker.restarts() {
                break;
            }
        }
        games
    });
    games.concat()
}

/// It reads no board, so the kernels of one size class serve all.
fn adapt(level: Level, weights: &mut Weights, best: &Rollout, rate: f32, gradient: &mut Gradient) {
    in_kernel!(level, Small, |_kernel| weights.adapt(&best.record, rate, gradient));
}

struct Nested<'a, 'w, C: SizeClass> {
    problem: &'a Problem<'a>,
    player: &'a dyn Player<C>,
    worker: &'a mut Worker<'w>,
    nesting: Nesting,
    weights: Weights,
    urn: Urn<C>,
    gradient: Gradient,
}

impl<C: SizeClass> Nested<'_, '_, C> {
    fn best_rollout(&mut self, root: &Root<C>, level: usize, iterations: usize, mut best: Rollout) -> Rollout {
        let rate = self.problem.params.learning_rate as f32;
        let mark = self.weights.open_level();
        let mut latest = Rollout::none();
        'level: for _ in 0..iterations {
            for _ in 0..if level > 1 { 1 } else { self.nesting.samples } {
                if level > 1 {
                    latest = self.best_rollout(root, level - 1, self.nesting.iterations, Rollout::none());
                } else {
                    let chooser = Chooser::Draw(&mut self.worker.random);
                    self.player.roll_out(root, &self.weights, &mut self.urn, chooser, &mut latest);
                    self.worker.spend(1);
                    self.worker.offer(latest.score, || latest.tiles.clone());
                }
                if latest.worth >= best.worth {
                    std::mem::swap(&mut best, &mut latest);
                }
                if self.worker.must_pause() {
                    break 'level;
                }
            }
            adapt(self.problem.level, &mut self.weights, &best, rate, &mut self.gradient);
        }
        self.weights.close_level(mark);
        best
    }
}
