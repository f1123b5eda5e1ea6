//! Many games that are stepped at once, for learning.
use crate::arguments::{Whole, bad_value};
use crate::arrays;
use crate::position::Position;
use pyo3::prelude::*;
use samegame::Move;

/// Games on boards of one size, each of which takes one action a step.
///
/// An action is the number of a cell, in reading order from 0: `row * columns + column`.
#[pyclass(module = "samegame")]
pub struct Batch {
    starts: Vec<Position>,
    games: Vec<Position>,
    rows: usize,
    columns: usize,
    /// For each game and cell, whether it is a legal action.
    legal: Vec<u8>,
}

impl Batch {
    fn cells(&self) -> usize {
        self.rows * self.columns
    }

    fn legal_of(&self, game: usize) -> &[u8] {
        &self.legal[game * self.cells()..][..self.cells()]
    }

    fn is_over(&self, game: usize) -> bool {
        !self.legal_of(game).contains(&1)
    }

    fn find_legal(&mut self, game: usize) {
        let first = game * self.cells();
        self.games[game].inner.write_legal(&mut self.legal[first..]);
    }

    fn planes<'py>(&self, py: Python<'py>, kind: &str, fill: impl FnOnce(&mut [u8])) -> PyResult<Bound<'py, PyAny>> {
        arrays::of_bytes(py, kind, &[self.games.len(), self.rows, self.columns], fill)
    }

    /// The reward for a legal `action`.
    fn play(&mut self, game: usize, action: i64) -> i64 {
        let columns = self.columns as i64;
        let played = Move { row: action / columns + 1, column: action % columns + 1 };
        let points = self.games[game].inner.step(played).expect("the action is legal");
        self.find_legal(game);
        let position = &self.games[game].inner;
        points + if self.is_over(game) { position.score() - position.points() } else { 0 }
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (boards, rules = None))]
    fn new(boards: &Bound<PyAny>, rules: Option<&Bound<PyAny>>) -> PyResult<Batch> {
        let is_list = !boards.is_instance_of::<pyo3::types::PyString>() && boards.len().is_ok_and(|count| count > 0);
        if !is_list {
            return Err(bad_value("a batch needs a list or an array of one or more boards"));
        }
        let starts =
            boards.try_iter()?.map(|board| Position::new(&board?, rules, None)).collect::<PyResult<Vec<_>>>()?;
        let size_of = |position: &Position| (position.start.rows(), position.start.columns());
        let (rows, columns) = size_of(&starts[0]);
        if let Some(odd) = starts.iter().position(|start| size_of(start) != (rows, columns)) {
            return Err(bad_value(format!("board {odd} is not {rows}×{columns}, as the first is")));
        }
        let legal = vec![0; starts.len() * rows * columns];
        let mut batch = Batch { games: starts.clone(), starts, rows, columns, legal };
        (0..batch.games.len()).for_each(|game| batch.find_legal(game));
        Ok(batch)
    }

    /// Plays one action in each game, and returns the rewards. A game's last reward includes its bonus or deduction, so its
    /// rewards add up to its score. A finished game ignores its action. If any other is illegal, nothing changes.
    fn step<'py>(&mut self, py: Python<'py>, actions: &Bound<PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let count = self.games.len();
        let actions = arrays::numbers_in(actions).filter(|actions| actions.len() == count);
        let actions = actions.ok_or_else(|| bad_value(format!("the actions must be {count} whole numbers")))?;
        let is_legal =
            |game: usize| usize::try_from(actions[game]).is_ok_and(|cell| self.legal_of(game).get(cell) == Some(&1));
        let plays = Vec::from_iter((0..count).map(is_legal));
        if let Some(game) = (0..count).find(|&game| !plays[game] && !self.is_over(game)) {
            return Err(bad_value(format!("action {} is not legal in game {game}", actions[game])));
        }
        let reward = |game: usize| if plays[game] { self.play(game, actions[game]) } else { 0 };
        arrays::of_numbers(py, &py.detach(|| Vec::from_iter((0..count).map(reward))))
    }

    /// Starts every game again, or with `finished=True` only those that are over.
    #[pyo3(signature = (*, finished = false))]
    fn reset(&mut self, finished: bool) {
        for game in 0..self.games.len() {
            if !finished || self.is_over(game) {
                self.games[game] = self.starts[game].clone();
                self.find_legal(game);
            }
        }
    }

    /// A copy of one game.
    fn position(&self, game: Whole<usize>) -> PyResult<Position> {
        self.games.get(game.0).cloned().ok_or_else(|| bad_value(format!("there is no game {}", game.0)))
    }

    /// The colours by game, row and column, with -1 for an empty cell.
    #[getter]
    fn boards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.planes(py, "int8", |bytes| {
            self.games
                .iter()
                .zip(bytes.chunks_mut(self.cells()))
                .for_each(|(game, cells)| game.inner.write_colours(cells));
        })
    }

    /// By game, row and column: whether the cell is in a group that can be removed.
    #[getter]
    fn legal<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.planes(py, "bool", |bytes| bytes.copy_from_slice(&self.legal))
    }

    /// Whether each game is over.
    #[getter]
    fn done<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        arrays::of_bytes(py, "bool", &[self.games.len()], |bytes| {
            bytes.iter_mut().enumerate().for_each(|(game, done)| *done = self.is_over(game).into());
        })
    }

    /// The score of each game if it ended here.
    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        arrays::of_numbers(py, &Vec::from_iter(self.games.iter().map(|game| game.inner.score())))
    }

    fn __len__(&self) -> usize {
        self.games.len()
    }
}
