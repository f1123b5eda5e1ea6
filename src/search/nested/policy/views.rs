//! What a policy can see of a position and of a move.
use super::{Hold, Policy, Stage};
use crate::game::byte_board::ByteBoard;
use crate::game::groups::{Group, MoveCode};
use crate::game::kernel::{Kernel, SizeClass};
use crate::game::{Cell, Colour, MAX_COLOURS, Tile};
use crate::search::nested::saving::Saving;

/// Keeps other crates from implementing the views, so that these can grow.
pub trait Sealed {}

/// The position in which a [`Policy`] is asked. Colours are numbered as by [`Board::colour_at`](crate::Board::colour_at).
pub trait Turn: Sealed {
    /// The number of moves that have been played.
    fn number(&self) -> usize;
    /// The part of the search that asks.
    fn stage(&self) -> Stage;
    /// The number of tiles on the board.
    fn tiles_left(&self) -> usize;
    /// The number of tiles of one colour.
    fn tiles_left_of(&self, colour: u8) -> usize;
    /// The colour with the most tiles, and the first of equals.
    fn commonest(&self) -> u8;
    /// The colour that the solver proposes to save. The commoner colours take turns from thread to thread and from restart
    /// to restart. There is none where gathering does not pay, or on a board of under 40 tiles.
    fn main_colour(&self) -> Option<u8>;
    /// The turn from which the solver proposes to play pairs of the saved colour: the parameter `pairs_from`.
    fn pairs_from(&self) -> usize;
    /// Whether the saved colour is one group.
    fn is_gathered(&self) -> bool;
}

/// A group that could be removed. Empty columns close to the left here, also under rules that close them to the right.
pub trait Candidate: Sealed {
    /// The number of its tiles.
    fn size(&self) -> usize;
    /// Its colour, numbered as by [`Board::colour_at`](crate::Board::colour_at).
    fn colour(&self) -> u8;
    /// Whether that is the saved colour.
    fn is_saved(&self) -> bool;
    /// The lowest cell of its leftmost column.
    fn first_cell(&self) -> Cell;
    /// The highest cell of its rightmost column.
    fn last_cell(&self) -> Cell;
    /// The cells that it fills, from the first to the last, each with its tile.
    fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)>;
    /// One of the built-in codes.
    fn code(&self, kind: MoveCode) -> u32;
}

pub struct TurnOn<'a, K: Kernel> {
    pub kernel: K,
    pub board: &'a ByteBoard<K::Cells>,
    pub saving: Saving,
    pub stage: Stage,
    pub number: usize,
}

impl<C: SizeClass, K: Kernel<Cells = C>> TurnOn<'_, K> {
    #[inline(always)]
    pub fn saved_colour(&self, policy: &impl Policy) -> Option<Colour> {
        policy.saved_colour(self).filter(|&colour| usize::from(colour) < MAX_COLOURS).map(|colour| Colour(colour + 1))
    }

    /// The cells of the saved colour's groups that `policy` holds back.
    #[inline(always)]
    pub fn held(&self, policy: &impl Policy) -> C {
        match policy.hold(self) {
            Hold::Nothing => C::EMPTY,
            Hold::AllButPairs => self.board.saved().without(&self.board.pairs(self.kernel)),
            Hold::All => *self.board.saved(),
        }
    }
}

impl<K: Kernel> Sealed for TurnOn<'_, K> {}

impl<C: SizeClass, K: Kernel<Cells = C>> Turn for TurnOn<'_, K> {
    #[inline(always)]
    fn number(&self) -> usize {
        self.number
    }

    #[inline(always)]
    fn stage(&self) -> Stage {
        self.stage
    }

    #[inline(always)]
    fn tiles_left(&self) -> usize {
        self.board.left()
    }

    #[inline(always)]
    fn tiles_left_of(&self, colour: u8) -> usize {
        if usize::from(colour) < MAX_COLOURS { self.board.left_of(Colour(colour + 1)) } else { 0 }
    }

    #[inline(always)]
    fn commonest(&self) -> u8 {
        self.board.commonest().0 - 1
    }

    #[inline(always)]
    fn main_colour(&self) -> Option<u8> {
        self.saving.main.map(|colour| colour.0 - 1)
    }

    #[inline(always)]
    fn pairs_from(&self) -> usize {
        self.saving.pairs_from
    }

    #[inline(always)]
    fn is_gathered(&self) -> bool {
        // The policy's method may not have been inlined into the kernel.
        self.kernel.run(
            #[inline(always)]
            || self.board.has_gathered(self.kernel),
        )
    }
}

pub struct CandidateOn<'a, C: SizeClass> {
    pub board: &'a ByteBoard<C>,
    pub group: Group,
    pub cells: &'a C,
}

impl<C: SizeClass> Sealed for CandidateOn<'_, C> {}

impl<C: SizeClass> Candidate for CandidateOn<'_, C> {
    #[inline(always)]
    fn size(&self) -> usize {
        self.group.size.into()
    }

    #[inline(always)]
    fn colour(&self) -> u8 {
        self.board.colour(self.group.cell).0.wrapping_sub(1)
    }

    #[inline(always)]
    fn is_saved(&self) -> bool {
        self.board.saved_colour() == Some(self.board.colour(self.group.cell))
    }

    #[inline(always)]
    fn first_cell(&self) -> Cell {
        self.group.cell
    }

    #[inline(always)]
    fn last_cell(&self) -> Cell {
        self.group.last
    }

    #[inline(always)]
    fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.group.cells_of(self.cells).map(|cell| (cell, self.board.tile(cell)))
    }

    #[inline(always)]
    fn code(&self, kind: MoveCode) -> u32 {
        self.group.code(self.board, self.cells, kind)
    }
}
