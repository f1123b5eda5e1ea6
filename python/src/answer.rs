//! Finished games.
use crate::arguments::{Pair, bad_value, items, move_of, pairs};
use crate::board::Board;
use crate::rules::Rules;
use pyo3::prelude::*;
use samegame::Move;

/// A finished game that has been checked. It prints as the text of a `.out` file.
#[pyclass(frozen, module = "samegame")]
pub struct Answer {
    inner: samegame::Answer,
    #[pyo3(get)]
    board: Board,
    #[pyo3(get)]
    rules: Rules,
}

impl Answer {
    pub fn new(inner: samegame::Answer, board: &samegame::Board, rules: &samegame::Rules) -> Answer {
        Answer { inner, board: Board::of(board), rules: Rules(rules.clone()) }
    }
}

/// The arguments that replay a game, in the order of [`check`].
type Game = (Board, Vec<Pair>, Rules);

#[pymethods]
impl Answer {
    #[getter]
    fn score(&self) -> i64 {
        self.inner.score()
    }

    /// Each is `(row, column)`, from 1 at the top left, on the board as it then stands.
    #[getter]
    fn moves(&self) -> Vec<Pair> {
        pairs(self.inner.moves())
    }

    #[getter]
    fn tiles_left(&self) -> usize {
        self.inner.tiles_left()
    }

    /// A key that orders answers under the same rules, the best last: `max(answers, key=lambda answer: answer.merit)`.
    #[getter]
    fn merit(&self) -> (i64, i64) {
        let merit = self.inner.merit();
        (-(merit.tiles_left() as i64), self.score())
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.board.inner.game_to_svg(&self.rules.0, self.inner.moves()).map_err(bad_value)
    }

    fn __str__(&self) -> String {
        self.inner.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Answer: score {}, {} moves, {} left>", self.score(), self.inner.moves().len(), self.tiles_left())
    }

    fn __eq__(&self, other: &Answer) -> bool {
        self.inner == other.inner && self.board.__eq__(&other.board) && self.rules == other.rules
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Game)> {
        Ok((py.import("samegame")?.getattr("check")?, (self.board.clone(), self.moves(), self.rules.clone())))
    }
}

/// The moves of an answer, of the text of a `.out` file, or of a list of pairs.
pub fn moves_of(value: &Bound<PyAny>) -> PyResult<Vec<Move>> {
    if let Ok(answer) = value.cast::<Answer>() {
        Ok(answer.get().inner.moves().to_vec())
    } else if let Ok(text) = value.extract::<String>() {
        samegame::parse_moves(&text).map_err(bad_value)
    } else {
        items(value, "a list of moves")?.iter().map(move_of).collect()
    }
}

/// Replays `moves`, and returns them as an answer. Each must be legal, and no group may be left.
#[pyfunction]
#[pyo3(signature = (board, moves, rules = None))]
pub fn check(board: &Bound<PyAny>, moves: &Bound<PyAny>, rules: Option<&Bound<PyAny>>) -> PyResult<Answer> {
    let (board, rules) = Board::with_rules(board, rules)?;
    let answer = samegame::check(&board.inner, &rules, &moves_of(moves)?).map_err(bad_value)?;
    Ok(Answer::new(answer, &board.inner, &rules))
}
