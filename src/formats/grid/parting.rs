//! Whether several blocks of rows are several boards, or one with gaps in it.
use super::block::Block;
use super::doubt::{Stop, ask, miss};
use super::row::Style;
use crate::formats::note::Note;
use crate::formats::options::{Format, ReadOptions};
use crate::game::Shape;

/// A block for each board.
pub fn boards<'t>(
    blocks: Vec<Block<'t>>,
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<Vec<Block<'t>>, Stop> {
    if blocks.len() == 1 || options.format == Some(Format::Set) && !options.is_in_file {
        return Ok(blocks);
    }
    let style = |block: &Block| block.rows.iter().rev().find_map(|row| row.style(options));
    let are_pairs = |block: &Block| style(block).is_some_and(Style::is_pair);
    // A bare pair above them could be a move too, unless the set has a count.
    let is_sized = |block: &Block| block.numbers.iter().any(|line| line.numbers().is_none_or(|found| found.len() > 2));
    let moves = blocks.iter().find(|block| are_pairs(block) && !is_sized(block));
    if let Some(moves) = moves.filter(|_| blocks[0].numbers.len() < 2 && !blocks.iter().all(are_pairs)) {
        return miss(&moves.rows[0].line, "these pairs could be moves; if not, put a size such as `4x2` above them");
    }
    if options.is_in_file || options.format.is_some() {
        return Ok(vec![joined(blocks, options, notes)?]);
    }
    let width = |block: &Block| style(block).map(|style| style.width);
    let all = |is_so: &dyn Fn(&Block) -> bool| blocks.iter().all(is_so);
    if all(&|block| block.is_list || !block.numbers.is_empty()) || all(&|block| block.title.is_some()) {
        return Ok(blocks);
    }
    if !all(&|block| width(block) == width(&blocks[0])) {
        let lone = blocks.iter().find(|block| block.rows.len() == 1).map(|block| block.rows[0].line);
        return lone
            .map_or(Ok(blocks), |line| miss(&line, "this line is not as wide as the rows; start a title with `# `"));
    }
    let size = width(&blocks[0]).map(|width| (blocks.iter().map(|block| block.rows.len()).sum(), width));
    let usual = options.fixed_sizes.first().copied().unwrap_or((Shape::CONTEST.rows, Shape::CONTEST.columns));
    if size.is_some_and(|size| size == usual || options.fixed_sizes.contains(&size))
        && all(&|block| block.numbers.is_empty())
    {
        return Ok(vec![joined(blocks, options, notes)?]);
    }
    if all(&|block| block.numbers.is_empty() && width(block) == Some(block.rows.len())) {
        return Ok(blocks);
    }
    let answer = |format| ReadOptions { format: Some(format), ..options.clone() };
    let question = "the gap above could lie within one board, or between two";
    ask(&blocks[1].rows[0].line, question, [Format::Grid, Format::Set].map(answer))
}

fn joined<'t>(mut blocks: Vec<Block<'t>>, options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Block<'t>, Stop> {
    let mut board = blocks.remove(0);
    let is_told = options.format == Some(Format::Grid);
    for block in blocks {
        let is_titled = block.title.is_some_and(|title| !title.is_comment() || board.title.is_some());
        if block.is_list || !block.numbers.is_empty() || is_titled && !is_told {
            let cause = "a second board starts here, where one is expected; a set needs a name that does not end in \
                         .in, and no --format but `set`";
            return miss(&block.rows[0].line, cause);
        }
        notes.extend((!is_told).then(|| Note::at(&block.rows[0].line, "the gap above lies within the one board")));
        board.rows.extend(block.rows);
    }
    Ok(board)
}
