//! What a character or a word means in a cell.
use crate::formats::options::{Cells, ReadOptions};
use crate::formats::text::whole_number;

/// A larger number is several tiles, unless `--cells words` says otherwise.
const LARGEST_COLOUR: i64 = 99;
const EMPTY_CHARACTERS: &str = "-._–—−";
const EMPTY_WORDS: [&str; 6] = ["", "empty", "blank", "none", "null", "nan"];
const COLOUR_NAMES: [&str; 22] = [
    "red", "green", "blue", "yellow", "purple", "orange", "pink", "cyan", "magenta", "violet", "indigo", "brown",
    "black", "white", "grey", "gray", "teal", "lime", "gold", "silver", "aqua", "navy",
];
const EMOJI: &str = "🟥🟧🟨🟩🟦🟪🟫⬛⬜🔴🟠🟡🟢🔵🟣🟤⚫⚪❤🧡💛💚💙💜🤎🖤🤍🩷🩵🩶🔶🔷";

/// Symbols that are not letters or digits become colours in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Empty,
    /// In lower case.
    Letter(char),
    Number(i64),
    /// Any other character or word, in lower case.
    Word(String),
}

/// The tiles of one board are all of one kind, but for the case of its letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Empty,
    Number,
    Small,
    Capital,
    /// Letters of both cases.
    Letter,
    Name,
    Emoji,
}

impl Kind {
    /// `None` if `text` is no cell.
    pub fn of(text: &str, options: &ReadOptions) -> Option<Kind> {
        match Symbol::of(text, options) {
            Symbol::Empty => Some(Kind::Empty),
            Symbol::Number(..=LARGEST_COLOUR) => Some(Kind::Number),
            Symbol::Number(_) if options.cells == Some(Cells::Words) => Some(Kind::Number),
            _ if options.cells == Some(Cells::Words) => Some(Kind::Name),
            Symbol::Letter(small) => Some(if text.starts_with(small) { Kind::Small } else { Kind::Capital }),
            Symbol::Word(word) if COLOUR_NAMES.contains(&word.as_str()) => Some(Kind::Name),
            Symbol::Word(word) if is_one_character(&word) && EMOJI.contains(&word) => Some(Kind::Emoji),
            _ => None,
        }
    }

    /// The kind of these cells and one more, if there is one.
    pub fn with(self, text: &str, options: &ReadOptions) -> Option<Kind> {
        self.and(Kind::of(text, options)?)
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Kind::Small | Kind::Capital | Kind::Letter)
    }

    /// The kind of a board that has cells of both kinds, if there can be one.
    pub fn and(self, other: Kind) -> Option<Kind> {
        match (self, other) {
            (Kind::Empty, kind) | (kind, Kind::Empty) => Some(kind),
            _ if self == other => Some(self),
            _ => (self.is_letter() && other.is_letter()).then_some(Kind::Letter),
        }
    }
}

impl Symbol {
    pub fn of(text: &str, options: &ReadOptions) -> Symbol {
        let symbol = Symbol::plain(text);
        if options.empty.as_ref().is_some_and(|empty| Symbol::plain(empty) == symbol) { Symbol::Empty } else { symbol }
    }

    fn plain(text: &str) -> Symbol {
        match *text.as_bytes() {
            [digit @ b'0'..=b'9'] => Symbol::Number((digit - b'0').into()),
            [letter] if letter.is_ascii_alphabetic() => Symbol::Letter(letter.to_ascii_lowercase().into()),
            _ if is_one_character(text) && EMPTY_CHARACTERS.contains(text) => Symbol::Empty,
            _ if EMPTY_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text)) => Symbol::Empty,
            // NumPy prints a whole float as `1.`.
            _ => match whole_number(text.strip_suffix('.').unwrap_or(text)) {
                Some(-1) => Symbol::Empty,
                Some(number @ 0..) if text.starts_with(char::is_numeric) => Symbol::Number(number),
                _ => Symbol::Word(text.to_lowercase()),
            },
        }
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

pub fn is_one_character(text: &str) -> bool {
    text.chars().nth(1).is_none()
}
