//! Window races: a good game is kept outside a few columns, and inside them a new plan is raced from nothing.
//!
//! A race over the whole board seldom gets every part right. A window is a small board, whose race soon ripens.
use super::chain::Chain;
use super::cross::cross;
use super::crowd::{chain_count, fitting_chains};
use super::deal;
use super::energy::Landscape;
use super::harvest::Harvest;
use super::pace::millions;
use super::rounds::Stage;
use crate::game::cells::below;
use crate::game::kernel::SizeClass;
use crate::game::{Board, Random};
use crate::search::workers::Workers;
use crate::search::{Game, Params, Problem};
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

/// The columns to which a race keeps its changes, and the game that it keeps around them.
pub struct Window<C> {
    /// One bit for each.
    pub columns: u64,
    pub tiles: C,
    anchor: Chain<C>,
}

impl<C: SizeClass> Window<C> {
    /// The game that follows `inside` in the window, and the anchor around it.
    fn framed(&self, land: &Landscape<C>, inside: &Chain<C>, random: &mut Random) -> Chain<C> {
        cross(land, &self.anchor, inside, &land.layout.all.without(&self.tiles), random)
    }

    /// Gives the chains back the anchor's moves, where that gains. They lose those while the window is poor.
    pub fn reframe(&self, land: &Landscape<C>, chains: &mut [Chain<C>], random: &mut Random) {
        for chain in chains {
            let framed = self.framed(land, chain, random);
            if framed.smoothed() > chain.smoothed() {
                let record = std::mem::replace(&mut chain.record, Game::NONE);
                *chain = Chain { record, record_outline: chain.record_outline, ..framed.support(land) };
            }
        }
    }
}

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
    let problem = &Problem { params: &params, ..problem.clone() };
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
    let anchor = Chain::from_game(&land, &anchor.tiles, &mut workers.leader().random);
    land.window = Some(Window { columns, tiles: land.cells_of(columns), anchor });
    let (land, window) = (&land, land.window.as_ref().expect("it was just set"));
    // Under a small count, a worker can have nothing left for this race.
    let count = if workers.used() < 1.0 { chain_count::<C>(problem, workers, 1.0).min(most_chains) } else { 0 };
    let chains = deal(workers, count, &|_, random| {
        let inside = Chain::new(land, window.anchor.main, &[], random);
        window.framed(land, &inside, random).support(land)
    });
    let mut harvest = Harvest::new(problem.board, YIELD, Vec::new());
    Stage::new(land, workers, 1.0, 0.0).run(workers, chains, &mut harvest);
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
