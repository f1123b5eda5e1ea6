//! The boards that a judge sends over a pipe. Just a board's own lines are read, since the judge then waits for a move.
use super::board_file::OwnRules;
use super::boards::parse_board;
use super::error::{ReadError, ReadErrorKind};
use super::options::{Format, Heading, Headings, ReadOptions};
use super::text::{Line, decode};
use crate::game::{Board, MAX_SIDE};
use std::io::{BufRead, Read};
use std::path::Path;

const CODINGAME_SIDE: usize = 15;
const MAX_LINE_BYTES: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Protocol {
    /// Turn after turn: 15 lines of 15 numbers in, with -1 for empty; `x y` out, from 0 at the bottom left
    Codingame,
    /// Once: `rows columns colours` and the rows in; `row column` out, from 0 at the top left
    Clickomania,
}

impl Protocol {
    pub fn rules(self) -> OwnRules {
        OwnRules::of(self.format())
    }

    fn format(self) -> Format {
        if self == Protocol::Codingame { Format::Codingame } else { Format::Clickomania }
    }

    /// The next board, unless the input has ended before it.
    pub fn read_board(self, input: &mut impl BufRead) -> Result<Option<Board>, ReadError> {
        let Some(mut text) = next_line(input)? else { return Ok(None) };
        let lines = self.lines_of_board(&Line::new(1, text.trim_end()))?;
        for read in 1..lines {
            let cause = format!("the input ends after {read} of its {lines} lines");
            let line = next_line(input)?.ok_or_else(|| ReadError::new(cause).of_kind(ReadErrorKind::Mismatch))?;
            if self == Protocol::Codingame {
                check_codingame_row(&Line::new(read + 1, line.trim_end()))?;
            }
            text += &line;
        }

        let headings = Headings::only(if self == Protocol::Clickomania { &[Heading::Size] } else { &[] });
        let (board, _) =
            parse_board(text.as_bytes(), &ReadOptions { format: Some(self.format()), headings, ..Default::default() })?;
        if board.rows() + usize::from(self == Protocol::Clickomania) != lines {
            return Err(ReadError::new("one of its lines is no row of the board"));
        }
        Ok(Some(board))
    }

    fn lines_of_board(self, first: &Line) -> Result<usize, ReadError> {
        match (self, first.numbers().as_deref()) {
            (Protocol::Codingame, _) => check_codingame_row(first).map(|()| CODINGAME_SIDE),
            (_, Some(&[rows, _, _])) if (1..=MAX_SIDE as i64).contains(&rows) => Ok(1 + rows as usize),
            _ => Err(first.error(format!("a board starts with `rows columns colours`, and has 1 to {MAX_SIDE} rows"))),
        }
    }
}

fn check_codingame_row(row: &Line) -> Result<(), ReadError> {
    let is_row = |cells: &Vec<i64>| cells.len() == CODINGAME_SIDE && cells.iter().all(|cell| (-1..=9).contains(cell));
    let cause = || format!("a row is {CODINGAME_SIDE} numbers: a digit for a tile, or -1 for an empty cell");
    row.numbers().filter(is_row).map(drop).ok_or_else(|| row.error(cause()))
}

/// The next line that is not blank, with its line end.
fn next_line(input: &mut impl BufRead) -> Result<Option<String>, ReadError> {
    loop {
        let mut bytes = Vec::new();
        let read = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes);
        match read.map_err(|error| ReadError::io(error, Path::new("-")))? as u64 {
            0 => return Ok(None),
            MAX_LINE_BYTES => {
                let cause = format!("a line is past the limit of {MAX_LINE_BYTES} bytes");
                return Err(ReadError::new(cause).of_kind(ReadErrorKind::TooLarge));
            }
            _ if bytes.trim_ascii().is_empty() => {}
            _ => return Ok(Some(decode(&bytes))),
        }
    }
}
