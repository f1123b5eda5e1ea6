//! From text to a row of cells for each line that is not blank.
use super::symbol::Kind;
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::note::Note;
use crate::formats::numbered::too_large;
use crate::formats::options::{Cells, ReadOptions};
use crate::formats::text::{Line, is_separator, lines, unquoted};
use crate::game::MAX_SIDE;

/// The largest board, on one line.
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
/// The one that most lines hold parts the fields, and of equals the last.
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// What parts a row's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Split {
    Characters,
    Words,
    Fields(char),
}

/// A line or a list, taken apart. It may yet prove to be no row of a board.
pub struct Row<'t> {
    pub line: Line<'t>,
    pub split: Split,
    pub cells: Box<[&'t str]>,
    /// The kind of all its cells, if they have one.
    pub kind: Option<Kind>,
}

impl<'t> Row<'t> {
    pub fn new(line: Line<'t>, split: Split, cells: impl IntoIterator<Item = &'t str>, options: &ReadOptions) -> Self {
        let cells: Box<[_]> = cells.into_iter().take(MAX_CELLS + 1).collect();
        Row { line, split, kind: Kind::of_all(&cells, options), cells }
    }

    /// The row whose cells are the words of `text`, or the characters of its one word.
    pub fn of_words(line: Line<'t>, text: &'t str, options: &ReadOptions) -> Self {
        let text = text.trim_matches(is_separator);
        // One kind of separator parts them, so that `1 1; 2 2` is no row.
        let mark = [';', ','].into_iter().find(|&mark| text.contains(mark));
        let parts = text.split(|c: char| mark.map_or(c.is_whitespace() || c == '|', |mark| c == mark));
        let words = Vec::from_iter(parts.filter(|word| mark.is_some() || !word.is_empty()).take(MAX_CELLS + 1));
        let is_numbered = |label: &str| label.starts_with(char::is_numeric) && mark.is_none();
        match (options.cells, &words[..]) {
            (Some(Cells::Characters), _) | (None, [_]) => {
                Row::new(line, Split::Characters, words.into_iter().map(unquoted).flat_map(characters), options)
            }
            // The label keeps the space after it, so that it is never taken for a tile.
            (None, [label, word]) if is_numbered(label) && word.len() > 1 && Kind::of(word, options).is_none() => {
                Row::new(
                    line,
                    Split::Words,
                    [&text[..text.len() - word.len()]].into_iter().chain(characters(word)),
                    options,
                )
            }
            _ => Row::new(line, Split::Words, words.into_iter().map(unquoted), options),
        }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    pub fn is_mostly_cells(&self, options: &ReadOptions) -> bool {
        2 * self.cells.iter().filter_map(|cell| Kind::of(cell, options)).count() > self.width()
    }

    /// Whether the two have as many cells, parted in the same way.
    pub fn is_like(&self, other: &Row) -> bool {
        (self.split, self.width()) == (other.split, other.width())
    }
}

pub fn rows<'t>(text: &'t str, options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Vec<Row<'t>>, ReadError> {
    let has_spaces = options.empty.as_deref() == Some(" ");
    let is_filled = |line: &Line| line.text.contains(|c: char| c == '\t' || has_spaces || !c.is_whitespace());
    // In `a,#,b` and `a # b` the mark is a cell.
    let is_word = |word: Line| Kind::of(word.text, options).is_none() && word.text.contains(char::is_alphanumeric);
    let is_comment = |rest: &Line| options.empty.as_deref() != Some("#") && rest.words().any(is_word);
    let parted = || lines(text).filter(is_filled).map(|line| line.split_comment_if(is_comment));
    notes.extend(parted().filter_map(|(_, comment)| Some(Note::skipped(&comment?, "a comment"))));
    let filled = || parted().map(|(line, _)| line);
    if has_spaces {
        let widths = filled().filter(|line| !line.is_comment()).map(|line| line.text.chars().count());
        let width = widths.max().unwrap_or(0).min(MAX_SIDE + 1);
        let padded = |line: Line<'t>| characters(line.text).chain(std::iter::repeat(line.end())).take(width);
        return Ok(filled().map(|line| Row::new(line, Split::Characters, padded(line), options)).collect());
    }
    let holders = |delimiter: &char| filled().filter(|line| unframed(line).contains(*delimiter)).count();
    let delimiter = DELIMITERS.into_iter().max_by_key(holders).unwrap_or(',');
    // The space keeps the csv crate from passing over a line that is empty inside its frame.
    let table: String = filled().flat_map(|line| [unframed(&line), " \n"]).collect();
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.delimiter(delimiter as u8).has_headers(false).flexible(true).from_reader(table.as_bytes());
    let mut record = csv::StringRecord::new();
    let row = |line: Line<'t>| {
        let parts = || unframed(&line).split(delimiter);
        if let (Some(extra), Some(_)) = (parts().nth(MAX_SIDE), parts().nth(MAX_CELLS)) {
            return Err(line.part(extra).fault(ReadErrorKind::TooLarge, too_large("columns")));
        }
        reader.read_record(&mut record).map_err(|error| line.error(error))?;
        if record.as_slice().contains('\n') {
            return Err(line.error("a quote opens in this line, and does not close in it"));
        }
        let mut parts = parts();
        let fields = record.iter().filter_map(|field| parts.nth(field.matches(delimiter).count())).map(unquoted);
        let row = Row::new(line, Split::Fields(delimiter), fields, options);
        // Delimiters may only pad or frame a row of words, as in `a a b,,` and `1 | a a b`.
        let most_filled = if delimiter == '|' { 2 } else { 1 };
        let is_padding = row.kind.is_none() && row.cells.iter().filter(|cell| !cell.is_empty()).count() <= most_filled;
        let is_table = row.width() > 1 || line.text.trim_start().starts_with("| ");
        let of_words = (is_padding || !is_table).then(|| Row::of_words(line, unframed(&line), options));
        Ok(of_words.filter(|words| !is_table || words.width() > row.width().min(2)).unwrap_or(row))
    };
    filled().map(row).collect()
}

/// The line without the bars of a table's frame, the brackets of a list that it holds alone, or tabs that indent it.
fn unframed<'t>(line: &Line<'t>) -> &'t str {
    let (text, listed) = (line.text.trim(), line.text.trim_matches(|c: char| c.is_whitespace() || c == ','));
    let inside = |(open, close): (char, char)| listed.strip_prefix(open)?.strip_suffix(close);
    let is_indented = !text.contains('\t') && Kind::of(text, &ReadOptions::default()).is_none();
    let frames = [('|', '|'), ('[', ']'), ('(', ')'), ('{', '}')];
    frames.into_iter().find_map(inside).unwrap_or(if is_indented { text } else { line.text })
}

fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}
