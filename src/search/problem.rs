//! One board under one rule set, with what every algorithm needs to know about it.
use super::params::Goal;
use super::{Game, Method, Params};
use crate::game::byte_board::ByteBoard;
use crate::game::kernel::{Level, SizeClass};
use crate::game::{Board, Colour, Objective, Rules, Scoring, Shape};

/// What the last tile adds to the main group of a contest board. Parameters are in these points.
const USUAL_TILE_WORTH: f64 = 100.0;
/// Where nothing is worth gathering, one tile left over counts as this many of those points.
const LEFTOVER_WORTH: f64 = 13.0;
/// Where the fewest moves must also clear the board, one move counts as this many.
const MOVE_WORTH: f64 = 30.0;
/// On a board of more than this many contest boards, even a random game gathers nearly all of its main colour.
const VAST: f64 = 10.0;
/// The bytes that the limits of all tables and populations are meant for.
pub const USUAL_MEMORY: usize = 256 << 20;

#[derive(Clone)]
pub struct Problem<'a> {
    pub level: Level,
    pub board: &'a Board,
    pub rules: &'a Rules,
    pub params: &'a Params,
    pub scoring: Scoring,
    /// The colours worth saving up, commonest first. `None` stands for saving nothing.
    pub mains: Vec<Option<Colour>>,
    pub memory: usize,
    /// The archive's games, best first, and the most that it can take.
    pub known: &'a [Game],
    pub room: usize,
    /// The length of a random game.
    pub moves: usize,
    /// Whether only the tiles left are worth a thought.
    pub is_clearing: bool,
}

/// The tiles of the commonest colour.
fn most_tiles(board: &Board) -> usize {
    board.colour_counts().iter().map(|&(_, count)| count).max().unwrap_or(0)
}

/// Whether the commonest colour earns more in one group than in two.
pub fn gathering_pays(board: &Board, rules: &Rules) -> bool {
    let most = most_tiles(board);
    most >= 4 && rules.gain(most) > rules.gain(most / 2) + rules.gain(most - most / 2)
}

pub fn goal(board: &Board, rules: &Rules) -> Goal {
    match rules.gain(rules.min_group) {
        loss @ ..0 if rules.gain(rules.min_group + 1) <= loss => Goal::FewMoves,
        _ if gathering_pays(board, rules) => Goal::Gathering,
        _ => Goal::FewLeftovers,
    }
}

fn main_colours(board: &Board, rules: &Rules, params: &Params) -> Vec<Option<Colour>> {
    let mut counts = board.colour_counts();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    if !gathering_pays(board, rules) {
        return vec![None];
    }
    let likely = counts.iter().filter(|&&(_, count)| (counts[0].1 - count) as f64 <= params.colour_gap);
    likely.map(|&(colour, _)| Some(colour)).collect()
}

impl<'a> Problem<'a> {
    pub fn new(board: &'a Board, rules: &'a Rules, method: &Method, params: &'a Params) -> Problem<'a> {
        Problem {
            level: method.kernel.level_for(board),
            board,
            rules,
            params,
            scoring: Scoring::new(board, rules),
            mains: main_colours(board, rules, params),
            memory: USUAL_MEMORY,
            known: &[],
            room: 0,
            moves: 0,
            is_clearing: false,
        }
    }

    /// A `usual` limit on memory, lowered in proportion where the search may take less.
    pub fn memory_for(&self, usual: usize) -> usize {
        (usual as f64 * (self.memory as f64 / USUAL_MEMORY as f64).min(1.0)) as usize
    }

    /// The main colour of the `attempt`th run or chain: the likely colours in turn.
    pub fn main(&self, attempt: usize) -> Option<Colour> {
        self.mains[attempt % self.mains.len()]
    }

    pub fn start<C: SizeClass>(&self, main: Option<Colour>) -> ByteBoard<C> {
        ByteBoard::new(self.level, self.board, self.rules, main)
    }

    /// What one more tile adds to a move of `size`.
    pub fn slope(&self, size: usize) -> f64 {
        (self.rules.gain(size + 1) - self.rules.gain(size.saturating_sub(1))) as f64 / 2.0
    }

    /// This rule set's points for one point of a contest board.
    pub fn unit(&self) -> f64 {
        if self.is_clearing {
            return self.scoring.penalty.0 as f64 / LEFTOVER_WORTH;
        }
        if self.rules.objective() == Objective::FewestMoves && self.rules.min_group > 1 {
            return 1.0 / MOVE_WORTH;
        }
        if self.main(0).is_some() {
            return self.slope(most_tiles(self.board)).abs() / USUAL_TILE_WORTH;
        }
        let leftover = self.rules.deduction.at(4) - self.rules.deduction.at(3);
        (self.slope(3) + leftover as f64).abs().max(1.0) / LEFTOVER_WORTH
    }

    /// The unit of what a search has still to win. On a vast board that is the second group, whose tiles are worth less.
    pub fn open_unit(&self) -> f64 {
        let share = if self.main(0).is_some() { (VAST / self.size()).min(1.0) } else { 1.0 };
        self.unit() * share * share * share
    }

    /// The number of tiles, as a multiple of a contest board's.
    pub fn size(&self) -> f64 {
        self.board.tiles().max(1) as f64 / Shape::CONTEST.tiles() as f64
    }
}
