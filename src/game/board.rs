//! The plain board: slow, simple, and the judge of everything that the fast boards find.
use super::Closing;
use super::paints::Paints;

/// The most rows or columns that a board may have.
pub const MAX_SIDE: usize = 64;
/// The most colours that a board may have.
pub const MAX_COLOURS: usize = 26;

/// A tile's colour, from 1 to [`MAX_COLOURS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub u8);

impl Colour {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A place on the board, counted from 0 at the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The height.
    pub y: u8,
}

impl Cell {
    #[inline(always)]
    pub(crate) fn new(x: usize, y: usize) -> Cell {
        Cell { x: x as u8, y: y as u8 }
    }
}

impl From<(u8, u8)> for Cell {
    fn from((x, y): (u8, u8)) -> Cell {
        Cell { x, y }
    }
}

impl From<Cell> for (u8, u8) {
    fn from(cell: Cell) -> (u8, u8) {
        (cell.x, cell.y)
    }
}

/// A tile's identity: the cell that it had at the start of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Tile(pub Cell);

/// A move as an answer file gives it: any tile of the group, on the board as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(from = "(i64, i64)", into = "(i64, i64)")]
pub struct Move {
    /// Counted from 1 at the top.
    pub row: i64,
    /// Counted from 1 at the left.
    pub column: i64,
}

impl From<(i64, i64)> for Move {
    fn from((row, column): (i64, i64)) -> Move {
        Move { row, column }
    }
}

impl From<Move> for (i64, i64) {
    fn from(played: Move) -> (i64, i64) {
        (played.row, played.column)
    }
}

/// A SameGame position of up to 64×64 cells and 26 colours.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    columns: usize,
    /// Column after column, bottom first; 0 is empty.
    cells: Vec<u8>,
    /// How the board's file spells colour 1. The other colours follow it in ASCII.
    first_symbol: u8,
    paints: Paints,
}

impl Board {
    /// Builds a board from the colour of each cell.
    pub(crate) fn from_fn(rows: usize, columns: usize, mut colour: impl FnMut(Cell) -> Option<Colour>) -> Board {
        let cells = (0..rows * columns).map(|i| colour(Cell::new(i / rows, i % rows)).map_or(0, |c| c.0)).collect();
        Board { rows, columns, cells, first_symbol: b'a', paints: Paints::default() }
    }

    /// The same size, symbols and paints, with other tiles.
    pub(crate) fn refilled(&self, colour: impl FnMut(Cell) -> Option<Colour>) -> Board {
        Board {
            first_symbol: self.first_symbol,
            paints: self.paints.clone(),
            ..Board::from_fn(self.rows, self.columns, colour)
        }
    }

    /// The same board, with its colours shown as the digits that its file used.
    pub(crate) fn spelled_in_digits(self) -> Board {
        Board { first_symbol: b'0', ..self }
    }

    pub(crate) fn painted(self, paints: Paints) -> Board {
        Board { paints, ..self }
    }

    pub(crate) fn paints(&self) -> &Paints {
        &self.paints
    }

    /// The height of the board in cells.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width of the board in cells.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of tiles on the board.
    pub fn tiles(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell != 0).count()
    }

    fn offset(&self, cell: Cell) -> usize {
        usize::from(cell.x) * self.rows + usize::from(cell.y)
    }

    /// The colour at `cell`, or `None` if it is empty or off the board.
    pub(crate) fn colour(&self, cell: Cell) -> Option<Colour> {
        let inside = usize::from(cell.x) < self.columns && usize::from(cell.y) < self.rows;
        inside.then(|| Colour(self.cells[self.offset(cell)])).filter(|colour| colour.0 != 0)
    }

    pub(crate) fn symbol(&self, colour: Colour) -> char {
        char::from(self.first_symbol + colour.0 - 1)
    }

    /// Every tile, column after column, bottom first.
    pub(crate) fn occupied(&self) -> impl Iterator<Item = (Cell, Colour)> {
        let cell = |i| Cell::new(i / self.rows, i % self.rows);
        self.cells.iter().enumerate().filter(|(_, c)| **c != 0).map(move |(i, &c)| (cell(i), Colour(c)))
    }

    /// The cells of each row, top row first.
    pub(crate) fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        (0..self.rows).rev().map(|y| (0..self.columns).map(move |x| Cell::new(x, y)))
    }

    /// Each row in the board's own symbols, top row first, with `-` for an empty cell.
    pub(crate) fn spelled_rows(&self) -> Vec<String> {
        self.lines().map(|line| line.map(|cell| self.colour(cell).map_or('-', |c| self.symbol(c))).collect()).collect()
    }

    /// The colours present, each with its number of tiles.
    pub(crate) fn colour_counts(&self) -> Vec<(Colour, usize)> {
        let mut counts = [0; MAX_COLOURS + 1];
        self.cells.iter().for_each(|&cell| counts[usize::from(cell)] += 1);
        (1..).map(Colour).zip(counts[1..].iter().copied()).filter(|&(_, count)| count > 0).collect()
    }

    pub(crate) fn cell_of(&self, played: Move) -> Option<Cell> {
        let inside = (1..=self.rows as i64).contains(&played.row) && (1..=self.columns as i64).contains(&played.column);
        inside.then(|| Cell::new(played.column as usize - 1, self.rows - played.row as usize))
    }

    pub(crate) fn move_at(&self, cell: Cell) -> Move {
        Move { row: self.rows as i64 - i64::from(cell.y), column: i64::from(cell.x) + 1 }
    }

    /// The tiles joined to `start`, itself first; none if it is empty.
    pub(crate) fn group(&self, start: Cell) -> Vec<Cell> {
        self.flood(start, &mut vec![false; self.cells.len()])
    }

    fn flood(&self, start: Cell, seen: &mut [bool]) -> Vec<Cell> {
        let Some(colour) = self.colour(start) else { return Vec::new() };
        let mut group = Vec::with_capacity(8);
        let mut todo = Vec::with_capacity(32);
        todo.push(start);
        while let Some(cell @ Cell { x, y }) = todo.pop() {
            if self.colour(cell) == Some(colour) && !std::mem::replace(&mut seen[self.offset(cell)], true) {
                group.push(cell);
                let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
                todo.extend(around.map(|(x, y)| Cell { x, y }));
            }
        }
        group
    }

    /// Every group of at least `smallest` tiles, in reading order of its first tile.
    pub(crate) fn groups(&self, smallest: usize) -> Vec<Vec<Cell>> {
        let mut seen = vec![false; self.cells.len()];
        let floods = self.lines().flatten().map(|cell| self.flood(cell, &mut seen));
        floods.filter(|group| group.len() >= smallest.max(1)).collect()
    }

    /// Empties `cells` and leaves the tiles above them in the air.
    pub(crate) fn erase(&mut self, cells: &[Cell]) {
        for &cell in cells {
            let offset = self.offset(cell);
            self.cells[offset] = 0;
        }
    }

    /// Removes `group`, drops the tiles above it and closes the columns that it empties.
    pub(crate) fn remove(&mut self, group: &[Cell], closing: Closing) {
        self.erase(group);
        let columns = group.iter().map(|cell| usize::from(cell.x));
        let mut emptied = false;
        for x in columns.clone().min().unwrap_or(0)..=columns.max().unwrap_or(0) {
            let column = &mut self.cells[x * self.rows..][..self.rows];
            let mut height = 0;
            for y in 0..column.len() {
                let colour = std::mem::take(&mut column[y]);
                column[height] = colour;
                height += usize::from(colour != 0);
            }
            emptied |= height == 0;
        }
        if closing != Closing::Never && emptied {
            let size = self.cells.len();
            self.cells = self.cells.chunks(self.rows).filter(|column| column[0] != 0).collect::<Vec<_>>().concat();
            let freed = size - self.cells.len();
            self.cells.resize(size, 0);
            self.cells.rotate_right(if closing == Closing::Right { freed } else { 0 });
        }
    }

    /// The first tile, in reading order, that has an empty cell just below it.
    pub(crate) fn floating_tile(&self) -> Option<Cell> {
        let is_filled = |x, y| self.colour(Cell { x, y }).is_some();
        self.lines().flatten().find(|&Cell { x, y }| y > 0 && is_filled(x, y) && !is_filled(x, y - 1))
    }

    /// The first empty column that should have closed, counted from 0.
    pub(crate) fn open_column(&self, closing: Closing) -> Option<usize> {
        let has_tiles = |x: usize| self.cells[x * self.rows] != 0;
        (0..self.columns).filter(|&x| !has_tiles(x)).find(|&x| match closing {
            Closing::Left => (x..self.columns).any(has_tiles),
            Closing::Right => (0..x).any(has_tiles),
            Closing::Never => false,
        })
    }
}
