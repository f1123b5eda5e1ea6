//! A line or a list taken apart into words, and what it is when it is seen alone.
use super::symbol::Kind;
use crate::formats::options::{Cells, ReadOptions};
use crate::formats::text::Line;

#[derive(Clone, Debug)]
pub struct Row<'t> {
    pub line: Line<'t>,
    /// Its words, or its fields, blank ones too.
    pub words: std::rc::Rc<[Line<'t>]>,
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

impl Style {
    /// Whether the line could be a move.
    pub fn is_pair(self) -> bool {
        (self.kind, self.is_packed, self.width) == (Kind::Number, false, 2)
    }
}

impl<'t> Row<'t> {
    pub fn texts(&self) -> impl DoubleEndedIterator<Item = &'t str> {
        self.words.iter().map(|word| word.text)
    }

    pub fn is_blank(&self) -> bool {
        self.texts().all(str::is_empty)
    }

    /// The row without its first word, if that could be its label.
    pub fn unlabelled(&self) -> Option<Row<'t>> {
        self.words.get(1).and(ordinal(self.words[0].text)).map(|_| Row { words: self.words[1..].into(), ..*self })
    }

    pub fn is_packed(&self, options: &ReadOptions) -> bool {
        match (options.cells, &*self.words) {
            (Some(cells), _) => cells == Cells::Characters,
            (None, words) => words.len() == 1 && (!self.has_fields || Kind::of(words[0].text, options).is_none()),
        }
    }

    pub fn cells(&self, is_packed: bool, options: &ReadOptions) -> impl Iterator<Item = Line<'t>> {
        let is_hole = |word: &Line| self.words.len() > 1 && Kind::of(word.text, options) == Some(Kind::Empty);
        self.words.iter().flat_map(move |word| word.pieces(is_packed && !is_hole(word)))
    }

    pub fn width(&self, options: &ReadOptions) -> usize {
        self.cells(self.is_packed(options), options).count()
    }

    /// `None` unless the line is made of cells of one kind, perhaps after a label.
    pub fn style(&self, options: &ReadOptions) -> Option<Style> {
        let style = |row: &Row, has_label| {
            let is_packed = row.is_packed(options);
            let kind =
                row.cells(is_packed, options).try_fold(Kind::Empty, |kind, cell| kind.with(cell.text, options))?;
            Some(Style { kind, is_packed, has_label, width: row.width(options) })
        };
        style(self, false).or_else(|| style(&self.unlabelled()?, true))
    }

    /// The number of columns that the line counts, after any word or blank field for the corner.
    pub fn counted_columns(&self) -> Option<usize> {
        let first = self.words[0].text;
        let is_corner = first.is_empty() || self.words.len() > 2 && (ordinal(first).is_none() || "xy".contains(first));
        let ruler = || count(first.split_inclusive(|_| true)).filter(|_| self.words.len() == 1);
        count(self.texts().skip(is_corner.into())).or_else(ruler)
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

/// The number of `labels`, if they count up from 0, 1 or A, as `1 2 3`, `A B C` and `c0 c1 c2` do.
pub fn count<'t>(labels: impl Iterator<Item = &'t str>) -> Option<usize> {
    let mut ordinals = labels.map(ordinal);
    let (name, first) = ordinals.next()?.filter(|&(_, first)| first < 2)?;
    ordinals.try_fold(1, |count, next| (next? == (name, first + count)).then_some(count + 1))
}
