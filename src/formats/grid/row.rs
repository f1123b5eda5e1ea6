//! A line or a list taken apart into words, and what it is when it is seen alone.
use super::symbol::{Kind, Symbol};
use crate::formats::options::{Cells, ReadOptions};
use crate::formats::text::Line;

#[derive(Clone, Debug)]
pub struct Row<'t> {
    pub line: Line<'t>,
    /// Its words, or its fields, blank ones too.
    pub words: Vec<Line<'t>>,
    /// Whether a table or a list marks each word off, so that even a lone `10` is one cell.
    pub has_fields: bool,
}

/// How a line that is made of cells spells them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    pub kind: Kind,
    /// Whether each character is a cell.
    pub is_packed: bool,
    /// Whether the first word is no such cell, and could be the row's label.
    pub has_label: bool,
    pub width: usize,
}

impl<'t> Row<'t> {
    pub fn texts(&self) -> impl Iterator<Item = &'t str> {
        self.words.iter().map(|word| word.text)
    }

    pub fn is_blank(&self) -> bool {
        self.texts().all(str::is_empty)
    }

    pub fn has_blank_field_inside(&self) -> bool {
        self.texts().skip_while(|word| !word.is_empty()).any(|word| !word.is_empty())
    }

    pub fn is_rule(&self) -> bool {
        self.line.is_table_rule()
    }

    /// Whether each character is a cell, once the first `skip` words are gone.
    pub fn is_packed(&self, skip: usize, options: &ReadOptions) -> bool {
        match (options.cells, &self.words[skip..]) {
            (Some(cells), _) => cells == Cells::Characters,
            (None, [word]) => !self.has_fields || Kind::of(word.text, options).is_none(),
            (None, _) => false,
        }
    }

    pub fn cells(&self, skip: usize, is_packed: bool, options: &ReadOptions) -> impl Iterator<Item = Line<'t>> {
        let words = &self.words[skip..];
        let is_hole = move |word: &Line| words.len() > 1 && Symbol::of(word.text, options) == Symbol::Empty;
        words.iter().flat_map(move |word| word.pieces(is_packed && !is_hole(word)))
    }

    /// `None` unless the line is made of cells of one kind, perhaps after a label.
    pub fn style(&self, options: &ReadOptions) -> Option<Style> {
        let style = |skip: usize| {
            let is_packed = self.is_packed(skip, options);
            let add =
                |(kind, width): (Kind, usize), cell: Line| Some((kind.and(Kind::of(cell.text, options)?)?, width + 1));
            let (kind, width) = self.cells(skip, is_packed, options).try_fold((Kind::Empty, 0), add)?;
            Some(Style { kind, is_packed, has_label: skip > 0, width })
        };
        style(0).or_else(|| self.words.get(1).and(ordinal(self.words[0].text)).and_then(|_| style(1)))
    }

    /// The number of columns that the line counts, after any word or blank field for the corner.
    pub fn counted_columns(&self) -> Option<usize> {
        let labels = |corner: usize| {
            let words = &self.words[corner..];
            let labels = || words.iter().map(|word| word.text);
            if are_counting(labels()) {
                return Some(words.len());
            }
            let [ruler] = words else { return None };
            let marks = || ruler.text.split_inclusive(|_| true);
            (corner == 0 && are_counting(marks())).then(|| marks().count())
        };
        let corner = self.words[0].text;
        let is_corner = ordinal(corner).is_none() || ["x", "y"].contains(&corner);
        labels(0).or_else(|| labels(1).filter(|&count| corner.is_empty() || is_corner && count > 1))
    }
}

/// The number in a label such as `3`, `3:`, `c3`, `Row 3` or `C`, with the name before it. Letters count from 1.
fn ordinal(label: &str) -> Option<(Option<&str>, usize)> {
    let label = label.trim_end_matches([':', '.', ')']).trim_matches('*');
    let name = label.trim_end_matches(|c: char| c.is_ascii_digit());
    let place = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a') + 1;
    match (&label[name.len()..], label.as_bytes()) {
        ("", &[letter]) if letter.is_ascii_alphabetic() => Some((None, place(letter))),
        ("", &[first @ b'A'..=b'B', second @ b'A'..=b'Z']) => Some((None, 26 * place(first) + place(second))),
        (digits, _) if digits.len() > 2 || digits.len() == 2 && digits.starts_with('0') && name.is_empty() => None,
        (digits, _) if name.chars().all(|c| c.is_alphabetic() || "_ ".contains(c)) => {
            Some((Some(name), digits.parse().ok()?))
        }
        _ => None,
    }
}

/// Whether `labels` count up from 0, 1 or A, as `1 2 3`, `A B C` and `c0 c1 c2` do.
pub fn are_counting<'t>(labels: impl Iterator<Item = &'t str>) -> bool {
    let mut ordinals = labels.map(ordinal);
    let Some(Some((name, first @ 0..=1))) = ordinals.next() else { return false };
    (first + 1..).zip(ordinals).all(|(number, found)| found == Some((name, number)))
}
