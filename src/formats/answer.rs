//! Lists of moves: the contest's `.out` format, and other programs' notations.
use super::text::{Line, ReadError, filled_lines, read_with};
use crate::game::{Board, Move, Replay, Rules};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Notation {
    /// The number of moves, then `row column`, from 1 at the top left
    Contest,
    /// `x y`, from 0 at the bottom left
    Codingame,
    /// `row column`, from 0 at the top left
    Clickomania,
    /// Each group's index in reading order: A to Z, then (AA), (AB), ...
    #[value(alias = "bgf")]
    Sgbust,
}

pub fn read(path: &Path) -> Result<Vec<Move>, ReadError> {
    read_with(path, parse)
}

/// Reads the contest's format.
pub fn parse(text: &str) -> Result<Vec<Move>, ReadError> {
    match count_and_pairs(text)? {
        (Some(_), pairs) => Ok(pairs.into_iter().map(Move::from).collect()),
        (None, pairs) if pairs.is_empty() => {
            Err(ReadError::at_offset(text, 0, "the file is empty: there is no answer in it"))
        }
        (None, _) => {
            let first =
                filled_lines(text).find(|line| line.numbers().is_some()).unwrap_or(Line { number: 1, text: "" });
            Err(first.error(1, "an answer starts with the number of moves; `samegame convert` reads other notations"))
        }
    }
}

/// Reads opening moves, which are like an answer but may lack the count.
pub fn parse_opening(text: &str) -> Result<Vec<Move>, ReadError> {
    Ok(count_and_pairs(text)?.1.into_iter().map(Move::from).collect())
}

type Pair = (i64, i64);

/// Lines of two numbers, below any title and any count of them.
fn count_and_pairs(text: &str) -> Result<(Option<i64>, Vec<Pair>), ReadError> {
    let is_title = |line: &Line| line.words().next().is_some_and(|word| word.text.parse::<i64>().is_err());
    let titles = filled_lines(text).take(3).take_while(is_title).count();
    let mut lines = filled_lines(text).skip(titles).peekable();
    if let (Some(only), None) = (filled_lines(text).next(), lines.peek()) {
        return Err(only.error(1, "there are no moves here: a move is a line of two numbers"));
    }
    let count = lines.next_if(|line| line.numbers().is_some_and(|numbers| numbers.len() == 1));
    let pair = |line: Line| match line.numbers().as_deref() {
        Some(&[first, second]) => Ok((first, second)),
        Some(numbers) => Err(line.error(1, format!("a move is two numbers, and this line has {}", numbers.len()))),
        None => {
            let word = line.words().find(|word| word.text.parse::<i64>().is_err()).expect("some word is no number");
            Err(line.error(word.column, format!("`{:.40}` is not a whole number", word.text)))
        }
    };
    let pairs = lines.map(pair).collect::<Result<Vec<_>, _>>()?;
    match count.map(|line| (line, line.numbers().unwrap_or_default()[0])) {
        Some((line, count)) if count != pairs.len() as i64 => {
            Err(line.error(1, format!("the file announces {count} moves and lists {}", pairs.len())))
        }
        count => Ok((count.map(|(_, count)| count), pairs)),
    }
}

pub fn write(moves: &[Move]) -> String {
    format!("{}\n{}", moves.len(), pair_lines(moves, |played| played.into()))
}

fn pair_lines(moves: &[Move], pair: impl Fn(Move) -> Pair) -> String {
    moves.iter().map(|&played| pair(played)).map(|(first, second)| format!("{first} {second}\n")).collect()
}

impl Notation {
    pub fn parse(self, text: &str, board: &Board, rules: &Rules) -> Result<Vec<Move>, ReadError> {
        let rows = board.rows() as i64;
        let from_pairs = |convert: &dyn Fn(Pair) -> Pair| {
            Ok(count_and_pairs(text)?.1.into_iter().map(convert).map(Move::from).collect())
        };
        match self {
            Notation::Contest => parse(text),
            Notation::Codingame => from_pairs(&|(x, y)| (rows.saturating_sub(y), x.saturating_add(1))),
            Notation::Clickomania => from_pairs(&|(row, column)| (row.saturating_add(1), column.saturating_add(1))),
            Notation::Sgbust => parse_indices(text, board, rules),
        }
    }

    /// `moves` must be legal on `board`.
    pub fn write(self, moves: &[Move], board: &Board, rules: &Rules) -> String {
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
    let (mut letters, mut rest) = (String::new(), index + 1);
    while rest > 0 {
        letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    if letters.len() == 1 { letters } else { format!("({letters})") }
}

fn parse_indices(text: &str, board: &Board, rules: &Rules) -> Result<Vec<Move>, ReadError> {
    let mut replay = Replay::new(board, rules);
    let mut rest = text.trim_start_matches(super::text::is_separator);
    while let Some(first) = rest.chars().next() {
        let length = if first == '(' { rest.find(')').map_or(1, |end| end + 1) } else { first.len_utf8() };
        let (name, groups) = (rest[..length].to_ascii_uppercase(), replay.board().groups(rules.min_group));
        let Some(index) = (0..groups.len()).find(|&index| index_name(index) == name) else {
            let cause =
                format!("`{name:.40}` names none of the {} groups at move {}", groups.len(), replay.moves().len() + 1);
            return Err(ReadError::at_offset(text, text.len() - rest.len(), cause));
        };
        replay.play(replay.board().move_at(groups[index][0])).expect("a listed group is legal");
        rest = rest[length..].trim_start_matches(super::text::is_separator);
    }
    Ok(replay.moves().to_vec())
}
