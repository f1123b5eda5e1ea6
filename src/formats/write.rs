//! Boards to bytes, in every format.
use super::bgf;
use super::boards::parse_boards;
use super::options::{Format, ReadOptions};
use crate::game::{Board, Colour, Polynomial, Rules};

const CLICKOMANIA_LETTERS: &[u8] = b"VIBGYOR";

/// Why boards cannot be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    #[error("the board has {colours} colours, and this format holds {limit}")]
    TooManyColours { colours: usize, limit: usize },
    #[error("this format holds one board, and there are {0}")]
    NotOneBoard(usize),
}

/// `boards` in `format`. Only a set holds more than one.
pub fn write_boards(boards: &[&Board], rules: &Rules, format: Format) -> Result<Vec<u8>, WriteError> {
    let text = match (format, boards) {
        (Format::Set, _) => set(boards)?,
        (Format::Grid, [board]) => write_grid(board),
        (Format::Codingame, [board]) => spaced_digits(board)?,
        (Format::Clickomania, [board]) => clickomania(board)?,
        (Format::Tatham, [board]) => game_id(board, rules)?,
        (Format::Bgf, [board]) => return Ok(bgf::write(&with_colours_up_to(board, 7)?, rules.min_group)),
        _ => return Err(WriteError::NotOneBoard(boards.len())),
    };
    Ok(text.into_bytes())
}

/// The contest's format.
pub fn write_grid(board: &Board) -> String {
    spell(board, b"abcdefghijklmnopqrstuvwxyz", "-", "")
}

/// A line for each row of `board`, with one of `symbols` for each colour, and `separator` between the cells.
fn spell(board: &Board, symbols: &[u8], empty: &str, separator: &str) -> String {
    let symbol = |colour: Colour| char::from(symbols[colour.index() - 1]).to_string();
    let cell = |cell| board.colour(cell).map_or_else(|| empty.to_owned(), symbol);
    board.lines().map(|line| Vec::from_iter(line.map(cell)).join(separator) + "\n").collect()
}

/// The literature's rows of digits, or else rows of letters under their sizes, where digits would read in two ways.
fn set(boards: &[&Board]) -> Result<String, WriteError> {
    let digits = boards.iter().map(|board| spaced_digits(board)).collect::<Result<Vec<_>, _>>()?.join("\n");
    if reads_back(&digits, boards) {
        return Ok(digits);
    }
    let sized = |board: &&Board| {
        Ok(format!("{}x{}\n{}", board.rows(), board.columns(), write_grid(&with_colours_up_to(board, 10)?)))
    };
    Ok(boards.iter().map(sized).collect::<Result<Vec<_>, _>>()?.join("\n"))
}

fn reads_back(text: &str, boards: &[&Board]) -> bool {
    let size = |board: &Board| (board.rows(), board.columns());
    parse_boards(text.as_bytes(), &ReadOptions::default()).is_ok_and(|file| {
        let sizes = file.boards.iter().map(|board| board.as_ref().ok().map(size));
        sizes.eq(boards.iter().map(|board| Some(size(board))))
    })
}

fn spaced_digits(board: &Board) -> Result<String, WriteError> {
    // Alone on its line, -1 would read as two cells.
    let empty = if board.columns() > 1 { "-1" } else { "-" };
    Ok(spell(&with_colours_up_to(board, 10)?, b"0123456789", empty, " "))
}

fn clickomania(board: &Board) -> Result<String, WriteError> {
    let counts = board.colour_counts();
    let rows = if counts.iter().all(|&(colour, _)| CLICKOMANIA_LETTERS.contains(&(b'A' + colour.0 - 1))) {
        write_grid(board).to_uppercase()
    } else {
        spell(&with_colours_up_to(board, CLICKOMANIA_LETTERS.len())?, CLICKOMANIA_LETTERS, "-", "")
    };
    Ok(format!("{} {} {}\n{rows}", board.rows(), board.columns(), counts.len()))
}

fn game_id(board: &Board, rules: &Rules) -> Result<String, WriteError> {
    let board = with_colours_up_to(board, 9)?;
    let colours = board.colour_counts().last().map_or(0, |(colour, _)| colour.0).max(3);
    let offset = if rules.move_score == Polynomial::square(1) { 1 } else { 2 };
    let cells = spell(&board, b"123456789", "0", ",").trim_end().replace('\n', ",");
    Ok(format!("{}x{}c{colours}s{offset}:{cells}\n", board.columns(), board.rows()))
}

/// The board with its colours renumbered from 1, if that is needed to keep them within `limit`.
fn with_colours_up_to(board: &Board, limit: usize) -> Result<Board, WriteError> {
    let colours: Vec<Colour> = board.colour_counts().into_iter().map(|(colour, _)| colour).collect();
    if colours.len() > limit {
        return Err(WriteError::TooManyColours { colours: colours.len(), limit });
    }
    if colours.iter().all(|colour| colour.index() <= limit) {
        return Ok(board.clone());
    }
    let rank = |colour| Colour(colours.partition_point(|&other| other <= colour) as u8);
    Ok(Board::from_fn(board.rows(), board.columns(), |cell| board.colour(cell).map(rank)))
}
