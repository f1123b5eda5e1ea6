//! A search that Python waits for: its budget, its callback, and Ctrl-C.
use crate::answer::Answer;
use crate::arguments::{Whole, bad_value};
use pyo3::prelude::*;
use samegame::{Cancel, Stop};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

const USUAL_TIME: Duration = Duration::from_secs(1);
/// Python handles a signal only when it is asked to. Asking can cost 5 ms, if another thread has the interpreter's lock.
const SIGNAL_POLL: Duration = Duration::from_millis(50);

pub fn stop_of(
    time: Option<f64>,
    playouts: Option<Whole<u64>>,
    once: bool,
    target: Option<Whole<i64>>,
) -> PyResult<Stop> {
    let stop = match (time, playouts, once) {
        (None, None, false) => Stop::time(USUAL_TIME),
        (Some(seconds), None, false) => Stop::time(
            Duration::try_from_secs_f64(seconds)
                .map_err(|_| bad_value(format!("{seconds} is no number of seconds")))?,
        ),
        (None, Some(Whole(count)), false) => Stop::playouts(count),
        (None, None, true) => Stop::once(),
        _ => return Err(bad_value("give only one of `time`, `playouts` and `once`")),
    };
    Ok(match target {
        Some(Whole(score)) => stop.target(score),
        None => stop,
    })
}

/// Advances `solver` with the interpreter's lock released. Ctrl-C or an exception of the callback
/// ends the search; the solver keeps what it has found.
pub fn advance(
    py: Python,
    solver: &mut samegame::Solver,
    stop: Stop,
    cancel: &Cancel,
    on_improvement: Option<&Bound<PyAny>>,
) -> PyResult<Answer> {
    let board = solver.board().clone();
    let rules = solver.rules().clone();
    let stop = stop.cancelled_by(cancel);
    let callback = on_improvement.map(Bound::as_unbound);
    let report = |py: Python, answers: Vec<samegame::Answer>| {
        if let Some(callback) = callback {
            for answer in answers {
                callback.call1(py, (Answer::new(answer, &board, &rules),))?;
            }
        }
        py.check_signals()
    };
    let mut reported = Ok(());
    let mut polled = Instant::now();
    let searched = py.detach(|| {
        solver.advance_watched(&stop, |news| {
            let answers: Vec<_> = if callback.is_some() { news.improvements().collect() } else { Vec::new() };
            if reported.is_ok() && (!answers.is_empty() || polled.elapsed() >= SIGNAL_POLL) {
                reported = Python::attach(|py| report(py, answers));
                polled = Instant::now();
            }
            if reported.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    reported?;
    Ok(Answer::new(searched.map_err(bad_value)?, &board, &rules))
}
