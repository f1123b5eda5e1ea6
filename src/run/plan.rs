//! What the user asked of a run.
use super::inputs::Puzzle;
use super::job::Job;
use super::log::{self, Entry};
use super::schedule::Allowance;
use crate::game::{Move, Score};
use crate::search::Method;
use std::time::Duration;

pub struct Plan {
    pub method: Method,
    pub allowance: Allowance,
    pub target: Option<Score>,
    pub patience: Option<Duration>,
    pub threads: usize,
    pub seed: u64,
    pub fresh: bool,
    pub opening: Vec<Move>,
}

impl Plan {
    /// Whether the board needs no more search, `running` into a slice.
    pub(super) fn is_settled(&self, job: &Job, running: Duration) -> bool {
        let waited = (job.service.this_run + running).saturating_sub(job.improved_at);
        job.optimal
            || job.failure.is_some()
            || self.target.is_some_and(|target| job.score() >= Some(target))
            || job.best.is_some() && self.patience.is_some_and(|patience| waited >= patience)
    }

    pub(super) fn log_entry(&self, puzzle: &Puzzle) -> Entry<'static> {
        let Plan { method, seed, threads, allowance, .. } = self;
        Entry::Run {
            log_version: log::VERSION,
            version: env!("CARGO_PKG_VERSION"),
            seed: *seed,
            algorithm: method.algorithm,
            kernel: method.kernel.name(),
            threads: *threads,
            budget: allowance.to_string(),
            parameters: Box::new(method.settings.resolve(&puzzle.rules)),
        }
    }
}
