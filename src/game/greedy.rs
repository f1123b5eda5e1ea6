//! Jawbreaker's fixed rule of play.
use super::{Board, Cell};
use std::cmp::Reverse;

/// The largest group. A tie goes to the one that reaches furthest left, then to the higher one in that column.
pub fn largest_group(board: &Board) -> Option<Vec<Cell>> {
    let corner = |group: &[Cell]| group.iter().map(|cell| (Reverse(cell.x), cell.y)).max();
    board.groups(2).into_iter().max_by_key(|group| (group.len(), corner(group)))
}
