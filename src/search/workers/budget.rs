//! How much search is allowed, and how much has been done.
use serde::{Deserialize, Serialize};
use std::time::Duration;

pub const MAX_TIME: Duration = Duration::from_secs(365 * 24 * 3600);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Budget {
    /// Wall-clock time, setup included.
    Time(Duration),
    /// Playouts and annealing replays. The clock then has no say, and the search repeats exactly.
    Playouts(u64),
    /// One complete search, however long it takes. It repeats as a count does.
    Once,
}

impl Budget {
    pub fn time(self) -> Option<Duration> {
        match self {
            Budget::Time(time) => Some(time),
            Budget::Playouts(_) | Budget::Once => None,
        }
    }

    /// What each of `workers` gets from `share` of this budget: they pass the same time, but divide a count.
    pub fn part(self, share: f64, workers: usize) -> Budget {
        match self {
            Budget::Time(time) => Budget::Time(time.mul_f64(share)),
            Budget::Playouts(count) => Budget::Playouts((count as f64 * share / workers as f64).ceil() as u64),
            Budget::Once => self,
        }
    }

    pub fn less(self, used: Effort) -> Budget {
        match self {
            Budget::Time(time) => Budget::Time(time.saturating_sub(used.time())),
            Budget::Playouts(count) => Budget::Playouts(count.saturating_sub(used.playouts)),
            Budget::Once => self,
        }
    }

    /// How many playouts each of `workers` can expect, at `rate` a second. It only sizes a search.
    pub fn expected(self, rate: f64, workers: usize) -> f64 {
        match self {
            Budget::Time(time) => time.as_secs_f64() * rate,
            Budget::Playouts(count) => count as f64 / workers as f64,
            Budget::Once => f64::INFINITY,
        }
    }
}

impl std::fmt::Display for Budget {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Budget::Time(time) => humantime::format_duration(*time).fmt(f),
            Budget::Playouts(count) => write!(f, "{count} playouts"),
            Budget::Once => f.write_str("one search"),
        }
    }
}

/// Search that has been done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effort {
    pub seconds: f64,
    pub playouts: u64,
}

impl Effort {
    pub fn time(self) -> Duration {
        Duration::try_from_secs_f64(self.seconds).unwrap_or_default()
    }

    pub fn is_possible(self) -> bool {
        (0.0..1e12).contains(&self.seconds)
    }
}

impl std::ops::Add for Effort {
    type Output = Effort;

    fn add(self, other: Effort) -> Effort {
        Effort { seconds: self.seconds + other.seconds, playouts: self.playouts.saturating_add(other.playouts) }
    }
}
