//! What a position gives back.
use crate::game::{Merit, Move, Tile};

/// Tiles that one move removes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub(super) tiles: Vec<Move>,
    pub(super) colour: u8,
    pub(super) points: i64,
}

impl Group {
    /// Where the tiles stand. Each of them names the move.
    pub fn tiles(&self) -> &[Move] {
        &self.tiles
    }

    /// The colour, numbered as by [`Board::colour_at`].
    pub fn colour(&self) -> u8 {
        self.colour
    }

    /// What the move earns.
    pub fn points(&self) -> i64 {
        self.points
    }
}

/// The end of a [`Position::playout`](crate::Position::playout).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(super) merit: Merit,
    pub(super) tiles: Vec<Tile>,
}

impl Outcome {
    /// The score of the whole game, with the moves that came before the playout.
    pub fn score(&self) -> i64 {
        self.merit.score
    }

    /// How the game compares with others under the same rules: the greater is the better.
    pub fn merit(&self) -> Merit {
        self.merit
    }

    /// One tile of each group that the playout removed, in order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }
}
