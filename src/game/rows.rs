//! A board as plain data, in checkpoints and in messages between ranks: rows of letters, top row first.
use super::{Board, Colour, MAX_SIDE};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

const EMPTY: u8 = b'-';

impl Board {
    fn from_letter_rows(rows: &[String]) -> Option<Board> {
        let columns = rows.first()?.len();
        let is_row = |row: &String| row.len() == columns && row.bytes().all(|c| c == EMPTY || c.is_ascii_lowercase());
        if rows.len() > MAX_SIDE || !(1..=MAX_SIDE).contains(&columns) || !rows.iter().all(is_row) {
            return None;
        }
        let board = Board::from_fn(rows.len(), columns, |cell| {
            let letter = rows[rows.len() - 1 - usize::from(cell.y)].as_bytes()[usize::from(cell.x)];
            (letter != EMPTY).then(|| Colour(letter - b'a' + 1))
        });
        board.floating_tile().is_none().then_some(board)
    }

    /// Whether both boards have the same tiles, however their files spelled them.
    pub(crate) fn is_like(&self, other: &Board) -> bool {
        self.rows() == other.rows() && self.columns() == other.columns() && self.occupied().eq(other.occupied())
    }
}

/// For `#[serde(with = "…")]`, which keeps serde out of the public type's promises.
pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    // A new board is spelled in letters, whatever the file of this one used.
    Board::from_fn(board.rows(), board.columns(), |cell| board.colour(cell)).spelled_rows().serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
    Board::from_letter_rows(&Vec::deserialize(deserializer)?).ok_or_else(|| Error::custom("these rows are no board"))
}
