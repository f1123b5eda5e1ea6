//! Boards whose cells come as numbers with 0 for empty, and the checks that every board passes.
use super::error::{ReadError, ReadErrorKind};
use super::reason::Reason;
use crate::game::{Board, Colour, MAX_COLOURS, MAX_SIDE};

pub fn too_large(what: &str) -> String {
    format!("the board has more than {MAX_SIDE} {what}; the limit is {MAX_SIDE}×{MAX_SIDE}")
}

/// Each board of a set takes a kilobyte or so, however small it is.
pub fn check_board_count(boards: usize) -> Result<(), ReadError> {
    const MAX_BOARDS: usize = 50_000;
    let too_many = || ReadError::new(format!("the file is past the limit of {MAX_BOARDS} boards"));
    if boards > MAX_BOARDS { Err(too_many().of_kind(ReadErrorKind::TooLarge)) } else { Ok(()) }
}

/// The board whose cells, by rows from the top, are `cells`.
pub fn board(rows: usize, columns: usize, cells: &[usize]) -> Result<Board, ReadError> {
    let refuse = |kind, cause: String| Err(ReadError::new(cause).of_kind(kind));
    for (what, count) in [("rows", rows), ("columns", columns)] {
        match count {
            0 => return refuse(ReadErrorKind::Malformed, format!("the board has no {what}")),
            1..=MAX_SIDE => {}
            _ => return refuse(ReadErrorKind::TooLarge, too_large(what)),
        }
    }
    if cells.len() != rows * columns {
        let cause = format!("{rows} rows of {columns} take {} cells, and there are {}", rows * columns, cells.len());
        return refuse(ReadErrorKind::Mismatch, cause);
    }
    if cells.iter().any(|&colour| colour > MAX_COLOURS) {
        return refuse(ReadErrorKind::TooLarge, format!("a cell's colour is past the limit of {MAX_COLOURS} colours"));
    }
    let board = Board::from_fn(rows, columns, |cell| {
        Some(Colour(cells[(rows - 1 - usize::from(cell.y)) * columns + usize::from(cell.x)] as u8)).filter(|c| c.0 != 0)
    });
    match board.floating_tile().map(|cell| board.move_at(cell)) {
        Some(at) => {
            let cause = format!("the tile in row {}, column {} floats above an empty cell", at.row, at.column);
            Err(ReadError::new(cause).because(Reason::FloatingTile).at_cell(at))
        }
        None => Ok(board),
    }
}
