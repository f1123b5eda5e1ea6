//! From text to lines of words or fields.
use super::row::Row;
use super::symbol::{Kind, is_one_character};
use crate::formats::error::ReadError;
use crate::formats::note::Note;
use crate::formats::options::ReadOptions;
use crate::formats::text::{Line, is_separator, lines};

pub const QUOTES: [char; 2] = ['"', '\''];
/// Of those that as many lines hold, the last one parts the fields.
const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// The lines that hold more than spaces, without the comments at their ends.
pub fn without_end_comments<'t>(text: &'t str, options: &ReadOptions, notes: &mut Vec<Note>) -> Vec<Line<'t>> {
    let code = |line: Line<'t>| match line.split_comment() {
        (code, Some(comment))
            if options.empty.as_deref() != Some("#") && !comment.text[1..].starts_with([',', ';', '\t', '\'']) =>
        {
            notes.push(Note::skipped(&comment, "a comment"));
            code
        }
        _ => line,
    };
    lines(text).map(code).filter(|line| line.text.contains(|c: char| c == '\t' || !c.is_whitespace())).collect()
}

pub fn rows<'t>(lines: &[Line<'t>]) -> Result<Vec<Row<'t>>, ReadError> {
    let insides: Vec<Line> = lines.iter().map(unframed).collect();
    // Tabs around more than one cell only indent it.
    let is_indented = |text: &str| !text.trim().contains('\t') && !is_cell(text.trim());
    let texts: Vec<&str> = insides
        .iter()
        .map(|line| line.text)
        .map(|text| if text.contains('\t') && is_indented(text) { text.trim() } else { text })
        .collect();
    let holders = |delimiter: &u8| texts.iter().filter(|text| text.as_bytes().contains(delimiter)).count();
    let delimiter = DELIMITERS.into_iter().filter(|delimiter| holders(delimiter) > 0).max_by_key(holders);
    let Some(delimiter) = delimiter else {
        return Ok(lines.iter().zip(insides).map(|(line, inside)| row(*line, vec![inside])).collect());
    };
    // The space keeps the csv crate from passing over a line that is empty inside its frame.
    let table: String = insides.iter().flat_map(|line| [line.text, " \n"]).collect();
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(table.as_bytes());
    let mut record = csv::StringRecord::new();
    let row_of = |(line, inside): (&Line<'t>, &Line<'t>)| {
        reader.read_record(&mut record).map_err(|error| line.error(1, error))?;
        if record.as_slice().contains('\n') {
            return Err(line.error(1, "a quote opens in this line, and does not close in it"));
        }
        Ok(row(*line, places(inside, &record, delimiter.into())))
    };
    lines.iter().zip(&insides).map(row_of).collect()
}

/// The line without the bars of a table's frame, or the brackets of a list that it holds alone.
fn unframed<'t>(line: &Line<'t>) -> Line<'t> {
    let text = line.trim(|c| c.is_whitespace() || c == ',');
    let is_framed = |&(open, close): &(char, char)| text.text.strip_prefix(open).is_some_and(|it| it.ends_with(close));
    if ![('|', '|'), ('[', ']'), ('(', ')'), ('{', '}')].iter().any(is_framed) {
        return *line;
    }
    text.split_at(text.text.len() - 1).0.split_at(1).1
}

/// Where each field of `record` stands in `line`.
fn places<'t>(line: &Line<'t>, record: &csv::StringRecord, delimiter: char) -> Vec<Line<'t>> {
    let mut rest = *line;
    let place = |field: &str| {
        let end = rest.text.match_indices(delimiter).nth(field.matches(delimiter).count());
        let (place, after) = rest.split_at(end.map_or(rest.text.len(), |(end, _)| end));
        rest = after.split_at(after.text.len().min(1)).1;
        place
    };
    record.iter().map(place).collect()
}

/// A row of `fields`, unless they only pad or frame a row of words, as in `a a b,,` and `1 | a a b`.
fn row<'t>(line: Line<'t>, mut fields: Vec<Line<'t>>) -> Row<'t> {
    let is_table = fields.len() > 1 || line.text.trim_start().starts_with("| ");
    fields.iter_mut().for_each(|field| *field = field.trim(is_padding));
    let filled: Vec<Line> = fields.iter().filter(|field| !field.text.is_empty()).take(3).copied().collect();
    let holds_cells = |field: &Line| words(field).filter(|word| is_one_character(word.text)).nth(1).is_some();
    let is_packed = |field: &Line| field.text.len() > 2 && !is_cell(field.text);
    let are_words = match &filled[..] {
        [only] => !is_table || holds_cells(only) || is_packed(only) && fields[0].text == only.text,
        [label, last] => !holds_cells(label) && holds_cells(last),
        _ => false,
    };
    let words: Vec<Line> = filled.iter().filter(|_| are_words).flat_map(words).collect();
    Row { line, has_fields: words.is_empty(), words: if words.is_empty() { fields } else { words }.into() }
}

pub fn row_of_words(line: Line) -> Row {
    row(line, vec![line])
}

fn is_cell(text: &str) -> bool {
    Kind::of(text, &ReadOptions::default()).is_some()
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || QUOTES.contains(&c)
}

/// One kind of separator parts them, so that `1 1; 2 2` is no row.
fn words<'t>(text: &Line<'t>) -> impl Iterator<Item = Line<'t>> + use<'t> {
    let text = text.trim(is_separator);
    let mark = [';', ','].into_iter().find(|&mark| text.text.contains(mark));
    text.split(move |c| mark.map_or(c.is_whitespace(), |mark| c == mark))
        .map(|word| word.trim(is_padding))
        .filter(|word| !word.text.is_empty())
}
