//! The library's one error type.
use crate::formats::{Diagnostic, ReadError, ReadErrorKind, Reason};
use crate::game::{BadGame, Move, Unplayable};
use crate::search::SearchError;
use crate::search::params::BadSetting;

/// Why a board, a list of moves or an option was refused. The message says where and why, and names no
/// flag. [`Error::reason`] has what a front end needs to offer a remedy in its own terms.
///
/// ```
/// use samegame::{Board, ErrorKind};
///
/// let error = "aab\na?b\nccb".parse::<Board>().unwrap_err();
/// assert_eq!((error.kind(), error.line(), error.column()), (ErrorKind::Unreadable, Some(2), Some(2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", diagnostic.plain_message())]
pub struct Error {
    kind: ErrorKind,
    move_number: Option<usize>,
    diagnostic: Box<Diagnostic>,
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

impl Error {
    pub(super) fn new(kind: ErrorKind, cause: impl ToString) -> Error {
        Error { kind, move_number: None, diagnostic: Diagnostic::new(cause.to_string()) }
    }

    // These are no `From` impls, which would make the inner types part of the public interface.
    pub(super) fn of_text(error: ReadError) -> Error {
        let kind = match error.kind {
            ReadErrorKind::Ambiguous => ErrorKind::Ambiguous,
            ReadErrorKind::TooLarge => ErrorKind::Limit,
            _ => ErrorKind::Unreadable,
        };
        Error { kind, move_number: None, diagnostic: error.diagnostic }
    }

    pub(super) fn of_game(fault: BadGame) -> Error {
        let BadGame::Illegal { number, played, .. } = fault else { return Error::new(ErrorKind::Unfinished, fault) };
        let mut error = Error { move_number: Some(number), ..Error::new(ErrorKind::IllegalMove, fault) };
        error.diagnostic.cell = Some(played);
        error
    }

    pub(super) fn of_rules(cause: Unplayable) -> Error {
        let Unplayable::OpenColumn { column, side } = cause else { return Error::new(ErrorKind::Rules, cause) };
        let cause =
            format!("column {column} is empty and has tiles to its {side}, but these rules close empty columns");
        let mut error = Error::new(ErrorKind::Rules, cause);
        error.diagnostic.reason = Reason::OpenColumn(column);
        error
    }

    pub(super) fn of_setting(cause: BadSetting) -> Error {
        Error::new(ErrorKind::Parameter, cause)
    }

    pub(super) fn of_search(fault: SearchError) -> Error {
        let kind = if matches!(fault, SearchError::Endless(_)) { ErrorKind::Parameter } else { ErrorKind::Search };
        Error::new(kind, fault)
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause as a value.
    ///
    /// ```
    /// use samegame::{Reader, Reason};
    ///
    /// let text = b"0 0 0\n1 0 0\n1 2 2";
    /// let error = Reader::new().read(text).unwrap_err();
    /// let Reason::Ambiguous(readings) = error.reason() else { panic!("{error}") };
    /// assert_eq!(readings[1].options()[0].to_string(), "with 0 as an empty cell");
    /// let reader = readings[1].options().iter().fold(Reader::new(), Reader::with);
    /// assert_eq!(&reader.read(text)?.boards()[0], readings[1].board());
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn reason(&self) -> &Reason {
        &self.diagnostic.reason
    }

    /// The cause in words: the message without the place, the quoted line and the readings.
    pub fn statement(&self) -> &str {
        &self.diagnostic.statement
    }

    /// The cell of the board that is at fault, such as a tile above an empty cell, or an illegal move's.
    pub fn cell(&self) -> Option<Move> {
        self.diagnostic.cell
    }

    /// The line of the text at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.diagnostic.place.as_ref().map(|place| place.line)
    }

    /// The character at fault in that line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.diagnostic.place.as_ref().map(|place| place.column)
    }

    /// The number of the illegal move, from 1.
    pub fn move_number(&self) -> Option<usize> {
        self.move_number
    }
}
