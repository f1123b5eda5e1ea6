//! Rows of digits with spaces, as CodinGame and the literature write them. 0 is a colour and −1 is empty.
use super::grid::{self, Row};
use super::text::{Line, ReadError, filled_lines};
use crate::game::Board;

/// The runs of lines between blank lines.
fn blocks(text: &str) -> Vec<Vec<Line<'_>>> {
    let lines: Vec<Line> = filled_lines(text).collect();
    lines.chunk_by(|upper, lower| upper.number + 1 == lower.number).map(<[Line]>::to_vec).collect()
}

fn block_rows<'t>(block: &[Line<'t>]) -> Vec<Row<'t>> {
    grid::rows(block.iter().copied())
}

/// The blocks that can be boards: a lone line that is no row of numbers is a title.
fn board_blocks(text: &str) -> Vec<Vec<Line<'_>>> {
    let is_title = |block: &Vec<Line>| block.len() == 1 && block[0].numbers().is_none();
    blocks(text).into_iter().filter(|block| !is_title(block)).collect()
}

pub enum Reading {
    OneBoard,
    Set,
    Either,
}

/// Whether blank lines part several boards, or merely lie within one.
pub fn reading(text: &str) -> Reading {
    let blocks = board_blocks(text);
    let size = |block: &Vec<Line>| {
        let rows = block_rows(block);
        let rows = grid::without_titles(&rows);
        (rows.len(), rows.last().map_or(0, Row::width))
    };
    let sizes: Vec<(usize, usize)> = blocks.iter().map(size).collect();
    let (height, width) = (sizes.iter().map(|size| size.0).sum::<usize>(), sizes.first().map_or(0, |size| size.1));
    let one_width = sizes.iter().all(|size| size.1 == width);
    if sizes.len() < 2 || sizes.iter().any(|size| size.0 < 2) || one_width && height == width {
        Reading::OneBoard
    } else if !one_width || sizes.iter().all(|size| size.0 == size.1) || height > crate::game::MAX_SIDE {
        Reading::Set
    } else {
        Reading::Either
    }
}

/// Each board of the set, or what is wrong with it.
pub fn read(text: &str) -> Vec<Result<Board, ReadError>> {
    board_blocks(text).iter().map(|block| grid::board(grid::without_titles(&block_rows(block)))).collect()
}

pub fn write(board: &Board) -> Result<String, String> {
    let board = super::with_colours_up_to(board, 10)?;
    // Alone on its line, -1 would read as two cells.
    let empty = if board.columns() > 1 { "-1" } else { "-" };
    let rows = grid::spell(&board, " ", |colour| colour.map_or(empty.into(), |colour| (colour.0 - 1).to_string()));
    Ok(rows.join("\n") + "\n")
}
