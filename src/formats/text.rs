//! Reading a file into lines, and errors that point into it.
use std::io::Read;
use std::path::{Path, PathBuf};

/// The largest board, answer, table or parameter file that is read.
pub const MAX_FILE_BYTES: u64 = 4 << 20;
/// An error quotes at most this many characters of its line.
const QUOTED: usize = 160;

/// Why some text cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    file: Option<PathBuf>,
    place: Option<Place>,
    cause: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    quote: String,
}

impl ReadError {
    pub(crate) fn new(cause: impl ToString) -> ReadError {
        ReadError { file: None, place: None, cause: cause.to_string() }
    }

    pub(crate) fn in_file(self, path: &Path) -> ReadError {
        ReadError { file: Some(path.to_owned()), ..self }
    }

    /// An error at byte `offset` of `text`.
    pub(crate) fn at_offset(text: &str, offset: usize, cause: impl ToString) -> ReadError {
        let before = text.get(..offset).unwrap_or(text);
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = Line { number: before.matches('\n').count() + 1, text: text[start..].lines().next().unwrap_or("") };
        line.error(before[start..].chars().count() + 1, cause)
    }
}

impl std::fmt::Display for ReadError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", printable(&file.to_string_lossy()))?;
        }
        let cause = printable(&self.cause);
        match &self.place {
            None => f.write_str(&cause),
            Some(Place { line, column, .. }) if *column > QUOTED => write!(f, "line {line}, column {column}: {cause}"),
            Some(Place { line, column, quote }) => {
                write!(f, "line {line}, column {column}: {cause}\n  | {quote}\n  | {:>column$}", "^")
            }
        }
    }
}

impl std::error::Error for ReadError {}

/// Users' text with its control characters replaced, so that it cannot steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(char::is_control, "\u{fffd}")
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length as u64 <= MAX_FILE_BYTES => Ok(bytes),
        Ok(_) => Err(ReadError::new(format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20))),
        Err(error) => Err(ReadError::new(error)),
    }
    .map_err(|error| error.in_file(path))
}

/// UTF-8, or UTF-16 with a byte-order mark, with every line end made `\n`.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// Reads a text file with `parse`, and names the file in any error.
pub fn read_with<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, ReadError>) -> Result<T, ReadError> {
    parse(&decode(&read_bytes(path)?)).map_err(|error| error.in_file(path))
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'t> {
    pub number: usize,
    pub text: &'t str,
}

/// A run of characters between separators.
#[derive(Clone, Copy, Debug)]
pub struct Word<'t> {
    /// In characters, from 1.
    pub column: usize,
    pub text: &'t str,
}

/// Quotes count, because spreadsheets put them around cells.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

impl<'t> Line<'t> {
    pub fn error(&self, column: usize, cause: impl ToString) -> ReadError {
        let quote = printable(&self.text.chars().take(QUOTED).collect::<String>());
        ReadError { place: Some(Place { line: self.number, column, quote }), ..ReadError::new(cause) }
    }

    pub fn words(&self) -> impl Iterator<Item = Word<'t>> + use<'t> {
        let mut next_column = 1;
        let words = self.text.split(is_separator).map(move |text| {
            let column = next_column;
            next_column += text.chars().count() + 1;
            Word { column, text }
        });
        words.filter(|word| !word.text.is_empty())
    }

    /// The line's words, if all are whole numbers.
    pub fn numbers(&self) -> Option<Vec<i64>> {
        self.words().map(|word| word.text.parse().ok()).collect()
    }
}

/// The lines that hold more than separators.
pub fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.lines()).map(|(number, text)| Line { number, text }).filter(|line| line.words().next().is_some())
}
