//! Where the tuner's runs are played: by real searches or, in tests, by a formula whose truth is known.
use crate::game::named::named_enum;
use crate::lab::LabError;
use crate::search::{Budget, Method};

named_enum! {
    /// The parts of a tuning, in their order. Each has generated boards and seeds of its own.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Phase {
        Pilot = "pilot",
        Explore = "explore",
        Confirm = "confirm",
        Choose = "choose",
        Check = "check",
    }
}

impl Phase {
    /// The share of the tuning budget by which the phase is over.
    pub fn end(self) -> f64 {
        match self {
            Phase::Pilot => 0.02,
            Phase::Explore => 0.5,
            Phase::Confirm => 0.74,
            Phase::Choose => 0.84,
            Phase::Check => 1.0,
        }
    }
}

pub struct Run {
    pub method: Method,
    pub budget: Budget,
    pub board: usize,
    /// Runs on one board share their seed, unless this differs.
    pub replicate: u64,
}

impl Run {
    pub fn new(method: Method, budget: Budget, board: usize) -> Run {
        Run { method, budget, board, replicate: 0 }
    }
}

pub trait Evaluator {
    /// How many runs of `budget` the tuning budget holds.
    fn capacity(&self, budget: Budget) -> f64;

    /// Whether `runs` would be over by the end of `phase`.
    fn has_room(&self, phase: Phase, runs: &[Run]) -> bool;

    /// The score of each run.
    fn play(&mut self, phase: Phase, runs: &[Run]) -> Result<Vec<f64>, LabError>;
}
