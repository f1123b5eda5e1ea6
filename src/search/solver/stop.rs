//! When a search ends.
use crate::game::Score;
use crate::search::{Budget, Cancel, MAX_TIME, Patience};
use std::time::Duration;

/// When a search ends: with its budget, or at the first of any further conditions.
///
/// ```
/// use samegame::{Cancel, Stop};
/// use std::time::Duration;
///
/// let cancel = Cancel::new();
/// let stop = Stop::time(Duration::from_secs(3600)).target(4000).patience(Duration::from_secs(60)).cancelled_by(&cancel);
/// ```
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Stop {
    pub(crate) budget: Budget,
    pub(crate) target: Option<Score>,
    pub(crate) patience: Option<Patience>,
    #[serde(skip)]
    pub(crate) cancel: Cancel,
}

impl Stop {
    pub(crate) fn after(budget: Budget) -> Stop {
        Stop { budget, target: None, patience: None, cancel: Cancel::new() }
    }

    /// After this much time, and a year at most.
    pub fn time(time: Duration) -> Stop {
        Stop::after(Budget::Time(time.min(MAX_TIME)))
    }

    /// After this many playouts. With the same seed and threads, the search then repeats exactly.
    pub fn playouts(count: u64) -> Stop {
        Stop::after(Budget::Playouts(count))
    }

    /// After one complete search on each thread, at the level or size that the parameters give. It is for the
    /// algorithms that have an end: all but [`Auto`](crate::Algorithm::Auto) and [`Anneal`](crate::Algorithm::Anneal).
    pub fn once() -> Stop {
        Stop::after(Budget::Once)
    }

    /// Also on reaching this score: where the rules clear first, with the board cleared.
    pub fn target(self, score: i64) -> Stop {
        Stop { target: Some(score), ..self }
    }

    /// Also after this much time without a better answer.
    pub fn patience(self, time: Duration) -> Stop {
        Stop { patience: Some(Patience::new(time)), ..self }
    }

    /// Also once `cancel` is cancelled.
    pub fn cancelled_by(self, cancel: &Cancel) -> Stop {
        Stop { cancel: cancel.clone(), ..self }
    }
}
