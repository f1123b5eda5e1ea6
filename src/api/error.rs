//! The library's one error type.
use crate::formats::{ReadError, ReadErrorKind};
use crate::game::{BadGame, Unplayable};
use crate::search::SearchError;
use crate::search::params::BadSetting;

/// Why a board, a list of moves or an option was refused. The message says where and why.
///
/// ```
/// use samegame::{Board, ErrorKind};
///
/// let error = "aab\na?b\nccb".parse::<Board>().unwrap_err();
/// assert_eq!((error.kind(), error.line(), error.column()), (ErrorKind::Unreadable, Some(2), Some(2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    place: Place,
    message: String,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not what was asked for: a board, moves, rules or a saved solver.
    Unreadable,
    /// The text can be read in two ways, and an option must choose.
    Ambiguous,
    /// The board is past a limit, or does not fit the format.
    Limit,
    /// The rules are impossible or do not suit the board, or two solvers are not for the same game.
    Rules,
    /// A move is not legal.
    IllegalMove,
    /// A group can still be removed.
    Unfinished,
    /// There is no such search parameter, its value is outside its range, or the algorithm does not suit the budget.
    Parameter,
    /// The search itself failed, which is a bug.
    Search,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Nowhere,
    Text { line: usize, column: usize },
    Move(usize),
}

impl Error {
    pub(super) fn new(kind: ErrorKind, cause: impl ToString) -> Error {
        Error { kind, place: Place::Nowhere, message: cause.to_string() }
    }

    // These are no `From` impls, which would make the inner types part of the public interface.
    pub(super) fn of_text(error: ReadError) -> Error {
        let kind = match error.kind() {
            ReadErrorKind::Ambiguous => ErrorKind::Ambiguous,
            ReadErrorKind::TooLarge => ErrorKind::Limit,
            _ => ErrorKind::Unreadable,
        };
        let place =
            error.line().zip(error.column()).map_or(Place::Nowhere, |(line, column)| Place::Text { line, column });
        Error { place, ..Error::new(kind, error) }
    }

    pub(super) fn of_game(fault: BadGame) -> Error {
        match fault {
            BadGame::Illegal { number, .. } => {
                Error { place: Place::Move(number), ..Error::new(ErrorKind::IllegalMove, fault) }
            }
            BadGame::Unfinished => Error::new(ErrorKind::Unfinished, fault),
        }
    }

    pub(super) fn of_rules(cause: Unplayable) -> Error {
        Error::new(ErrorKind::Rules, cause)
    }

    pub(super) fn of_setting(cause: BadSetting) -> Error {
        Error::new(ErrorKind::Parameter, cause)
    }

    pub(super) fn of_search(fault: SearchError) -> Error {
        Error::new(
            if matches!(fault, SearchError::Endless(_)) { ErrorKind::Parameter } else { ErrorKind::Search },
            fault,
        )
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line of the text at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        if let Place::Text { line, .. } = self.place { Some(line) } else { None }
    }

    /// The character at fault in that line, from 1.
    pub fn column(&self) -> Option<usize> {
        if let Place::Text { column, .. } = self.place { Some(column) } else { None }
    }

    /// The number of the illegal move, from 1.
    pub fn move_number(&self) -> Option<usize> {
        if let Place::Move(number) = self.place { Some(number) } else { None }
    }
}
