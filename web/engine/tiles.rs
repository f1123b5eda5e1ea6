//! A board as the page holds it: rows of letters, and a paint for each letter.
use samegame::{Board, Format, Move, Reader};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use wasm_bindgen::JsError;

/// The rows are known to be tiles, however much they look like labels or words.
pub fn parse(rows: &str) -> Result<Board, JsError> {
    let reader = Reader::new().format(Format::Grid).headings(false).words_are_cells(false).empty("none");
    // A row of dashes could be taken for a table's rule.
    let file = reader.read(rows.replace('-', ".").as_bytes())?;
    let board = file.boards().iter().find(|board| board.to_string().lines().eq(rows.lines()));
    board.cloned().ok_or_else(|| JsError::new("these rows are no board"))
}

pub fn letter(colour: u8) -> char {
    char::from(b'a' + colour)
}

pub fn describe(board: &Board) -> Value {
    let cells =
        (1..=board.rows() as i64).flat_map(|row| (1..=board.columns() as i64).map(move |column| Move { row, column }));
    let colours = BTreeSet::from_iter(cells.filter_map(|cell| board.colour_at(cell)));
    let paint = |colour: u8| {
        let [red, green, blue] = board.paint(colour);
        (letter(colour).to_string(), format!("#{red:02x}{green:02x}{blue:02x}"))
    };
    json!({ "rows": Vec::from_iter(board.to_string().lines()), "paints": Value::from_iter(colours.into_iter().map(paint)) })
}
