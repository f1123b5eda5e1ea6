//! The library's one error type.
use crate::formats::{ReadError, ReadErrorKind, Reason};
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
#[error("{}", .0.message)]
pub struct Error(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    kind: ErrorKind,
    reason: Reason,
    place: Culprit,
    cell: Option<Move>,
    statement: String,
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
enum Culprit {
    Nowhere,
    Text { line: usize, column: usize },
    Move(usize),
}

impl Fault {
    fn new(kind: ErrorKind, cause: impl ToString) -> Fault {
        let (statement, message) = (cause.to_string(), cause.to_string());
        Fault { kind, reason: Reason::Other, place: Culprit::Nowhere, cell: None, statement, message }
    }
}

impl Error {
    pub(super) fn new(kind: ErrorKind, cause: impl ToString) -> Error {
        Error(Box::new(Fault::new(kind, cause)))
    }

    // These are no `From` impls, which would make the inner types part of the public interface.
    pub(super) fn of_text(error: ReadError) -> Error {
        let kind = match error.kind() {
            ReadErrorKind::Ambiguous => ErrorKind::Ambiguous,
            ReadErrorKind::TooLarge => ErrorKind::Limit,
            _ => ErrorKind::Unreadable,
        };
        let place =
            error.line().zip(error.column()).map_or(Culprit::Nowhere, |(line, column)| Culprit::Text { line, column });
        let (reason, cell, message) = (error.reason().clone(), error.cell(), error.plain_message());
        Error(Box::new(Fault { kind, reason, place, cell, statement: error.statement().into(), message }))
    }

    pub(super) fn of_game(fault: BadGame) -> Error {
        match fault {
            BadGame::Illegal { number, played, .. } => Error(Box::new(Fault {
                place: Culprit::Move(number),
                cell: Some(played),
                ..Fault::new(ErrorKind::IllegalMove, fault)
            })),
            BadGame::Unfinished => Error::new(ErrorKind::Unfinished, fault),
        }
    }

    pub(super) fn of_rules(cause: Unplayable) -> Error {
        let Unplayable::OpenColumn { column, side } = cause else { return Error::new(ErrorKind::Rules, cause) };
        let cause =
            format!("column {column} is empty and has tiles to its {side}, but these rules close empty columns");
        Error(Box::new(Fault { reason: Reason::OpenColumn(column), ..Fault::new(ErrorKind::Rules, cause) }))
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
        self.0.kind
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
        &self.0.reason
    }

    /// The cause in words: the message without the place, the quoted line and the readings.
    pub fn statement(&self) -> &str {
        &self.0.statement
    }

    /// The cell of the board that is at fault, such as a tile above an empty cell, or an illegal move's.
    pub fn cell(&self) -> Option<Move> {
        self.0.cell
    }

    /// The line of the text at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        if let Culprit::Text { line, .. } = self.0.place { Some(line) } else { None }
    }

    /// The character at fault in that line, from 1.
    pub fn column(&self) -> Option<usize> {
        if let Culprit::Text { column, .. } = self.0.place { Some(column) } else { None }
    }

    /// The number of the illegal move, from 1.
    pub fn move_number(&self) -> Option<usize> {
        if let Culprit::Move(number) = self.0.place { Some(number) } else { None }
    }
}
