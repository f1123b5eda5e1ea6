//! The saved-colour rule, and random games that follow it.
use super::problem::Problem;
use crate::game::byte_board::ByteBoard;
use crate::game::cells::Cells;
use crate::game::groups::Group;
use crate::game::kernel::Kernel;
use crate::game::{Colour, Random, Score, Tile};

/// Keeps the main colour out of play, so that it can gather into one large group.
#[derive(Clone, Copy)]
pub struct Saving {
    pub main: Option<Colour>,
    /// Pairs of the main colour may go from this turn on.
    pub pairs_from: usize,
}

/// A smaller board is searched through and through, and the rule could only hide its best game.
const FEWEST_TILES: usize = 40;

impl Saving {
    pub fn new<K: Kernel>(problem: &Problem<K>, attempt: usize) -> Saving {
        let main = problem.main(attempt).filter(|_| problem.board.tiles() >= FEWEST_TILES);
        Saving { main, pairs_from: problem.params.pairs_from as usize }
    }

    /// Whether `group` is held back on `turn`. It may still be played when nothing else can.
    #[inline(always)]
    pub fn holds<K: Kernel>(self, board: &ByteBoard<K>, group: &Group, turn: usize) -> bool {
        let size = usize::from(group.size);
        (Some(group.colour) == self.main)
            & (size < board.left_of(group.colour))
            & ((size > 2) | (turn < self.pairs_from))
    }
}

/// Finishes the game at random, appending to `tiles`, and returns the points that this earns.
/// It lists no groups: it draws a tile that can move and fills only that tile's group.
#[inline(always)]
pub fn finish_at_random<K: Kernel>(
    problem: &Problem<K>,
    mut board: ByteBoard<K>,
    random: &mut Random,
    tiles: &mut Vec<Tile>,
) -> Score {
    let mut points = 0;
    let mut candidates = board.candidates();
    while !candidates.is_empty() {
        let free = candidates.without(board.saved());
        let choices = if free.is_empty() { candidates } else { free };
        let cell = board.kernel.nth(&choices, random.below(choices.len()));
        let group = board.group(cell);
        let size = group.len();
        if size < board.min_group {
            candidates = candidates.without(&group);
            continue;
        }
        tiles.push(board.tile(cell));
        points += problem.scoring.gain(size);
        board.remove(cell, &group, size);
        candidates = board.candidates();
    }
    points + problem.scoring.ending(board.left(), |colour| board.left_of(colour))
}
