//! The numbers above a board: its size, its colours, its place in a set, or the count of the set.
use super::choice::{Stop, is_heading};
use super::split::{Row, Split};
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::note::Note;
use crate::formats::options::{Heading, ReadOptions};
use crate::formats::text::{Line, parts_words};
use crate::game::{Board, Colour};

/// A count, two sides and the colours.
const MOST_NUMBERS: usize = 4;
/// Words that name one number, and words that only go with several.
const MEASURES: [&str; 7] = ["size", "rows", "columns", "cols", "width", "height", "boards"];
const LINKS: [&str; 7] = ["x", "×", "by", "board", "dimensions", "colours", "colors"];

/// The numbers of a line such as `2.`, `15 15 5`, `15x15` or `rows=9 columns=7`.
pub fn numbers(line: &Line) -> Option<Vec<usize>> {
    let text = line.text.trim_end_matches('.');
    let mut words = text.split(|c: char| c.is_ascii_digit() || parts_words(c) || c == ':' || c == '=');
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let numbers: Vec<usize> = runs.take(MOST_NUMBERS + 1).map(|run| run.parse().ok()).collect::<Option<_>>()?;
    let is_in = |names: &[&str], word: &str| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    let is_known = |word: &str| word.is_empty() || is_in(&MEASURES, word) || numbers.len() > 1 && is_in(&LINKS, word);
    ((1..=MOST_NUMBERS).contains(&numbers.len()) && words.all(is_known)).then_some(numbers)
}

/// Whether the first of `lines` is a size or a count. The rows right above it are `run`, under the lines `stated`.
pub fn is_stated_by(lines: &[Row], run: &[&Row], stated: &[&Row], options: &ReadOptions) -> Result<bool, Stop> {
    let (row, of) = (&lines[0], |row: &Row| numbers(&row.line).unwrap_or_default());
    let is_labelled =
        row.width() > 1 && row.cells[0].starts_with(char::is_numeric) && row.cells[0].ends_with([':', ')']);
    let has_hole = row.cells.iter().skip_while(|cell| !cell.is_empty()).any(|cell| !cell.is_empty());
    Ok(match (run.last(), lines.get(1)) {
        _ if has_hole || of(row).is_empty() => false,
        // `1: 1 2` is a row with its label, and `2 x 1` under `2 3 1` one with a slip.
        (above, _) if row.kind.is_none() => {
            !is_labelled && above.is_none_or(|above| !row.is_like(above) || row.split == Split::Characters)
        }
        // In a set without blank lines, the next size comes once the last board is whole.
        (Some(above), _) => stated.last().is_some_and(|size| {
            of(size).len() == of(row).len()
                && (!row.is_like(above) || row.is_like(size) && states(&of(size), run.len(), above.width()))
        }),
        // Spaces before a number may be the empty cells beside a tile.
        (None, Some(next))
            if row.line.text.starts_with(' ') && !next.line.text.starts_with(' ') && row.width() == 1 =>
        {
            false
        }
        (None, Some(next)) if !row.is_like(next) => true,
        // One digit above another is a column of tiles, unless wider rows follow.
        _ if row.split == Split::Characters => row.width() == 1 && lines.get(2).is_some_and(|third| third.width() > 1),
        (None, Some(_)) if of(row) != [1] && stated.iter().all(|count| of(count).len() == 1) && stated.len() < 2 => {
            is_heading(Heading::Size, &row.line, options)?
        }
        _ => false,
    })
}

/// Whether `numbers` are these sides in either order, with or without the colours, or the side of a square.
fn states(numbers: &[usize], rows: usize, columns: usize) -> bool {
    match *numbers {
        [side] => (side, side) == (rows, columns),
        [first, second] | [first, second, _] => [(first, second), (second, first)].contains(&(rows, columns)),
        _ => false,
    }
}

/// Holds each of the `boards` against the lines `above` it. The result says whether they are `rows columns colours`.
pub fn check(
    above: &[&[&Row]],
    boards: &mut [Result<Board, ReadError>],
    notes: &mut Vec<Note>,
) -> Result<bool, ReadError> {
    let (count, mut last_size, mut has_colours) = (boards.len(), None, false);
    for (index, (&lines, result)) in above.iter().zip(boards).enumerate() {
        let Ok(board) = result else { continue };
        let could_be_tiles = lines.iter().filter(|row| row.kind.is_some() && board.symbol(Colour(1)).is_numeric());
        notes.extend(could_be_tiles.map(|row| Note::skipped(&row.line, "a size or a count")));
        // The count of the set comes first, and then the board's place in it.
        let mut size = lines;
        for places in (index == 0).then_some([count, count]).into_iter().chain([[index, index + 1]]) {
            let is_place = |row: &&Row| places.iter().any(|&place| numbers(&row.line) == Some(vec![place]));
            size =
                &size[usize::from(size.first().is_some_and(is_place) && !(size.len() > 1 && is_size(size, board)))..];
        }
        has_colours = matches!(all_numbers(size)[..], [rows, _, _] if rows == board.rows());
        // A size holds for the boards below that have none. One number above the first of them would be their count.
        last_size = Some(size).filter(|size| !size.is_empty()).or(last_size);
        let is_count = all_numbers(size).len() == 1 && above[count - 1].is_empty();
        if let Some([.., row]) = last_size.filter(|size| is_count || !is_size(size, board)) {
            let error = mismatch(&row.line, board, count);
            *result = if index == 0 { return Err(error) } else { Err(error) };
        }
    }
    Ok(has_colours)
}

fn all_numbers(lines: &[&Row]) -> Vec<usize> {
    lines.iter().filter_map(|row| numbers(&row.line)).flatten().collect()
}

fn is_size(lines: &[&Row], board: &Board) -> bool {
    let (rows, columns, colours) = (board.rows(), board.columns(), board.colour_counts().len());
    match all_numbers(lines)[..] {
        // A list of moves is also a count above rows of numbers.
        [height] => height == rows && (rows == columns || !board.symbol(Colour(1)).is_numeric()),
        [first, second] if states(&[first, second], rows, columns) => true,
        // More colours than the board shows or has rows could be the height of a board that is cut short.
        [side, most] if lines[0].kind.is_some() => {
            states(&[side], rows, columns) && (colours..=colours.max(rows)).contains(&most)
        }
        [first, second, most] => states(&[first, second], rows, columns) && most >= colours,
        _ => false,
    }
}

fn mismatch(line: &Line, board: &Board, count: usize) -> ReadError {
    let (rows, columns, colours) = (board.rows(), board.columns(), board.colour_counts().len());
    let set = if count > 1 { format!(", in a set of {count}") } else { String::new() };
    let cause = format!(
        "this line is no whole row, and as a size or a count it does not fit: the board has {rows} rows, {columns} \
         columns and {colours} colours{set}; is the file cut short? If the line is a title, start it with `# `"
    );
    line.fault(ReadErrorKind::Mismatch, cause)
}
