//! Boards written as rows of letters or digits: the contest's format, and the body of several others.
use super::text::{Line, ReadError, Word};
use crate::game::{Board, Cell, Colour, MAX_SIDE, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Empty,
    Letter(Colour),
    Digit(Colour),
    Stray(char),
}

impl Symbol {
    fn of(c: char) -> Symbol {
        match c {
            '-' | '.' => Symbol::Empty,
            '0'..='9' => Symbol::Digit(Colour(c as u8 - b'0' + 1)),
            'a'..='z' | 'A'..='Z' => Symbol::Letter(Colour(c.to_ascii_lowercase() as u8 - b'a' + 1)),
            _ => Symbol::Stray(c),
        }
    }

    fn colour(self) -> Option<Colour> {
        match self {
            Symbol::Letter(colour) | Symbol::Digit(colour) => Some(colour),
            Symbol::Empty | Symbol::Stray(_) => None,
        }
    }
}

/// A line read as cells, each with its column in the text.
pub struct Row<'t> {
    pub line: Line<'t>,
    cells: Vec<(usize, Symbol)>,
    /// On a line of several words, the first that is longer than one cell.
    long_word: Option<Word<'t>>,
}

impl<'t> Row<'t> {
    /// Reads no further than just past the widest board.
    pub fn new(line: Line<'t>) -> Row<'t> {
        let spaced = line.words().nth(1).is_some();
        let is_hole = |word: &Word| spaced && word.text == "-1";
        let symbols = |word: Word<'t>| {
            let text = if is_hole(&word) { "-" } else { word.text };
            (word.column..).zip(text.chars().map(Symbol::of))
        };
        let long_word = line.words().find(|word| spaced && !is_hole(word) && word.text.chars().nth(1).is_some());
        Row { line, cells: line.words().flat_map(symbols).take(MAX_SIDE + 1).collect(), long_word }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.cells.iter().map(|&(_, symbol)| symbol)
    }

    /// Whether this line is a title above the `body`, and not a mistyped row of it.
    ///
    /// A mistyped row mostly uses the others' symbols, and is one word or as wide as they are. A single word
    /// of the board's kind that is exactly as wide as the board is a row too.
    pub fn is_title_of(&self, body: &[Row]) -> bool {
        let Some(next) = body.first() else { return false };
        // A small board need not use all of its letters, so those up to its last, or to `e`, count as its own.
        let used = || body.iter().flat_map(Row::symbols);
        let covers = |last: Colour, letter: Colour| letter.index() <= last.index().max(Shape::CONTEST.colours);
        let known = |symbol: &Symbol| match *symbol {
            Symbol::Letter(letter) => used().any(|other| matches!(other, Symbol::Letter(last) if covers(last, letter))),
            Symbol::Digit(_) => used().any(|other| matches!(other, Symbol::Digit(_))),
            Symbol::Empty => true,
            Symbol::Stray(_) => false,
        };
        let foreign = self.symbols().filter(|symbol| !known(symbol)).count();
        let digits = |row: &Row| row.symbols().any(|symbol| matches!(symbol, Symbol::Digit(_)));
        let board_like = self.long_word.is_none()
            && self.symbols().all(|symbol| !matches!(symbol, Symbol::Stray(_)))
            && digits(self) == digits(next)
            && self.symbols().any(|symbol| matches!(symbol, Symbol::Letter(_))) != digits(next);
        let near_width = self.width().abs_diff(next.width()) <= 1;
        if board_like && (self.width() == next.width() || foreign <= 1 || digits(self)) {
            return false;
        }
        let spaced_like_body = self.line.words().count().abs_diff(next.line.words().count()) <= 1;
        let mistyped = (self.long_word.is_none() || near_width && spaced_like_body) && foreign * 3 <= self.width();
        !mistyped && (foreign > 0 || self.long_word.is_some() && !near_width)
    }
}

/// Reads rows as far as one past the tallest board and its titles.
pub fn rows<'t>(lines: impl Iterator<Item = Line<'t>>) -> Vec<Row<'t>> {
    lines.take(MAX_SIDE + MAX_TITLES + 1).map(Row::new).collect()
}

const MAX_TITLES: usize = 3;

/// The rows below any title lines.
pub fn without_titles<'r, 't>(rows: &'r [Row<'t>]) -> &'r [Row<'t>] {
    // The lower half is surely board, whatever stands above it.
    let body = |title: usize| &rows[(title + 1).max(MAX_TITLES.min(rows.len() / 2))..];
    let titles = (0..MAX_TITLES.min(rows.len())).take_while(|&i| rows[i].is_title_of(body(i))).count();
    &rows[titles..]
}

pub fn too_large(what: &str) -> String {
    format!("the board has more than {MAX_SIDE} {what}; the limit is {MAX_SIDE}×{MAX_SIDE}")
}

/// The board that `rows` spell, with nothing else among them.
pub fn board(rows: &[Row]) -> Result<Board, ReadError> {
    if rows.is_empty() {
        return Err(Line { number: 1, text: "" }.error(1, "the file is empty: there is no board in it"));
    }
    if let Some(extra) = rows.get(MAX_SIDE) {
        return Err(extra.line.error(1, too_large("rows")));
    }
    let count = |wanted: fn(&Symbol) -> bool| rows.iter().flat_map(Row::symbols).filter(wanted).count();
    let digits = count(|s| matches!(s, Symbol::Digit(_))) > count(|s| matches!(s, Symbol::Letter(_)));
    let rows_as_wide = |row: &&Row| rows.iter().filter(|other| other.width() == row.width()).count();
    let width = rows.iter().rev().max_by_key(rows_as_wide).map_or(0, Row::width);
    rows.iter().try_for_each(|row| check_row(row, width, digits))?;
    let at = |cell: Cell| &rows[rows.len() - 1 - usize::from(cell.y)];
    let board = Board::from_fn(rows.len(), width, |cell| at(cell).cells[usize::from(cell.x)].1.colour());
    if let Some(cell) = floating_tile(&board) {
        return Err(at(cell).line.error(at(cell).cells[usize::from(cell.x)].0, "this tile floats above an empty cell"));
    }
    Ok(if digits { board.spelled_in_digits() } else { board })
}

fn check_row(row: &Row, width: usize, digits: bool) -> Result<(), ReadError> {
    for &(column, symbol) in &row.cells {
        let fits = match symbol {
            Symbol::Empty => true,
            Symbol::Letter(_) => !digits,
            Symbol::Digit(_) => digits,
            Symbol::Stray(_) => false,
        };
        if !fits {
            let stray = row.line.text.chars().nth(column - 1).unwrap_or(' ');
            let cause =
                format!("stray character {stray:?}: a board is all letters or all digits, with - or . for empty");
            return Err(row.line.error(column, cause));
        }
    }
    if let Some(word) = row.long_word.filter(|_| digits) {
        return Err(row.line.error(word.column, format!("`{}` is not one cell: a cell is one digit", word.text)));
    }
    let end = |cells: usize| row.cells.get(cells).map_or(row.line.text.trim_end().chars().count() + 1, |cell| cell.0);
    match row.width() {
        found if found > MAX_SIDE => Err(row.line.error(end(MAX_SIDE), too_large("columns"))),
        found if found == width => Ok(()),
        found => Err(row.line.error(end(width), format!("this row has {found} cells, and the others have {width}"))),
    }
}

/// The first tile, in reading order, that has an empty cell just below it.
pub fn floating_tile(board: &Board) -> Option<Cell> {
    let floats = |cell: &Cell| {
        cell.y > 0 && board.colour(*cell).is_some() && board.colour(Cell { y: cell.y - 1, ..*cell }).is_none()
    };
    board.lines().flatten().find(floats)
}

/// Each row of `board`, with `cell` spelling the cells and `separator` between them.
pub fn spell(board: &Board, separator: &str, cell: impl Fn(Option<Colour>) -> String) -> Vec<String> {
    board.lines().map(|line| line.map(|at| cell(board.colour(at))).collect::<Vec<_>>().join(separator)).collect()
}

pub fn write(board: &Board) -> String {
    spell(board, "", |colour| colour.map_or('-', |colour| char::from(b'a' + colour.0 - 1)).to_string()).join("\n")
        + "\n"
}
