//! Crossing two games by column. Tiles never leave their column, so each side keeps most of its plan.
use super::chain::Chain;
use super::energy::{Aims, Landscape};
use crate::game::Random;
use crate::game::cells::Cells;
use crate::game::kernel::Kernel;
use crate::search::team::{Team, Worker};

/// Most children are worthless, so each one kept is the best of this many.
const MATES: usize = 30;

/// One round's children of `chains`, which are ranked best first.
pub fn breed<K: Kernel>(land: &Landscape<K>, team: &mut Team, chains: &[Chain<K::Cells>]) -> Vec<Chain<K::Cells>> {
    let each = land.problem.params.children * chains.len() as f64 / team.size() as f64;
    let broods = team.prepare(|worker| {
        let count = (each + worker.random.unit()) as usize;
        (0..count).filter_map(|_| best_child(land, chains, worker)).collect::<Vec<_>>()
    });
    broods.into_iter().flatten().collect()
}

/// Keeps one side of a good chain, and tries others with its main colour on the other side.
fn best_child<K: Kernel>(
    land: &Landscape<K>,
    chains: &[Chain<K::Cells>],
    worker: &mut Worker,
) -> Option<Chain<K::Cells>> {
    let (random, columns) = (&mut worker.random, land.problem.board.columns());
    let parent = &chains[random.below(chains.len()).min(random.below(chains.len()))];
    let (cut, keeps_left) = (columns / 5 + random.below(columns * 2 / 3), random.chance(0.5));
    let (first, mut best) = (random.below(chains.len()), None::<Chain<K::Cells>>);
    let mates = chains[first..].iter().chain(&chains[..first]);
    for mate in mates.filter(|mate| mate.aims.main == parent.aims.main && !std::ptr::eq(*mate, parent)).take(MATES) {
        if worker.must_pause() {
            break;
        }
        let (left, right) = if keeps_left { (parent, mate) } else { (mate, parent) };
        let child = cross(land, left, right, cut, parent.aims, &mut worker.random);
        worker.offer(child.score(), || child.game().tiles);
        best = best.filter(|best| best.smoothed() >= child.smoothed()).or(Some(child));
    }
    best
}

/// The game that follows `left` in the columns before `cut` and `right` in the others, with one main move.
fn cross<K: Kernel>(
    land: &Landscape<K>,
    left: &Chain<K::Cells>,
    right: &Chain<K::Cells>,
    cut: usize,
    aims: Aims,
    random: &mut Random,
) -> Chain<K::Cells> {
    let mut left_side = K::Cells::EMPTY;
    (0..cut).for_each(|x| left_side.add_column(x, u64::MAX));
    let mut steps: Vec<(f32, K::Cells)> = Vec::with_capacity(left.turns.len() + right.turns.len());
    let mut main_tiles = K::Cells::EMPTY;
    for (parent, side) in [(left, left_side), (right, land.layout.all.without(&left_side))] {
        for (index, turn) in parent.turns.iter().enumerate() {
            let due = turn.group.and(&side);
            if index == parent.main_turn {
                main_tiles = main_tiles.or(&due);
            } else if !due.is_empty() {
                // Time runs from −1 through 0, the main move, to 1.
                let span =
                    if index < parent.main_turn { parent.main_turn } else { parent.turns.len() - parent.main_turn };
                steps.push(((index as f32 - parent.main_turn as f32) / span as f32, due));
            }
        }
    }
    steps.push((0.0, main_tiles));
    steps.sort_by(|a, b| a.0.total_cmp(&b.0));
    Chain::from_plan(land, aims, steps.into_iter().map(|(_, due)| due), random)
}
