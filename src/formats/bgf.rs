//! sgbust's binary format: `BGF2`, width, height, smallest group, then a byte for each cell by rows.
use super::board_file::{BoardFile, OwnRules};
use super::error::ReadError;
use super::options::Format;
use crate::game::Board;

pub const MARK: &[u8] = b"BGF2";

pub fn read(bytes: &[u8]) -> Result<BoardFile, ReadError> {
    let Some([width, height, min_group, cells @ ..]) = bytes.strip_prefix(MARK) else {
        return Err(ReadError::new("a .bgf file starts with `BGF2`, a width, a height and a smallest group"));
    };
    if !(1..=crate::game::MAX_MIN_GROUP).contains(&usize::from(*min_group)) {
        return Err(ReadError::new(format!("the smallest group is {min_group}; the limits are 1 and 5")));
    }
    let cells: Vec<usize> = cells.iter().map(|&cell| cell.into()).collect();
    let board = super::numbered::board(usize::from(*height), usize::from(*width), &cells)?;
    let rules = OwnRules { scoring: None, min_group: Some(usize::from(*min_group)) };
    Ok(BoardFile::of_one(board, Format::Bgf, rules, Vec::new()))
}

pub fn write(board: &Board, min_group: usize) -> Vec<u8> {
    let cells = board.lines().flatten().map(|cell| board.colour(cell).map_or(0, |colour| colour.0));
    MARK.iter().copied().chain([board.columns(), board.rows(), min_group].map(|n| n as u8)).chain(cells).collect()
}
