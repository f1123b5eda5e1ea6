//! Boards as nested lists, in the spelling of Python, NumPy, JSON or C: lists of cells, or strings, for rows.
use super::block::Block;
use super::doubt::{Stop, ask_about_cells, miss};
use super::row::Row;
use super::size;
use super::split::{QUOTES, row_of_words};
use super::symbol::{Kind, is_one_character};
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::note::Note;
use crate::formats::options::{Cells, ReadOptions};
use crate::formats::text::{Line, check_line_count, parts_words};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
/// A set of boards of rows.
const MAX_DEPTH: usize = 3;

/// A word, a string with its quotes, or an opening bracket with what it holds.
struct Item<'t>(Line<'t>, Vec<Item<'t>>);

/// A block for each board. There are none if a line outside the lists is made of cells, since the board is then there.
pub fn blocks<'t>(
    lines: &[Line<'t>],
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<Vec<Block<'t>>, ReadError> {
    let code = || lines.iter().filter(|line| !line.is_comment());
    let brackets: usize = code().map(|line| line.text.matches(OPENING).count()).sum();
    check_line_count(brackets)?;
    let tokens: Vec<Line> = code().take_while(|_| brackets > 0).flat_map(tokens).collect();
    let (mut rest, mut blocks, mut within) = (&tokens[..], Vec::new(), Vec::new());
    let mut skipped = Vec::new();
    while let Some((&start, after)) = rest.split_first() {
        let is_lone = brackets == 1 && (options.size.is_some() || after.first().is_some_and(is_string));
        if !(start.text.starts_with(OPENING) && (is_lone || opens_rows(&start, after))) {
            skipped.extend((!start.is_blank()).then_some(start.number));
            rest = after;
            continue;
        }
        if !blocks.is_empty() && skipped.last() == Some(&start.number) {
            return miss(&start, "a second list starts here; keep only the board's");
        }
        let list = item(&mut rest, 0)?;
        within.push((start.number, tokens[tokens.len() - rest.len() - 1].number, blocks.len()));
        for board in if list.1.first().is_some_and(|first| is_board(first, options)) {
            &list.1[..]
        } else {
            std::slice::from_ref(&list)
        } {
            blocks.push(Block { rows: rows(board)?, is_list: true, ..Block::default() });
        }
    }
    let mut own_notes = Vec::new();
    for line in lines
        .iter()
        .filter(|line| !within.is_empty() && (line.is_comment() || skipped.binary_search(&line.number).is_ok()))
    {
        let words = line.split(parts_words).filter(|word| !word.text.is_empty()).collect();
        let style =
            Row { line: *line, words, has_fields: false }.style(&ReadOptions { cells: None, ..options.clone() });
        match (within.get(within.partition_point(|&(_, last, _)| last < line.number)), size::numbers(line)) {
            _ if line.is_comment() => own_notes.push(Note::skipped(line, "a comment")),
            (Some(&(first, ..)), _) if first <= line.number => {
                own_notes.push(Note::at(line, "skipped the text beside the list"))
            }
            (Some(&(.., next)), Some(_)) => blocks[next].numbers.push(*line),
            _ if style.is_some_and(|style| ![Kind::Letter, Kind::Empty].contains(&style.kind)) => return Ok(Vec::new()),
            _ => own_notes.push(Note::skipped(line, "text")),
        }
    }
    notes.extend(own_notes);
    Ok(blocks)
}

/// A lone list of one-character strings, such as `["a", "b"]`, is a row or a column.
pub fn oriented<'t>(mut blocks: Vec<Block<'t>>, options: &ReadOptions) -> Result<Vec<Block<'t>>, Stop> {
    let is_short = |row: &Row| row.words.len() == 1 && is_one_character(row.words[0].text) && !row.has_fields;
    if let [Block { rows, .. }] = &mut blocks[..]
        && rows.len() > 1
        && rows.iter().all(is_short)
    {
        match options.cells.or(options.size.map(|_| Cells::Words)) {
            None => return ask_about_cells(&rows[0].line, options),
            Some(Cells::Words) => *rows = vec![Row { words: rows.iter().map(|row| row.words[0]).collect(), ..rows[0] }],
            Some(Cells::Characters) => {}
        }
    }
    Ok(blocks)
}

fn tokens<'t>(line: &Line<'t>) -> impl Iterator<Item = Line<'t>> + use<'t> {
    let mut rest = line.trim(char::is_whitespace);
    std::iter::from_fn(move || {
        let first = rest.text.chars().next()?;
        let ends_word = |c: char| c.is_whitespace() || c == ',' || OPENING.contains(&c) || CLOSING.contains(&c);
        let string = QUOTES.contains(&first).then(|| rest.text[1..].find(first).map(|end| end + 2)).flatten();
        let (token, after) = rest.split_at(string.or(rest.text.find(ends_word)).unwrap_or(rest.text.len()).max(1));
        rest = after.trim(char::is_whitespace);
        Some(token)
    })
}

/// Whether `bracket` starts a list of rows. A lone list of cells is a row like any other line.
fn opens_rows(bracket: &Line, after: &[Line]) -> bool {
    let text = |index: usize| after.get(index).map_or("", |token| token.text);
    // With a colon, a string is a key.
    let has_row = after.first().is_some_and(is_row) && !text(1).starts_with(':');
    has_row || text(0) == bracket.text || (bracket.text, text(0)) == ("[", "(")
}

/// Takes an item off the front of `rest`. Nothing before a comma is a blank cell.
fn item<'t>(rest: &mut &[Line<'t>], depth: usize) -> Result<Item<'t>, ReadError> {
    let (start, mut items, mut awaits_item) = (rest[0], Vec::new(), true);
    *rest = &rest[1..];
    while start.text.starts_with(OPENING) {
        let unclosed = || start.fault(ReadErrorKind::Mismatch, "this list is never closed; is the file cut short?");
        let next = *rest.first().ok_or_else(unclosed)?;
        match next.text {
            _ if depth == MAX_DEPTH => return miss(&start, "this list lies too deep: a board is a list of rows"),
            "]" | ")" | "}" if items.is_empty() => return miss(&start, "this list is empty"),
            "," | "]" | ")" | "}" => *rest = &rest[1..],
            _ => items.push(item(rest, depth + 1)?),
        }
        if next.text.starts_with(CLOSING) {
            break;
        }
        items.extend((next.text == "," && awaits_item).then(|| Item(next.split_at(0).0, Vec::new())));
        awaits_item = next.text == ",";
    }
    Ok(Item(start, items))
}

fn is_string(token: &Line) -> bool {
    token.text.starts_with(QUOTES)
}

fn unquoted<'t>(token: &Line<'t>) -> Line<'t> {
    token.trim(|c| c.is_whitespace() || QUOTES.contains(&c))
}

/// Whether a token is a string of several cells, if it is not in an inner list.
fn is_row(token: &Line) -> bool {
    let text = unquoted(token).text;
    let is_name = text.contains(char::is_alphabetic) && Kind::of(text, &ReadOptions::default()).is_some();
    is_string(token) && !is_one_character(text) && !is_name
}

/// Whether an item of the outermost list is a board of a set, and not a row.
fn is_board(Item(_, items): &Item, options: &ReadOptions) -> bool {
    let is_long_row = |Item(token, _): &Item| is_row(token) && Kind::of(unquoted(token).text, options).is_none();
    let are_alike = items.len() > 1 && items.iter().all(|item| item.0.text.len() == items[0].0.text.len());
    items.iter().any(|item| !item.1.is_empty()) || are_alike && items.iter().any(is_long_row)
}

fn rows<'t>(list @ Item(_, items): &Item<'t>) -> Result<Vec<Row<'t>>, ReadError> {
    let row = |Item(start, cells): &Item<'t>| match cells.last() {
        Some(last) => {
            Ok(Row { line: last.0, words: cells.iter().map(|cell| unquoted(&cell.0)).collect(), has_fields: true })
        }
        None => miss(start, "this is no list of cells, as the rows beside it are"),
    };
    let are_short = items.iter().all(|item| unquoted(&item.0).text.chars().count() == 1);
    if !items.is_empty()
        && items.iter().all(|item| is_string(&item.0))
        && (are_short || items.iter().any(|item| is_row(&item.0)))
    {
        return Ok(items.iter().map(|item| row_of_words(unquoted(&item.0))).collect());
    }
    if items.iter().all(|item| item.1.is_empty()) { Ok(vec![row(list)?]) } else { items.iter().map(row).collect() }
}
