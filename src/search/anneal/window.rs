//! Window races: a good game is kept outside a few columns, and inside them a new plan is raced from nothing.
//!
//! A race over the whole board seldom gets every part right. A window is a small board, whose race soon ripens.
use super::chain::Chain;
use super::crowd::{chain_count, fitting_chains};
use super::energy::{Landscape, Window};
use super::frame::framed;
use super::harvest::Harvest;
use super::pace::millions;
use super::rounds::{Origin, Stage};
use crate::game::cells::below;
use crate::game::kernel::SizeClass;
use crate::game::{Board, Random};
use crate::search::Problem;
use crate::search::workers::Workers;
use crate::search::{Game, Params};
use std::ops::RangeInclusive;

/// The boards on which windows pay, in tiles. On a smaller one a whole race soon ripens, and a larger one is far from settled.
const TILES: RangeInclusive<usize> = 169..=300;
/// A window has this many columns, and at most two thirds of the board's.
const WIDTHS: RangeInclusive<usize> = 6..=9;
/// Each worker runs this many window races in a million replays, and more by this power of them.
const RACES: f64 = 2.5;
const RACES_GROWTH: f64 = 0.7;
/// The anchors are this many of the best plans, or as many as there are races.
const FEWEST_ANCHORS: usize = 6;
/// The games that one window race hands on.
const YIELD: usize = 16;
/// Against a whole race's: plans differ only in the window, and a chain has less to lose by heat.
const REACH: f64 = 0.6;
const HEAT: f64 = 1.25;

fn widest(columns: usize) -> usize {
    (columns * 2 / 3).min(*WIDTHS.end())
}

/// Whether a board this wide has room for a window.
fn fits(columns: usize) -> bool {
    widest(columns) >= *WIDTHS.start()
}

pub fn suit(board: &Board) -> bool {
    TILES.contains(&board.tiles()) && fits(board.columns())
}

pub fn are_used(problem: &Problem) -> bool {
    problem.main(0).is_some() && suit(problem.board)
}

/// One bit for each column of a random window. One that would overhang is pushed back, so edges get their share.
fn random_columns(columns: usize, random: &mut Random) -> u64 {
    let width = WIDTHS.start() + random.below(widest(columns) + 1 - WIDTHS.start());
    let first = random.below(columns).saturating_sub(width / 2).min(columns - width);
    below(width) << first
}

/// Spends `share` of the budget on windows of the best games of `harvest`, and adds what they give. Each worker races
/// alone, as a window is too small for many.
pub fn race_all<C: SizeClass>(problem: &Problem, workers: &mut Workers, share: f64, harvest: &mut Harvest<C>) {
    let params = problem.params;
    let params = Params {
        hot: HEAT * params.hot,
        likeness_reach: REACH * params.likeness_reach,
        patchwork: 0.0,
        ..params.clone()
    };
    let problem = &problem.with_params(&params);
    let millions_each = millions(problem, workers, share) / workers.count() as f64;
    let races = (RACES * libm::pow(millions_each, RACES_GROWTH)).ceil().max(1.0) as usize;
    let most_chains = (fitting_chains::<C>(problem) / workers.count()).max(1);
    for _ in 0..races {
        if workers.is_done() {
            break;
        }
        let anchors = harvest.best((races * workers.count()).max(FEWEST_ANCHORS));
        let yields = workers.run_each(share / races as f64, |worker| {
            // Each doubling of the rank is drawn as often.
            let anchor = &anchors[libm::pow(anchors.len() as f64, worker.random.unit()) as usize - 1];
            Workers::of_one(worker, |alone| race::<C>(problem, alone, anchor, most_chains))
        });
        yields.into_iter().for_each(|games| harvest.join(games));
    }
}

fn race<C: SizeClass>(problem: &Problem, workers: &mut Workers, anchor: &Game, most_chains: usize) -> Harvest<C> {
    let columns = random_columns(problem.board.columns(), &mut workers.leader().random);
    let mut land = Landscape::<C>::new(problem);
    land.window = Some(Window { columns, tiles: land.cells_of(columns) });
    let land = &land;
    let anchor = &Chain::from_game(land, &anchor.tiles, &mut workers.leader().random);
    let count = chain_count::<C>(problem, workers, 1.0).min(most_chains);
    let starts = workers.prepare(|worker| {
        let mut chains = Vec::new();
        while chains.len() < count && !worker.must_pause() {
            let inside = Chain::new(land, anchor.main, &[], &mut worker.random);
            let mut chain = framed(land, anchor, &inside, &mut worker.random).support(land);
            chain.start_record(worker);
            chains.push(chain);
        }
        chains
    });
    let mut harvest = Harvest::new(problem.board, YIELD, Vec::new());
    let stage = Stage { origin: Origin::Anchor(anchor), ..Stage::new(land, workers, 1.0, 0.0) };
    stage.run(workers, starts.into_iter().flatten().collect(), &mut harvest);
    harvest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_lie_on_the_board_and_reach_every_column() {
        let random = &mut Random::new(1);
        for columns in (1..=64).filter(|&columns| fits(columns)) {
            let windows: Vec<u64> = (0..500).map(|_| random_columns(columns, random)).collect();
            assert!(windows.iter().all(|window| 3 * window.count_ones() as usize <= 2 * columns));
            assert_eq!(windows.iter().fold(0, |all, window| all | window), u64::MAX >> (64 - columns));
        }
    }
}
