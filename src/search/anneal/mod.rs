//! Annealing over whole games. A race and windows find new plans, a last race crosses them with the archive's, and polish
//! follows. Where the rules clear first, races for the fewest tiles come before them all.
mod chain;
mod change;
mod clearing;
mod cross;
mod crowd;
mod energy;
mod harvest;
mod migration;
mod pace;
pub mod patchwork;
mod rank;
mod rounds;
pub mod second;
mod step;
#[cfg(test)]
mod tests;
mod trial;
mod turn;
pub mod window;

use super::game::Finish;
use super::workers::Workers;
use super::{Game, Params, Problem};
use crate::game::Random;
use crate::game::kernel::SizeClass;
use chain::Chain;
use crowd::chain_count;
use energy::Landscape;
use harvest::Harvest;
pub use pace::{RATE, ripe_race};
use patchwork::Patches;
use rounds::{Origin, Stage, affordable_rounds};

/// The race with the archive starts this far cooled, as a share of `rejoin`, and breeds this many times as much.
const REJOIN_COOLED: f64 = 0.7;
const REJOIN_CHILDREN: f64 = 2.0;
/// A polish has this first temperature, this many rounds, and this share of the chains of a race of its length.
const POLISH_HOT: f64 = 20.0;
const POLISH_ROUNDS: f64 = 20.0;
const POLISH_CROWD: f64 = 0.3;

/// The shares of the budget that go to new plans.
struct Shares {
    fresh: f64,
    windows: f64,
}

impl Shares {
    fn of(problem: &Problem, workers: &Workers) -> Shares {
        if problem.known.is_empty() {
            return Shares { fresh: workers.remaining(), windows: 0.0 };
        }
        let both = workers.remaining() * problem.params.rejoin;
        let windows = if window::are_used(problem) { both * problem.params.windows } else { 0.0 };
        Shares { fresh: both - windows, windows }
    }
}

/// How many starting games [`search`] can use.
pub fn starts_wanted<C: SizeClass>(problem: &Problem, workers: &Workers) -> usize {
    let share = Shares::of(problem, workers).fresh;
    if share > 0.0 { chain_count::<C>(problem, workers, share) } else { 0 }
}

/// Spends the rest of the budget. The race from nothing may use `starts`.
pub fn search<C: SizeClass>(problem: &Problem, workers: &mut Workers, starts: &[Game]) -> Finish {
    let clearing = Vec::from_iter(clearing::search::<C>(problem, workers));
    let starts = &[&clearing, starts].concat();
    let racing = 1.0 - problem.params.polish;
    let Shares { fresh, windows } = Shares::of(problem, workers);
    let land = &Landscape::<C>::new(problem);
    let mut harvest = Harvest::new(problem.board, problem.room, Patches::for_all(problem, workers));
    if !clearing.is_empty() {
        chains_of(land, workers, &clearing).iter().for_each(|chain| harvest.add(chain));
    }
    if fresh > 0.0 {
        let chains = first_chains(land, workers, starts, chain_count::<C>(problem, workers, fresh));
        Stage::new(land, workers, fresh * racing, 0.0).run(workers, chains, &mut harvest);
        polish(problem, workers, fresh * (1.0 - racing), Origin::Nothing, &mut harvest);
    }
    let unaided_score = (fresh > 0.0).then_some(workers.best().score);
    if !problem.known.is_empty() && !workers.is_done() {
        chains_of(land, workers, problem.known).iter().for_each(|chain| harvest.add(chain));
        if windows > 0.0 {
            window::race_all(problem, workers, windows, &mut harvest);
        }
        rejoin(land, workers, &mut harvest);
    }
    Finish { games: harvest.best(problem.room), optimum: None, unaided_score }
}

/// Spends the rest of the budget on a cooler race of the best games of `harvest`, old and new.
fn rejoin<C: SizeClass>(land: &Landscape<C>, workers: &mut Workers, harvest: &mut Harvest<C>) {
    let problem = land.problem;
    let share = workers.remaining();
    if share == 0.0 || workers.is_done() {
        return;
    }
    let chains = chains_of(land, workers, &harvest.best(chain_count::<C>(problem, workers, share)));
    let racing = share * (1.0 - problem.params.polish);
    let mut stage = Stage::new(land, workers, racing, problem.params.rejoin * REJOIN_COOLED);
    stage.origin = Origin::Archive;
    stage.children *= REJOIN_CHILDREN;
    stage.run(workers, chains, harvest);
    polish(problem, workers, workers.remaining(), Origin::Archive, harvest);
}

/// Anneals the best games on the true score. The smoothed one, which leads to good plans, can pass by their best games.
fn polish<C: SizeClass>(
    problem: &Problem,
    workers: &mut Workers,
    share: f64,
    origin: Origin,
    harvest: &mut Harvest<C>,
) {
    if problem.params.polish == 0.0 || workers.is_done() {
        return;
    }
    let params = Params {
        aim: 0.0,
        main_weight: 1.0,
        second_cost: Some(0.0),
        leftover_cost: if problem.rules.clears_first() { f64::INFINITY } else { 0.0 },
        deduction_weight: 1.0,
        cleared_gain: f64::INFINITY,
        hot: POLISH_HOT,
        rounds: Some(POLISH_ROUNDS.min(affordable_rounds(problem, workers, share))),
        ..problem.params.clone()
    };
    let problem = &Problem { params: &params, ..problem.clone() };
    let land = &Landscape::new(problem);
    let count = (chain_count::<C>(problem, workers, share) as f64 * POLISH_CROWD) as usize;
    let chains = chains_of(land, workers, &harvest.best(count.max(workers.count())));
    Stage { origin, ..Stage::new(land, workers, share, 0.0) }.run(workers, chains, harvest);
}

fn chains_of<C: SizeClass>(land: &Landscape<C>, workers: &mut Workers, games: &[Game]) -> Vec<Chain<C>> {
    deal(workers, games.len(), &|index, random| Chain::from_game(land, &games[index].tiles, random))
}

/// Each is a random game or one of `starts`, whichever is better. NRPA with few playouts is behind a random game.
fn first_chains<C: SizeClass>(
    land: &Landscape<C>,
    workers: &mut Workers,
    starts: &[Game],
    count: usize,
) -> Vec<Chain<C>> {
    deal(workers, count, &|index, random| {
        let chain = Chain::new(land, land.problem.main(index), &[], random);
        let better = starts.get(index).filter(|start| start.score >= chain.score());
        better.map_or(chain, |start| Chain::from_game(land, &start.tiles, random))
    })
}

/// Has the workers `make` up to `count` chains.
fn deal<C: SizeClass>(
    workers: &mut Workers,
    count: usize,
    make: &(dyn Fn(usize, &mut Random) -> Chain<C> + Sync),
) -> Vec<Chain<C>> {
    let stride = workers.count();
    let hands = workers.prepare(|worker| {
        let mut hand = Vec::new();
        for index in (worker.index..count).step_by(stride) {
            let mut chain = make(index, &mut worker.random);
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
