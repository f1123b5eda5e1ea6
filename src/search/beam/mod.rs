//! Beam search: all games advance a move at a time, and only the most promising positions go on. Pass follows pass, each
//! wider than the last.
mod estimator;
mod shortlist;

use super::Problem;
use super::workers::{Worker, Workers};
use crate::game::kernel::{Kernel, SizeClass, in_kernel};
use crate::game::layout::Layout;
use crate::game::{Score, Tile};
use estimator::Estimator;
use shortlist::{Candidate, Shortlist, Step};

/// Playouts a second on a contest board.
pub const RATE: f64 = 700_000.0;
/// Under a count, this many positions cost one playout.
const POSITIONS_A_PLAYOUT: u64 = 16;
const MEMORY: usize = 200 << 20;
/// What the tables and lists take for each position of a depth.
const TABLE_BYTES: usize = 260;
const WIDENING: f64 = 4.0;
/// The last pass is planned for this share of what is left, since one that is cut short brings nothing.
const MARGIN: f64 = 0.8;
/// The width of a single pass, unless `beam_width` sets it.
const USUAL_WIDTH: f64 = 1000.0;
/// How far the costs stray in a pass that is no wider than an earlier one.
const NOISE: f64 = 0.5;

/// Spends the rest of the budget. Its games are offered to the workers.
pub fn search<C: SizeClass>(problem: &Problem, workers: &mut Workers) {
    let layout = &Layout::<C>::new(problem.board, problem.rules);
    let depth = problem.board.tiles() / problem.rules.min_group.max(2);
    let fitting = (problem.memory_for(MEMORY) / (2 * size_of::<Node<C>>() + TABLE_BYTES + depth * size_of::<Step>()))
        .max(1) as f64;
    let widest =
        problem.params.beam_width.unwrap_or(if workers.is_once() { USUAL_WIDTH } else { fitting }).min(fitting);
    let mut width = if workers.is_once() { widest } else { 1.0 };
    let mut widest_so_far = 0.0;
    loop {
        let before = workers.used();
        let random = &mut workers.leader().random;
        let salt = (random.below(1 << 31) as u64) << 1 | 1;
        let estimator = &Estimator::new(problem, layout, if width > widest_so_far { 0.0 } else { NOISE }, random);
        let is_whole = pass(estimator, workers, width as usize, salt);
        widest_so_far = width.max(widest_so_far);
        let affordable = MARGIN * width * (1.0 - workers.used()) / (workers.used() - before);
        if !is_whole || workers.is_once() || workers.is_done() {
            return;
        }
        // A pass that would leave too little for a wider one takes it all.
        let next = if affordable < 3.0 * WIDENING * width { affordable } else { WIDENING * width };
        width = next.min(widest).max(1.0);
    }
}

#[derive(Clone, Copy)]
struct Node<C> {
    alive: C,
    points: Score,
}

/// Returns whether the pass came to its end within the budget.
fn pass<C: SizeClass>(estimator: &Estimator<C>, workers: &mut Workers, width: usize, salt: u64) -> bool {
    let stride = workers.count();
    let mut trail: Vec<Vec<Step>> = Vec::new();
    let mut hands = Vec::new();
    loop {
        let best = workers.best().score;
        let depth = Depth { problem: estimator.problem, estimator, trail: &trail, parents: &hands, best, salt };
        let room = width.min((2 * width).div_ceil(stride));
        let expanded = workers.prepare(|worker| depth.expand(worker, stride, room));
        let Some(expanded) = expanded.into_iter().collect::<Option<Vec<_>>>() else { return false };
        let lists;
        (hands, lists) = expanded.into_iter().unzip();
        match shortlist::merge(lists, width) {
            steps if steps.is_empty() => return true,
            steps => trail.push(steps),
        }
    }
}

/// The positions that the last steps of the `trail` lead to. They are dealt to the workers in turn.
struct Depth<'a, C: SizeClass> {
    problem: &'a Problem<'a>,
    estimator: &'a Estimator<'a, C>,
    trail: &'a [Vec<Step>],
    /// The positions of the depth before, as each worker made them.
    parents: &'a [Vec<Node<C>>],
    best: Score,
    salt: u64,
}

type Expansion<C> = (Vec<Node<C>>, Vec<Candidate>);

impl<C: SizeClass> Depth<'_, C> {
    /// One worker's positions, and the best of their children.
    fn expand(&self, worker: &mut Worker, stride: usize, room: usize) -> Option<Expansion<C>> {
        let places = (worker.index..self.trail.last().map_or(1, Vec::len)).step_by(stride);
        let mut nodes = Vec::with_capacity(places.len());
        let mut shortlist = Shortlist::new(room);
        let mut positions = 0;
        in_kernel!(self.problem.level, C, |kernel| {
            for place in places {
                let node = self.node(kernel, place, stride);
                positions += 1 + self.visit_children(kernel, &node, place as u32, &mut shortlist, worker);
                nodes.push(node);
                if positions >= 16 * POSITIONS_A_PLAYOUT {
                    worker.spend(std::mem::take(&mut positions) / POSITIONS_A_PLAYOUT);
                    if worker.must_pause() {
                        return None;
                    }
                }
            }
            worker.spend(positions.div_ceil(POSITIONS_A_PLAYOUT));
            (!worker.must_pause()).then_some(())
        })?;
        Some((nodes, shortlist.into_list()))
    }

    #[inline(always)]
    fn node(&self, kernel: impl Kernel<Cells = C>, place: usize, stride: usize) -> Node<C> {
        let layout = self.estimator.layout;
        let Some(steps) = self.trail.last() else { return Node { alive: layout.all, points: 0 } };
        let Step { parent, tile } = steps[place];
        let parent = &self.parents[parent as usize % stride][parent as usize / stride];
        let group = layout.group(kernel, &parent.alive, tile);
        Node { alive: parent.alive.without(&group), points: parent.points + self.problem.scoring.gain(group.len()) }
    }

    /// Returns the number of children.
    #[inline(always)]
    fn visit_children(
        &self,
        kernel: impl Kernel<Cells = C>,
        node: &Node<C>,
        place: u32,
        shortlist: &mut Shortlist,
        worker: &mut Worker,
    ) -> u64 {
        let estimator = self.estimator;
        let layout = estimator.layout;
        let mut children = 0;
        let mut untried = layout.handles(kernel, &node.alive);
        while let Some(tile) = kernel.first(&untried).map(Tile) {
            let group = layout.group(kernel, &node.alive, tile);
            untried = untried.without(&group);
            if group.len() < layout.min_group {
                continue;
            }
            children += 1;
            let alive = node.alive.without(&group);
            let points = node.points + self.problem.scoring.gain(group.len());
            let stretches = estimator.stretches(kernel, &alive);
            if !estimator.may_beat(points, stretches, self.best) {
                continue;
            }
            let census = layout.census(kernel, &alive);
            if census.tiles == 0 || census.loners == census.tiles && layout.min_group > 1 {
                self.finish(&Node { alive, points }, place, Some(tile), worker);
            } else {
                let value = points as f64 + estimator.promise(&alive, &census, stretches);
                shortlist.offer(Candidate {
                    value,
                    key: alive.hash_with(self.salt),
                    step: Step { parent: place, tile },
                });
            }
        }
        if children == 0 {
            self.finish(node, place, None, worker);
        }
        children
    }

    /// Offers the game that leads to `place`, and then plays any `last` move to reach `end`.
    fn finish(&self, end: &Node<C>, mut place: u32, last: Option<Tile>, worker: &mut Worker) {
        let left_of = |colour| end.alive.and(self.estimator.layout.tiles_of(colour)).len();
        worker.offer(end.points + self.problem.scoring.ending(end.alive.len(), left_of), || {
            let mut tiles = Vec::from_iter(last);
            for steps in self.trail.iter().rev() {
                tiles.push(steps[place as usize].tile);
                place = steps[place as usize].parent;
            }
            tiles.reverse();
            tiles
        });
    }
}
