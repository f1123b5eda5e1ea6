//! Boards as nested lists, in the spelling of Python, NumPy, JSON, Lisp or C: lists of cells, or strings, for rows.
use super::block::Block;
use super::choice::{Stop, ask_about_cells, miss};
use super::size;
use super::split::{MAX_CELLS, Row, Split};
use super::symbol::Kind;
use crate::formats::error::ReadErrorKind;
use crate::formats::note::{Note, NoteKind};
use crate::formats::numbered::check_board_count;
use crate::formats::options::{Cells, ReadOptions};
use crate::formats::text::{Line, check_line_count, lines, parts_words, unquoted};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];
/// A set of boards of rows.
const MAX_DEPTH: usize = 3;

/// The rows of a board's list, and the sizes and counts above it.
#[derive(Default)]
pub struct List<'t> {
    pub numbers: Vec<Row<'t>>,
    pub rows: Vec<Row<'t>>,
}

impl List<'_> {
    pub fn block(&self) -> Block<'_> {
        Block {
            numbers: Vec::from_iter(&self.numbers),
            rows: Vec::from_iter(&self.rows),
            is_list: true,
            ..Block::default()
        }
    }
}

struct Parser<'t, 'o> {
    /// The text from the next token on.
    rest: Line<'t>,
    options: &'o ReadOptions,
    lists: Vec<List<'t>>,
    row_count: usize,
    notes: Vec<Note>,
}

/// A list for each board. There are none if a line outside the lists is made of cells, since the board is then there.
pub fn read<'t>(text: &'t str, options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Vec<List<'t>>, Stop> {
    let mut parser = Parser { rest: Line::new(1, text), options, lists: Vec::new(), row_count: 0, notes: Vec::new() };
    let brackets = text.matches(OPENING).count();
    // The first and last line of each outermost list with its first board, and the lines that hold anything else.
    let (mut spans, mut outside) = (Vec::new(), Vec::new());
    while let Some(token) = parser.token().filter(|_| brackets > 0) {
        let mut ahead = tokens(parser.rest.text).filter(|token| !is_comment(token));
        let (first, second) = (ahead.next().unwrap_or(""), ahead.next().unwrap_or(""));
        let is_lone = brackets == 1 && (options.size.is_some() || first.starts_with(QUOTES));
        // A list of cells is a row like any other line. With a colon, a string is a key.
        let holds_rows = first == token.text
            || (token.text, first) == ("[", "(")
            || is_row(first, 1, options) && !second.starts_with(':');
        let is_beside_list = spans.last().is_some_and(|&(_, last, _)| last == token.number);
        if token.text.starts_with(OPENING) && (is_lone || holds_rows) {
            if !spans.is_empty() && outside.last() == Some(&token.number) {
                return miss(&token, "a second list starts here; keep only the board's");
            }
            let board = parser.lists.len();
            let row = parser.list(token, 1)?;
            parser.lists.extend(row.map(|row| List { rows: vec![row], ..List::default() }));
            spans.push((token.number, parser.rest.number, board));
        } else if is_beside_list && token.text.starts_with(['[', ']']) {
            return miss(&token, "this bracket stands after the end of the board's list");
        } else if !token.is_blank() && outside.last() != Some(&token.number) {
            outside.push(token.number);
        }
    }
    for line in lines(text).filter(|line| !spans.is_empty() && outside.binary_search(&line.number).is_ok()) {
        let row =
            Row::of_words(line, line.text.trim_matches(parts_words), &ReadOptions { cells: None, ..options.clone() });
        match spans.get(spans.partition_point(|&(_, last, _)| last < line.number)) {
            Some(&(first, ..)) if first <= line.number => {
                parser.notes.push(Note::at(&line, "skipped the text beside the list").of_kind(NoteKind::Skipped));
            }
            Some(&(.., board)) if size::numbers(&line).is_some() => parser.lists[board].numbers.push(row),
            _ if row.kind > Some(Kind::MixedCase) => return Ok(Vec::new()),
            _ => parser.notes.push(Note::skipped(&line, "text")),
        }
    }
    notes.extend(parser.notes.into_iter().filter(|_| !spans.is_empty()));
    Ok(parser.lists)
}

impl<'t> Parser<'t, '_> {
    /// The next token that is no comment.
    fn token(&mut self) -> Option<Line<'t>> {
        loop {
            let text = tokens(self.rest.text).next()?;
            let token;
            (token, self.rest) = self.rest.split_after(text);
            if !is_comment(text) {
                return Some(token);
            }
            self.notes.push(Note::skipped(&token, "a comment"));
        }
    }

    /// Reads the list that `bracket` opens. It is a row, or else its boards are added.
    fn list(&mut self, bracket: Line<'t>, depth: usize) -> Result<Option<Row<'t>>, Stop> {
        let (start, boards, options) = (self.rest, self.lists.len(), self.options);
        let (mut items, mut rows, mut awaits_item) = (Vec::new(), Vec::new(), true);
        loop {
            let unclosed =
                || bracket.fault(ReadErrorKind::Mismatch, "this list is never closed; is the file cut short?");
            let token = self.token().ok_or_else(unclosed)?;
            match token.text {
                _ if depth > MAX_DEPTH => return miss(&bracket, "this list lies too deep: a board is a list of rows"),
                _ if items.len().max(rows.len()) > MAX_CELLS => {
                    return Err(bracket.fault(ReadErrorKind::TooLarge, "this list is longer than any board").into());
                }
                "]" | ")" | "}" => break,
                "[" | "(" | "{" => rows.extend(self.list(token, depth + 1)?),
                // Nothing before a comma is a blank cell.
                "," => items.extend(awaits_item.then(|| &token.text[..0])),
                item => items.push(item),
            }
            awaits_item = token.text == ",";
        }
        let are_strings = items.iter().all(|item| item.starts_with(QUOTES));
        let is_column = depth == 1
            && are_strings
            && items.len() > 1
            && items.iter().all(|item| unquoted(item).chars().count() == 1);
        self.row_count += if are_strings { items.len().min(rows.len() + 1) } else { 1 };
        check_line_count(self.row_count).and(check_board_count(self.lists.len()))?;
        match (&items[..], &rows[..], self.lists.len() - boards) {
            ([], [], 0) => return miss(&bracket, "this list is empty"),
            ([], [], _) => return Ok(None),
            ([], _, 0) => {}
            _ if is_column && options.cells.is_none() && options.size.is_none() => {
                return ask_about_cells(&bracket, options);
            }
            (_, [], 0)
                if are_strings && items.iter().any(|item| is_row(item, depth, options))
                    || is_column && options.cells == Some(Cells::Characters) =>
            {
                self.row_count += items.len();
                let mut rest = start;
                let row = |item: &&'t str| {
                    let line;
                    (line, rest) = rest.split_after(unquoted(item));
                    Row::of_words(line, line.text, options)
                };
                rows.extend(items.iter().map(row));
            }
            (_, [], 0) => {
                let cells = items.into_iter().map(unquoted);
                return Ok(Some(Row::new(start.before(&self.rest), Split::Fields(','), cells, options)));
            }
            _ => {
                return miss(
                    &items.first().map_or(bracket, |item| start.part(item)),
                    "this is no list of cells, as the rows beside it are",
                );
            }
        }
        self.lists.push(List { rows, ..List::default() });
        Ok(None)
    }
}

/// Brackets, commas, words, strings with their quotes, and comments.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let first = text.chars().next()?;
        let ends_word = |c: char| c.is_whitespace() || c == ',' || OPENING.contains(&c) || CLOSING.contains(&c);
        let end = if QUOTES.contains(&first) {
            text[1..].find([first, '\n']).map(|end| end + 2).filter(|&end| text[..end].ends_with(first))
        } else {
            is_comment(text).then(|| text.find('\n').unwrap_or(text.len()))
        };
        let token;
        (token, text) = text.split_at(end.or_else(|| text.find(ends_word)).unwrap_or(text.len()).max(first.len_utf8()));
        Some(token)
    })
}

fn is_comment(token: &str) -> bool {
    ["# ", "//", "% ", "```"].iter().any(|mark| token.starts_with(mark))
}

/// Whether a token is a string of several cells. In an inner list, `"12"` is one cell.
fn is_row(token: &str, depth: usize, options: &ReadOptions) -> bool {
    let text = unquoted(token);
    let is_cell = Kind::of(text, options).is_some()
        && (depth > 1 || text.contains(char::is_alphabetic) && options.cells.is_none());
    token.starts_with(QUOTES) && text.chars().count() > 1 && !is_cell
}
