//! Why a file cannot be read, and where.
use super::flags;
use super::options::Size;
use super::reason::Reason;
use super::text::{printable, shown};
use crate::game::Move;
use std::path::PathBuf;

/// An error quotes at most this many characters of its line.
const QUOTED: usize = 160;

/// What kind of fault keeps a file from being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadErrorKind {
    /// The file, or a board in it, is past a limit.
    TooLarge,
    /// The file is empty or breaks its format, or the system cannot read it.
    Malformed,
    /// A size or a count disagrees with what follows it, as in a file that was cut short.
    Mismatch,
    /// Two readings fit, and an option must pick one.
    Ambiguous,
}

/// Why some text cannot be read, and where. It prints as the command line words it, with flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub kind: ReadErrorKind,
    pub diagnostic: Box<Diagnostic>,
}

/// The cause and the place of a fault, from which the command line and the library each make their message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub reason: Reason,
    file: Option<PathBuf>,
    /// A fault of the whole file has none.
    pub place: Option<SourceLocation>,
    pub cell: Option<Move>,
    /// It names no flag.
    pub statement: String,
    /// Lines that only the command line shows, beyond those that the reason gives.
    advice: Vec<String>,
}

/// A line and a character in it, each counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLocation {
    pub line: usize,
    pub column: usize,
    quote: String,
}

impl ReadError {
    /// A malformed file, unless `of_kind` says otherwise.
    pub(crate) fn new(cause: impl ToString) -> ReadError {
        ReadError { kind: ReadErrorKind::Malformed, diagnostic: Diagnostic::new(printable(&cause.to_string())) }
    }

    /// A file with no `what` in it.
    pub(crate) fn empty(what: &str) -> ReadError {
        ReadError::new(format!("the file is empty: there is no {what} in it")).at(1, 1, "")
    }

    /// Refuses a board that was `found` to have another size than the one that is `given`.
    pub(super) fn check_size(found: Size, given: Option<Size>) -> Result<(), ReadError> {
        let Some(given) = given.filter(|&given| given != found) else { return Ok(()) };
        let cause = format!("the board has {} rows and {} columns, which is not the given size", found.0, found.1);
        Err(ReadError::new(cause).of_kind(ReadErrorKind::Mismatch).because(Reason::Size { found, given }))
    }

    pub(crate) fn of_kind(self, kind: ReadErrorKind) -> ReadError {
        ReadError { kind, ..self }
    }

    pub(super) fn because(mut self, reason: Reason) -> ReadError {
        self.diagnostic.reason = reason;
        self
    }

    pub(super) fn with_advice(mut self, lines: Vec<String>) -> ReadError {
        self.diagnostic.advice = lines;
        self
    }

    pub(crate) fn in_file(mut self, path: &std::path::Path) -> ReadError {
        self.diagnostic.file = Some(path.to_owned());
        self
    }

    pub(super) fn at(mut self, line: usize, column: usize, text: &str) -> ReadError {
        let quote = printable(&text.chars().take_while(|&c| c != '\n').take(QUOTED).collect::<String>());
        self.diagnostic.place = Some(SourceLocation { line, column, quote });
        self
    }

    pub(super) fn at_cell(mut self, cell: Move) -> ReadError {
        self.diagnostic.cell = Some(cell);
        self
    }

    /// The error for a file that holds the faulty text as its member `name`, where lines count differently.
    pub(super) fn within(mut self, name: &str) -> ReadError {
        let Diagnostic { place, statement, .. } = &mut *self.diagnostic;
        let place = place.take().map(|SourceLocation { line, column, .. }| format!(", line {line}, column {column}"));
        *statement = printable(&format!("in `{name:.40}`{}: {statement}", place.unwrap_or_default()));
        self
    }

    /// An error at byte `offset` of `text`.
    pub(crate) fn at_offset(text: &str, offset: usize, cause: impl ToString) -> ReadError {
        let before = text.get(..offset).unwrap_or(text);
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].lines().next().unwrap_or("");
        ReadError::new(cause).at(before.matches('\n').count() + 1, before[start..].chars().count() + 1, line)
    }

    pub fn statement(&self) -> &str {
        &self.diagnostic.statement
    }
}

impl Diagnostic {
    pub fn new(statement: String) -> Box<Diagnostic> {
        Box::new(Diagnostic { reason: Reason::Other, file: None, place: None, cell: None, statement, advice: vec![] })
    }

    /// The library's message, which names no flag.
    pub fn plain_message(&self) -> String {
        let mut message = self.placed(&self.statement);
        if let Reason::Ambiguous(readings) = &self.reason {
            for reading in readings {
                let options = Vec::from_iter(reading.options().iter().map(ToString::to_string)).join(", ");
                message += &format!("\n  {}, it reads {reading}", printable(&options));
            }
        }
        message
    }

    fn placed(&self, cause: &str) -> String {
        match &self.place {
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
        let Diagnostic { reason, file, statement, advice, .. } = &*self.diagnostic;
        if let Some(file) = file {
            write!(f, "{}: ", shown(file))?;
        }
        let remedy = flags::remedy(reason).map_or(String::new(), |remedy| format!("; {}", printable(&remedy)));
        f.write_str(&self.diagnostic.placed(&format!("{statement}{remedy}")))?;
        flags::advice(reason).iter().chain(advice).try_for_each(|line| write!(f, "\n  {}", printable(line)))
    }
}

impl std::error::Error for ReadError {}
