//! Games to step through.
use crate::answer::{Answer, moves_of};
use crate::arguments::{Pair, Whole, bad_value, move_of, named, pairs, seed_or_any};
use crate::arrays;
use crate::board::Board;
use crate::rules::Rules;
use pyo3::prelude::*;
use samegame::{Cell, Move, Random, Tile};
use std::sync::Arc;

/// Between two looks for Ctrl-C.
const PLAYOUTS_AT_ONCE: usize = 1000;

/// The tiles that one move removes.
#[pyclass(frozen, eq, module = "samegame")]
#[derive(PartialEq)]
pub struct Group(samegame::Group);

#[pymethods]
impl Group {
    /// The first of its tiles. Any of them names the move.
    #[getter(r#move)]
    fn first_tile(&self) -> Pair {
        self.0.tiles()[0].into()
    }

    #[getter]
    fn tiles(&self) -> Vec<Pair> {
        pairs(self.0.tiles())
    }

    #[getter]
    fn colour(&self) -> u8 {
        self.0.colour()
    }

    /// What the move earns.
    #[getter]
    fn points(&self) -> i64 {
        self.0.points()
    }

    fn __len__(&self) -> usize {
        self.0.tiles().len()
    }

    fn __repr__(&self) -> String {
        format!("<Group: {} of colour {} at {:?}>", self.__len__(), self.colour(), self.first_tile())
    }
}

/// A game in progress: `board` after `moves`.
#[pyclass(module = "samegame")]
#[derive(Clone)]
pub struct Position {
    pub inner: samegame::Position,
    pub start: Arc<samegame::Board>,
    rules: Arc<samegame::Rules>,
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (board, rules = None, moves = None))]
    pub fn new(board: &Bound<PyAny>, rules: Option<&Bound<PyAny>>, moves: Option<&Bound<PyAny>>) -> PyResult<Position> {
        let (board, rules) = Board::with_rules(board, rules)?;
        let mut inner = samegame::Position::new(&board.inner, &rules).map_err(bad_value)?;
        for played in moves.map(moves_of).transpose()?.unwrap_or_default() {
            inner.step(played).map_err(bad_value)?;
        }
        Ok(Position { inner, start: Arc::new(board.inner), rules: Arc::new(rules) })
    }

    /// The groups that can be removed, in reading order.
    fn groups(&self) -> Vec<Group> {
        self.inner.groups().into_iter().map(Group).collect()
    }

    /// Plays a move or a group, and returns the group that went. An illegal move changes nothing.
    fn play(&mut self, r#move: &Bound<PyAny>) -> PyResult<Group> {
        let played = r#move.cast::<Group>().map_or_else(|_| move_of(r#move), |group| Ok(group.get().0.tiles()[0]))?;
        self.inner.play(played).map(Group).map_err(bad_value)
    }

    /// One move for each group that can be removed, from left to right. It is far cheaper than `groups`.
    fn legal_moves(&self) -> Vec<Pair> {
        pairs(&self.inner.legal_moves())
    }

    /// The finished position after one random ending, as NMCS plays it. This one stays as it is.
    #[pyo3(signature = (playout = "saving", seed = None))]
    fn playout(&self, playout: &str, seed: Option<Whole<u64>>) -> PyResult<Position> {
        let mut end = self.clone();
        for &tile in self.inner.playout(named(playout)?, &mut Random::new(seed_or_any(seed))).tiles() {
            end.inner.step(end.inner.place_of(tile).expect("the playout took it")).map_err(bad_value)?;
        }
        Ok(end)
    }

    /// The scores of `count` random endings, as a NumPy array.
    #[pyo3(signature = (count, playout = "saving", seed = None))]
    fn playout_scores<'py>(
        &self,
        py: Python<'py>,
        count: Whole<u32>,
        playout: &str,
        seed: Option<Whole<u64>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (playout, random) = (named(playout)?, &mut Random::new(seed_or_any(seed)));
        let mut scores = Vec::new();
        for first in (0..count.0).step_by(PLAYOUTS_AT_ONCE) {
            let playouts = (first..count.0).take(PLAYOUTS_AT_ONCE);
            py.detach(|| scores.extend(playouts.map(|_| self.inner.playout(playout, random).score())));
            py.check_signals()?;
        }
        arrays::of_numbers(py, &scores)
    }

    /// Each tile's identity, as a NumPy array: the number of the cell in which it began, in reading order from 0. An empty
    /// cell has -1.
    fn tile_ids<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (rows, columns) = (self.start.rows() as i64, self.start.columns() as i64);
        let id = |Tile(Cell { x, y })| (rows - 1 - i64::from(y)) * columns + i64::from(x);
        let at = |cell: i64| self.inner.tile_at(Move { row: cell / columns + 1, column: cell % columns + 1 });
        let ids = Vec::from_iter((0..rows * columns).map(|cell| at(cell).map_or(-1, id)));
        arrays::of_numbers(py, &ids)?.call_method1("reshape", (rows, columns))
    }

    /// A hash of the board as it stands, for a table of transpositions. It ignores the points and the order of the moves.
    #[getter]
    fn hash_key(&self) -> u64 {
        self.inner.hash_key()
    }

    /// A position that goes its own way from here.
    fn copy(&self) -> Position {
        self.clone()
    }

    /// The board as it stands, as a NumPy array.
    fn to_array<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        arrays::of_bytes(py, "int8", &[self.start.rows(), self.start.columns()], |cells| {
            self.inner.write_colours(cells)
        })
    }

    /// The game as an answer, once it is over.
    fn finish(&self) -> PyResult<Answer> {
        Ok(Answer::new(self.inner.clone().finish().map_err(bad_value)?, &self.start, &self.rules))
    }

    /// The board as it stands.
    #[getter]
    fn board(&self) -> Board {
        Board::of(self.inner.board())
    }

    #[getter]
    fn moves(&self) -> Vec<Pair> {
        pairs(self.inner.moves())
    }

    /// What the moves so far have earned.
    #[getter]
    fn points(&self) -> i64 {
        self.inner.points()
    }

    /// The score if the game ended here: the points, with the bonus or the deduction.
    #[getter]
    fn score(&self) -> i64 {
        self.inner.score()
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.inner.is_over()
    }

    fn _repr_svg_(&self) -> String {
        self.inner.board().to_svg()
    }

    fn __repr__(&self) -> String {
        let tiles = self.inner.board().tiles();
        format!("<Position: {} points after {} moves, {tiles} left>", self.points(), self.inner.moves().len())
    }

    fn __getnewargs__(&self) -> (Board, Rules, Vec<Pair>) {
        (Board::of(&self.start), Rules((*self.rules).clone()), self.moves())
    }
}
