//! The histories of many games, column by column, and the seams at which they were seen side by side.
//! Any path across the board is a game.
use super::history::{ColumnHistory, LEFT, RIGHT, STEPS, Seam, Strip};
use super::sew::sew;
use crate::game::{Random, Tile};
use crate::search::keyed::{KeySet, KeyedMap};

/// The best way from a history to one edge of the board.
#[derive(Clone, Copy, Default)]
pub struct Wing {
    /// The points of the moves that lie wholly on this side.
    pub points: f32,
    /// The worth of the whole game, with the other wing as it was when this one was chosen.
    pub worth: f32,
    /// The tiles that each step of the history takes on this side.
    pub beyond: [u16; STEPS],
    pub leftover: u16,
    /// The first edge of the way, and the node that it leads to.
    pub edge: u32,
    pub next: u32,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub history: ColumnHistory,
    pub wings: [Wing; 2],
}

#[derive(Clone, Copy)]
pub struct Edge {
    key: u64,
    /// The nodes in the left and the right column.
    pub ends: [u32; 2],
    pub seam: Seam,
    /// The worth of the best game through this edge.
    pub worth: f32,
}

#[derive(Default)]
pub struct Column {
    pub nodes: Vec<Node>,
    /// The edges to the column on the left.
    pub edges: Vec<Edge>,
    node_of: KeyedMap<u32>,
    edge_keys: KeySet,
}

impl Column {
    /// The number of `history`'s node, which is made with `wings` if it is new.
    fn node(&mut self, history: &ColumnHistory, wings: impl FnOnce() -> [Wing; 2]) -> u32 {
        *self.node_of.entry(history.key).or_insert_with(|| {
            self.nodes.push(Node { history: *history, wings: wings() });
            self.nodes.len() as u32 - 1
        })
    }
}

/// A node's place in the graph. It also stands for the best game through that node.
#[derive(Clone, Copy)]
pub struct NodeId {
    pub x: usize,
    pub node: u32,
}

pub struct Graph {
    pub columns: Vec<Column>,
}

impl Graph {
    pub fn new(columns: usize) -> Graph {
        Graph { columns: (0..columns).map(|_| Column::default()).collect() }
    }

    pub fn edge_count(&self) -> usize {
        self.columns.iter().map(|column| column.edges.len()).sum()
    }

    pub fn node(&self, place: NodeId) -> &Node {
        &self.columns[place.x].nodes[place.node as usize]
    }

    pub fn add(&mut self, game: &[Strip]) {
        let mut leftover = [0, game.iter().map(|strip| u16::from(strip.history.leftover)).sum()];
        let mut previous: Option<(u32, u64)> = None;
        for (Strip { history, seam, beyond }, column) in game.iter().zip(&mut self.columns) {
            leftover[RIGHT] -= u16::from(history.leftover);
            let wing = |side: usize| Wing { beyond: beyond[side], leftover: leftover[side], ..Wing::default() };
            let node = column.node(history, || [LEFT, RIGHT].map(wing));
            leftover[LEFT] += u16::from(history.leftover);
            if let Some((left, left_key)) = previous {
                let shared = u64::from(seam.shared[LEFT]) << 16 | u64::from(seam.shared[RIGHT]);
                let key = Random::mix(left_key ^ shared, history.key);
                if column.edge_keys.insert(key) {
                    column.edges.push(Edge { key, ends: [left, node], seam: *seam, worth: 0.0 });
                }
            }
            previous = Some((node, history.key));
        }
    }

    /// Visits the nodes of the best game through `place`, with their columns.
    #[inline(always)]
    pub fn walk(&self, place: NodeId, mut visit: impl FnMut(usize, &Node)) {
        let middle = self.node(place);
        visit(place.x, middle);
        let mut node = middle;
        for x in (0..place.x).rev() {
            node = self.node(NodeId { x, node: node.wings[LEFT].next });
            visit(x, node);
        }
        node = middle;
        for x in place.x + 1..self.columns.len() {
            node = self.node(NodeId { x, node: node.wings[RIGHT].next });
            visit(x, node);
        }
    }

    /// One tile of each move of the best game through `place`.
    pub fn game(&self, place: NodeId) -> Vec<Tile> {
        let mut path = vec![*self.node(place); self.columns.len()];
        self.walk(place, |x, node| path[x] = *node);
        let mut game = Vec::new();
        sew(&mut game, 0, &path[0].history, &Seam::default());
        for x in 1..path.len() {
            let wing = if x <= place.x { &path[x].wings[LEFT] } else { &path[x - 1].wings[RIGHT] };
            sew(&mut game, x, &path[x].history, &self.columns[x].edges[wing.edge as usize].seam);
        }
        game.iter().map(|planned| planned.tile).collect()
    }

    /// Keeps up to `count` edges, those of the best games. The wings must be swept again before they are followed.
    pub fn thin(&mut self, count: usize) {
        let mut worths: Vec<f32> =
            self.columns.iter().flat_map(|column| &column.edges).map(|edge| edge.worth).collect();
        let floor = *worths.select_nth_unstable_by(count, |a, b| b.total_cmp(a)).1;
        let mut left_nodes: Vec<Node> = Vec::new();
        for x in 0..self.columns.len() {
            let Column { nodes, edges, .. } = std::mem::take(&mut self.columns[x]);
            for edge in edges.iter().filter(|edge| edge.worth > floor) {
                let [left, right] = [&left_nodes[edge.ends[LEFT] as usize], &nodes[edge.ends[RIGHT] as usize]];
                let left = self.columns[x - 1].node(&left.history, || left.wings);
                let column = &mut self.columns[x];
                let right = column.node(&right.history, || right.wings);
                column.edge_keys.insert(edge.key);
                column.edges.push(Edge { ends: [left, right], ..*edge });
            }
            left_nodes = nodes;
        }
    }
}
