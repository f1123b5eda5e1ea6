//! Single-player Monte Carlo tree search (SP-MCTS), after Schadd, Winands, Tak and Uiterwijk, "Single-player Monte-Carlo
//! tree search for SameGame", Knowledge-Based Systems 34 (2012).
//!
//! Each iteration selects a path, plays out from its end, adds one node and backs the score up. A subtree that is
//! searched to its end is not entered again.
use super::player::Player;
use super::playout::Start;
use super::policy::Stage;
use super::saving::Saving;
use crate::game::byte_board::ByteBoard;
use crate::game::kernel::SizeClass;
use crate::game::{Cell, Score, Tile};
use crate::search::workers::{Worker, Workers};
use crate::search::{Params, Problem};

/// Iterations a second on a contest board.
pub const RATE: f64 = 120_000.0;
/// The paper's tree. A budget that is too short for one gets a smaller tree.
const USUAL_NODES: f64 = 100_000.0;
/// For the trees of all workers, unless `tree_memory` says otherwise.
const USUAL_BYTES: usize = 192 << 20;

/// Every worker grows one tree after another from the root, until the budget or its restarts end.
pub fn search<C: SizeClass>(problem: &Problem, player: &dyn Player<C>, workers: &mut Workers) {
    let params = problem.params;
    let usual_bytes = problem.memory_for(USUAL_BYTES) as f64;
    let bytes =
        params.tree_memory.map_or(usual_bytes, |mebibytes| mebibytes * f64::from(1 << 20)) / workers.count() as f64;
    let suited = USUAL_NODES.min(workers.expected(1.0, RATE / problem.size().max(1.0))) * params.search_length;
    let wanted = params.nodes.unwrap_or(if workers.is_once() { USUAL_NODES } else { suited });
    let nodes = wanted.min(bytes / size_of::<Node>() as f64).max(2.0) as usize;
    let trees = params.restarts.map_or(if workers.is_once() { 1 } else { usize::MAX }, |restarts| restarts as usize);
    let stride = workers.count();
    workers.run_each(1.0, |worker| {
        let mut tree = Tree(Vec::with_capacity(nodes));
        for attempt in (worker.index..).step_by(stride).take(trees) {
            let saving = Saving::new(problem, attempt);
            let root = player.start(problem, saving, Stage::Tree);
            tree.0.clear();
            tree.0.push(Node::new(Cell::new(0, 0), None));
            let mut search =
                Search { problem, player, worker, saving, tree: &mut tree, path: Vec::new(), tiles: Vec::new() };
            while search.tree.0.len() < nodes && !search.tree[ROOT].is_exhausted && !search.worker.must_pause() {
                search.iterate(root);
            }
            if worker.must_pause() {
                break;
            }
        }
    });
}

#[derive(Clone, Copy, PartialEq)]
struct NodeId(u32);

const ROOT: NodeId = NodeId(0);

#[derive(Default)]
struct Node {
    /// The first cell of the group whose removal leads here.
    cell: Cell,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    has_all_children: bool,
    is_exhausted: bool,
    visits: u32,
    sum: f64,
    sum_of_squares: f64,
    best: f64,
    /// The terms of the selection formula that the parent's visits do not enter, and the factor of those that they do.
    own_value: f64,
    uncertainty: f64,
}

impl Node {
    fn new(cell: Cell, next_sibling: Option<NodeId>) -> Node {
        Node { cell, next_sibling, best: f64::MIN, ..Node::default() }
    }

    fn back_up(&mut self, score: f64, params: &Params) {
        self.visits = self.visits.saturating_add(1);
        self.sum += score;
        self.sum_of_squares += score * score;
        self.best = self.best.max(score);
        let visits = f64::from(self.visits);
        let mean = self.sum / visits;
        let spread = (self.sum_of_squares - visits * mean * mean).max(0.0);
        self.own_value = mean + params.best_weight * self.best;
        self.uncertainty = ((spread + params.deviation) / (visits * (visits + 1.0))).sqrt();
    }
}

struct Tree(Vec<Node>);

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.0[id.0 as usize]
    }
}

impl std::ops::IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.0[id.0 as usize]
    }
}

impl Tree {
    fn children(&self, parent: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self[parent].first_child, |&child| self[child].next_sibling)
    }

    fn child_at(&self, parent: NodeId, cell: Cell) -> Option<NodeId> {
        self.children(parent).find(|&child| self[child].cell == cell)
    }

    fn add_child(&mut self, parent: NodeId, cell: Cell) -> NodeId {
        let child = NodeId(self.0.len() as u32);
        self.0.push(Node::new(cell, self[parent].first_child));
        self[parent].first_child = Some(child);
        child
    }

    /// The open child with the highest mean + W·best + C·√(√N / n) · √((Σ score² − n·mean² + D) / (n + 1)).
    fn best_child(&self, parent: NodeId, exploration: f64) -> Option<NodeId> {
        let urge = exploration * f64::from(self[parent].visits).sqrt().sqrt();
        let open = self.children(parent).filter(|&child| !self[child].is_exhausted);
        let valued = open.map(|child| (self[child].own_value + urge * self[child].uncertainty, child));
        valued.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, child)| child)
    }
}

struct Search<'a, 'w, C: SizeClass> {
    problem: &'a Problem<'a>,
    player: &'a dyn Player<C>,
    worker: &'a mut Worker<'w>,
    saving: Saving,
    tree: &'a mut Tree,
    /// The nodes and the moves of this iteration.
    path: Vec<NodeId>,
    tiles: Vec<Tile>,
}

impl<C: SizeClass> Search<'_, '_, C> {
    fn iterate(&mut self, mut board: ByteBoard<C>) {
        let problem = self.problem;
        self.path.clear();
        self.tiles.clear();
        let mut node = ROOT;
        let mut points = 0;
        self.path.push(node);
        while f64::from(self.tree[node].visits) >= problem.params.threshold {
            let Some(child) = self.select(node, &board) else {
                self.tree[node].is_exhausted = true;
                return;
            };
            node = child;
            self.path.push(node);
            self.tiles.push(board.tile(self.tree[node].cell));
            points += problem.scoring.gain(board.play(self.tree[node].cell));
        }
        let selected = self.tiles.len();
        let start = &Start::new(problem, self.saving, &board, selected);
        let rest = self.player.finish_above(start, &mut self.worker.random, &mut self.tiles, Score::MIN);
        let score = points + rest.expect("every game is above the lowest score");
        self.worker.spend(1);
        self.worker.offer(score, || self.tiles.clone());
        if self.tree[node].visits > 0 || node == ROOT {
            node = self.expand_along_playout(node, board, selected);
        }
        self.tree[node].is_exhausted |= self.path.len() > self.tiles.len();
        self.path.iter().for_each(|&node| self.tree[node].back_up(score as f64, problem.params));
    }

    /// A move that has no node yet, or else the best child.
    fn select(&mut self, node: NodeId, board: &ByteBoard<C>) -> Option<NodeId> {
        if !self.tree[node].has_all_children {
            let mut untried = self.player.choices(board, self.saving, self.tiles.len());
            untried.retain(|&cell| self.tree.child_at(node, cell).is_none());
            self.tree[node].has_all_children = untried.len() <= 1;
            if let Some(&cell) = untried.get(self.worker.random.below(untried.len())) {
                return Some(self.tree.add_child(node, cell));
            }
        }
        self.tree.best_child(node, self.problem.params.exploration)
    }

    /// Below the threshold the playout picks the children. Its first position that is not in the tree is added.
    fn expand_along_playout(&mut self, mut node: NodeId, mut board: ByteBoard<C>, selected: usize) -> NodeId {
        for &tile in &self.tiles[selected..] {
            let cell = board.first_with(tile).expect("the playout took it");
            let known = self.tree.child_at(node, cell);
            node = known.unwrap_or_else(|| self.tree.add_child(node, cell));
            self.path.push(node);
            if known.is_none() {
                break;
            }
            board.play(cell);
        }
        node
    }
}
