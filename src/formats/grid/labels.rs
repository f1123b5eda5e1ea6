//! Takes the labels of the columns and of the rows off a block.
use super::block::Block;
use super::doubt::{EITHER, Stop, is_heading};
use super::row::{Row, are_counting};
use super::symbol::{Kind, Symbol};
use crate::formats::note::Note;
use crate::formats::options::{Heading, ReadOptions};
use crate::formats::text::Line;
use crate::game::MAX_SIDE;

/// The rows of one board.
pub struct Body<'a> {
    pub rows: &'a [&'a Row<'a>],
    /// How many words of each row are its label.
    pub skip: usize,
}

/// Only the first board of a set raises a doubt, and the others follow what was `taken` there.
pub fn remove<'a>(
    block: &'a Block,
    is_first: bool,
    taken: &mut Vec<Heading>,
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<Body<'a>, Stop> {
    let mut body = Body { rows: &block.rows, skip: 0 };
    if block.is_list || block.rows.len() > MAX_SIDE + 2 {
        return Ok(body);
    }
    let mut decide = |heading, line: &Line, answers: &[bool]| match answers {
        [] => Ok(false),
        EITHER if !is_first => Ok(taken.contains(&heading)),
        _ => is_heading(heading, line, answers, options)
            .inspect(|&is_taken| taken.extend((is_taken && is_first).then_some(heading))),
    };
    let mut columns = None;
    if let [top, rows @ ..] = body.rows
        && decide(Heading::Columns, &top.line, of_columns(top, rows, Some(block.is_ruled), options))?
    {
        notes.extend((!top.is_blank()).then(|| Note::skipped(&top.line, "column labels")));
        (body.rows, columns) = (rows, top.counted_columns());
    }
    if let [rows @ .., bottom] = body.rows
        && decide(Heading::Footer, &bottom.line, of_columns(bottom, rows, None, options))?
    {
        notes.push(Note::skipped(&bottom.line, "column labels"));
        (body.rows, columns) = (rows, bottom.counted_columns());
    }

    let first = body.rows[0];
    let leaves_room = columns.is_some_and(|columns| columns != width(first, 0, options));
    let answers = of_rows(body.rows, columns.is_some(), options);
    if decide(Heading::Rows, &first.line, if leaves_room && !answers.is_empty() { &[true] } else { answers })? {
        notes.push(Note::at(&body.rows[0].line, "skipped the first column as row labels"));
        body.skip = 1;
    }
    Ok(body)
}

/// The answers to try for whether `line` labels the columns of `rows`. `is_ruled` is `None` for a line under them.
fn of_columns(line: &Row, rows: &[&Row], is_ruled: Option<bool>, options: &ReadOptions) -> &'static [bool] {
    let Some(last) = rows.last() else { return &[] };
    let is_header = is_ruled == Some(true);
    if is_header && line.is_blank() {
        return if rows.iter().any(|row| row.texts().any(str::is_empty)) { EITHER } else { &[true] };
    }
    let has_row_labels = rows.iter().all(|row| row.words.len() > 1) && counts_rows(rows).is_some();
    let width = |skip: usize| width(last, skip, options);
    let count = line.counted_columns();
    let is_beside_labels = has_row_labels && (is_ruled.is_some() || rows.len() > 1) && count == Some(width(1));
    let labels: Vec<&str> = line.cells(0, line.is_packed(0, options), options).map(|cell| cell.text).collect();
    let tiles = Tiles::of(rows, usize::from(is_beside_labels), options);
    if count != Some(width(0)) && !is_beside_labels {
        return if is_header && labels.len() == width(0) && tiles.lack_any(&labels) { EITHER } else { &[] };
    }
    if labels.len() != width(0) {
        return &[true];
    }
    let is_usual = is_ruled.is_some() && labels.len() > 1 && line.words.len() > 1;
    // Packed letters are tiles in the contest's own format, and so is any one tile above a column.
    let is_ruler = labels.len() > 2 && (line.words.len() > 1 || !tiles.kind.is_letter());
    tiles.answers(&labels, is_header || is_beside_labels || is_usual || is_ruler && tiles.lack_any(&labels))
}

fn of_rows(rows: &[&Row], has_column_labels: bool, options: &ReadOptions) -> &'static [bool] {
    let Some(is_downwards) = counts_rows(rows).filter(|_| rows.iter().all(|row| row.words.len() > 1)) else {
        return &[];
    };
    let labels: Vec<&str> = rows.iter().map(|row| row.words[0].text).collect();
    let tiles = Tiles::of(rows, 1, options);
    let is_usual = is_downwards && rows.len() > 1 && tiles.kind == Kind::Number;
    let is_packed = rows.iter().any(|row| row.is_packed(1, options) && row.words[1].text.chars().count() > 1);
    tiles.answers(&labels, has_column_labels || is_packed || is_usual || rows.len() > 2 && tiles.lack_any(&labels))
}

fn width(row: &Row, skip: usize, options: &ReadOptions) -> usize {
    row.cells(skip, row.is_packed(skip, options), options).count()
}

/// Whether the first words of `rows` count from the top, or else from the bottom.
fn counts_rows(rows: &[&Row]) -> Option<bool> {
    let labels = || rows.iter().map(|row| row.words[0].text);
    if are_counting(labels()) { Some(true) } else { are_counting(labels().rev()).then_some(false) }
}

/// The tiles that labels stand beside.
struct Tiles<'a> {
    kind: Kind,
    symbols: std::collections::BTreeSet<Symbol>,
    options: &'a ReadOptions,
}

impl<'a> Tiles<'a> {
    fn of(rows: &[&Row], skip: usize, options: &'a ReadOptions) -> Tiles<'a> {
        let cells = || rows.iter().flat_map(|row| row.cells(skip, row.is_packed(skip, options), options));
        let kinds = cells().filter_map(|cell| Kind::of(cell.text, options));
        let kind = kinds.fold(Kind::Empty, |kind, other| kind.and(other).unwrap_or(kind));
        Tiles { kind, symbols: cells().map(|cell| Symbol::of(cell.text, options)).collect(), options }
    }

    fn lack_any(&self, labels: &[&str]) -> bool {
        let symbols = labels.iter().map(|label| Symbol::of(label, self.options));
        symbols.filter(|symbol| *symbol != Symbol::Empty).any(|symbol| !self.symbols.contains(&symbol))
    }

    /// Labels that are spelled otherwise than the tiles are labels. The others raise a doubt, where labels can stand.
    fn answers(&self, labels: &[&str], can_stand_here: bool) -> &'static [bool] {
        let is_long = |symbol: &Symbol| matches!(symbol, Symbol::Number(10..));
        let is_like_tiles = |label: &&str| {
            let kind = Kind::of(label, self.options).and_then(|kind| kind.and(self.kind));
            (kind == Some(self.kind) || kind.is_some() && self.kind == Kind::Empty)
                && (!is_long(&Symbol::of(label, self.options)) || self.symbols.iter().any(is_long))
        };
        match (labels.iter().all(is_like_tiles), can_stand_here) {
            (true, true) => EITHER,
            (true, false) => &[],
            (false, _) if labels.len() == 1 => EITHER,
            (false, _) => &[true],
        }
    }
}
