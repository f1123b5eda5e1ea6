//! Why a file cannot be read, and where.
use super::printable::{printable, shown};
use std::path::PathBuf;

/// An error quotes at most this many characters of its line.
const QUOTED: usize = 160;

/// What kind of fault keeps a file from being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The file holds nothing of what was expected.
    Empty,
    /// The file, or a board in it, is past a limit.
    TooLarge,
    /// The file breaks its format, or the system cannot read it.
    Malformed,
    /// A size or a count disagrees with what follows it, as in a file that was cut short.
    Mismatch,
    /// Two readings fit, and an option must pick one.
    Ambiguous,
}

/// Why some text cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ReadErrorKind,
    file: Option<PathBuf>,
    place: Option<Box<Place>>,
    cause: String,
    /// For an ambiguous file: each reading, after the flags that choose it.
    readings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    quote: String,
}

impl ReadError {
    /// A malformed file, unless `of_kind` says otherwise.
    pub(crate) fn new(cause: impl ToString) -> ReadError {
        ReadError {
            kind: ReadErrorKind::Malformed,
            file: None,
            place: None,
            cause: cause.to_string(),
            readings: Vec::new(),
        }
    }

    /// A file with no `what` in it.
    pub(crate) fn empty(what: &str) -> ReadError {
        let cause = format!("the file is empty: there is no {what} in it");
        ReadError::new(cause).at(1, 1, "").of_kind(ReadErrorKind::Empty)
    }

    pub(crate) fn of_kind(self, kind: ReadErrorKind) -> ReadError {
        ReadError { kind, ..self }
    }

    pub(super) fn with_readings(self, readings: Vec<String>) -> ReadError {
        ReadError { kind: ReadErrorKind::Ambiguous, readings, ..self }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn in_file(self, path: &std::path::Path) -> ReadError {
        ReadError { file: Some(path.to_owned()), ..self }
    }

    pub(super) fn at(self, line: usize, column: usize, text: &str) -> ReadError {
        let quote = printable(&text.chars().take(QUOTED).collect::<String>());
        ReadError { place: Some(Box::new(Place { line, column, quote })), ..self }
    }

    /// The error for a file that holds the faulty text as its member `name`, where lines count differently.
    pub(super) fn within(self, name: &str) -> ReadError {
        let place = self.line().zip(self.column()).map(|(line, column)| format!(", line {line}, column {column}"));
        let cause = format!("in `{name:.40}`{}: {}", place.unwrap_or_default(), self.cause);
        ReadError { place: None, cause, ..self }
    }

    /// An error at byte `offset` of `text`.
    pub(crate) fn at_offset(text: &str, offset: usize, cause: impl ToString) -> ReadError {
        let before = text.get(..offset).unwrap_or(text);
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].lines().next().unwrap_or("");
        ReadError::new(cause).at(before.matches('\n').count() + 1, before[start..].chars().count() + 1, line)
    }

    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// Counted from 1. A fault of the whole file has none.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// In characters, from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }
}

impl std::fmt::Display for ReadError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", shown(file))?;
        }
        let cause = printable(&self.cause);
        match self.place.as_deref() {
            None => f.write_str(&cause),
            Some(Place { line, column, .. }) if *column > QUOTED => write!(f, "line {line}, column {column}: {cause}"),
            Some(Place { line, column, quote }) => {
                write!(f, "line {line}, column {column}: {cause}\n  | {quote}\n  | {:>column$}", "^")
            }
        }?;
        self.readings.iter().try_for_each(|reading| write!(f, "\n  {}", printable(reading)))
    }
}

impl std::error::Error for ReadError {}
