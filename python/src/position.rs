//! Games to step through.
use crate::answer::{Answer, moves_of};
use crate::arguments::{Pair, bad_value, move_of, pairs};
use crate::board::Board;
use crate::rules::Rules;
use pyo3::prelude::*;
use std::sync::Arc;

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
    inner: samegame::Position,
    start: Arc<samegame::Board>,
    rules: Arc<samegame::Rules>,
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (board, rules = None, moves = None))]
    fn new(board: &Bound<PyAny>, rules: Option<&Bound<PyAny>>, moves: Option<&Bound<PyAny>>) -> PyResult<Position> {
        let (board, rules) = Board::with_rules(board, rules)?;
        let mut inner = samegame::Position::new(&board.inner, &rules).map_err(bad_value)?;
        for played in moves.map(moves_of).transpose()?.unwrap_or_default() {
            inner.play(played).map_err(bad_value)?;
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

    /// A position that goes its own way from here.
    fn copy(&self) -> Position {
        self.clone()
    }

    /// The board as it stands, as a NumPy array.
    fn to_array<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.board().to_array(py)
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
