//! The resumable solver, and `solve`.
use crate::answer::{Answer, moves_of};
use crate::arguments::{Whole, bad_value, named};
use crate::board::Board;

use crate::search;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use samegame::Cancel;
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Searches one board, and goes on from its best games each time that it is advanced.
///
/// It uses all cores and seed 0 unless told otherwise. `params` sets the parameters that `samegame params` lists.
#[pyclass(frozen, module = "samegame")]
pub struct Solver(Mutex<State>);

/// A search works on a copy, so that other threads and the callback can look at the solver meanwhile.
struct State {
    solver: samegame::Solver,
    running: Option<Cancel>,
}

impl Solver {
    fn of(solver: samegame::Solver, threads: Option<Whole<usize>>) -> PyResult<Solver> {
        let solver = match threads {
            None => solver,
            Some(Whole(count @ 1..=256)) => solver.threads(count),
            Some(Whole(count)) => return Err(bad_value(format!("{count} threads: give a number from 1 to 256"))),
        };
        Ok(Solver(Mutex::new(State { solver, running: None })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn idle_state(&self) -> PyResult<MutexGuard<'_, State>> {
        let state = Some(self.state()).filter(|state| state.running.is_none());
        state.ok_or_else(|| PyRuntimeError::new_err("this solver is searching; wait for it, or cancel it"))
    }
}

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (
        board, rules = None, *, algorithm = "auto", playout = "saving", move_code = "ends", threads = None,
        seed = None, params = None
    ))]
    #[expect(clippy::too_many_arguments, reason = "Python's keyword arguments")]
    fn new(
        board: &Bound<PyAny>,
        rules: Option<&Bound<PyAny>>,
        algorithm: &str,
        playout: &str,
        move_code: &str,
        threads: Option<Whole<usize>>,
        seed: Option<Whole<u64>>,
        params: Option<BTreeMap<String, f64>>,
    ) -> PyResult<Solver> {
        let has_named_rules = rules.is_some();
        let (board, rules) = Board::with_rules(board, rules)?;
        if !has_named_rules {
            board.inner.default_rules().map_err(bad_value)?;
        }
        let mut solver = samegame::Solver::new(&board.inner, &rules)
            .map_err(bad_value)?
            .algorithm(named(algorithm)?)
            .playout(named(playout)?)
            .move_code(named(move_code)?)
            .seed(seed.map_or(0, |seed| seed.0));
        for (name, value) in params.unwrap_or_default() {
            solver = solver.set(&name, value).map_err(bad_value)?;
        }
        Solver::of(solver, threads)
    }

    /// Searches for `time` seconds (one by default), for a count of `playouts`, or `once` to its end, and stops early
    /// at `target`. Returns the best answer so far. `on_improvement` is called with each better one.
    ///
    /// After Ctrl-C, `best` holds what was found.
    #[pyo3(signature = (time = None, *, playouts = None, once = false, target = None, on_improvement = None))]
    fn advance(
        &self,
        py: Python,
        time: Option<f64>,
        playouts: Option<Whole<u64>>,
        once: bool,
        target: Option<Whole<i64>>,
        on_improvement: Option<&Bound<PyAny>>,
    ) -> PyResult<Answer> {
        let stop = search::stop_of(time, playouts, once, target)?;
        let cancel = Cancel::new();
        let mut solver = {
            let mut state = self.idle_state()?;
            state.running = Some(cancel.clone());
            state.solver.clone()
        };
        let answer = search::advance(py, &mut solver, stop, &cancel, on_improvement);
        *self.state() = State { solver, running: None };
        answer
    }

    /// Ends the running search, from another thread or from the callback. `advance` then returns its best answer.
    fn cancel(&self) {
        self.state().running.iter().for_each(Cancel::cancel);
    }

    /// Gives the solver a finished game to go on from.
    fn add(&self, moves: &Bound<PyAny>) -> PyResult<()> {
        let moves = moves_of(moves)?;
        self.idle_state()?.solver.add(&moves).map_err(bad_value)
    }

    /// Everything but the number of threads, as text that every later release can restore.
    fn save(&self) -> String {
        self.state().solver.save()
    }

    /// Reads what `save` gave, or the text of a `.checkpoint` file.
    #[staticmethod]
    #[pyo3(signature = (saved, threads = None))]
    fn restore(saved: &str, threads: Option<Whole<usize>>) -> PyResult<Solver> {
        Solver::of(samegame::Solver::restore(saved).map_err(bad_value)?, threads)
    }

    /// The best answer of the searches that have ended.
    #[getter]
    fn best(&self) -> Option<Answer> {
        let solver = &self.state().solver;
        solver.best().map(|best| Answer::new(best.clone(), solver.board(), solver.rules()))
    }

    /// Whether the best answer has been proved optimal.
    #[getter]
    fn is_proved(&self) -> bool {
        self.state().solver.is_proved()
    }

    /// "cleared", "cannot be cleared" or "not cleared so far".
    #[getter]
    fn clearance(&self) -> String {
        self.state().solver.clearance().to_string()
    }

    /// The playouts of all its searches.
    #[getter]
    fn playouts(&self) -> u64 {
        self.state().solver.playouts()
    }

    /// The seconds of all its searches.
    #[getter]
    fn time(&self) -> f64 {
        self.state().solver.time().as_secs_f64()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Solver>().getattr("restore")?, (self.save(),)))
    }
}

/// The best game that a search finds. The arguments are those of `Solver` and `Solver.advance`.
///
/// With `once`, one thread is the default, as in the papers.
#[pyfunction]
#[pyo3(signature = (
    board, rules = None, time = None, *, playouts = None, once = false, target = None, algorithm = "auto",
    playout = "saving", move_code = "ends", threads = None, seed = None, params = None, on_improvement = None
))]
#[expect(clippy::too_many_arguments, reason = "Python's keyword arguments")]
pub fn solve(
    board: &Bound<PyAny>,
    rules: Option<&Bound<PyAny>>,
    time: Option<f64>,
    playouts: Option<Whole<u64>>,
    once: bool,
    target: Option<Whole<i64>>,
    algorithm: &str,
    playout: &str,
    move_code: &str,
    threads: Option<Whole<usize>>,
    seed: Option<Whole<u64>>,
    params: Option<BTreeMap<String, f64>>,
    on_improvement: Option<&Bound<PyAny>>,
) -> PyResult<Answer> {
    let threads = threads.or(once.then_some(Whole(1)));
    let solver = Solver::new(board, rules, algorithm, playout, move_code, threads, seed, params)?;
    solver.advance(board.py(), time, playouts, once, target, on_improvement)
}
