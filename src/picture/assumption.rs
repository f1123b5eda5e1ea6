//! What a reading takes for granted, where the pixels cannot tell.
use crate::game::Move;

/// The likelier of two explanations of the same pixels. The user can tell at a glance, and so must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// The group at this cell is highlighted, and has no colour of its own.
    Highlighted(Move),
    /// The group at this cell is the last of its colour, and is not highlighted.
    LastOfItsColour(Move),
    /// The board ends where the picture does.
    NothingBeyondEdge,
    /// So many of the empty columns that a size asks for are on the right.
    EmptyOnTheRight(usize),
}

impl std::fmt::Display for Assumption {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Assumption::Highlighted(Move { row, column }) => write!(
                f,
                "took the group at ({row}, {column}) for a highlighted one; if it has a colour of its own, give --colours"
            ),
            Assumption::LastOfItsColour(Move { row, column }) => write!(
                f,
                "took the group at ({row}, {column}) for the last of its colour; if it is selected, take the picture again"
            ),
            Assumption::NothingBeyondEdge => {
                f.write_str("the tiles reach the picture's edge; check that no row or column lies beyond it")
            }
            Assumption::EmptyOnTheRight(columns) => {
                write!(f, "put {columns} of the empty columns on the right; if they are on the left, give --crop")
            }
        }
    }
}
