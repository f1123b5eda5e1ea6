//! Random games, and the rules by which they hold a colour back.
use crate::game::byte_board::ByteBoard;
use crate::game::groups::{Group, Groups};
use crate::game::kernel::{Kernel, SizeClass, in_kernel, nth};
use crate::game::{Colour, Random, Score, Tile};
use crate::search::{Playout, Problem};

/// Keeps the main colour out of play, so that it can gather into one large group.
#[derive(Clone, Copy)]
pub struct Saving {
    pub main: Option<Colour>,
    /// Pairs of the main colour may go from this turn on.
    pairs_from: usize,
    /// Whether the colour may go once all of it is joined.
    frees_whole: bool,
}

/// The groups of one colour within a range of sizes, in a form that takes one comparison to test.
#[derive(Clone, Copy)]
pub struct Hold {
    first: u32,
    count: u32,
}

impl Hold {
    const NOTHING: Hold = Hold { first: 0, count: 0 };

    #[inline(always)]
    fn key(colour: Colour, size: u16) -> u32 {
        u32::from(colour.0) << 16 | u32::from(size)
    }

    #[inline(always)]
    pub fn covers(self, group: &Group) -> bool {
        Hold::key(group.colour, group.size).wrapping_sub(self.first) < self.count
    }
}

/// A smaller board is searched through and through, and the rule could only hide its best game.
pub const FEWEST_TILES: usize = 40;

impl Saving {
    pub const NOTHING: Saving = Saving { main: None, pairs_from: usize::MAX, frees_whole: false };

    /// The rule for the `attempt`th search from the root.
    pub fn new(problem: &Problem, attempt: usize) -> Saving {
        match problem.playout {
            Playout::Saving => Saving {
                main: problem.main(attempt).filter(|_| problem.board.tiles() >= FEWEST_TILES),
                pairs_from: problem.params.pairs_from as usize,
                frees_whole: true,
            },
            Playout::Random => Saving::NOTHING,
            Playout::Tabu => {
                let commonest = problem.board.colour_counts().into_iter().rev().max_by_key(|&(_, count)| count);
                Saving { main: commonest.map(|(colour, _)| colour), ..Saving::NOTHING }
            }
        }
    }

    /// The groups that are held back on `turn`. None is, if nothing else can be played.
    #[inline(always)]
    pub fn hold<C: SizeClass>(self, board: &ByteBoard<C>, groups: &[Group], turn: usize) -> Hold {
        let Some(colour) = self.main else { return Hold::NOTHING };
        let smallest = if turn < self.pairs_from { 1 } else { 3 };
        let past_largest = board.left_of(colour) as u32 + u32::from(!self.frees_whole);
        let hold = Hold { first: Hold::key(colour, smallest), count: past_largest.saturating_sub(smallest.into()) };
        if groups.iter().all(|group| hold.covers(group)) { Hold::NOTHING } else { hold }
    }

    /// The groups that are not held back on `turn`, or all of them if there are no others.
    pub fn choices<C: SizeClass>(self, board: &ByteBoard<C>, groups: &Groups, turn: usize) -> Vec<Group> {
        let hold = self.hold(board, groups.list(), turn);
        groups.list().iter().copied().filter(|group| !hold.covers(group)).collect()
    }

    /// The part of the rule that binds a search above its playouts. The published searches try every move.
    pub fn above_playouts(self) -> Saving {
        if self.frees_whole { self } else { Saving::NOTHING }
    }
}

/// Finishes the game at random, appending to `tiles`, and returns the points that this earns.
pub fn finish_at_random<C: SizeClass>(
    problem: &Problem,
    start: &ByteBoard<C>,
    random: &mut Random,
    tiles: &mut Vec<Tile>,
) -> Score {
    in_kernel!(problem.level, C, |kernel| {
        // A copy of its own is known to be apart from `tiles` and `random`, and stays in registers.
        let mut board = *start;
        if problem.playout == Playout::Tabu {
            board.save(kernel, board.commonest());
        }
        let points = play_out(kernel, problem, &mut board, random, tiles);
        points + problem.scoring.ending(board.left(), |colour| board.left_of(colour))
    })
}

/// It lists no groups: it draws a tile that can move, and fills only that tile's group. To make all groups equally
/// likely, it draws among the corners, and a draw counts only if it hits the group's first tile.
#[inline(always)]
fn play_out<C: SizeClass>(
    kernel: impl Kernel<Cells = C>,
    problem: &Problem,
    board: &mut ByteBoard<C>,
    random: &mut Random,
    tiles: &mut Vec<Tile>,
) -> Score {
    let by_group = problem.playout != Playout::Saving;
    let mut points = 0;
    'game: loop {
        let mut candidates = if by_group { board.corners(kernel) } else { board.candidates(kernel) };
        while !candidates.is_empty() {
            let free = candidates.without(board.saved());
            let choices = if free.is_empty() { candidates } else { free };
            let cell = nth(&choices, random.below(choices.len()));
            let group = board.group(kernel, cell);
            let size = group.len();
            if size < board.min_group {
                candidates = candidates.without(&group);
            } else if by_group && kernel.first(&group) != Some(cell) {
                candidates.remove(cell);
            } else {
                tiles.push(board.tile(cell));
                points += problem.scoring.gain(size);
                board.remove(kernel, cell, &group, size);
                continue 'game;
            }
        }
        return points;
    }
}
