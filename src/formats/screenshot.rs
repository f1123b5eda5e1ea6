//! A PNG or JPEG of a game, as one more format.
use super::board_file::{BoardFile, OwnRules};
use super::error::{ReadError, ReadErrorKind};
use super::note::Note;
use super::options::{Format, ReadOptions};
use super::picture_file::decode;
use super::reason::Reason;
use crate::game::{Board, Move};
use crate::picture::{self, Hints, Pixels, Reading};

/// A refusal names so many cells for each cause.
const NAMED_CELLS: usize = 12;

pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<BoardFile, ReadError> {
    let reading = read_picture(bytes, options)?;
    let mut notes = vec![Note::new(format!("read the picture as {}", as_flags(&reading)))];
    notes.extend(reading.assumptions.iter().map(|assumption| Note::new(assumption.to_string())));
    Ok(BoardFile::of_one(sure_board(&reading)?, Format::Grid, OwnRules::default(), notes))
}

fn as_flags(Reading { grid, crop, board, .. }: &Reading) -> String {
    format!("--crop {crop} --size {}x{} --colours {}", grid.rows, grid.columns, board.colour_counts().len())
}

pub fn read_pixels(pixels: &Pixels, options: &ReadOptions) -> Result<Reading, ReadError> {
    if let Some(option) = options.by_columns.map(|_| "by-columns").or(options.format.map(|_| "format")) {
        return Err(ReadError::new("this is a picture, and no text").because(Reason::Inapplicable(option)));
    }
    let ReadOptions { crop, size, colours, .. } = *options;
    Ok(picture::read(pixels, &Hints { crop, size, colours, fixed_sizes: &options.fixed_sizes })?)
}

pub fn read_picture(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let (width, height, bytes) = decode(bytes)?;
    read_pixels(&Pixels::new(width, height, &bytes)?, options)
}

/// The board of a reading that has no doubts.
pub fn sure_board(reading: &Reading) -> Result<Board, ReadError> {
    if reading.doubts.is_empty() {
        return Ok(reading.board.clone());
    }
    let mut causes: Vec<_> = reading.doubts.iter().map(|doubt| doubt.cause).collect();
    causes.sort();
    causes.dedup();
    let cells_of = |cause| {
        let cells = reading.doubts.iter().filter(|doubt| doubt.cause == cause).map(|doubt| doubt.cell);
        let mut names: Vec<String> = cells.map(|Move { row, column }| format!("({row}, {column})")).collect();
        if names.len() > NAMED_CELLS {
            let more = names.drain(NAMED_CELLS..).count();
            names.push(format!("and {more} more"));
        }
        format!("{}: {cause}", names.join(" "))
    };
    let cells = Vec::from_iter(causes.into_iter().map(cells_of)).join("; ");
    let mut lines = vec![format!("It was read as {}:", as_flags(reading))];
    lines.extend(marked_rows(reading, |cell| cell.to_ascii_uppercase()).iter().map(|row| format!("  {row}")));
    lines.push(
        "Give the right --size ROWSxCOLUMNS, --colours N or --crop X,Y,WIDTH,HEIGHT, or take the picture again with"
            .into(),
    );
    lines.push(
        "nothing selected. Or correct the text from `samegame convert`, which has ? for each cell in doubt.".into(),
    );
    let statement =
        format!("some cells of the picture are in doubt, given as (row, column) from the top left. {cells}");
    Err(ReadError::new(statement).of_kind(ReadErrorKind::Ambiguous).at_cell(reading.doubts[0].cell).with_advice(lines))
}

/// The board as text to correct, with `?` in each doubtful cell, so that it cannot be solved as it is.
pub fn draft(reading: &Reading) -> String {
    marked_rows(reading, |_| '?').join("\n") + "\n"
}

/// The rows, with `mark` applied to the doubtful tiles. A doubtful cell with no tile is `?`, even if it is off the board.
fn marked_rows(reading: &Reading, mark: fn(char) -> char) -> Vec<String> {
    let board = &reading.board;
    let span = |cells: usize, line: fn(Move) -> i64| {
        let lines = || reading.doubts.iter().map(|doubt| line(doubt.cell));
        lines().fold(1, i64::min)..=lines().fold(cells as i64, i64::max)
    };
    let spelled = |cell: Move| {
        let tile = board.cell_of(cell).and_then(|cell| board.colour(cell)).map(|colour| board.symbol(colour));
        if reading.doubts.iter().any(|doubt| doubt.cell == cell) { tile.map_or('?', mark) } else { tile.unwrap_or('-') }
    };
    let columns = span(board.columns(), |cell| cell.column);
    span(board.rows(), |cell| cell.row)
        .map(|row| columns.clone().map(|column| spelled(Move { row, column })).collect())
        .collect()
}
