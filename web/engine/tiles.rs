//! A board as the page holds it: rows of letters, and a paint for each letter.
use crate::Refusal;
use samegame::Board;
use serde_json::{Value, json};
use std::collections::BTreeSet;

pub fn parse(rows: &[String]) -> Result<Board, Refusal> {
    let columns = rows.first().map_or(0, String::len);
    if rows.iter().any(|row| row.len() != columns) {
        return Err(Refusal::new("the board's rows differ in length"));
    }
    let cells = Vec::from_iter(rows.iter().flat_map(|row| row.bytes()).map(|symbol| symbol.checked_sub(b'a')));
    Ok(Board::from_cells(rows.len(), columns, &cells)?)
}

pub fn letter(colour: u8) -> char {
    char::from(b'a' + colour)
}

pub fn describe(board: &Board) -> Value {
    let cells = board.cells();
    let spelled = |row: &[Option<u8>]| String::from_iter(row.iter().map(|cell| cell.map_or('-', letter)));
    let paint = |&colour: &u8| {
        let [red, green, blue] = board.paint(colour);
        (letter(colour).to_string(), format!("#{red:02x}{green:02x}{blue:02x}"))
    };
    json!({
        "rows": Vec::from_iter(cells.chunks(board.columns()).map(spelled)),
        "paints": Value::from_iter(BTreeSet::from_iter(cells.iter().flatten()).into_iter().map(paint)),
    })
}
