//! Gathers a file's lines into blocks of rows, and refuses any other line that could be a row.
use super::cells::misfit;
use super::choice::{Stop, ask_about_cells};
use super::role::{Lines, Role};
use super::split::Row;
use crate::formats::error::ReadErrorKind;
use crate::formats::note::Note;
use crate::formats::numbered::check_board_count;
use crate::formats::options::{Heading, ReadOptions};
use crate::formats::text::Line;

/// Rows with nothing between them but a table's rules, and what stands above them.
#[derive(Default)]
pub struct Block<'t> {
    pub title: Option<&'t Line<'t>>,
    /// Sizes and counts.
    pub numbers: Vec<&'t Row<'t>>,
    pub rows: Vec<&'t Row<'t>>,
    /// Whether a table's only rule lies under the first row.
    pub is_ruled: bool,
    pub is_list: bool,
}

/// At least one block, each with at least one row.
pub fn find<'t>(lines: &'t [Row], options: &'t ReadOptions, notes: &mut Vec<Note>) -> Result<Vec<Block<'t>>, Stop> {
    let file = Lines::new(lines, options);
    let (mut blocks, mut block) = (Vec::new(), Block::default());
    // Since the last blank line: the last row, and the text under it.
    let (mut last_row, mut texts) = (None, Vec::new());
    for (index, row) in lines.iter().enumerate() {
        if file.above(index).is_none() {
            blocks.extend((!block.rows.is_empty()).then(|| std::mem::take(&mut block)));
            (last_row, texts) = (None, Vec::new());
        }
        check_board_count(blocks.len())?;
        let role = file.role(index, &block.rows, &block.numbers)?;
        if !matches!(role, Role::Row | Role::Rule) && !block.rows.is_empty() {
            blocks.push(std::mem::take(&mut block));
        }
        match role {
            Role::Row => {
                last_row = Some(row);
                if options.headings.get(Heading::Title) == Some(true) {
                    texts.clear();
                }
                block.rows.push(row);
            }
            Role::Numbers => block.numbers.push(row),
            Role::Rule => block.is_ruled = block.rows.len() == 1,
            Role::Gap if row.is_blank() => {}
            Role::Text | Role::Gap => {
                texts.extend((role == Role::Text).then_some(row));
                block.title = block.title.filter(|title| !title.is_comment()).or(Some(&row.line));
                notes.push(Note::skipped(&row.line, if row.line.is_comment() { "a comment" } else { "text" }));
            }
        }
        // Text is held against the row above it and the one below.
        let unchecked = if role == Role::Row { &texts[..] } else { &texts[texts.len().saturating_sub(1)..] };
        if let Some(row) = last_row
            && let Some(text) = unchecked.iter().find(|text| file.could_be_row(text, row))
        {
            return Err(misfit(text, row, 0, options).into());
        }
        if role == Role::Row {
            texts.clear();
        }
    }
    let is_words = |row: &Row| row.line.is_comment() || row.cells.concat().chars().all(char::is_alphanumeric);
    match (block.rows.is_empty(), block.numbers.first()) {
        (false, _) => blocks.push(block),
        _ if blocks.is_empty() && options.cells.is_none() && lines.iter().all(is_words) => {
            return ask_about_cells(&lines[0].line, options);
        }
        (true, Some(row)) => {
            let cause =
                "this line is no whole row, and no board follows it; is the file cut short, or are these moves?";
            return Err(row.line.fault(ReadErrorKind::Mismatch, cause).into());
        }
        (true, None) => {}
    }
    let cause = "no line here is a row of cells: letters, digits, numbers, colours' names, emoji or shapes";
    if blocks.is_empty() { Err(lines[0].line.error(cause).into()) } else { Ok(blocks) }
}
