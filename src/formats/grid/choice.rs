//! The choice among a file's layouts. One that fits is taken. Several are refused, each with the options that pick it.
use crate::formats::board_file::BoardFile;
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::options::{Cells, Format, Heading, Headings, ReadOption, ReadOptions};
use crate::formats::reason::{Reading, Reason};
use crate::formats::text::Line;
use crate::game::named::Named;

/// Why a reading stops.
pub enum Stop {
    Miss(ReadError),
    /// A question and its answers, each of which is the options so far with that question settled.
    Question(ReadError, Vec<ReadOptions>),
}

impl From<ReadError> for Stop {
    fn from(error: ReadError) -> Stop {
        Stop::Miss(error)
    }
}

pub fn miss<T>(line: &Line, cause: impl ToString) -> Result<T, Stop> {
    Err(line.error(cause).into())
}

pub fn ask<T>(line: &Line, question: &str, answers: &[ReadOption], options: &ReadOptions) -> Result<T, Stop> {
    let answers = answers.iter().map(|answer| options.clone().with(answer)).collect();
    Err(Stop::Question(line.fault(ReadErrorKind::Ambiguous, question), answers))
}

pub fn ask_about_cells<T>(line: &Line, options: &ReadOptions) -> Result<T, Stop> {
    let answers = [Cells::Words, Cells::Characters].map(ReadOption::Cells);
    ask(line, "each word here could be one tile, or a row of tiles", &answers, options)
}

/// Whether `line` is, or starts, this heading. Unless the options say, both answers are tried.
pub fn is_heading(heading: Heading, line: &Line, options: &ReadOptions) -> Result<bool, Stop> {
    let question = match heading {
        Heading::Size => "this line could be tiles, or a size",
        Heading::Title => "this line could be a row, or part of a title; if it is no row, start it with `# `",
        Heading::Columns | Heading::Footer => "this line could be a row, or the labels of the columns",
        Heading::Rows => "the first column could be tiles, or the labels of the rows",
    };
    let answer = |answer| ReadOptions { headings: options.headings.with(heading, answer), ..options.clone() };
    let told = options.headings.get(heading).or((options.format == Some(Format::Codingame)).then_some(false));
    told.ok_or_else(|| Stop::Question(line.fault(ReadErrorKind::Ambiguous, question), [false, true].map(answer).into()))
}

/// The layouts that fit, and the first question that the user has to answer.
struct Fits(Vec<(ReadOptions, BoardFile)>, Option<ReadError>);

type Reader<'a> = &'a dyn Fn(&ReadOptions) -> Result<BoardFile, Stop>;

/// Has `read` try every layout that the `given` options leave open. A file that it returns has a good board.
pub fn choose(given: &ReadOptions, read: Reader) -> Result<BoardFile, ReadError> {
    let Fits(mut fits, question) = explore(given.clone(), read)?;
    let Some(question) = question else { return Ok(fits.remove(0).1) };
    let reading = |(options, file): &(ReadOptions, BoardFile)| {
        let mut options = added(options, given);
        let is_shared = |option: &ReadOption| fits.iter().all(|(other, _)| added(other, given).contains(option));
        options.retain(|option| !is_shared(option) || *option != ReadOption::Headings(Vec::new()));
        Some(Reading {
            options,
            first_board: file.boards.iter().flatten().next()?.clone(),
            board_count: file.boards.len(),
        })
    };
    Err(question.because(Reason::Ambiguous(fits.iter().filter_map(reading).collect())))
}

/// With no fit, the error is the fault that lies furthest on. A size that does not fit may have been no size.
fn explore(options: ReadOptions, read: Reader) -> Result<Fits, ReadError> {
    let (question, answers) = match read(&options) {
        Ok(file) => return Ok(Fits(vec![(options, file)], None)),
        Err(Stop::Miss(error)) => return Err(error),
        Err(Stop::Question(question, answers)) => (question, answers),
    };
    let faults = |outcome: &Result<Fits, ReadError>| match outcome {
        Ok(fits) => fits.0[0].1.boards.iter().filter(|board| board.is_err()).count(),
        Err(error) if error.kind == ReadErrorKind::Mismatch => usize::MAX,
        Err(error) => usize::MAX - error.diagnostic.place.as_ref().map_or(0, |place| place.line),
    };
    let mut outcomes = Vec::from_iter(answers.into_iter().map(|answer| explore(answer, read)));
    let fewest = outcomes.iter().map(faults).min();
    outcomes.retain(|outcome| Some(faults(outcome)) == fewest);
    let mut branches = outcomes.into_iter().collect::<Result<Vec<Fits>, _>>()?;
    branches.dedup_by(|a, b| a.0.iter().map(|fit| &fit.1.boards).eq(b.0.iter().map(|fit| &fit.1.boards)));
    // Unknown words, a fold, a turn and a title that could be a row must be confirmed, even where nothing else fits.
    let bold = |it: &ReadOptions| (it.cells, it.size, it.by_columns, it.headings.get(Heading::Title) == Some(true));
    if let [Fits(fits, later)] = &branches[..]
        && (later.is_some() || bold(&fits[0].0) == bold(&options))
    {
        return Ok(branches.remove(0));
    }
    Ok(Fits(branches.into_iter().flat_map(|fits| fits.0).collect(), Some(question)))
}

/// The options of `chosen` that were not `given`.
fn added(chosen: &ReadOptions, given: &ReadOptions) -> Vec<ReadOption> {
    let are =
        |answer| Vec::from_iter(Heading::ALL.iter().copied().filter(|&it| chosen.headings.get(it) == Some(answer)));
    let headings = if are(false).is_empty() && !are(true).is_empty() { Heading::ALL.to_vec() } else { are(true) };
    let options = [
        (given.headings == Headings::default()).then_some(ReadOption::Headings(headings)),
        chosen.format.filter(|_| given.format.is_none()).map(ReadOption::Format),
        chosen.empty.clone().filter(|_| given.empty.is_none()).map(ReadOption::Empty),
        chosen.cells.filter(|_| given.cells.is_none()).map(ReadOption::Cells),
        chosen.size.filter(|_| given.size.is_none()).map(ReadOption::Size),
        chosen.by_columns.filter(|_| given.by_columns.is_none()).map(ReadOption::ByColumns),
    ];
    options.into_iter().flatten().collect()
}
