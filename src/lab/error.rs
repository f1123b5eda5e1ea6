//! What can go wrong in an experiment.
use crate::formats::ReadError;
use crate::game::{BadGame, Unplayable};
use crate::run::RunError;
use crate::search::{Idle, SearchError};

#[derive(Debug, thiserror::Error)]
pub enum LabError {
    #[error(transparent)]
    Journal(#[from] RunError),
    #[error(transparent)]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
    #[error("{board}: {fault}")]
    Search { board: String, fault: SearchError },
    #[error("cannot run `{program}`: {cause}")]
    Outside { program: String, cause: std::io::Error },
    #[error("{0}, so it cannot be tuned")]
    Idle(#[from] Idle),
    #[error("`{0}` is fixed, so it cannot be tuned")]
    FixedAndTuned(&'static str),
    #[error("`{0}` follows the budget; to tune it as a fixed number, give it a --range")]
    NeedsRange(&'static str),
    #[error("every parameter that matters here is fixed or has no effect; name others with --only")]
    NothingToTune,
    #[error("a signal stopped the runs")]
    Interrupted,
}

/// Why one run has no score. A run of our own can only be interrupted.
#[derive(Debug, thiserror::Error)]
pub enum RunFailure {
    #[error("it failed ({status}){last_error}")]
    Crashed { status: std::process::ExitStatus, last_error: String },
    #[error("it overran its budget, and was stopped after {:.2} s", .0.as_secs_f64())]
    TimedOut(std::time::Duration),
    #[error("what it printed is no answer: {}", .0.statement())]
    Unreadable(#[from] ReadError),
    #[error("{0}")]
    BadGame(#[from] BadGame),
    #[error("a signal stopped it")]
    Interrupted,
}
