//! Lists the readings that fit a file. One is taken; several are refused, each with its flags.
use super::doubt::Stop;
use super::reading::Source;
use crate::formats::board_file::BoardFile;
use crate::formats::error::ReadError;
use crate::formats::options::{Heading, Headings, ReadOption, ReadOptions};
use crate::formats::{named::Named, reason::Reading};

struct Fit {
    options: ReadOptions,
    file: BoardFile,
    /// The questions on the way to it, each with the number of its answer.
    path: Vec<(ReadError, usize)>,
}

pub fn read(text: &str, options: &ReadOptions) -> Result<BoardFile, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::empty("board"));
    }
    // JSON may escape emoji, and U+FE0F only asks for the coloured form of one.
    let json = text.contains("\\u").then(|| serde_json::from_str::<serde_json::Value>(text).ok()).flatten();
    let text = json.map_or(text.to_owned(), |list| list.to_string()).replace('\u{fe0f}', "");
    let source = Source::new(&text, options)?;
    if let Some(file) = source.as_rectangle(options) {
        return Ok(file);
    }
    let (mut fits, mut misses) = (Vec::new(), Vec::new());
    let mut pending = vec![(options.clone(), Vec::new())];
    while let Some((options, path)) = pending.pop() {
        match source.read(&options) {
            Ok(file) if fits.iter().any(|fit: &Fit| fit.file.boards == file.boards) => {}
            Ok(file) => fits.push(Fit { options, file, path }),
            Err(Stop::Miss(error)) => misses.push(error),
            Err(Stop::Doubt(question, answers)) => {
                let step = |(number, answer)| (answer, [&path[..], &[(question.clone(), number)]].concat());
                pending.extend(answers.into_iter().enumerate().rev().map(step));
            }
        }
    }
    let bad_boards = |fit: &Fit| fit.file.boards.iter().filter(|board| board.is_err()).count();
    let fewest = fits.iter().map(bad_boards).min();
    fits.retain(|fit| Some(bad_boards(fit)) == fewest);
    match &fits[..] {
        // The first reading takes the most for tiles, so it misses where a row is at fault.
        [] => Err(misses.swap_remove(0)),
        [fit] if flags_to_confirm(&fit.options, options).is_empty() => Ok(fits.remove(0).file),
        _ => Err(refusal(&fits, options)),
    }
}

fn refusal(fits: &[Fit], given: &ReadOptions) -> ReadError {
    let path = &fits[0].path;
    let is_open = |&step: &usize| fits.iter().any(|fit| fit.path.get(step) != path.get(step));
    let (question, _) = &path[(0..path.len()).find(is_open).unwrap_or(path.len() - 1)];
    let flags: Vec<Vec<ReadOption>> = fits.iter().map(|fit| flags_to_choose(&fit.options, given)).collect();
    let reading = |(fit, own): (&Fit, &Vec<ReadOption>)| {
        let telling = own.iter().filter(|flag| !flags.iter().all(|others| others.contains(flag))).cloned();
        let needed: Vec<ReadOption> = telling.chain(flags_to_confirm(&fit.options, given)).collect();
        let needed = if needed.is_empty() { own } else { &needed };
        let first_board = fit.file.boards.iter().flatten().next().expect("a fit has a good board").clone();
        Reading { options: needed.clone(), first_board, board_count: fit.file.boards.len() }
    };
    question.clone().offering(fits.iter().zip(&flags).map(reading).collect())
}

/// The flags that choose among readings, of which a lone one is taken.
fn flags_to_choose(chosen: &ReadOptions, given: &ReadOptions) -> Vec<ReadOption> {
    let are = |answer| Heading::ALL.iter().copied().filter(move |&it| chosen.headings.get(it) == Some(answer));
    let headings = match (are(true).count(), are(false).count()) {
        (1.., 0) => Heading::ALL.to_vec(),
        _ => are(true).collect(),
    };
    let flags = [
        (given.headings == Headings::default()).then_some(ReadOption::Headings(headings)),
        chosen.format.filter(|_| given.format.is_none()).map(ReadOption::Format),
        chosen.empty.clone().filter(|_| given.empty.is_none()).map(ReadOption::Empty),
    ];
    flags.into_iter().flatten().collect()
}

/// The flags for what is never assumed, even where nothing else fits: unknown words, a fold and a turn.
fn flags_to_confirm(chosen: &ReadOptions, given: &ReadOptions) -> Vec<ReadOption> {
    let flags = [
        chosen.cells.filter(|_| given.cells.is_none()).map(ReadOption::Cells),
        chosen.size.filter(|_| given.size.is_none()).map(ReadOption::Size),
        chosen.by_columns.filter(|_| given.by_columns.is_none()).map(ReadOption::ByColumns),
    ];
    flags.into_iter().flatten().collect()
}
