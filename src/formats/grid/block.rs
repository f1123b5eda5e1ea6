//! Gathers a file's lines into blocks of rows, each with what stands above it.
use super::doubt::{EITHER, Stop, is_heading, miss};
use super::role::{Role, roles};
use super::row::{Row, Style};
use super::size;
use super::symbol::Kind;
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::note::Note;
use crate::formats::options::{Format, Heading, ReadOptions};
use crate::formats::text::Line;
use crate::game::MAX_SIDE;

/// Rows with nothing between them.
#[derive(Default)]
pub struct Block<'a> {
    pub title: Option<Line<'a>>,
    pub numbers: Vec<size::Numbers<'a>>,
    pub rows: Vec<&'a Row<'a>>,
    /// Whether a table's only rule lies under the first row.
    pub is_ruled: bool,
    /// Whether it is a list, which has no labels.
    pub is_list: bool,
}

fn shape(style: Option<Style>) -> Option<(bool, usize)> {
    style.map(|style| (style.is_packed, style.width + usize::from(style.has_label)))
}

/// At least one block, each with at least one row.
pub fn of_lines<'a>(lines: &'a [Row], options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Vec<Block<'a>>, Stop> {
    let roles = roles(lines, options)?;
    let is_row = |index: usize| matches!(roles.get(index), Some((Role::Row | Role::RowOrNumbers, _)));
    let step = |index: usize| lines[index].line.number - lines[index - 1].line.number;
    // In a file with a blank line after every row, it takes more to part two boards.
    let steps = (1..lines.len()).filter(|&index| is_row(index - 1) && is_row(index)).map(step);
    let usual_step = steps.min().filter(|_| options.format != Some(Format::Set)).unwrap_or(1);

    let mut blocks: Vec<Block> = Vec::new();
    let mut block = Block::default();
    let mut has_tiles = false;
    for (index, (row, &(role, style))) in lines.iter().zip(&roles).enumerate() {
        let is_set_off = index == 0 || step(index) > usual_step;
        let is_like =
            |other: usize| roles.get(other).is_some_and(|&(_, own)| own.is_none() || shape(own) == shape(style));
        let is_numbered = !blocks.first().unwrap_or(&block).numbers.is_empty();
        let ends_block = match role {
            Role::Rule => false,
            Role::Row => is_set_off || has_tiles && row.is_blank(),
            Role::RowOrNumbers => {
                is_set_off || is_numbered && (!is_like(index - 1) || is_full(&block, style, options)?)
            }
            Role::Numbers | Role::Text => true,
        };
        let is_under_tiles = has_tiles;
        if ends_block && !block.rows.is_empty() {
            // Blank fields above a title, or alone, are no board.
            if has_tiles || !block.rows.iter().all(|row| row.is_blank()) {
                blocks.push(std::mem::take(&mut block));
            }
            (block.rows, has_tiles) = (Vec::new(), false);
        }
        let starts_block = block.rows.iter().next_back().is_none_or(|above| above.is_blank());
        let role = match role {
            Role::RowOrNumbers if !block.rows.is_empty() || size::is_whole(&block.numbers) => Role::Row,
            Role::RowOrNumbers if index + 1 == lines.len() && (index == 0 || !is_under_tiles) => Role::Row,
            Role::RowOrNumbers if !is_row(index + 1) || !is_like(index + 1) => Role::Numbers,
            // One digit above another is a column of tiles, unless wider rows follow them.
            Role::RowOrNumbers if shape(style) == Some((true, 1)) && (is_like(index + 2) || !is_row(index + 2)) => {
                Role::Row
            }
            Role::RowOrNumbers if could_be_size(row) && is_heading(Heading::Size, &row.line, EITHER, options)? => {
                Role::Numbers
            }
            Role::Row if row.is_blank() && starts_block => {
                let below = lines.get(index + 1).filter(|below| below.has_fields || row.words.len() == 1);
                let is_below_something = block.rows.is_empty()
                    && !is_set_off
                    && below.is_some_and(|below| below.words.len() == row.words.len());
                let is_above_labels = below.is_some_and(|below| below.counted_columns().is_some());
                let is_gap = is_under_tiles && !is_set_off
                    || below.is_none() && index + 1 < lines.len()
                    || (is_below_something || is_above_labels)
                        && is_heading(Heading::Title, &row.line, EITHER, options)?;
                if is_gap {
                    block.rows.clear();
                    continue;
                }
                Role::Row
            }
            role => role,
        };
        match role {
            Role::Rule => block.is_ruled = block.rows.len() == 1,
            Role::Numbers => block.numbers.extend(size::Numbers::of(row.line)),
            Role::Text if is_code(&row.line) => {
                return miss(&row.line, "this bracket opens no list of rows; copy the board out of the code");
            }
            Role::Text => {
                block.title = block.title.filter(|title| !title.is_comment()).or(Some(row.line));
                notes.push(Note::skipped(&row.line, "text"));
            }
            Role::Row | Role::RowOrNumbers => {
                let could_be_labels = block.rows.is_empty() && row.counted_columns().is_some();
                has_tiles |= !could_be_labels && style.is_none_or(|style| style.kind != Kind::Empty);
                block.rows.push(row);
            }
        }
    }
    if block.rows.iter().any(|row| !row.is_blank()) || blocks.is_empty() && !block.rows.is_empty() {
        blocks.push(block);
    } else if let Some(numbers) = block.numbers.first() {
        let cause = "this line is no whole row, and no board follows it; is the file cut short, or are these moves?";
        return Err(numbers.line.fault(ReadErrorKind::Mismatch, cause).into());
    }
    if blocks.is_empty() { Err(ReadError::empty("board").into()) } else { Ok(blocks) }
}

fn is_code(line: &Line) -> bool {
    !line.is_comment() && line.text.matches(['(', '[', '{']).count() > line.text.matches([')', ']', '}']).count()
}

fn could_be_size(row: &Row) -> bool {
    let is_side = |word: &str| !word.starts_with('0') && word.parse().is_ok_and(|side: usize| side <= MAX_SIDE);
    let words = || row.texts().filter(|word| !word.is_empty());
    // That there is one board, a lone 1 would say above any rows.
    words().all(is_side) && !words().eq(["1"])
}

/// Whether the block has all the rows that its size announces, if they are in this style.
fn is_full(block: &Block, style: Option<Style>, options: &ReadOptions) -> Result<bool, Stop> {
    let (Some(size), Some(top), Some(style)) = (block.numbers.last(), block.rows.first(), style) else {
        return Ok(false);
    };
    let has_labels = top.counted_columns().is_some() && is_heading(Heading::Columns, &top.line, EITHER, options)?;
    let fills = |width| size::states(&size.values, block.rows.len() - usize::from(has_labels), width);
    Ok(top.counted_columns().filter(|_| has_labels).map_or(fills(style.width), fills))
}
