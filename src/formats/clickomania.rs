//! HackerRank's Click-o-Mania: `rows columns colours`, then rows of letters.
use super::grid;
use super::text::{Line, ReadError, filled_lines};
use crate::game::{Board, Colour};

const LETTERS: &[u8] = b"VIBGYOR";

/// The line of three numbers, which a title may precede, and the lines after it.
fn split(text: &str) -> Option<(Line<'_>, Vec<i64>, impl Iterator<Item = Line<'_>>)> {
    let mut lines = filled_lines(text);
    let (header, numbers) = lines.by_ref().take(4).find_map(|line| Some((line, line.numbers()?)))?;
    (numbers.len() == 3).then_some((header, numbers, lines))
}

pub fn recognises(text: &str) -> bool {
    split(text)
        .and_then(|(_, _, mut body)| body.next())
        .is_some_and(|row| !row.text.contains(|c: char| c.is_ascii_digit()))
}

pub fn read(text: &str) -> Result<Board, ReadError> {
    let missing = || ReadError::at_offset(text, 0, "a Click-o-Mania file starts with `rows columns colours`");
    let (header, numbers, body) = split(text).ok_or_else(missing)?;
    let board = grid::board(&grid::rows(body))?;
    let found = [board.rows(), board.columns(), board.colour_counts().len()].map(|count| count as i64);
    if numbers[..2] != found[..2] || numbers[2] < found[2] {
        let [rows, columns, colours] = found;
        let cause =
            format!("this line does not fit the board, which has {rows} rows, {columns} columns and {colours} colours");
        return Err(header.error(1, cause));
    }
    Ok(board)
}

pub fn write(board: &Board) -> Result<String, String> {
    let own_letter = |colour: Colour| b'A' + colour.0 - 1;
    let counts = board.colour_counts();
    let rows = if counts.iter().all(|&(colour, _)| LETTERS.contains(&own_letter(colour))) {
        grid::write(board).to_uppercase()
    } else {
        let letter =
            |colour: Option<Colour>| colour.map_or('-', |colour| char::from(LETTERS[colour.index() - 1])).to_string();
        grid::spell(&super::with_colours_up_to(board, LETTERS.len())?, "", letter).join("\n") + "\n"
    };
    Ok(format!("{} {} {}\n{rows}", board.rows(), board.columns(), counts.len()))
}
