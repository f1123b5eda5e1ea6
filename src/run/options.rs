//! What the user asked of a run.
use super::found_by::FoundBy;
use super::inputs::Instance;
use super::store::history::RunId;
use super::store::log::{self, Entry};
use crate::game::{Move, Rules, Score};
use crate::search::{Budget, Method};
use std::time::{Duration, Instant, SystemTime};

/// What a budget in time is for. A count is always for each board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    EachBoard,
    WholeBatch,
}

pub struct RunOptions {
    pub id: RunId,
    /// Before the boards were read, which counts against a budget for the whole batch.
    pub started: Instant,
    /// One, or those that are compared.
    pub methods: Vec<Method>,
    pub budget: Budget,
    pub scope: Scope,
    /// The moment at which a budget for the whole batch runs out, whatever the computer does meanwhile.
    pub until: Option<SystemTime>,
    pub target: Option<Score>,
    pub patience: Option<Duration>,
    pub threads: usize,
    pub seed: u64,
    pub fresh: bool,
    /// Without it, no answer is read, and no file is written.
    pub stores: bool,
    pub prefix: Vec<Move>,
}

impl RunOptions {
    /// The method that any others are compared with.
    pub fn method(&self) -> &Method {
        &self.methods[0]
    }

    pub fn compares(&self) -> bool {
        self.methods.len() > 1
    }

    pub fn searches(&self, rules: &Rules) -> Vec<FoundBy> {
        self.methods.iter().map(|method| FoundBy::of(method, rules)).collect()
    }

    /// Whether the search goes on from the games on disk. A count does not, so that it repeats.
    pub(super) fn resumes(&self) -> bool {
        !self.fresh && self.budget.time().is_some()
    }

    /// How much of the batch's budget has gone. A monotonic clock may stand still while a laptop sleeps, so a run with
    /// a fixed end goes by the wall clock.
    pub(super) fn elapsed(&self) -> Duration {
        match self.until.zip(self.budget.time()) {
            Some((end, time)) => time.saturating_sub(end.duration_since(SystemTime::now()).unwrap_or_default()),
            None => self.started.elapsed(),
        }
    }

    pub(super) fn is_past_its_end(&self) -> bool {
        self.until.is_some_and(|end| SystemTime::now() >= end)
    }

    pub fn budget_in_words(&self) -> String {
        match self.scope {
            Scope::EachBoard => format!("{} a board", self.budget),
            Scope::WholeBatch if let Some(time) = self.until.and(self.budget.time()) => {
                format!("{} in all", Budget::Time(Duration::from_secs(time.as_secs_f64().round() as u64)))
            }
            Scope::WholeBatch => format!("{} in all", self.budget),
        }
    }

    pub(super) fn log_entry(&self, instance: &Instance) -> Entry {
        Entry::Run {
            log_version: log::VERSION,
            version: env!("CARGO_PKG_VERSION"),
            seed: self.seed,
            algorithm: self.method().algorithm,
            kernel: self.method().kernel.level_for(&instance.board).name(),
            threads: self.threads,
            budget: self.budget_in_words(),
            parameters: Box::new(self.method().settings.resolve(&instance.rules)),
            configurations: if self.compares() { self.searches(&instance.rules) } else { Vec::new() },
        }
    }
}
