//! Lines, their parts and their words, each of which knows its place in the file.
use crate::formats::error::{ReadError, ReadErrorKind};

const COMMENT_MARKS: [&str; 2] = ["#", "//"];

/// A line of a file, a part of one such as a word, or the text from some place on.
#[derive(Clone, Copy, Debug)]
pub struct Line<'t> {
    pub number: usize,
    pub text: &'t str,
    /// Where `text` starts in `whole`: in characters, from 1.
    column: usize,
    whole: &'t str,
}

/// Quotes count, because spreadsheets put them around cells.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

/// Separators, and the punctuation of tables and lists.
pub fn parts_words(c: char) -> bool {
    is_separator(c) || matches!(c, '|' | '\'' | '[' | ']' | '(' | ')' | '{' | '}')
}

impl<'t> Line<'t> {
    pub fn new(number: usize, text: &'t str) -> Line<'t> {
        Line { number, text, column: 1, whole: text }
    }

    /// An error that points at the start of this text.
    pub fn error(&self, cause: impl ToString) -> ReadError {
        ReadError::new(cause).at(self.number, self.column, self.whole)
    }

    pub fn fault(&self, kind: ReadErrorKind, cause: impl ToString) -> ReadError {
        self.error(cause).of_kind(kind)
    }

    /// Enough of the text to know it by.
    pub fn excerpt(&self) -> String {
        let text = self.text.trim();
        text.char_indices().nth(40).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
    }

    /// The text before byte `offset`, and the text from there on.
    pub fn split_at(&self, offset: usize) -> (Line<'t>, Line<'t>) {
        let (before, after) = self.text.split_at(offset);
        (Line { text: before, ..*self }, Line { text: after, column: self.column + before.chars().count(), ..*self })
    }

    /// The text up to the end of `part`, which is a slice of it, is dropped. The result is that part and the rest.
    pub fn split_after(&self, part: &'t str) -> (Line<'t>, Line<'t>) {
        let offset = (part.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize);
        let before = &self.text[..offset];
        let from_part = match before.rfind('\n') {
            Some(newline) => {
                let number = self.number + before.matches('\n').count();
                Line::new(number, &self.text[newline + 1..]).split_at(offset - newline - 1).1
            }
            None => self.split_at(offset).1,
        };
        from_part.split_at(part.len())
    }

    /// Where `part`, which is a slice of the text, stands.
    pub fn part(&self, part: &'t str) -> Line<'t> {
        self.split_after(part).0
    }

    /// The text up to `rest`, which is an end of it.
    pub fn before(&self, rest: &Line) -> Line<'t> {
        Line { text: &self.text[..self.text.len() - rest.text.len()], ..*self }
    }

    /// The parts between the characters that `is_break` picks, blank ones too.
    pub fn split<F: Fn(char) -> bool>(&self, is_break: F) -> impl Iterator<Item = Line<'t>> + use<'t, F> {
        let mut next = *self;
        self.text.split(is_break).map(move |text| {
            let part = Line { text, ..next };
            next.column += text.chars().count() + 1;
            part
        })
    }

    /// The runs of characters between separators.
    pub fn words(&self) -> impl Iterator<Item = Line<'t>> + use<'t> {
        self.split(parts_words).filter(|part| !part.text.is_empty())
    }

    pub fn is_blank(&self) -> bool {
        self.words().next().is_none()
    }

    /// The line's words, if all are whole numbers.
    pub fn numbers(&self) -> Option<Vec<i64>> {
        self.words().map(|word| whole_number(word.text)).collect()
    }

    pub fn is_comment(&self) -> bool {
        let text = self.text.trim_start_matches(is_separator);
        COMMENT_MARKS.iter().chain(&["```", "%"]).any(|mark| text.starts_with(mark))
    }

    /// The text before a comment that ends the line, and that comment, if `is_comment` agrees that it is one.
    pub fn split_comment_if(&self, is_comment: impl Fn(&Line) -> bool) -> (Line<'t>, Option<Line<'t>>) {
        let starts = COMMENT_MARKS.iter().flat_map(|mark| self.text.match_indices(mark)).map(|(start, _)| start);
        // `#1` numbers a title.
        let is_number = |start: usize| self.text[start + 1..].starts_with(char::is_numeric);
        let start = starts.filter(|&start| self.text[..start].ends_with(parts_words) && !is_number(start)).min();
        let start = start.filter(|&start| !self.is_comment() && self.text[start..].contains(char::is_alphanumeric));
        let parts = start.map(|start| self.split_at(start)).filter(|(_, rest)| is_comment(rest));
        parts.map_or((*self, None), |(before, comment)| (before, Some(comment)))
    }

    /// The empty slice after its last character that is no space.
    pub fn end(&self) -> &'t str {
        let text = self.text.trim_end();
        &text[text.len()..]
    }

    /// Whether this is a line drawn across a table, such as `|---|:-:|` or `+---+`.
    pub fn is_table_rule(&self) -> bool {
        let text = self.text.trim();
        let is_drawn = text.chars().all(|c| "|+-=: \t".contains(c)) && text.contains(['|', '+']);
        is_drawn && ["--", ":-", "-:", "==", "+-"].iter().any(|stroke| text.contains(stroke))
    }
}

/// `7`, or `7.0` and `7.000e+00` as spreadsheets and NumPy write it. `7.000` could be thousands.
pub fn whole_number(text: &str) -> Option<i64> {
    if text.contains('+') && text.contains(['e', 'E']) {
        let number: f64 = text.parse().ok()?;
        return (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64);
    }
    [".0", ".00"].iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(text).parse().ok()
}

pub fn unquoted(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'')
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.lines()).map(|(number, text)| Line::new(number, text))
}

/// The lines that hold more than separators.
pub fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).filter(|line| !line.is_blank())
}
