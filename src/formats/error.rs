//! Why a file cannot be read, and where.
use super::flags;
use super::options::Size;
use super::printable::{printable, shown};
use super::reason::{Reading, Reason};
use crate::game::Move;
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

/// Why some text cannot be read, and where. It prints as the command line words it, with flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    kind: ReadErrorKind,
    reason: Reason,
    file: Option<PathBuf>,
    place: Option<SourceLocation>,
    cell: Option<Move>,
    /// It names no flag.
    statement: String,
    /// For the command line: the rest of the sentence, and further lines.
    remedy: Option<String>,
    advice: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct SourceLocation {
    line: usize,
    column: usize,
    quote: String,
}

impl ReadError {
    /// A malformed file, unless `of_kind` says otherwise.
    pub(crate) fn new(cause: impl ToString) -> ReadError {
        ReadError(Box::new(Fault {
            kind: ReadErrorKind::Malformed,
            reason: Reason::Other,
            file: None,
            place: None,
            cell: None,
            statement: printable(&cause.to_string()),
            remedy: None,
            advice: Vec::new(),
        }))
    }

    /// A file with no `what` in it.
    pub(crate) fn empty(what: &str) -> ReadError {
        let cause = format!("the file is empty: there is no {what} in it");
        ReadError::new(cause).at(1, 1, "").of_kind(ReadErrorKind::Empty)
    }

    /// Refuses a board that was `found` to have another size than the one that is `given`.
    pub(super) fn check_size(found: Size, given: Option<Size>) -> Result<(), ReadError> {
        let Some(given) = given.filter(|&given| given != found) else { return Ok(()) };
        let cause = format!("the board has {} rows and {} columns, which is not the given size", found.0, found.1);
        Err(ReadError::new(cause).of_kind(ReadErrorKind::Mismatch).because(Reason::Size { found, given }))
    }

    pub(crate) fn of_kind(mut self, kind: ReadErrorKind) -> ReadError {
        self.0.kind = kind;
        self
    }

    /// Gives the error its typed cause, and the command line's remedy for that.
    pub(super) fn because(mut self, reason: Reason) -> ReadError {
        self.0.remedy = flags::remedy(&reason);
        self.0.reason = reason;
        self
    }

    /// Adds lines that only the command line shows.
    pub(super) fn with_advice(mut self, lines: Vec<String>) -> ReadError {
        self.0.advice = lines;
        self
    }

    /// The error for a file that needs one of these `readings` to be chosen.
    pub(super) fn offering(self, readings: Vec<Reading>) -> ReadError {
        let offers = readings.iter().map(flags::offer).collect();
        self.of_kind(ReadErrorKind::Ambiguous).because(Reason::Ambiguous(readings)).with_advice(offers)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn in_file(mut self, path: &std::path::Path) -> ReadError {
        self.0.file = Some(path.to_owned());
        self
    }

    pub(super) fn at(mut self, line: usize, column: usize, text: &str) -> ReadError {
        let quote = printable(&text.chars().take_while(|&c| c != '\n').take(QUOTED).collect::<String>());
        self.0.place = Some(SourceLocation { line, column, quote });
        self
    }

    pub(super) fn at_cell(mut self, cell: Move) -> ReadError {
        self.0.cell = Some(cell);
        self
    }

    /// The error for a file that holds the faulty text as its member `name`, where lines count differently.
    pub(super) fn within(mut self, name: &str) -> ReadError {
        let place =
            self.0.place.take().map(|SourceLocation { line, column, .. }| format!(", line {line}, column {column}"));
        self.0.statement = printable(&format!("in `{name:.40}`{}: {}", place.unwrap_or_default(), self.0.statement));
        self
    }

    /// An error at byte `offset` of `text`.
    pub(crate) fn at_offset(text: &str, offset: usize, cause: impl ToString) -> ReadError {
        let before = text.get(..offset).unwrap_or(text);
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].lines().next().unwrap_or("");
        ReadError::new(cause).at(before.matches('\n').count() + 1, before[start..].chars().count() + 1, line)
    }

    pub fn kind(&self) -> ReadErrorKind {
        self.0.kind
    }

    pub fn reason(&self) -> &Reason {
        &self.0.reason
    }

    pub fn statement(&self) -> &str {
        &self.0.statement
    }

    /// Counted from 1. A fault of the whole file has none.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.line)
    }

    /// In characters, from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.column)
    }

    pub fn cell(&self) -> Option<Move> {
        self.0.cell
    }

    /// The library's message, which names no flag.
    pub fn plain_message(&self) -> String {
        let mut message = self.placed(&self.0.statement);
        if let Reason::Ambiguous(readings) = &self.0.reason {
            for reading in readings {
                let options = Vec::from_iter(reading.options().iter().map(ToString::to_string)).join(", ");
                message += &format!("\n  {}, it reads {reading}", printable(&options));
            }
        }
        message
    }

    fn placed(&self, cause: &str) -> String {
        match &self.0.place {
            None => cause.to_owned(),
            Some(SourceLocation { line, column, .. }) if *column > QUOTED => {
                format!("line {line}, column {column}: {cause}")
            }
            Some(SourceLocation { line, column, quote }) => {
                format!("line {line}, column {column}: {cause}\n  | {quote}\n  | {:>column$}", "^")
            }
        }
    }
}

impl std::fmt::Display for ReadError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Fault { file, statement, remedy, advice, .. } = &*self.0;
        if let Some(file) = file {
            write!(f, "{}: ", shown(file))?;
        }
        let remedy = remedy.as_ref().map_or(String::new(), |remedy| format!("; {}", printable(remedy)));
        f.write_str(&self.placed(&format!("{statement}{remedy}")))?;
        advice.iter().try_for_each(|line| write!(f, "\n  {}", printable(line)))
    }
}

impl std::error::Error for ReadError {}
