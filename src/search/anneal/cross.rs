//! Crossing two games by column. Tiles never leave their column, so each side keeps most of its plan.
use super::chain::Chain;
use super::energy::Landscape;
use super::rank::likeness_cost;
use super::turn::{Due, Turn};
use crate::game::Random;
use crate::game::cells::below;
use crate::game::kernel::{SizeClass, in_kernel};
use crate::search::workers::{Worker, Workers};

/// Most children are worthless, so each one kept is the best of this many.
const TRIES: usize = 50;
const CUTS_A_MATE: usize = 2;
/// A parent is the best ranked of this many chains.
const PARENT_DRAWS: usize = 3;
/// The share of the likeness cost that is held against a child for being like a parent.
const CHILD_LIKENESS: f64 = 0.6;

/// One round's children of `chains`, which are ranked best first: about `share` as many as they.
pub fn breed<C: SizeClass>(
    land: &Landscape<C>,
    workers: &mut Workers,
    chains: &[Chain<C>],
    share: f64,
) -> Vec<Chain<C>> {
    let each = share * chains.len() as f64 / workers.count() as f64;
    let broods = workers.prepare(|worker| {
        let count = (each + worker.random.unit()) as usize;
        (0..count).filter_map(|_| best_child(land, chains, worker)).collect::<Vec<_>>()
    });
    broods.into_iter().flatten().collect()
}

/// Crosses a good chain with others of its main colour, each at a cut of its own.
fn best_child<C: SizeClass>(land: &Landscape<C>, chains: &[Chain<C>], worker: &mut Worker) -> Option<Chain<C>> {
    let parent = &chains[(0..PARENT_DRAWS).map(|_| worker.random.below(chains.len())).min()?];
    let first = worker.random.below(chains.len());
    let mut best: Option<Chain<C>> = None;
    let others = chains[first..].iter().chain(&chains[..first]);
    let mates = others.filter(|mate| mate.main == parent.main && !std::ptr::eq(*mate, parent));
    for mate in mates.flat_map(|mate| [mate; CUTS_A_MATE]).take(TRIES) {
        if worker.must_pause() {
            break;
        }
        let mut child = cross(land, parent, mate, &one_side(land, &mut worker.random), &mut worker.random);
        let distance = in_kernel!(land.problem.level, C, |_kernel| child.distance(parent).min(child.distance(mate)));
        child.fitness = child.smoothed() - CHILD_LIKENESS * likeness_cost(land, distance);
        worker.offer(child.score(), || child.game().tiles);
        best = best.filter(|best| best.fitness >= child.fitness).or(Some(child));
    }
    best.map(|child| child.support(land))
}

/// The tiles left or right of a random cut, away from the edges.
fn one_side<C: SizeClass>(land: &Landscape<C>, random: &mut Random) -> C {
    let columns = land.problem.board.columns();
    let left = land.cells_of(below(columns / 7 + random.below(columns * 4 / 5)));
    if random.chance(0.5) { left } else { land.layout.all.without(&left) }
}

/// The game that follows `parent` on the `kept` tiles and `mate` on the others, with one main move.
pub fn cross<C: SizeClass>(
    land: &Landscape<C>,
    parent: &Chain<C>,
    mate: &Chain<C>,
    kept: &C,
    random: &mut Random,
) -> Chain<C> {
    in_kernel!(land.problem.level, C, |kernel| {
        let sides = [*kept, land.layout.all.without(kept)];
        let mut alive = land.layout.all;
        let openings = [parent, mate].map(|chain| &chain.turns[..chain.main_turn]);
        let endings = [parent, mate].map(|chain| &chain.turns[chain.main_turn + 1..]);
        let main = &parent.turns[parent.main_turn];
        let mates_main = &mate.turns[mate.main_turn];
        let main_tiles =
            main.group.and(&sides[0]).or(&mates_main.group.and(&sides[1])).and(land.layout.tiles_of(main.colour));
        let steps = interleaved(openings).map(Some).chain([None]).chain(interleaved(endings).map(Some));
        let mut turns = Vec::with_capacity(parent.turns.len().max(mate.turns.len()));
        for step in steps {
            let (planned, tiles) = step.map_or((main, main_tiles), |(side, turn)| (turn, turn.group.and(&sides[side])));
            if tiles == planned.group && planned.holds_in(&alive) {
                turns.push(Turn { alive, ..*planned });
                alive = alive.without(&tiles);
            } else if !tiles.and(&alive).is_empty() {
                let due = Due { colour: planned.colour, tiles: &tiles, columns: kernel.columns_of(&tiles) };
                let before = alive;
                due.play(
                    kernel,
                    land,
                    &before,
                    &mut due.regroup(kernel, land, &before),
                    #[inline(always)]
                    |click| {
                        turns.push(Turn::new(kernel, &alive, click));
                        alive = alive.without(&click.group);
                    },
                );
            }
        }
        Chain::finishing(kernel, land, parent.main, turns, random)
    })
}

/// The items of both lists, each with the number of its list, at paces that make the two end together.
#[inline(always)]
fn interleaved<T>(lists: [&[T]; 2]) -> impl Iterator<Item = (usize, &T)> {
    let mut taken = [0, 0];
    std::iter::from_fn(move || {
        let list = usize::from(taken[0] == lists[0].len() || taken[0] * lists[1].len() > taken[1] * lists[0].len());
        let item = lists[list].get(taken[list])?;
        taken[list] += 1;
        Some((list, item))
    })
}
