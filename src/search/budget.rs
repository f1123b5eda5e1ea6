//! How long a search may run.
use crate::game::Score;
use serde::{Deserialize, Serialize};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    /// Wall-clock time, setup included.
    Time(Duration),
    /// Playouts and annealing replays over all threads. The search then never reads the clock, and repeats exactly.
    Playouts(u64),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Budget {
    pub limit: Limit,
    /// Stop on reaching this score.
    pub target: Option<Score>,
}

/// The point at which one worker must pause.
#[derive(Clone, Copy)]
pub enum Mark {
    At(Instant),
    After(u64),
}

impl Limit {
    /// Where each of `workers` stands once `share` of this limit has gone since `start`.
    pub fn mark(self, start: Instant, share: f64, workers: usize) -> Mark {
        match self {
            Limit::Time(time) => Mark::At(start + time.mul_f64(share)),
            Limit::Playouts(count) => Mark::After((count as f64 * share / workers as f64).ceil() as u64),
        }
    }

    /// How many playouts each of `workers` can expect, at `rate` a second. It only sizes a search.
    pub fn expected(self, rate: f64, workers: usize) -> f64 {
        match self {
            Limit::Time(time) => time.as_secs_f64() * rate,
            Limit::Playouts(count) => count as f64 / workers as f64,
        }
    }
}

impl std::fmt::Display for Limit {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Limit::Time(time) => humantime::format_duration(*time).fmt(f),
            Limit::Playouts(count) => write!(f, "{count} playouts"),
        }
    }
}
