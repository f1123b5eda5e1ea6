//! Boards, answers and tables, to and from bytes.
pub mod answer;
pub mod assignments;
pub mod best_scores;
mod bgf;
mod board_set;
mod clickomania;
mod grid;
pub mod rules_file;
mod tatham;
#[cfg(test)]
mod tests;
pub mod text;

use crate::game::{Board, Colour, MAX_COLOURS, MAX_SIDE, Rules};
use std::path::Path;
pub use text::ReadError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// One board, as rows of letters or digits
    #[value(alias = "contest")]
    Grid,
    /// Several boards of digits, with a blank line between them
    Set,
    /// Rows of 0 to 4 with spaces, -1 for empty
    Codingame,
    /// HackerRank's `rows columns colours`, then rows of letters
    Clickomania,
    /// sgbust's binary file
    Bgf,
    /// A game ID of Simon Tatham's Same Game
    Tatham,
}

/// What a file says about how its boards are played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnRules {
    pub scoring: Option<Rules>,
    pub min_group: Option<usize>,
}

pub struct BoardFile {
    /// A set has any number, each good or bad on its own. Every other format has one.
    pub boards: Vec<Result<Board, ReadError>>,
    pub format: Format,
    pub rules: OwnRules,
}

pub fn read_boards(path: &Path, format: Option<Format>) -> Result<BoardFile, ReadError> {
    let one_board = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"));
    let mut file = parse_boards(&text::read_bytes(path)?, format, one_board).map_err(|error| error.in_file(path))?;
    file.boards = file.boards.into_iter().map(|board| board.map_err(|error| error.in_file(path))).collect();
    Ok(file)
}

/// Reads `bytes` as `format`, or as the format whose marks they carry. `one_board` rules out a set.
pub fn parse_boards(bytes: &[u8], format: Option<Format>, one_board: bool) -> Result<BoardFile, ReadError> {
    let text = text::decode(bytes);
    let format = match format {
        Some(Format::Set) if one_board => Format::Grid,
        Some(format) => format,
        None => recognise(bytes, &text, one_board)?,
    };
    let scored = |name| OwnRules { scoring: Rules::named(name), min_group: None };
    let (board, rules) = match format {
        Format::Grid => (parse_grid(&text)?, OwnRules::default()),
        Format::Codingame => (parse_grid(&text)?, scored("codingame")),
        Format::Clickomania => (clickomania::read(&text)?, scored("clickomania")),
        Format::Bgf => bgf::read(bytes).map(|(board, k)| (board, OwnRules { scoring: None, min_group: Some(k) }))?,
        Format::Tatham => {
            tatham::read(&text).map(|(board, r)| (board, OwnRules { scoring: Some(r), min_group: None }))?
        }
        Format::Set => match board_set::read(&text) {
            boards if boards.is_empty() => return Err(ReadError::at_offset(&text, 0, "there is no board in the file")),
            boards => return Ok(BoardFile { boards, format, rules: scored("standard") }),
        },
    };
    Ok(BoardFile { boards: vec![Ok(board)], format, rules })
}

/// Reads one board of letters or digits, below any title.
pub fn parse_grid(text: &str) -> Result<Board, ReadError> {
    grid::board(grid::without_titles(&grid::rows(text::filled_lines(text))))
}

fn recognise(bytes: &[u8], text: &str, one_board: bool) -> Result<Format, ReadError> {
    if bytes.starts_with(bgf::MARK) {
        return Ok(Format::Bgf);
    } else if tatham::recognises(text) {
        return Ok(Format::Tatham);
    } else if clickomania::recognises(text) {
        return Ok(Format::Clickomania);
    }
    let has_holes =
        text::filled_lines(text).any(|line| line.numbers().is_some_and(|row| row.len() > 1 && row.contains(&-1)));
    let numeric = text::filled_lines(text).last().is_some_and(|line| !line.text.contains(char::is_alphabetic));
    match if numeric && !one_board { board_set::reading(text) } else { board_set::Reading::OneBoard } {
        board_set::Reading::Set => Ok(Format::Set),
        board_set::Reading::OneBoard => Ok(if has_holes { Format::Codingame } else { Format::Grid }),
        board_set::Reading::Either => Err(ReadError::new(
            "this could be one board with blank lines in it, or several boards; pass --format grid or --format set",
        )),
    }
}

/// `boards` in `format`. Only a set holds more than one.
pub fn write_boards(boards: &[&Board], rules: &Rules, format: Format) -> Result<Vec<u8>, String> {
    let text = match (format, boards) {
        (Format::Set, _) => {
            boards.iter().map(|board| board_set::write(board)).collect::<Result<Vec<_>, _>>()?.join("\n")
        }
        (Format::Grid, [board]) => grid::write(board),
        (Format::Codingame, [board]) => board_set::write(board)?,
        (Format::Clickomania, [board]) => clickomania::write(board)?,
        (Format::Tatham, [board]) => tatham::write(board, rules)?,
        (Format::Bgf, [board]) => return bgf::write(board, rules.min_group),
        _ => return Err(format!("this format holds one board, and there are {}; pass --out-dir", boards.len())),
    };
    Ok(text.into_bytes())
}

/// The contest's format.
pub fn write_grid(board: &Board) -> String {
    grid::write(board)
}

/// The board whose cells, by rows from the top, are `cells`. 0 is empty.
fn numbered_board(rows: usize, columns: usize, cells: &[usize]) -> Result<Board, String> {
    for (what, count) in [("rows", rows), ("columns", columns)] {
        match count {
            0 => return Err(format!("the board has no {what}")),
            1..=MAX_SIDE => {}
            _ => return Err(grid::too_large(what)),
        }
    }
    if cells.len() != rows * columns {
        return Err(format!("{columns}×{rows} takes {} cells, and there are {}", rows * columns, cells.len()));
    }
    if let Some(colour) = cells.iter().find(|&&colour| colour > MAX_COLOURS) {
        return Err(format!("colour {colour} is past the limit of {MAX_COLOURS} colours"));
    }
    let board = Board::from_fn(rows, columns, |cell| {
        Some(Colour(cells[(rows - 1 - usize::from(cell.y)) * columns + usize::from(cell.x)] as u8)).filter(|c| c.0 != 0)
    });
    match grid::floating_tile(&board).map(|cell| board.move_at(cell)) {
        Some(at) => Err(format!("the tile in row {}, column {} floats above an empty cell", at.row, at.column)),
        None => Ok(board),
    }
}

/// The board with its colours renumbered from 1, if that is needed to keep them within `limit`.
fn with_colours_up_to(board: &Board, limit: usize) -> Result<Board, String> {
    let colours: Vec<Colour> = board.colour_counts().into_iter().map(|(colour, _)| colour).collect();
    if colours.len() > limit {
        return Err(format!("the board has {} colours, and this format holds {limit}", colours.len()));
    }
    if colours.iter().all(|colour| colour.index() <= limit) {
        return Ok(board.clone());
    }
    let rank = |colour| Colour(colours.partition_point(|&other| other <= colour) as u8);
    Ok(Board::from_fn(board.rows(), board.columns(), |cell| board.colour(cell).map(rank)))
}
