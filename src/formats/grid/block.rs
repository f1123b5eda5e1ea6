//! Gathers a file's lines into blocks of rows, each with what stands above it.
use super::doubt::{EITHER, Stop, is_heading};
use super::role::{Role, roles};
use super::row::{Row, Style};
use super::size;
use super::symbol::Kind;
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::note::Note;
use crate::formats::options::{Format, Heading, ReadOptions};
use crate::formats::text::Line;

/// Rows with nothing between them.
#[derive(Clone, Default)]
pub struct Block<'t> {
    pub title: Option<Line<'t>>,
    /// Sizes and counts.
    pub numbers: Vec<Line<'t>>,
    pub rows: Vec<Row<'t>>,
    /// Whether a table's only rule lies under the first row.
    pub is_ruled: bool,
    pub is_list: bool,
}

/// At least one block, each with at least one row.
pub fn of_lines<'t>(lines: &[Row<'t>], options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Vec<Block<'t>>, Stop> {
    let roles = roles(lines, options)?;
    let is_row = |index: usize| matches!(roles.get(index), Some((Role::Row | Role::RowOrNumbers, _)));
    let step = |index: usize| lines[index].line.number - lines[index - 1].line.number;
    // In a file with a blank line after every row, it takes more to part two boards.
    let steps = (1..lines.len()).filter(|&index| is_row(index - 1) && is_row(index)).map(step);
    let usual_step = steps.min().filter(|_| options.format != Some(Format::Set)).unwrap_or(1);
    let shape =
        |index: usize| roles[index].1.map(|style| (style.is_packed, style.width + usize::from(style.has_label)));

    let (mut blocks, mut block, mut has_tiles) = (Vec::new(), Block::default(), false);
    for (index, (row, &(role, style))) in lines.iter().zip(&roles).enumerate() {
        let is_set_off = index == 0 || step(index) > usual_step;
        let is_like = |other: usize| is_row(other) && shape(other).is_none_or(|own| Some(own) == shape(index));
        let is_gap = has_tiles && row.is_blank() && !is_set_off;
        let is_numbered = !blocks.first().unwrap_or(&block).numbers.is_empty();
        let ends_block = match role {
            Role::RowOrNumbers if is_numbered && has_tiles && !is_set_off => {
                !is_like(index - 1) && is_row(index - 1) || is_full(&block, style, options)?
            }
            Role::Row | Role::RowOrNumbers => is_set_off || is_gap,
            role => role != Role::Rule,
        };
        if ends_block && block.rows.iter().all(Row::is_blank) {
            block.rows.clear();
        } else if ends_block {
            blocks.push(std::mem::take(&mut block));
        }
        has_tiles &= !ends_block;
        let has_size =
            block.numbers.len() > 2 || block.numbers.last().and_then(size::numbers).is_some_and(|it| it.len() > 1);
        let is_numbers = match role {
            Role::RowOrNumbers if has_size || !block.rows.is_empty() => false,
            Role::RowOrNumbers if index + 1 == lines.len() => !blocks.is_empty() && !is_set_off,
            Role::RowOrNumbers if !is_like(index + 1) => !row.line.text.contains('|'),
            // One digit above another is a column of tiles, unless wider rows follow them.
            Role::RowOrNumbers if shape(index) == Some((true, 1)) => is_row(index + 2) && !is_like(index + 2),
            // A lone 1 would count one board above any rows.
            Role::RowOrNumbers if size::numbers(&row.line) == Some(vec![1]) => false,
            Role::RowOrNumbers => is_heading(Heading::Size, &row.line, EITHER, options)?,
            role => role == Role::Numbers,
        };
        let is_top = block.rows.last().is_none_or(Row::is_blank);
        if is_numbers {
            block.numbers.push(row.line);
        } else if role == Role::Rule {
            block.is_ruled = block.rows.len() == 1;
        } else if role == Role::Text {
            block.title = block.title.filter(|title| !title.is_comment()).or(Some(row.line));
            notes.push(Note::skipped(&row.line, "text"));
        } else if is_gap || is_top && is_spacer(&lines[index..], block.rows.is_empty() && !is_set_off, options)? {
            block.rows.clear();
        } else {
            let could_be_labels = block.rows.is_empty() && row.counted_columns().is_some();
            has_tiles |= !could_be_labels && style.is_none_or(|style| style.kind != Kind::Empty);
            block.rows.push(row.clone());
        }
    }
    if !block.rows.iter().all(Row::is_blank) || blocks.is_empty() && !block.rows.is_empty() {
        blocks.push(block);
    } else if let Some(line) = block.numbers.first() {
        let cause = "this line is no whole row, and no board follows it; is the file cut short, or are these moves?";
        return Err(line.fault(ReadErrorKind::Mismatch, cause).into());
    }
    if blocks.is_empty() { Err(ReadError::empty("board").into()) } else { Ok(blocks) }
}

/// Whether the first of `lines` is blank fields that only set a board off, and are not its top row.
fn is_spacer(lines: &[Row], is_under_heading: bool, options: &ReadOptions) -> Result<bool, Stop> {
    let [row, below, ..] = lines else { return Ok(false) };
    let is_in_doubt = is_under_heading && below.words.len() == row.words.len() || below.counted_columns().is_some();
    let is_apart = !below.has_fields && row.words.len() > 1;
    Ok(row.is_blank() && (is_apart || is_in_doubt && is_heading(Heading::Title, &row.line, EITHER, options)?))
}

/// Whether the block has all the rows that its size announces, if they are in this style.
fn is_full(block: &Block, style: Option<Style>, options: &ReadOptions) -> Result<bool, Stop> {
    let (top, size) = (&block.rows[0], block.numbers.last().and_then(size::numbers).unwrap_or_default());
    let has_labels = top.counted_columns().is_some() && is_heading(Heading::Columns, &top.line, EITHER, options)?;
    let width = top.counted_columns().filter(|_| has_labels).or(style.map(|style| style.width));
    Ok(width.is_some_and(|width| size::states(&size, block.rows.len() - usize::from(has_labels), width)))
}
