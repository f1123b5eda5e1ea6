//! What a character or a word means in a cell.
use crate::formats::options::{Cells, ReadOptions};
use crate::formats::text::whole_number;
use crate::game::paints::paint_named;

/// A larger number is several tiles, unless each word is said to be one.
const LARGEST_COLOUR: i64 = 99;
const EMPTY: [&str; 15] =
    ["", " ", "-", ".", "_", "–", "—", "−", "empty", "blank", "none", "null", "nil", "nan", "n/a"];

/// Letters and words are in lower case. Symbols that are not all letters or all digits become colours in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Empty,
    Letter(char),
    Number(i64),
    Word(String),
}

impl Symbol {
    pub fn of(text: &str) -> Symbol {
        match *text.as_bytes() {
            [digit @ b'0'..=b'9'] => Symbol::Number((digit - b'0').into()),
            [letter] if letter.is_ascii_alphabetic() => Symbol::Letter(letter.to_ascii_lowercase().into()),
            _ if EMPTY.iter().any(|empty| empty.eq_ignore_ascii_case(text)) => Symbol::Empty,
            _ if text.eq_ignore_ascii_case("gray") => Symbol::Word("grey".into()),
            // NumPy prints a whole float as `1.`.
            _ => match whole_number(text.strip_suffix('.').unwrap_or(text)) {
                Some(-1) => Symbol::Empty,
                Some(number @ 0..) if text.starts_with(char::is_numeric) => Symbol::Number(number),
                _ => Symbol::Word(text.to_lowercase()),
            },
        }
    }

    pub fn is_empty(&self, options: &ReadOptions) -> bool {
        *self == Symbol::Empty || options.empty.as_ref().is_some_and(|empty| Symbol::of(empty) == *self)
    }
}

impl std::fmt::Display for Symbol {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Symbol::Empty => f.write_str("-"),
            Symbol::Letter(letter) => write!(f, "{letter}"),
            Symbol::Number(number) => write!(f, "{number}"),
            Symbol::Word(word) => write!(f, "{word:.20}"),
        }
    }
}

/// The tiles of one board are all of one kind, but for the case of its letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Empty,
    MixedCase,
    Small,
    Capital,
    Number,
    Name,
    ColouredEmoji,
    Shape,
}

impl Kind {
    /// `None` if `text` is no cell.
    pub fn of(text: &str, options: &ReadOptions) -> Option<Kind> {
        let is_shape = |c| matches!(c, '■'..='➿' | '⬀'..='⯿' | '🌀'..='🏺' | '🐀'..='🫿');
        match Symbol::of(text) {
            symbol if symbol.is_empty(options) => Some(Kind::Empty),
            _ if options.cells == Some(Cells::Words) => Some(Kind::Name),
            Symbol::Number(..=LARGEST_COLOUR) => Some(Kind::Number),
            Symbol::Letter(small) => Some(if text.starts_with(small) { Kind::Small } else { Kind::Capital }),
            Symbol::Word(word) if paint_named(&word).is_some() => {
                Some(if word.is_ascii() { Kind::Name } else { Kind::ColouredEmoji })
            }
            _ => text.parse().is_ok_and(is_shape).then_some(Kind::Shape),
        }
    }

    /// The kind of all these cells, if they have one.
    pub fn of_all(cells: &[&str], options: &ReadOptions) -> Option<Kind> {
        cells.iter().try_fold(Kind::Empty, |kind, cell| kind.and(Kind::of(cell, options)?))
    }

    /// The kind of a board that has cells of both kinds, if there can be one.
    pub fn and(self, other: Kind) -> Option<Kind> {
        match (self, other) {
            (Kind::Empty, kind) | (kind, Kind::Empty) => Some(kind),
            _ if self == other => Some(self),
            _ => (self.is_letter() && other.is_letter()).then_some(Kind::MixedCase),
        }
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Kind::Small | Kind::Capital | Kind::MixedCase)
    }
}
