//! Boards as nested lists, in the spelling of Python, NumPy, JSON or C: lists of cells, or strings, for rows.
use super::block::Block;
use super::doubt::{Stop, ask};
use super::row::Row;
use super::size::Numbers;
use super::split::{QUOTES, row_of_words};
use super::symbol::{Kind, is_one_character};
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::note::Note;
use crate::formats::options::{Cells, ReadOptions};
use crate::formats::text::{Line, check_line_count, is_separator};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
/// A set of boards of rows.
const MAX_DEPTH: usize = 3;

enum Item<'t> {
    Word(Line<'t>),
    Quoted(Line<'t>),
    List(Line<'t>, Vec<Item<'t>>),
}

#[derive(Default)]
pub struct Lists<'t> {
    /// The rows of each board, and the numbers above it.
    boards: Vec<(Vec<Line<'t>>, Vec<Row<'t>>)>,
    /// The rows that a lone list such as `["a", "b"]` has if it is a column.
    column: Option<Vec<Row<'t>>>,
    text: Vec<Line<'t>>,
}

/// The lists of rows in `lines`. There are none if a line outside them is made of cells: the board is then that line's.
pub fn find<'t>(lines: &[Line<'t>], options: &ReadOptions) -> Result<Option<Lists<'t>>, ReadError> {
    let is_code = |line: &&Line| !line.is_comment() && !line.text.trim().is_empty();
    let code: Vec<&Line> = lines.iter().filter(is_code).collect();
    let brackets: usize = code.iter().map(|line| line.text.matches(OPENING).count()).sum();
    check_line_count(brackets)?;
    let is_cells = |line: &&&Line| {
        let words: Vec<Line> =
            line.split(|c| is_separator(c) || c == '|').filter(|word| !word.text.is_empty()).collect();
        let style = Row { line: ***line, words, has_fields: false }
            .style(&ReadOptions { cells: None, ..options.clone() })
            .filter(|style| style.kind != Kind::Empty);
        style.is_some_and(|style| style.kind != Kind::Letter) && Numbers::of(***line).is_none()
    };
    let opening = |index: usize, line: &Line| {
        let opens = |&(at, bracket): &(usize, &str)| {
            let after = Some(line.text[at + 1..].trim_start()).filter(|after| !after.is_empty());
            let after = after.or(code.get(index + 1).map(|next| next.text.trim_start())).unwrap_or("");
            opens_rows(bracket, after) || brackets == 1 && (options.size.is_some() || after.starts_with(QUOTES))
        };
        line.text.match_indices(OPENING).find(opens).map(|(at, _)| at)
    };
    let mut lists =
        Lists { text: lines.iter().filter(|line| line.is_comment()).copied().collect(), ..Lists::default() };
    let (mut open, mut numbers) = (Vec::<(Line, Vec<Item>)>::new(), Vec::new());
    let mut awaits_item = false;
    for (index, line) in code.iter().enumerate().take_while(|_| brackets > 0) {
        let mut rest = line.trim(char::is_whitespace);
        while let Some(first) = rest.text.chars().next() {
            let length = match first {
                _ if open.is_empty() && opening(index, &rest) != Some(0) => {
                    opening(index, &rest).unwrap_or(rest.text.len())
                }
                '"' | '\'' => rest.text[1..].find(first).map_or(1, |end| end + 2),
                _ => rest.text.find(ends_word).unwrap_or(rest.text.len()).max(first.len_utf8()),
            };
            let (token, after) = rest.split_at(length);
            let is_outside = open.is_empty() && opening(index, &rest) != Some(0);
            rest = after.trim(char::is_whitespace);
            let lacks_item = std::mem::replace(&mut awaits_item, first == ',' || OPENING.contains(&first));
            let item = match first {
                _ if is_outside && token.text == line.text.trim() && is_cells(&line) => return Ok(None),
                _ if is_outside => {
                    let is_numbers = token.text == line.text.trim() && Numbers::of(token).is_some();
                    (if is_numbers { &mut numbers } else { &mut lists.text })
                        .extend((!token.is_blank()).then_some(token));
                    continue;
                }
                _ if OPENING.contains(&first) && open.len() == MAX_DEPTH => {
                    return Err(
                        token.fault(ReadErrorKind::Malformed, "this list lies too deep: a board is a list of rows")
                    );
                }
                _ if OPENING.contains(&first) => {
                    open.push((token, Vec::new()));
                    continue;
                }
                _ if CLOSING.contains(&first) => open.pop().map(|(start, items)| Item::List(start, items)),
                '"' | '\'' if length > 1 => Some(Item::Quoted(token.split_at(length - 1).0.split_at(1).1)),
                ',' => lacks_item.then(|| Item::Word(token.split_at(0).0)),
                _ => Some(Item::Word(token)),
            };
            match (open.last_mut(), item) {
                (Some((_, items)), item) => items.extend(item),
                (None, Some(Item::List(start, items))) => lists.add(start, &items, &mut numbers, options)?,
                (None, _) => {}
            }
        }
    }
    match (open.first(), numbers.first()) {
        (Some((start, _)), _) => {
            Err(start.fault(ReadErrorKind::Mismatch, "this list is never closed; is the file cut short?"))
        }
        _ if lists.boards.is_empty() => Ok(None),
        (None, Some(line)) => Err(line.fault(ReadErrorKind::Malformed, "these numbers lie outside the list")),
        (None, None) => Ok(Some(lists)),
    }
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || c == ',' || OPENING.contains(&c) || CLOSING.contains(&c)
}

/// Whether `bracket` starts a list of rows. A lone list of cells is a row like any other line.
fn opens_rows(bracket: &str, after: &str) -> bool {
    let string = after.strip_prefix(QUOTES).and_then(|rest| rest.split_once(QUOTES));
    // With a colon, the string is a key.
    let is_row = string.is_some_and(|(string, rest)| is_row(string) && !rest.trim_start().starts_with(':'));
    is_row || after.starts_with(bracket) || bracket == "[" && after.starts_with('(')
}

/// Whether a string in the outermost list is a row, and not a cell.
fn is_row(string: &str) -> bool {
    let is_name = string.contains(char::is_alphabetic) && Kind::of(string, &ReadOptions::default()).is_some();
    !is_one_character(string) && !is_name
}

impl<'t> Lists<'t> {
    /// Adds an outermost list.
    fn add(
        &mut self,
        start: Line<'t>,
        items: &[Item<'t>],
        numbers: &mut Vec<Line<'t>>,
        options: &ReadOptions,
    ) -> Result<(), ReadError> {
        if !self.boards.is_empty() && self.text.last().is_some_and(|text| text.number == start.number) {
            return Err(start.fault(ReadErrorKind::Malformed, "a second list starts here; keep only the board's"));
        }
        let is_board = |item: &Item| match item {
            Item::List(_, inner) => {
                matches!(inner[..], [Item::List(..), ..])
                    || strings(inner).is_some_and(|strings| {
                        let is_long_row =
                            |string: &Line| is_row(string.text) && Kind::of(string.text, options).is_none();
                        strings.len() > 1
                            && strings.iter().any(is_long_row)
                            && strings.iter().all(|it| it.text.len() == strings[0].text.len())
                    })
            }
            _ => false,
        };
        let as_rows = |strings: Vec<Line<'t>>| strings.into_iter().map(row_of_words).collect::<Vec<_>>();
        let board = |start: Line<'t>, items: &[Item<'t>]| match (strings(items), items) {
            (Some(strings), _) if strings.iter().any(|string| is_row(string.text)) => Ok(as_rows(strings)),
            (_, [Item::List(..), ..]) => items.iter().map(row).collect(),
            _ => Ok(vec![cells(start, items)?]),
        };
        if items.first().is_some_and(is_board) {
            for item in items {
                let Item::List(start, items) = item else { return Err(between_rows(item)) };
                self.boards.push((std::mem::take(numbers), board(*start, items)?));
            }
            return Ok(());
        }
        let is_column = |strings: &Vec<Line>| strings.len() > 1 && strings.iter().all(|it| is_one_character(it.text));
        self.column = strings(items).filter(is_column).map(as_rows);
        self.boards.push((std::mem::take(numbers), board(start, items)?));
        Ok(())
    }

    pub fn blocks(&self, options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Vec<Block<'_>>, Stop> {
        notes.extend(self.text.iter().map(|line| Note::skipped(line, "text")));
        let column = self.column.as_ref().filter(|_| options.size.is_none() && options.cells != Some(Cells::Words));
        if let (Some(rows), None) = (column, options.cells) {
            let answers =
                [Cells::Words, Cells::Characters].map(|unit| ReadOptions { cells: Some(unit), ..options.clone() });
            return ask(&rows[0].line, "each string could be a cell, or a row", answers);
        }
        let blocks = self.boards.iter().map(|(numbers, rows)| Block {
            numbers: numbers.iter().copied().filter_map(Numbers::of).collect(),
            rows: column.unwrap_or(rows).iter().collect(),
            is_list: true,
            ..Block::default()
        });
        Ok(blocks.collect())
    }
}

fn strings<'t>(items: &[Item<'t>]) -> Option<Vec<Line<'t>>> {
    items.iter().map(|item| if let Item::Quoted(string) = item { Some(*string) } else { None }).collect()
}

fn between_rows(item: &Item) -> ReadError {
    let (Item::Word(place) | Item::Quoted(place) | Item::List(place, _)) = item;
    place.fault(ReadErrorKind::Malformed, "this is no list of cells, as the rows beside it are")
}

fn row<'t>(item: &Item<'t>) -> Result<Row<'t>, ReadError> {
    if let Item::List(start, items) = item { cells(*start, items) } else { Err(between_rows(item)) }
}

fn cells<'t>(start: Line<'t>, items: &[Item<'t>]) -> Result<Row<'t>, ReadError> {
    let cell = |item: &Item<'t>| match item {
        Item::Word(word) | Item::Quoted(word) => Ok(word.trim(char::is_whitespace)),
        Item::List(inner, _) => Err(inner.fault(ReadErrorKind::Malformed, "this list lies within a row")),
    };
    let words: Vec<Line> = items.iter().map(cell).collect::<Result<_, _>>()?;
    let last = words.last().ok_or_else(|| start.fault(ReadErrorKind::Malformed, "this list is empty"))?;
    Ok(Row { line: *last, words, has_fields: true })
}
