//! Exhaustive search with a transposition table. Where it finishes, the answer is optimal.

use super::Problem;
use super::workers::Worker;
use crate::game::kernel::{Kernel, SizeClass, in_kernel};
use crate::game::layout::Layout;
use crate::game::{Score, Tile};
use std::collections::HashMap;

/// Positions between looks at the clock. Under a count, that many cost one playout.
const POSITIONS_A_PLAYOUT: u64 = 8;

/// The optimal score, if the whole tree was searched within the worker's mark and `table_bytes`.
/// Its game is offered to the worker.
pub fn solve<C: SizeClass>(problem: &Problem, table_bytes: usize, worker: &mut Worker) -> Option<Score> {
    let layout = Layout::<C>::new(problem.board, problem.rules);
    let mut search = Exhaustive { problem, layout: &layout, table: HashMap::new(), visited: 0 };
    let optimum = in_kernel!(problem.level, C, |kernel| search.value(kernel, table_bytes, worker))?;
    worker.offer(optimum, || search.best_game());
    Some(optimum)
}

struct Exhaustive<'a, C: SizeClass> {
    problem: &'a Problem<'a>,
    layout: &'a Layout<C>,
    /// For each position that is solved, the most that can still be earned and the move that earns it.
    table: HashMap<C, (Score, Option<Tile>)>,
    visited: u64,
}

/// A position on the path from the root. The path is a list, not the call stack, as a game can have 4096 moves.
struct Node<C> {
    alive: C,
    untried: C,
    /// The move being searched, and its points.
    trying: Option<(Tile, Score)>,
    best: Option<(Score, Tile)>,
    ceiling: Score,
}

impl<C: SizeClass> Exhaustive<'_, C> {
    #[inline(always)]
    fn node(&self, kernel: impl Kernel<Cells = C>, alive: C) -> Node<C> {
        let ceiling = self.problem.scoring.ceiling.over(|colour| alive.and(self.layout.tiles_of(colour)).len());
        Node { alive, untried: self.layout.handles(kernel, &alive), trying: None, best: None, ceiling }
    }

    #[inline(always)]
    fn value(&mut self, kernel: impl Kernel<Cells = C>, table_bytes: usize, worker: &mut Worker) -> Option<Score> {
        // The table grows by doubling when it is seven eighths full.
        let capacity = (table_bytes / size_of::<(C, (Score, Option<Tile>))>()).next_power_of_two() / 2 * 7 / 8;
        let mut path = vec![self.node(kernel, self.layout.all)];
        let mut returned = None;
        while let Some(node) = path.last_mut() {
            if let (Some(value), Some((tile, gain))) = (returned.take(), node.trying) {
                node.best = node.best.max(Some((gain + value, tile)));
            }
            let is_open = node.best.is_none_or(|(best, _)| best < node.ceiling);
            if let Some(tile) = node.untried.first().map(Tile).filter(|_| is_open) {
                let group = self.layout.group(kernel, &node.alive, tile);
                node.untried = node.untried.without(&group);
                if group.len() >= self.layout.min_group {
                    node.trying = Some((tile, self.problem.scoring.gain(group.len())));
                    let next = node.alive.without(&group);
                    returned = self.table.get(&next).map(|&(value, _)| value);
                    if returned.is_none() {
                        path.push(self.node(kernel, next));
                    }
                }
                continue;
            }
            let left_of = |colour| node.alive.and(self.layout.tiles_of(colour)).len();
            let value =
                node.best.map_or_else(|| self.problem.scoring.ending(node.alive.len(), left_of), |(best, _)| best);
            self.table.insert(node.alive, (value, node.best.map(|(_, tile)| tile)));
            returned = Some(value);
            path.pop();
            self.visited += 1;
            if self.visited.is_multiple_of(POSITIONS_A_PLAYOUT) {
                worker.spend(1);
                if worker.must_pause() || self.table.len() + POSITIONS_A_PLAYOUT as usize > capacity {
                    return None;
                }
            }
        }
        returned
    }

    fn best_game(&self) -> Vec<Tile> {
        let mut alive = self.layout.all;
        let mut tiles = Vec::new();
        while let (_, Some(tile)) = self.table[&alive] {
            tiles.push(tile);
            alive = alive.without(&in_kernel!(self.problem.level, C, |kernel| self.layout.group(kernel, &alive, tile)));
        }
        tiles
    }
}
