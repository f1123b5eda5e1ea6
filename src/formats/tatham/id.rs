//! Game IDs of Simon Tatham's Same Game: `WxHcNsS:` and then the cells by rows, with commas between.
use crate::formats::board_file::{BoardFile, OwnRules};
use crate::formats::error::ReadError;
use crate::formats::note::Note;
use crate::formats::numbered;
use crate::formats::options::Format;
use crate::formats::text::{Line, filled_lines, is_separator};
use crate::game::{Board, Polynomial, Rules};

/// What stands before the colon of a game ID.
pub struct Parameters {
    width: usize,
    height: usize,
    colours: usize,
    offset: usize,
}

/// Takes `letter` and the number after it off the front of `text`.
fn take_number(text: &mut &str, letter: &str) -> Option<usize> {
    let rest = text.strip_prefix(letter)?;
    let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let number = digits.parse().ok()?;
    *text = rest;
    Some(number)
}

impl Parameters {
    pub fn parse(text: &str) -> Option<Parameters> {
        let lower = text.trim_matches(is_separator).to_lowercase();
        let mut rest = lower.as_str();
        let width = take_number(&mut rest, "")?;
        let height = take_number(&mut rest, "x").unwrap_or(width);
        let colours = take_number(&mut rest, "c").unwrap_or(3);
        let offset = take_number(&mut rest, "s").unwrap_or(2);
        matches!(rest, "" | "r").then_some(Parameters { width, height, colours, offset })
    }

    /// The board whose cells are the words of `lines`. A fault of the whole board points at `start`.
    pub fn board<'t>(&self, start: &Line, lines: impl IntoIterator<Item = Line<'t>>) -> Result<Board, ReadError> {
        if !(1..=2).contains(&self.offset) {
            return Err(start.error("the scoring system after `s` is 1 or 2"));
        }
        let cell = |word: Line| {
            let cause = || format!("`{:.40}` is not a colour from 1 to {}, or 0 for empty", word.text, self.colours);
            word.text.parse().ok().filter(|&cell| cell <= self.colours).ok_or_else(|| word.error(cause()))
        };
        let cells = lines.into_iter().flat_map(|line| line.words()).map(cell).collect::<Result<Vec<_>, _>>()?;
        numbered::board(self.height, self.width, &cells).map_err(|error| error.at(start.number, 1, start.text))
    }

    pub fn file(&self, board: Board, notes: Vec<Note>) -> BoardFile {
        let scoring = Rules::moves_only(Polynomial::square(self.offset as i64));
        let scoring = Rules { clear_first: true, ..scoring };
        let rules = OwnRules { scoring: Some(scoring), min_group: None };
        BoardFile::of_one(board, Format::Tatham, rules, notes)
    }
}

/// The line on which a game ID starts.
fn find(text: &str) -> Option<(Line<'_>, Parameters)> {
    let colons = text.matches(':').count();
    filled_lines(text).take(4).find_map(|line| {
        let (head, cells) = line.text.split_once([':', '#'])?;
        // A bare number before a colon is more often a row's label or a time of day.
        let is_marked = head.contains(char::is_alphabetic) || colons == 1 && cells.contains(',');
        let cells_follow = cells.trim_start().starts_with(|c: char| c.is_ascii_digit());
        Some((line, Parameters::parse(head).filter(|_| is_marked && cells_follow)?))
    })
}

pub fn recognises(text: &str) -> bool {
    find(text).is_some()
}

pub fn read(text: &str) -> Result<BoardFile, ReadError> {
    let missing = || ReadError::at_offset(text, 0, "a game ID looks like `10x10c3s2:1,1,3,…`");
    let (start, parameters) = find(text).ok_or_else(missing)?;
    let Some(colon) = start.text.find(':') else {
        return Err(start.error("a random seed holds no board: copy the ID from Game > Specific instead"));
    };
    let is_text = |line: &Line| {
        let is_prose = line.text.trim_start().starts_with(char::is_alphabetic);
        line.number < start.number || line.is_comment() || is_prose
    };
    let others = filled_lines(text).filter(|line| line.number != start.number);
    let (skipped, later): (Vec<Line>, Vec<Line>) = others.partition(is_text);
    let board = parameters.board(&start, std::iter::once(start.split_at(colon + 1).1).chain(later))?;
    Ok(parameters.file(board, skipped.iter().map(|line| Note::skipped(line, "text")).collect()))
}
