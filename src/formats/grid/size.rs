//! The numbers above a board: its size, its colours, its place in a set, or the count of the set.
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::note::Note;
use crate::formats::text::{Line, parts_words};
use crate::game::{Board, Colour, MAX_SIDE};

/// A count, two sides and the colours.
const MOST_NUMBERS: usize = 4;
/// Words that name one number, and words that only go with two.
const MEASURES: [&str; 7] = ["size", "rows", "columns", "cols", "width", "height", "boards"];
const LINKS: [&str; 5] = ["x", "×", "by", "board", "dimensions"];

/// A line of numbers above a board.
pub struct Numbers<'t> {
    pub line: Line<'t>,
    pub values: Vec<usize>,
}

impl<'t> Numbers<'t> {
    pub fn of(line: Line<'t>) -> Option<Numbers<'t>> {
        Some(Numbers { line, values: numbers(&line)? })
    }
}

/// The last size that the file gave. It holds for the boards below that have none of their own.
#[derive(Clone, Copy)]
pub struct Stated<'t> {
    line: Line<'t>,
    size: (usize, usize),
    pub is_rows_columns_colours: bool,
}

/// Where a board lies in its file.
#[derive(Clone, Copy)]
pub struct Position {
    pub index: usize,
    pub boards: usize,
    /// Whether every board has numbers above it.
    pub is_each_numbered: bool,
}

/// The numbers of a line such as `2.`, `15 15 5`, `15x15` or `rows=9 columns=7`.
pub fn numbers(line: &Line) -> Option<Vec<usize>> {
    if line.words().nth(4 * MOST_NUMBERS).is_some() {
        return None;
    }
    if let Some(numbers) = line.numbers() {
        let numbers: Option<Vec<usize>> = numbers.into_iter().map(|number| number.try_into().ok()).collect();
        return numbers.filter(|numbers| (1..=MOST_NUMBERS).contains(&numbers.len()));
    }
    if let Some(ordinal) = line.text.trim().strip_suffix(['.', ':']).and_then(|digits| digits.parse().ok()) {
        return Some(vec![ordinal]);
    }
    let text = line.text.to_lowercase();
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let numbers: Vec<usize> = runs.map(|run| run.parse().ok()).collect::<Option<_>>()?;
    let words = text.split(|c: char| c.is_ascii_digit() || parts_words(c) || c == ':' || c == '=').rev();
    let mut words = words.filter(|word| !word.is_empty()).peekable();
    let has_colours = words.next_if(|&word| word == "colours" || word == "colors").is_some();
    let words: Vec<&str> = words.collect();
    let is_size = match words[..] {
        [measure] if numbers.len() == 1 => MEASURES.contains(&measure) && !has_colours,
        _ => {
            numbers.len() == 2 + usize::from(has_colours)
                && words.iter().all(|word| MEASURES.contains(word) || LINKS.contains(word))
        }
    };
    is_size.then_some(numbers)
}

/// Whether a size is among `above`, so that the next line is a row.
pub fn is_whole(above: &[Numbers]) -> bool {
    above.len() >= MOST_NUMBERS || above.last().is_some_and(|numbers| numbers.values.len() > 1)
}

/// Whether `numbers` are these sides in either order, with or without the colours, or the side of a square.
pub fn states(numbers: &[usize], rows: usize, columns: usize) -> bool {
    match *numbers {
        [side] => (side, side) == (rows, columns),
        [first, second] | [first, second, _] => [(first, second), (second, first)].contains(&(rows, columns)),
        _ => false,
    }
}

/// Holds `board` against the numbers `above` it, or else against the size that was `stated` before.
pub fn check<'t>(
    above: &[Numbers<'t>],
    board: &Board,
    position: Position,
    stated: &mut Option<Stated<'t>>,
    notes: &mut Vec<Note>,
) -> Result<(), ReadError> {
    let size @ (rows, columns) = (board.rows(), board.columns());
    let colours = board.colour_counts().len();
    let has_digits = board.symbol(Colour(1)).is_numeric();
    let is_bare = above.last().is_some_and(|numbers| numbers.line.numbers().is_some());
    let is_size = |numbers: &[usize]| match *numbers {
        // A list of moves is also a count above rows of numbers, and a set also has one number above its first board.
        [height] => height == rows && (rows == columns || !has_digits) && position.is_each_numbered,
        [first, second] if [(first, second), (second, first)].contains(&size) => true,
        // More colours than the board shows or has rows could be the height of a board that is cut short.
        [side, most] => is_bare && states(&[side], rows, columns) && (colours..=colours.max(rows)).contains(&most),
        [_, _, most] => states(numbers, rows, columns) && most >= colours,
        _ => false,
    };
    let numbers: Vec<usize> = above.iter().flat_map(|numbers| &numbers.values).copied().collect();
    let mut rest = &numbers[..];
    let count = (position.index == 0).then_some(position.boards..=position.boards);
    for place in count.into_iter().chain([position.index..=position.index + 1]) {
        let is_alone = above.get(numbers.len() - rest.len()).is_some_and(|line| line.values.len() == 1);
        if is_alone && place.contains(&rest[0]) && !(rest.len() > 1 && is_size(rest)) {
            rest = &rest[1..];
        }
    }
    match (rest, above.last(), *stated) {
        ([], _, Some(earlier)) if earlier.size != size => return Err(mismatch(&earlier.line, board, 1)),
        ([], ..) | (_, None, _) => {}
        (_, Some(&Numbers { line, .. }), _) if is_size(rest) => {
            *stated = Some(Stated { line, size, is_rows_columns_colours: rest.len() == 3 && rest[0] == rows });
        }
        (&[year], Some(last), _) if year > MAX_SIDE && position.boards == 1 && !has_digits => {
            notes.push(Note::skipped(&last.line, "text"));
        }
        (_, Some(last), _) => {
            return Err(mismatch(&last.line, board, if position.index == 0 { position.boards } else { 1 }));
        }
    }
    if has_digits && is_bare {
        notes.extend(above.iter().map(|numbers| Note::skipped(&numbers.line, "a size or a count")));
    }
    Ok(())
}

/// `boards` is the number of boards that `line` could be counting.
fn mismatch(line: &Line, board: &Board, boards: usize) -> ReadError {
    let found = if boards > 1 { format!("{boards} boards that follow; the first") } else { "board, which".into() };
    let [rows, columns, colours] =
        [(board.rows(), "row"), (board.columns(), "column"), (board.colour_counts().len(), "colour")]
            .map(|(count, unit)| format!("{count} {unit}{}", if count == 1 { "" } else { "s" }));
    let cause = format!(
        "this line is no whole row, and as a size or a count it does not fit the {found} has {rows}, {columns} and \
         {colours}; is the file cut short? If the line is a title, start it with `# `"
    );
    line.fault(ReadErrorKind::Mismatch, cause)
}
