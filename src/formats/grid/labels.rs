//! Takes the labels of the columns and of the rows off the blocks.
use super::block::Block;
use super::choice::{Stop, is_heading};
use super::split::{Row, Split};
use super::symbol::Kind;
use crate::formats::note::Note;
use crate::formats::options::{Heading, ReadOptions};

/// Every block of a file has the same kinds of labels. The result is the column at which their tiles start.
pub fn remove(blocks: &mut [Block], options: &ReadOptions, notes: &mut Vec<Note>) -> Result<usize, Stop> {
    let mut has_corner = false;
    for heading in [Heading::Columns, Heading::Footer] {
        let place = |block: &Block| if heading == Heading::Columns { 0 } else { block.rows.len() - 1 };
        let has_labels = |block: &Block| {
            let mut rows = block.rows.clone();
            let line = rows.remove(place(block));
            let Some(row) = rows.last().filter(|_| !block.is_list) else { return false };
            match column_count(line).filter(|_| counts_columns_of(line, row)) {
                Some(columns) if columns < row.width() => counts_rows(&rows),
                _ if heading == Heading::Columns && block.is_ruled => is_header(line, options),
                columns => columns > Some(if heading == Heading::Columns { 1 } else { 2 }),
            }
        };
        let (rows, at) = (&blocks[0].rows, place(&blocks[0]));
        let tiles = rows.iter().enumerate().filter(|(other, _)| *other != at).flat_map(|(_, row)| &row.cells);
        if blocks.iter().all(has_labels) && are_labels(heading, rows[at], &rows[at].cells, tiles, options)? {
            has_corner |= column_count(rows[at]).is_some_and(|columns| columns < rows[rows.len() - 1 - at].width());
            let removed = blocks.iter_mut().map(|block| block.rows.remove(place(block)));
            notes.extend(removed.filter(|row| !row.is_blank()).map(|row| Note::skipped(&row.line, "column labels")));
        }
    }
    let rows = &blocks[0].rows;
    // Two letters in their order are common among tiles.
    let fewest = if rows[0].cells[0].contains(char::is_numeric) { 2 } else { 3 };
    let has_labels =
        |block: &Block| !block.is_list && (has_corner || block.rows.len() >= fewest) && counts_rows(&block.rows);
    let tiles = rows.iter().filter(|_| !has_corner).flat_map(|row| &row.cells[1..]);
    if !blocks.iter().all(has_labels) || !are_labels(Heading::Rows, rows[0], &first_cells(rows), tiles, options)? {
        return Ok(0);
    }
    notes.push(Note::skipped(&rows[0].line.part(rows[0].cells[0]), "row labels"));
    Ok(1)
}

/// Labels that are spelled as the `tiles` are could be tiles.
fn are_labels<'t>(
    heading: Heading,
    row: &Row,
    labels: &[&str],
    tiles: impl Iterator<Item = &'t &'t str>,
    options: &ReadOptions,
) -> Result<bool, Stop> {
    let spellings = std::collections::BTreeSet::from_iter(tiles.map(|tile| (Kind::of(tile, options), tile.len())));
    let could_be_tile =
        |label: &&str| spellings.iter().any(|it| it.0 == Kind::of(label, options) && label.len() <= it.1);
    let could_be_tiles = !row.is_blank() && labels.iter().filter(|label| !label.is_empty()).all(could_be_tile);
    Ok(!could_be_tiles || is_heading(heading, &row.line, options)?)
}

/// Whether `line` has a label for each column of `row`, or for each after the row's own label.
pub fn counts_columns_of(line: &Row, row: &Row) -> bool {
    let fits = |columns| {
        columns == row.width() && columns == line.width()
            || columns + 1 == row.width() && row.split != Split::Characters
    };
    column_count(line).is_some_and(|columns| fits(columns) && line.width() > 1)
}

/// How many columns the line counts, after any word or blank field for the corner.
fn column_count(line: &Row) -> Option<usize> {
    let (corner, rest) = line.cells.split_first()?;
    match line.split {
        Split::Characters => count(&line.cells).filter(|&columns| columns > 2 && line.kind == Some(Kind::Number)),
        _ if corner.is_empty() || rest.len() > 1 && ordinal(corner).is_none() => count(rest),
        _ => count(&line.cells),
    }
}

/// Whether the first cells count the rows from the top, or number them from the bottom.
fn counts_rows(rows: &[&Row]) -> bool {
    let mut labels = first_cells(rows);
    if rows.len() > 2 && labels[0].contains(char::is_numeric) && count(&labels).is_none() {
        labels.reverse();
    }
    rows.iter().all(|row| row.width() > 1 && row.split != Split::Characters) && count(&labels).is_some()
}

fn first_cells<'t>(rows: &[&Row<'t>]) -> Vec<&'t str> {
    rows.iter().map(|row| row.cells[0]).collect()
}

/// Whether the line above a table's rule could head its columns: it is blank, or its cells differ and none is a slip.
fn is_header(line: &Row, options: &ReadOptions) -> bool {
    let are_distinct = (1..line.width()).all(|end| !line.cells[..end].contains(&line.cells[end]));
    line.is_blank()
        || are_distinct && (line.kind.is_some() || line.cells.iter().all(|cell| Kind::of(cell, options).is_none()))
}

/// The number of `labels`, if they count up from 0, 1 or A, as `1 2 3`, `A B C` and `c0 c1 c2` do.
fn count(labels: &[&str]) -> Option<usize> {
    let (name, first) = ordinal(labels.first()?).filter(|&(_, first)| first < 2)?;
    (first..).zip(labels).all(|(number, label)| ordinal(label) == Some((name, number))).then_some(labels.len())
}

/// The number in a label such as `3`, `3:`, `c3`, `Row 3` or `C`, with the name before it. Letters count from 1.
fn ordinal(label: &str) -> Option<(Option<&str>, usize)> {
    let label = label.trim_matches([':', '.', ')', '*', '|', ' ', '\t']);
    let name = label.trim_end_matches(|c: char| c.is_ascii_digit());
    let place = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a') + 1;
    match *label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some((None, place(letter))),
        [first @ b'A'..=b'B', second @ b'A'..=b'Z'] => Some((None, 26 * place(first) + place(second))),
        _ => Some((Some(name), label[name.len()..].parse().ok().filter(|_| !name.ends_with('-'))?)),
    }
}
