//! Why a reading stops: a line does not fit it, or the options leave a question open.
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::options::{Cells, Format, Heading, ReadOptions};
use crate::formats::text::Line;

pub const EITHER: &[bool] = &[false, true];

pub enum Stop {
    Miss(ReadError),
    /// A question and its answers, each of which is the options so far with that question settled.
    Doubt(ReadError, Vec<ReadOptions>),
}

impl From<ReadError> for Stop {
    fn from(error: ReadError) -> Stop {
        Stop::Miss(error)
    }
}

pub fn miss<T, E: From<ReadError>>(line: &Line, cause: impl ToString) -> Result<T, E> {
    Err(line.fault(ReadErrorKind::Malformed, cause).into())
}

pub fn ask<T>(line: &Line, question: &str, answers: impl IntoIterator<Item = ReadOptions>) -> Result<T, Stop> {
    Err(Stop::Doubt(line.fault(ReadErrorKind::Ambiguous, question), Vec::from_iter(answers)))
}

pub fn ask_about_cells<T>(line: &Line, options: &ReadOptions) -> Result<T, Stop> {
    let answer = |unit| ReadOptions { cells: Some(unit), ..options.clone() };
    ask(line, "each word here could be one tile, or a row of tiles", [Cells::Words, Cells::Characters].map(answer))
}

/// Whether `line` is, or starts, this heading. Unless the options say, `answers` are tried.
pub fn is_heading(heading: Heading, line: &Line, answers: &[bool], options: &ReadOptions) -> Result<bool, Stop> {
    let question = match heading {
        Heading::Size => "this line could be tiles, or a size",
        Heading::Title => "this line could be a row, or part of a title",
        Heading::Columns | Heading::Footer => "this line could be a row, or the labels of the columns",
        Heading::Rows => "the first column could be tiles, or the labels of the rows",
    };
    let answer = |&answer: &bool| ReadOptions { headings: options.headings.with(heading, answer), ..options.clone() };
    let told = options.headings.get(heading).or((options.format == Some(Format::Codingame)).then_some(false));
    told.map_or_else(|| ask(line, question, answers.iter().map(answer)), Ok)
}
