//! Annealing over whole games. A race and windows find new plans, a last race crosses them with the archive's, and polish
//! follows.
mod chain;
mod change;
mod cross;
mod energy;
mod harvest;
mod migration;
mod patchwork;
mod rank;
mod rounds;
mod step;
mod trial;
mod turn;
mod window;

use super::problem::Problem;
use super::race::Finish;
use super::workers::Workers;
use super::{Game, Params};
use crate::game::Board;
use crate::game::kernel::Kernel;
use chain::Chain;
use energy::Landscape;
use harvest::Harvest;
use patchwork::Patches;
use rounds::{Origin, Stage};
use turn::Turn;

/// Replays a second on a contest board.
pub const RATE: f64 = 1_000_000.0;
/// A race has `crowd` chains at a million replays, and more by this power of them.
const CROWD_GROWTH: f64 = 0.7;
/// Patchwork makes use of chains that would not win alone, so a race with it has this many times as many.
const PATCHWORK_CROWD: f64 = 2.5;
const CHAIN_MEMORY: usize = 96 << 20;
/// The race with the archive starts this far cooled, as a share of `rejoin`, and breeds this many times as much.
const REJOIN_COOLED: f64 = 0.7;
const REJOIN_CHILDREN: f64 = 2.0;
/// A polish has this first temperature, this many rounds, and this share of the chains of a race of its length.
const POLISH_HOT: f64 = 20.0;
const POLISH_ROUNDS: f64 = 20.0;
const POLISH_CROWD: f64 = 0.3;

/// The replays past which one race has little more to gain: 750,000 on 11×11, and five times as many on 12×12.
fn ripe_replays(board: &Board) -> f64 {
    750_000.0 * libm::exp(0.07 * (board.tiles() as f64 - 121.0))
}

/// The replays at which to end a race. A board of under 100 tiles is left one long race, whose try at a proof may succeed.
pub fn ripe_race(board: &Board) -> Option<f64> {
    (board.tiles() >= 100).then(|| ripe_replays(board))
}

/// The replays in `share` of the budget, in millions, for a contest board with as much to search.
fn millions<K: Kernel>(problem: &Problem<K>, workers: &Workers, share: f64) -> f64 {
    let work = libm::pow(problem.size().max(1.0), 2.0);
    workers.expected(share, RATE / work) * workers.count() as f64 / work / 1e6
}

/// How many chains suit `share` of the budget.
fn chain_count<K: Kernel>(problem: &Problem<K>, workers: &Workers, share: f64) -> usize {
    let crowd = problem.params.crowd * if patchwork::is_used(problem, workers) { PATCHWORK_CROWD } else { 1.0 };
    let suited = crowd * libm::pow(millions(problem, workers, share), CROWD_GROWTH);
    (problem.params.chains.unwrap_or(suited) as usize).max(workers.count()).min(fitting_chains(problem))
}

/// A chain keeps room for about as many turns as a game can have.
fn fitting_chains<K: Kernel>(problem: &Problem<K>) -> usize {
    CHAIN_MEMORY / (size_of::<Turn<K::Cells>>() * (problem.board.tiles() / problem.rules.min_group + 1))
}

/// The shares of the budget that go to new plans.
struct Shares {
    fresh: f64,
    windows: f64,
}

impl Shares {
    fn of<K: Kernel>(problem: &Problem<K>, workers: &Workers, known: &[Game]) -> Shares {
        if known.is_empty() {
            return Shares { fresh: workers.remaining(), windows: 0.0 };
        }
        let both = workers.remaining() * problem.params.rejoin;
        let windows = if window::are_used(problem) { both * problem.params.windows } else { 0.0 };
        Shares { fresh: both - windows, windows }
    }
}

/// How many starting games [`search`] can use.
pub fn starts_wanted<K: Kernel>(problem: &Problem<K>, workers: &Workers, known: &[Game]) -> usize {
    let share = Shares::of(problem, workers, known).fresh;
    if share > 0.0 { chain_count(problem, workers, share) } else { 0 }
}

/// Spends the rest of the budget. The chains of the race from nothing start from `starts`, or at random when those run
/// out. Up to `room` games are returned.
pub fn search<K: Kernel>(
    problem: &Problem<K>,
    workers: &mut Workers,
    starts: &[Game],
    known: &[Game],
    room: usize,
) -> Finish {
    let racing = 1.0 - problem.params.polish;
    let Shares { fresh, windows } = Shares::of(problem, workers, known);
    let land = &Landscape::new(problem);
    let mut harvest = Harvest::new(problem.board, room, Patches::for_all(problem, workers));
    if fresh > 0.0 {
        let chains = start(land, workers, starts, chain_count(problem, workers, fresh));
        Stage::new(land, workers, fresh * racing, 0.0).run(workers, chains, &mut harvest);
        polish(problem, workers, fresh * (1.0 - racing), Origin::Nothing, &mut harvest);
    }
    let unaided_score = (fresh > 0.0).then_some(workers.best().score);
    if !known.is_empty() && !workers.is_done() {
        chains_of(land, workers, known).iter().for_each(|chain| harvest.add(chain));
        if windows > 0.0 {
            window::race_all(problem, workers, windows, &mut harvest);
        }
        rejoin(land, workers, &mut harvest);
    }
    Finish { games: harvest.best(room), optimum: None, unaided_score }
}

/// Spends the rest of the budget on a cooler race of the best games of `harvest`, old and new.
fn rejoin<K: Kernel>(land: &Landscape<K>, workers: &mut Workers, harvest: &mut Harvest<K::Cells>) {
    let problem = land.problem;
    let share = workers.remaining();
    if share == 0.0 || workers.is_done() {
        return;
    }
    let chains = chains_of(land, workers, &harvest.best(chain_count(problem, workers, share)));
    let racing = share * (1.0 - problem.params.polish);
    let mut stage = Stage::new(land, workers, racing, problem.params.rejoin * REJOIN_COOLED);
    stage.origin = Origin::Archive;
    stage.children *= REJOIN_CHILDREN;
    stage.run(workers, chains, harvest);
    polish(problem, workers, workers.remaining(), Origin::Archive, harvest);
}

/// Anneals the best games on the true score. The smoothed one, which leads to good plans, can pass by their best games.
fn polish<K: Kernel>(
    problem: &Problem<K>,
    workers: &mut Workers,
    share: f64,
    origin: Origin<K::Cells>,
    harvest: &mut Harvest<K::Cells>,
) {
    if problem.params.polish == 0.0 || workers.is_done() {
        return;
    }
    let params = Params {
        aim: 0.0,
        main_weight: 1.0,
        second_cost: 0.0,
        leftover_cost: 0.0,
        deduction_weight: 1.0,
        cleared_gain: f64::INFINITY,
        hot: POLISH_HOT,
        rounds: Some(POLISH_ROUNDS),
        ..problem.params.clone()
    };
    let problem = &Problem::new(problem.kernel, problem.board, problem.rules, &params);
    let land = &Landscape::new(problem);
    let count = (chain_count(problem, workers, share) as f64 * POLISH_CROWD) as usize;
    let chains = chains_of(land, workers, &harvest.best(count.max(workers.count())));
    Stage { origin, ..Stage::new(land, workers, share, 0.0) }.run(workers, chains, harvest);
}

fn chains_of<K: Kernel>(land: &Landscape<K>, workers: &mut Workers, games: &[Game]) -> Vec<Chain<K::Cells>> {
    start(land, workers, games, games.len())
}

fn start<K: Kernel>(land: &Landscape<K>, workers: &mut Workers, starts: &[Game], count: usize) -> Vec<Chain<K::Cells>> {
    let stride = workers.count();
    let hands = workers.prepare(|worker| {
        let mut hand = Vec::new();
        for index in (worker.index..count).step_by(stride) {
            let mut chain = match starts.get(index) {
                Some(game) => Chain::from_game(land, &game.tiles, &mut worker.random),
                None => {
                    let aims = land.random_aims(land.problem.main(index), &mut worker.random);
                    Chain::new(land, aims, &[], &mut worker.random)
                }
            };
            chain.start_record(worker);
            hand.push(chain);
            if worker.must_pause() {
                break;
            }
        }
        hand
    });
    hands.into_iter().flatten().collect()
}
