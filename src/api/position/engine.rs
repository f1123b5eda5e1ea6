//! The searches' own board, behind a pointer that hides its size class.
use super::Game;
use crate::game::byte_board::ByteBoard;
use crate::game::groups::{Group, Groups};
use crate::game::kernel::{SizeClass, in_kernel};
use crate::game::{Cell, Random, Score, Scoring, Tile};
use crate::search::nested::playout::{Start, finish_above};
use crate::search::nested::policy::BuiltIn;

/// Its columns close to the left, whatever the rules say.
pub(super) trait Engine: Send + Sync {
    fn copy(&self) -> Box<dyn Engine>;
    fn width(&self) -> usize;
    /// The colours of a column from the bottom up, with 0 for an empty cell.
    fn column(&self, x: usize) -> &[u8];
    fn tile(&self, cell: Cell) -> Tile;
    fn cell_of(&self, tile: Tile) -> Option<Cell>;
    /// The clearing bonus, or the deduction for leftovers, if the game ended here.
    fn ending(&self, scoring: &Scoring) -> Score;
    fn hash_key(&self) -> u64;
    /// The cells of the group at `cell`, which holds a tile.
    fn group(&self, cell: Cell, visit: &mut dyn FnMut(Cell));
    /// One cell of each legal group.
    fn legal_groups(&self) -> Vec<Cell>;
    /// For each column, one bit for each cell of a legal group.
    fn legal_cells(&self, columns: &mut [u64]);
    /// Removes the group at `cell` if it is legal. Either way, it gives the group's size.
    fn play(&mut self, cell: Cell) -> Result<usize, usize>;
    /// The points of a random ending, less the penalty for the tiles that it leaves, and its moves.
    fn finish(&self, policy: &BuiltIn, game: &Game, random: &mut Random) -> (Score, Vec<Tile>);
}

impl Clone for Box<dyn Engine> {
    fn clone(&self) -> Box<dyn Engine> {
        self.copy()
    }
}

impl<C: SizeClass> Engine for ByteBoard<C> {
    fn copy(&self) -> Box<dyn Engine> {
        Box::new(*self)
    }

    fn width(&self) -> usize {
        self.width()
    }

    fn column(&self, x: usize) -> &[u8] {
        self.column(x)
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.tile(cell)
    }

    fn cell_of(&self, tile: Tile) -> Option<Cell> {
        self.cell_of(tile)
    }

    fn ending(&self, scoring: &Scoring) -> Score {
        scoring.bonus(self.left()) - scoring.deduction(self.left(), |colour| self.left_of(colour))
    }

    fn hash_key(&self) -> u64 {
        self.hash_key()
    }

    fn group(&self, cell: Cell, visit: &mut dyn FnMut(Cell)) {
        let mut cells = C::EMPTY;
        let group = in_kernel!(self.level, C, |kernel| Group::find(kernel, self, cell, 1, &mut cells));
        group.cells_of(&cells).for_each(visit);
    }

    fn legal_groups(&self) -> Vec<Cell> {
        let corners = in_kernel!(self.level, C, |kernel| self.corners(kernel));
        Groups::list(self, &corners).iter().map(|(group, _)| group.cell).collect()
    }

    fn legal_cells(&self, columns: &mut [u64]) {
        let mut legal = in_kernel!(self.level, C, |kernel| self.candidates(kernel));
        if self.min_group > 2 {
            legal = Groups::list(self, &legal).iter().fold(C::EMPTY, |legal, (_, cells)| legal.or(cells));
        }
        columns.iter_mut().enumerate().for_each(|(x, column)| *column = legal.column(x));
    }

    fn play(&mut self, cell: Cell) -> Result<usize, usize> {
        in_kernel!(self.level, C, |kernel| {
            let group = ByteBoard::group(self, kernel, cell);
            let size = group.len();
            if size < self.min_group {
                return Err(size);
            }
            self.remove(kernel, cell, &group, size);
            Ok(size)
        })
    }

    fn finish(&self, policy: &BuiltIn, game: &Game, random: &mut Random) -> (Score, Vec<Tile>) {
        // No built-in playout looks at the turn.
        let start = &Start { board: self, turn: 0, saving: game.saving, scoring: &game.scoring };
        let mut tiles = Vec::with_capacity(self.left());
        let points = finish_above(policy, start, random, &mut tiles, Score::MIN);
        (points.expect("every game is above the lowest score"), tiles)
    }
}
