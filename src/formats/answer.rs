//! Lists of moves: the contest's `.out` format, and other programs' notations.
use super::error::ReadError;
use super::move_list::{MoveList, Pair};
use super::note::Note;
use super::reason::Reason;
use super::text;
use crate::game::named::named_enum;
use crate::game::{Board, Move, Replay, Rules};

named_enum! {
    /// A way of writing moves.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Notation {
        /// The number of moves, then `row column`, from 1 at the top left
        Contest = "contest",
        /// `x y`, from 0 at the bottom left
        Codingame = "codingame",
        /// `row column`, from 0 at the top left
        Clickomania = "clickomania",
        /// Each group's index in reading order: A to Z, then (AA), (AB), ...
        Sgbust = "sgbust",
    }
}

/// Moves, and the notes on what else their file holds.
#[derive(Debug, Default, PartialEq)]
pub struct AnswerFile {
    pub moves: Vec<Move>,
    pub notes: Vec<Note>,
}

impl AnswerFile {
    /// Reads the contest's format.
    pub fn parse(text: &str) -> Result<AnswerFile, ReadError> {
        let list = MoveList::parse(text)?;
        match (list.count, list.first_move) {
            (Some(_), _) => Ok(AnswerFile::of(list, |pair| pair)),
            (None, None) => Err(ReadError::empty("answer")),
            (None, Some(line)) => {
                Err(line.error("an answer starts with the number of moves").because(Reason::NoMoveCount))
            }
        }
    }

    /// Reads opening moves, which are like an answer but may lack the count.
    pub fn parse_opening(text: &str) -> Result<AnswerFile, ReadError> {
        Ok(AnswerFile::of(MoveList::parse(text)?, |pair| pair))
    }

    fn of(list: MoveList, row_and_column: impl Fn(Pair) -> Pair) -> AnswerFile {
        AnswerFile { moves: list.pairs.into_iter().map(row_and_column).map(Move::from).collect(), notes: list.notes }
    }
}

/// The moves of a file in the contest's format.
pub fn read(path: &std::path::Path) -> Result<Vec<Move>, ReadError> {
    text::read_with(path, parse)
}

/// The moves of [`AnswerFile::parse`].
pub fn parse(text: &str) -> Result<Vec<Move>, ReadError> {
    Ok(AnswerFile::parse(text)?.moves)
}

pub fn write(moves: &[Move]) -> String {
    format!("{}\n{}", moves.len(), pair_lines(moves, |played| played.into()))
}

fn pair_lines(moves: &[Move], pair: impl Fn(Move) -> Pair) -> String {
    moves.iter().map(|&played| pair(played)).map(|(first, second)| format!("{first} {second}\n")).collect()
}

impl Notation {
    /// Reads moves on `board`. Only `Sgbust` checks that they are legal.
    pub(crate) fn parse(self, bytes: &[u8], board: &Board, rules: &Rules) -> Result<AnswerFile, ReadError> {
        let text = &text::decode_within_limits(bytes)?;
        let rows = board.rows() as i64;
        let from_pairs = |convert: &dyn Fn(Pair) -> Pair| Ok(AnswerFile::of(MoveList::parse(text)?, convert));
        match self {
            Notation::Contest => AnswerFile::parse(text),
            Notation::Codingame => from_pairs(&|(x, y)| (rows.saturating_sub(y), x.saturating_add(1))),
            Notation::Clickomania => from_pairs(&|(row, column)| (row.saturating_add(1), column.saturating_add(1))),
            Notation::Sgbust => Ok(AnswerFile { moves: parse_indices(text, board, rules)?, notes: Vec::new() }),
        }
    }

    /// `moves` must be legal on `board`.
    pub(crate) fn write(self, moves: &[Move], board: &Board, rules: &Rules) -> String {
        match self {
            Notation::Contest => write(moves),
            Notation::Codingame => pair_lines(moves, |played| (played.column - 1, board.rows() as i64 - played.row)),
            Notation::Clickomania => pair_lines(moves, |played| (played.row - 1, played.column - 1)),
            Notation::Sgbust => {
                let mut replay = Replay::new(board, rules);
                let index = |&played| {
                    let groups = replay.board().groups(rules.min_group);
                    let cell = replay.play(played).expect("the moves are legal").cells[0];
                    index_name(groups.iter().take_while(|group| !group.contains(&cell)).count())
                };
                moves.iter().map(index).collect::<String>() + "\n"
            }
        }
    }
}

fn index_name(index: usize) -> String {
    let mut letters = String::new();
    let mut rest = index + 1;
    while rest > 0 {
        letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    if letters.len() == 1 { letters } else { format!("({letters})") }
}

fn parse_indices(text: &str, board: &Board, rules: &Rules) -> Result<Vec<Move>, ReadError> {
    let mut replay = Replay::new(board, rules);
    let mut rest = text.trim_start_matches(text::is_separator);
    while let Some(first) = rest.chars().next() {
        let length = if first == '(' { rest.find(')').map_or(1, |end| end + 1) } else { first.len_utf8() };
        let name = rest[..length].to_ascii_uppercase();
        let groups = replay.board().groups(rules.min_group);
        let Some(index) = (0..groups.len()).find(|&index| index_name(index) == name) else {
            let cause =
                format!("`{name:.40}` names none of the {} groups at move {}", groups.len(), replay.moves().len() + 1);
            return Err(ReadError::at_offset(text, text.len() - rest.len(), cause));
        };
        replay.play(replay.board().move_at(groups[index][0])).expect("a listed group is legal");
        rest = rest[length..].trim_start_matches(text::is_separator);
    }
    Ok(replay.moves().to_vec())
}
