//! Races for the fewest tiles left, where the rules clear first. A race for score may never clear a hard board.
use super::crowd::chain_count;
use super::energy::Landscape;
use super::first_chains;
use super::harvest::Harvest;
use super::pace::replays;
use super::rounds::Stage;
use crate::game::kernel::SizeClass;
use crate::search::workers::Workers;
use crate::search::{Game, Params, Problem};

/// Most boards are cleared at once, so the first race is short. Each is longer than the last by `GROWTH`.
const FIRST_REPLAYS: f64 = 5000.0;
const GROWTH: f64 = 1.5;
/// This share of the budget is kept for the score, even if no race clears the board.
const RESERVE: f64 = 0.2;
/// With nothing else at stake, a tile left counts for more than it does beside a score.
const LEFTOVER_COST: f64 = 15.0;

/// The best game of races that end once no more tiles can go. There is none if a known game leaves as few.
pub fn search<C: SizeClass>(problem: &Problem, workers: &mut Workers) -> Option<Game> {
    let enough = problem.scoring.penalty.least_leaving(problem.rules.unremovable_tiles(problem.board));
    if !problem.rules.clears_first() || problem.known.first().is_some_and(|best| best.score >= enough) {
        return None;
    }
    let params = Params { leftover_cost: LEFTOVER_COST, cleared_gain: 0.0, ..problem.params.clone() };
    let problem = &Problem { params: &params, mains: vec![None], is_clearing: true, ..problem.clone() };
    let land = &Landscape::<C>::new(problem);
    let mut harvest = Harvest::new(problem.board, 1, Vec::new());
    let mut share = FIRST_REPLAYS / replays(problem, workers, 1.0);
    let mut spare = workers.remaining() - RESERVE;
    while spare > 0.0 && workers.best().score < enough && !workers.is_done() {
        share = share.min(spare);
        let chains = first_chains(land, workers, &[], chain_count::<C>(problem, workers, share));
        Stage { enough, ..Stage::new(land, workers, share, 0.0) }.run(workers, chains, &mut harvest);
        (spare, share) = (spare - share, share * GROWTH);
    }
    harvest.best(1).pop()
}
