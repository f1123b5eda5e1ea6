//! Checked replay on the plain board. It is the only way to make an [`Answer`].
use super::tracker::Tracker;
use super::{Board, Cell, Colour, Merit, Move, Rules, Score, Tile};

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Fault {
    #[error("it is off the board, which has {rows} rows and {columns} columns")]
    OffBoard { rows: usize, columns: usize },
    #[error("the cell is empty")]
    Empty,
    #[error("the tile stands alone")]
    Alone,
    #[error("its group has {size} tiles and the rules need {needed}")]
    TooSmall { size: usize, needed: usize },
}

impl Fault {
    pub fn of_small_group(size: usize, rules: &Rules) -> Fault {
        if size == 1 { Fault::Alone } else { Fault::TooSmall { size, needed: rules.min_group } }
    }
}

/// Why a list of moves is not an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum BadGame {
    #[error("move {number} (row {}, column {}) is illegal: {fault}", played.row, played.column)]
    Illegal { number: usize, played: Move, fault: Fault },
    #[error("the game is not finished: a group can still be removed")]
    Unfinished,
}

/// One move that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removal {
    pub cells: Vec<Cell>,
    pub colour: Colour,
    pub points: Score,
}

/// A game in progress, all of whose moves were legal.
#[derive(Clone, Debug)]
pub struct Replay<'r> {
    start: &'r Board,
    rules: &'r Rules,
    board: Board,
    moves: Vec<Move>,
    removals: Vec<Removal>,
}

impl<'r> Replay<'r> {
    pub fn new(start: &'r Board, rules: &'r Rules) -> Replay<'r> {
        Replay { start, rules, board: start.clone(), moves: Vec::new(), removals: Vec::new() }
    }

    pub fn of(start: &'r Board, rules: &'r Rules, moves: &[Move]) -> Result<Replay<'r>, BadGame> {
        let mut replay = Replay::new(start, rules);
        moves.iter().try_for_each(|&played| replay.play(played).map(drop))?;
        Ok(replay)
    }

    /// The board before the first move.
    pub fn start(&self) -> &'r Board {
        self.start
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> &'r Rules {
        self.rules
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn removals(&self) -> &[Removal] {
        &self.removals
    }

    /// The place of the main move: the one that took the most tiles, and the last of equals.
    pub fn main_turn(&self) -> Option<usize> {
        (0..self.removals.len()).max_by_key(|&turn| self.removals[turn].cells.len())
    }

    /// The points of the moves so far, without the ending's.
    pub fn points(&self) -> Score {
        self.removals.iter().map(|removal| removal.points).sum()
    }

    /// The score if the game ended here.
    pub fn score(&self) -> Score {
        self.points() + self.rules.ending(&self.board)
    }

    /// The merit if the game ended here.
    pub fn merit(&self) -> Merit {
        self.rules.merit(self.score(), self.board.tiles())
    }

    pub fn is_over(&self) -> bool {
        self.board.groups(self.rules.min_group).is_empty()
    }

    pub fn play(&mut self, played: Move) -> Result<&Removal, BadGame> {
        let illegal = |fault| BadGame::Illegal { number: self.moves.len() + 1, played, fault };
        let off_board = Fault::OffBoard { rows: self.board.rows(), columns: self.board.columns() };
        let cell = self.board.cell_of(played).ok_or(illegal(off_board))?;
        let colour = self.board.colour(cell).ok_or(illegal(Fault::Empty))?;
        let cells = self.board.group(cell);
        if cells.len() < self.rules.min_group {
            return Err(illegal(Fault::of_small_group(cells.len(), self.rules)));
        }
        let points = self.rules.gain(cells.len());
        self.board.remove(&cells, self.rules.close_columns);
        self.moves.push(played);
        Ok(self.removals.push_mut(Removal { cells, colour, points }))
    }

    /// Plays moves that name tiles by where they stand now, before the first of them.
    pub fn play_tiles(&mut self, tiles: &[Tile]) -> Result<(), BadGame> {
        let mut tracker = Tracker::new(&self.board, self.rules);
        for &tile in tiles {
            // A tile that is gone becomes a move off the board, which `play` reports.
            let played = tracker.cell_of(tile).map_or(Move { row: 0, column: 0 }, |cell| self.board.move_at(cell));
            tracker.remove(&self.play(played)?.cells);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Answer, BadGame> {
        if !self.is_over() {
            return Err(BadGame::Unfinished);
        }
        Ok(Answer { merit: self.merit(), tiles_left: self.board.tiles(), moves: self.moves })
    }
}

/// A finished game whose every move was checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    moves: Vec<Move>,
    merit: Merit,
    tiles_left: usize,
}

impl Answer {
    pub(crate) fn check(board: &Board, rules: &Rules, moves: &[Move]) -> Result<Answer, BadGame> {
        Replay::of(board, rules, moves)?.finish()
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The final score, with the clearing bonus or the deduction for leftovers.
    pub fn score(&self) -> i64 {
        self.merit.score
    }

    /// How it compares with other answers under the same rules: the greater is the better.
    pub fn merit(&self) -> Merit {
        self.merit
    }

    /// The number of tiles on the last board.
    pub fn tiles_left(&self) -> usize {
        self.tiles_left
    }
}
