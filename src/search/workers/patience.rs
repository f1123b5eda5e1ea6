//! How long a search goes on without a gain.
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// What is left of it can be handed from one stretch of search to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Patience {
    pub whole: Duration,
    left: Duration,
}

impl Patience {
    pub fn new(whole: Duration) -> Patience {
        Patience { whole, left: whole }
    }

    /// What is left after a search of `time`, which had its `last_gain` that far in.
    pub(super) fn after(self, time: Duration, last_gain: Option<Duration>) -> Patience {
        let end = last_gain.map_or(self.left, |gain| gain.saturating_add(self.whole));
        Patience { left: end.saturating_sub(time), ..self }
    }

    pub fn has_run_out(self) -> bool {
        self.left.is_zero()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_wears_out_over_stretches_and_a_gain_renews_it() {
        let seconds = Duration::from_secs;
        let worn = Patience::new(seconds(10)).after(seconds(6), None);
        assert!(!worn.has_run_out() && worn.after(seconds(4), None).has_run_out());
        assert_eq!(worn.after(seconds(9), Some(seconds(3))), worn);
    }
}
