//! What can go wrong in an experiment.
use crate::game::Unplayable;
use crate::run::RunError;
use crate::search::{Budget, Idle, SearchError};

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
    #[error("{} is too short to tune for {}", .0.allowance, .0.budget)]
    TooShort(Shortfall),
    #[error("a signal stopped the runs")]
    Interrupted,
}

/// An allowance that is too small to tune for a budget.
#[derive(Debug)]
pub struct Shortfall {
    pub budget: Budget,
    pub allowance: Budget,
    /// The allowance that would do.
    pub needed: Budget,
    /// The longest budget that this one would serve.
    pub served: Option<Budget>,
}
