//! Whether several blocks of rows are several boards, or one with gaps in it.
use super::block::Block;
use super::doubt::{Stop, ask, miss};
use super::row::Style;
use super::symbol::Kind;
use crate::formats::note::Note;
use crate::formats::options::{Format, ReadOptions};

const SECOND_BOARD: &str = "a second board starts here, where one is expected; a set needs a name that does not end \
                            in .in, and no --format but `set`";

fn takes_one_board(options: &ReadOptions) -> bool {
    options.is_in_file || options.format.is_some_and(|format| format != Format::Set)
}

fn style(block: &Block, options: &ReadOptions) -> Option<Style> {
    block.rows.iter().rev().find_map(|row| row.style(options))
}

/// Each list is a board.
pub fn of_lists<'a>(blocks: Vec<Block<'a>>, options: &ReadOptions) -> Result<Vec<Block<'a>>, Stop> {
    refuse_moves(&blocks, options)?;
    match blocks.get(1) {
        Some(second) if takes_one_board(options) => miss(&second.rows[0].line, SECOND_BOARD),
        _ => Ok(blocks),
    }
}

/// A block for each board.
pub fn of_lines<'a>(
    blocks: Vec<Block<'a>>,
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<Vec<Block<'a>>, Stop> {
    refuse_moves(&blocks, options)?;
    if takes_one_board(options) {
        return Ok(vec![joined(blocks, options, notes)?]);
    }
    let is_each_numbered = blocks.iter().all(|block| !block.numbers.is_empty());
    if blocks.len() == 1 || is_each_numbered || options.format == Some(Format::Set) {
        return Ok(blocks);
    }
    let width = |block: &Block| style(block, options).map(|style| style.width);
    let is_square = |block: &Block| block.numbers.is_empty() && width(block) == Some(block.rows.len());
    let are_titled = blocks.iter().all(|block| block.title.is_some());
    if blocks.iter().any(|block| width(block) != width(&blocks[0])) {
        return match blocks.iter().find(|block| block.rows.len() == 1 && !are_titled) {
            Some(lone) => miss(&lone.rows[0].line, "this line is not as wide as the rows; start a title with `# `"),
            None => Ok(blocks),
        };
    }
    if are_titled || blocks.iter().all(is_square) {
        return Ok(blocks);
    }
    let answers = [Format::Grid, Format::Set].map(|format| ReadOptions { format: Some(format), ..options.clone() });
    ask(&blocks[1].rows[0].line, "the gap above could lie within one board, or between two", answers)
}

/// Pairs of numbers beside a board of another shape are a board only if the file or the user says so.
fn refuse_moves(blocks: &[Block], options: &ReadOptions) -> Result<(), Stop> {
    // A bare pair above them could be a move too, unless the set has a count.
    let is_sized = |block: &Block| {
        block
            .numbers
            .iter()
            .any(|size| size.values.len() > 2 || size.values.len() == 2 && size.line.numbers().is_none())
    };
    if options.format == Some(Format::Set) || blocks[0].numbers.len() > 1 {
        return Ok(());
    }
    let are_pairs = |block: &&Block| {
        style(block, options)
            .is_some_and(|style| (style.kind, style.is_packed, style.width) == (Kind::Number, false, 2))
    };
    match blocks
        .iter()
        .find(|block| are_pairs(block) && !is_sized(block))
        .filter(|_| !blocks.iter().all(|block| are_pairs(&block)))
    {
        Some(pairs) => {
            miss(&pairs.rows[0].line, "these pairs could be moves; if not, put a size such as `4x2` above them")
        }
        None => Ok(()),
    }
}

fn joined<'a>(blocks: Vec<Block<'a>>, options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Block<'a>, Stop> {
    let mut blocks = blocks.into_iter();
    let mut board = blocks.next().unwrap_or_default();
    for block in blocks {
        let is_told = options.format == Some(Format::Grid);
        let title = block.title.filter(|title| !is_told && (!title.is_comment() || board.title.is_some()));
        if let Some(line) = block.numbers.first().map(|numbers| numbers.line).or(title) {
            return miss(&line, SECOND_BOARD);
        }
        if !is_told {
            notes.push(Note::at(&block.rows[0].line, "the gap above lies within the file's one board"));
        }
        board.rows.extend(block.rows);
    }
    Ok(board)
}
