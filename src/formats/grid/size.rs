//! The numbers above a board: its size, its colours, its place in a set, or the count of the set.
use crate::formats::error::{ReadError, ReadErrorKind};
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

pub fn all_numbers(lines: &[Line]) -> Vec<usize> {
    lines.iter().filter_map(numbers).flatten().collect()
}

/// Whether `numbers` are these sides in either order, with or without the colours, or the side of a square.
pub fn states(numbers: &[usize], rows: usize, columns: usize) -> bool {
    match *numbers {
        [side] => (side, side) == (rows, columns),
        [first, second] | [first, second, _] => [(first, second), (second, first)].contains(&(rows, columns)),
        _ => false,
    }
}

/// Holds board `index` of `count` against the lines `above` it. The result is its size as they give it, if they do.
pub fn check(above: &[Line], board: &Board, index: usize, count: usize) -> Result<Vec<usize>, ReadError> {
    let (rows, columns, colours) = (board.rows(), board.columns(), board.colour_counts().len());
    let is_size = |lines: &[Line]| match all_numbers(lines)[..] {
        // A list of moves is also a count above rows of numbers.
        [height] => height == rows && (rows == columns || !board.symbol(Colour(1)).is_numeric()),
        [first, second] if states(&[first, second], rows, columns) => true,
        // More colours than the board shows or has rows could be the height of a board that is cut short.
        [side, most] if (colours..=colours.max(rows)).contains(&most) => {
            states(&[side], rows, columns) && lines[0].numbers().is_some()
        }
        [first, second, most] => states(&[first, second], rows, columns) && most >= colours,
        _ => false,
    };
    let mut rest = above;
    for places in (index == 0).then_some([count, count]).into_iter().chain([[index, index + 1]]) {
        let is_place = |line| numbers(line).is_some_and(|found| found.len() == 1 && places.contains(&found[0]));
        if rest.first().is_some_and(is_place) && !(rest.len() > 1 && is_size(rest)) {
            rest = &rest[1..];
        }
    }
    rest.last().filter(|_| !is_size(rest)).map_or(Ok(all_numbers(rest)), |line| Err(mismatch(line, board, count)))
}

pub fn mismatch(line: &Line, board: &Board, count: usize) -> ReadError {
    let (rows, columns, colours) = (board.rows(), board.columns(), board.colour_counts().len());
    let set = if count > 1 { format!(", in a set of {count}") } else { String::new() };
    let cause = format!(
        "this line is no whole row, and as a size or a count it does not fit: the board has {rows} rows, {columns} \
         columns and {colours} colours{set}; is the file cut short? If the line is a title, start it with `# `"
    );
    line.fault(ReadErrorKind::Mismatch, cause)
}
