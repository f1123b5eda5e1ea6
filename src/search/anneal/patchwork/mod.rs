//! Patchwork: the best games that can be put together from the columns of all the games that a worker has seen.
//!
//! A chain must get every part of the board right at once. A patchwork takes each part from wherever it was best.
mod graph;
mod history;
mod sew;
mod sweep;
#[cfg(test)]
mod tests;

use super::chain::Chain;
use super::energy::Landscape;
use super::pace::{RATE, ripe_replays};
use super::rank::likeness_cost;
use crate::game::Board;
use crate::game::kernel::{SizeClass, in_kernel};
use crate::search::workers::{Worker, Workers};
use crate::search::{Budget, Problem};
use graph::{Graph, NodeId};
use history::{MOST_ROWS, Strip};
use std::ops::RangeInclusive;
use sweep::Worth;

/// The edges that all workers keep, and that each does. An edge takes about 200 bytes, and up to twice as many gather
/// between sweeps.
const ROOM: usize = 150_000;
const ROOM_EACH: RangeInclusive<usize> = 1_000..=75_000;
/// A sweep is due when the edges have grown by this factor.
const GROWTH: f64 = 1.25;
/// A patchwork must rank among this share of the chains.
const BAR: f64 = 0.8;
/// The most patchworks of one sweep that are compared with the chains.
const LOOKS: usize = 1500;
/// Until each worker has this share of a ripe race, too few histories meet to pay for their keep.
const LEAST_RIPENESS: f64 = 0.15;
/// On a larger board even the longest race is far from ripe, and patchwork has not been seen to pay.
const MOST_TILES: usize = 200;

/// Whether patchwork pays in a race of `budget` on this many workers.
pub fn suits(board: &Board, budget: Budget, workers: usize) -> bool {
    let is_long = budget.expected(RATE, workers) >= LEAST_RIPENESS * ripe_replays(board);
    is_long && board.tiles() <= MOST_TILES && board.rows() <= MOST_ROWS && board.columns() > 2
}

pub fn is_used(problem: &Problem, workers: &Workers) -> bool {
    problem.params.patchwork > 0.0 && suits(problem.board, workers.budget, workers.count())
}

/// What one worker has seen. Each has its own, so that none waits for another.
pub struct Patches {
    graph: Graph,
    strips: Vec<Strip>,
    /// The edges after the last sweep.
    swept: usize,
    room: usize,
}

impl Patches {
    fn new(columns: usize, room: usize) -> Patches {
        Patches { graph: Graph::new(columns), strips: vec![Strip::default(); columns], swept: 0, room }
    }

    /// One for each worker. There are none in a race that makes no patchworks.
    pub fn for_all(problem: &Problem, workers: &Workers) -> Vec<Patches> {
        let room = problem.memory_for((ROOM / workers.count()).min(*ROOM_EACH.end())).max(*ROOM_EACH.start());
        let count = if is_used(problem, workers) { workers.count() } else { 0 };
        (0..count).map(|_| Patches::new(problem.board.columns(), room)).collect()
    }

    pub fn add<C: SizeClass>(&mut self, land: &Landscape<C>, chain: &Chain<C>) {
        let fits = self.graph.edge_count() < 2 * self.room
            && in_kernel!(land.problem.level, C, |_kernel| history::cut(
                chain,
                land.layout.min_group,
                &mut self.strips
            ));
        if fits {
            self.graph.add(&self.strips);
        }
    }

    /// Up to `count` patchworks that would rank well among `chains`, which are ranked best first.
    fn children<C: SizeClass>(
        &mut self,
        land: &Landscape<C>,
        worth: &Worth,
        chains: &[Chain<C>],
        count: usize,
        worker: &mut Worker,
    ) -> Vec<Chain<C>> {
        self.graph.sweep(worth);
        let mut children = Vec::new();
        for place in self.promising(land, chains).into_iter().take(count) {
            let mut child = Chain::from_game(land, &self.graph.game(place), &mut worker.random);
            child.start_record(worker);
            children.push(child);
        }
        if self.graph.edge_count() > self.room {
            self.graph.thin(self.room * 2 / 3);
        }
        self.swept = self.graph.edge_count();
        children
    }

    /// The patchworks that would not drop out at once, in the order of the race.
    fn promising<C: SizeClass>(&self, land: &Landscape<C>, chains: &[Chain<C>]) -> Vec<NodeId> {
        let bar = chains[((chains.len() - 1) as f64 * BAR) as usize].fitness;
        let games = self.graph.games_above(bar as f32);
        let mut rivals: Vec<(f64, C)> = chains.iter().map(|chain| (chain.peak, *chain.outline())).collect();
        let mut promising = Vec::new();
        let looks = games.len().min(LOOKS);
        in_kernel!(land.problem.level, C, |_kernel| {
            for look in 0..looks {
                let (worth, place) = games[looked_at(look, looks, games.len())];
                let worth = f64::from(worth);
                let mut outline = C::EMPTY;
                self.graph.walk(place, |x, node| outline.set_column(x, node.history.outline.into()));
                let mut nearest = usize::MAX;
                for (rivals_worth, rival) in &rivals {
                    let is_as_good = rivals_worth + land.unit >= worth;
                    nearest = nearest.min(if is_as_good { rival.xor(&outline).len() } else { usize::MAX });
                }
                let fitness = worth - likeness_cost(land, nearest);
                if fitness > bar && nearest > 0 {
                    promising.push((fitness, place));
                    rivals.push((worth, outline));
                }
            }
        });
        best_first(promising)
    }
}

/// The rank, among `games`, of the one that gets the `look`th of `looks`. The best are looked at closely. The rest are
/// thinned out, as most are variants of one plan.
fn looked_at(look: usize, looks: usize, games: usize) -> usize {
    // The product passes 32 bits.
    look + ((games - looks) as u64 * (look as u64).pow(2) / (looks as u64).pow(2)) as usize
}

fn best_first(mut places: Vec<(f64, NodeId)>) -> Vec<NodeId> {
    places.sort_by(|a, b| b.0.total_cmp(&a.0));
    places.into_iter().map(|(_, place)| place).collect()
}

/// One round's patchworks: up to the share `patchwork` as many as `chains`, which are ranked best first. Unless they
/// are `needed_now`, there are none until enough is new.
pub fn breed<C: SizeClass>(
    land: &Landscape<C>,
    workers: &mut Workers,
    patches: &mut [Patches],
    chains: &[Chain<C>],
    needed_now: bool,
) -> Vec<Chain<C>> {
    let growth = if needed_now { 0.0 } else { GROWTH };
    if !patches.iter().any(|patches| patches.graph.edge_count() as f64 > growth * patches.swept as f64) {
        return Vec::new();
    }
    let each = (land.problem.params.patchwork * chains.len() as f64 / workers.count() as f64).ceil() as usize;
    let worth = &Worth::of(land);
    let hands = patches.iter_mut().collect();
    let broods =
        workers.run(0.0, hands, |worker, patches: &mut Patches| patches.children(land, worth, chains, each, worker));
    broods.into_iter().flatten().collect()
}
