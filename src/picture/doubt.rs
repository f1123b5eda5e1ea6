//! The cells that a reading is unsure of, and the assumptions that it made.
use crate::game::Move;

/// A cell that may have been misread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// Its row and column, from 1 at the top left. A cell beside the board has a row or column that is off it.
    pub cell: Move,
    /// Why it is in doubt.
    pub cause: Cause,
}

/// Why a cell is in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Cause {
    /// It was read as empty or as off the board, but may hold a tile.
    Tile,
    /// It was read as a tile, but may be empty.
    Empty,
    /// Its colour is very near another.
    Similar,
    /// It was read as a colour of its own, but may be a highlighted group of another.
    Highlight,
    /// It is like none of the common colours.
    Unknown,
    /// It is beyond the picture's edge, wholly or in part, and the board seems to go on there.
    CutOff,
    /// The grid does not seem to fit the tiles.
    Grid,
    /// The tiles are all grey, and two colours may have become one.
    Greyscale,
    /// Something hides one side of it, and may hide more tiles beyond.
    Covered,
}

impl std::fmt::Display for Cause {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(match self {
            Cause::Tile => "may hold a tile that was not read",
            Cause::Empty => "may be empty",
            Cause::Similar => "very near another colour",
            Cause::Highlight => "may be a highlighted group",
            Cause::Unknown => "like none of the common colours",
            Cause::CutOff => "may hold a tile that the edge of the picture cuts off",
            Cause::Grid => "the grid does not seem to fit",
            Cause::Covered => "partly hidden, and more tiles may be",
            Cause::Greyscale => "in greys, two colours may look the same",
        })
    }
}

/// Why the board that was read does not look just like its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Assumption {
    #[error("the group at ({}, {}) is highlighted, and was given its plain colour", .0.row, .0.column)]
    Highlighted(Move),
    /// The given size has more columns than the tiles span.
    #[error("put {0} of the empty columns on the right")]
    EmptyOnTheRight(usize),
}
