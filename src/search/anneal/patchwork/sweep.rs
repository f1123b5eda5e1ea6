//! Dynamic programming over the columns: the best wings of every node.
//!
//! A move's points depend on its tiles on both sides, so a wing is chosen to suit the node's other wing as it stands.
use super::graph::{Edge, Graph, Node, NodeId, Wing};
use super::history::{LEFT, RIGHT, STEPS};
use crate::game::cells::{Ones, below};
use crate::game::kernel::SizeClass;
use crate::search::Problem;
use crate::search::anneal::energy::Landscape;

/// The worth of a node that no legal game reaches.
pub const UNREACHED: f32 = f32::NEG_INFINITY;

/// What a game is worth.
pub struct Worth {
    /// By the size of a move. An illegal one is [`UNREACHED`].
    pub moves: Vec<f32>,
    /// By the number of tiles left.
    pub endings: Vec<f32>,
}

impl Worth {
    /// Values a game as the race ranks it. The tiles left are taken to be spread evenly over the colours.
    pub fn of<C: SizeClass>(land: &Landscape<C>) -> Worth {
        let Problem { board, scoring, rules, .. } = land.problem;
        let colours = board.colour_counts().len().max(1);
        let of_move = |size| if size < rules.min_group { UNREACHED } else { scoring.gain(size) as f32 };
        let of_ending = |left: usize| land.smoothing.ending(left, |_| left.div_ceil(colours)).smoothed as f32;
        Worth {
            moves: (0..=board.tiles()).map(of_move).collect(),
            endings: (0..=board.tiles()).map(of_ending).collect(),
        }
    }

    /// The wing that leads from `node` over `edge` to `next`, on this `side`.
    #[inline(always)]
    fn wing(&self, node: &Node, edge: &Edge, next: &Node, side: usize) -> Wing {
        let further = &next.wings[side];
        let reach = |step: usize| further.beyond[step % STEPS] + u16::from(next.history.sizes[step % STEPS]);
        let leftover = further.leftover + u16::from(next.history.leftover);
        let mut wing = Wing { points: further.points, leftover, next: edge.ends[side], ..Wing::default() };
        let shared = edge.seam.shared.map(u64::from);
        for (theirs, own) in Ones(shared[side]).zip(Ones(shared[1 - side])) {
            wing.beyond[own % STEPS] = reach(theirs);
        }
        for step in Ones(below(next.history.steps.into()) & !shared[side]) {
            wing.points += self.moves[usize::from(reach(step))];
        }
        let other = &node.wings[1 - side];
        let leftover = leftover + u16::from(node.history.leftover) + other.leftover;
        wing.worth = wing.points + other.points + self.endings[usize::from(leftover)];
        for step in 0..usize::from(node.history.steps).min(STEPS) {
            let size = wing.beyond[step] + u16::from(node.history.sizes[step]) + other.beyond[step];
            wing.worth += self.moves[usize::from(size)];
        }
        wing
    }
}

impl Graph {
    /// Finds the best left wings, and then the best right ones.
    pub fn sweep(&mut self, worth: &Worth) {
        (1..self.columns.len()).for_each(|x| self.relax(worth, x, LEFT));
        (1..self.columns.len()).rev().for_each(|x| self.relax(worth, x, RIGHT));
    }

    /// Chooses the wings on `side` that begin with an edge between column `x` and the one before it.
    #[inline(always)]
    fn relax(&mut self, worth: &Worth, x: usize, side: usize) {
        let [left, right] = self.columns.get_disjoint_mut([x - 1, x]).expect("the columns are two");
        let (nodes, nexts) =
            if side == LEFT { (&mut right.nodes, &left.nodes) } else { (&mut left.nodes, &right.nodes) };
        for node in nodes.iter_mut() {
            node.wings[side].worth = UNREACHED;
            // Left wings are compared without the right one's points, which are of the last sweep.
            node.wings[RIGHT].points = 0.0;
        }
        for (number, edge) in right.edges.iter_mut().enumerate() {
            let next = &nexts[edge.ends[side] as usize];
            let node = &mut nodes[edge.ends[1 - side] as usize];
            edge.worth = UNREACHED;
            if next.wings[side].worth > UNREACHED && (side == LEFT || node.wings[LEFT].worth > UNREACHED) {
                let wing = Wing { edge: number as u32, ..worth.wing(node, edge, next, side) };
                edge.worth = wing.worth;
                if wing.worth > node.wings[side].worth {
                    node.wings[side] = wing;
                }
            }
        }
    }

    /// The best games through the nodes that are worth more than `floor`, each once, best first.
    pub fn games_above(&self, floor: f32) -> Vec<(f32, NodeId)> {
        let mut games = Vec::new();
        for (x, pair) in self.columns.windows(2).enumerate() {
            for (node, Node { wings, .. }) in (0..).zip(&pair[0].nodes) {
                let Wing { worth, next, .. } = wings[RIGHT];
                let is_last = x + 2 == self.columns.len();
                // If the next node leads back to this one, the game is listed there.
                if worth > floor && (is_last || pair[1].nodes[next as usize].wings[LEFT].next != node) {
                    games.push((worth, NodeId { x, node }));
                }
            }
        }
        games.sort_by(|a, b| b.0.total_cmp(&a.0));
        games
    }
}
