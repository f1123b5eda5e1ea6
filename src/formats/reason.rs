//! Why a file is refused, as a value, so that each front end can word the remedy in its own terms.
use super::options::{ReadOption, Size};
use crate::game::Board;

/// A reading is shown by at most this many characters of its rows.
const SHOWN: usize = 48;

/// The cause of an error, where there is a remedy to offer. The error's message states the cause and names no flag.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The file is read only when one of these readings is chosen.
    Ambiguous(Vec<Reading>),
    /// A line stands among the rows, and is none. It must be mended, or start with `#`.
    NotARow,
    /// This symbol is no colour. It lies where empty cells could, so [`ReadOption::Empty`] may be the remedy.
    MaybeEmpty(String),
    /// A tile lies above an empty cell.
    FloatingTile,
    /// The cells are all on one line, which [`ReadOption::Size`] would fold.
    OneLine,
    /// A second board follows where one is expected.
    SecondBoard,
    /// The board's rows and columns are not those that were given.
    Size {
        /// The board's.
        found: Size,
        /// The reader's.
        given: Size,
    },
    /// The board's number of colours is not the one that was given.
    Colours {
        /// The board's.
        found: usize,
        /// The reader's.
        given: usize,
    },
    /// The reader's option of this name, such as `crop` or `by-columns`, does not apply to this kind of file.
    Inapplicable(&'static str),
    /// This column, counted from 1, is empty, and the rules would have closed it.
    OpenColumn(usize),
    /// The moves lack their count, and may be in another notation.
    NoMoveCount,
    /// A picture gave no board.
    Picture(crate::picture::PictureError),
    /// The message says all that is known.
    Other,
}

/// One way to read an ambiguous file. It prints as the size and the first rows of its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(super) options: Vec<ReadOption>,
    pub(super) first_board: Board,
    pub(super) board_count: usize,
}

impl Reading {
    /// The options that choose this reading, when they are added to the reader that refused the file.
    pub fn options(&self) -> &[ReadOption] {
        &self.options
    }

    /// The board, or the first good one of a set.
    pub fn board(&self) -> &Board {
        &self.first_board
    }

    /// The number of boards in the file.
    pub fn board_count(&self) -> usize {
        self.board_count
    }
}

impl std::fmt::Display for Reading {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.board_count > 1 {
            write!(f, "{} boards, the first ", self.board_count)?;
        }
        let board = &self.first_board;
        let rows = board.spelled_rows().join(" ");
        write!(f, "{}×{}: {rows:.SHOWN$}{}", board.rows(), board.columns(), if rows.len() > SHOWN { "…" } else { "" })
    }
}
