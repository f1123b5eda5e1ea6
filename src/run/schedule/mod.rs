//! Which board is searched next, and for how long.
//!
//! In a long run the boards take turns, and each time slice is as long as the race that its solver would run next.
//! Whenever the run stops, every board has finished races behind it.
mod block;
mod initial_answer;
pub mod outlook;
pub(super) mod time_slice;

use super::options::Scope;
use crate::search::Budget;
use crate::search::schedule::{ONE_RACE, SHORTEST_RACE, STRETCH, usual_race};
use outlook::Outlook;
use std::time::Duration;

/// The time that a board has had, saving included.
#[derive(Clone, Copy, Debug, Default)]
pub struct TimeUsed {
    pub earlier_runs: Duration,
    pub this_run: Duration,
    pub slices: u64,
}

impl TimeUsed {
    pub fn total(&self) -> Duration {
        self.earlier_runs + self.this_run
    }

    pub fn add_slice(&mut self, time: Duration) {
        self.this_run += time;
        self.slices += 1;
    }
}

#[derive(Clone, Copy)]
pub struct Schedule {
    pub budget: Budget,
    pub scope: Scope,
    pub boards: usize,
    /// How many boards can be searched at once.
    pub ranks: usize,
}

impl Schedule {
    /// As in fair queueing, the board with the lowest goes next. In a batch's budget, it is the time of this run that the
    /// next gain is likely to cost. Earlier runs only break ties there, since hours of a weak search must not starve a board.
    pub fn virtual_time(&self, used: &TimeUsed, outlook: Outlook) -> impl Ord + use<> {
        let seconds = match self.scope {
            Scope::EachBoard => used.total().as_secs_f64(),
            Scope::WholeBatch => used.this_run.as_secs_f64() / outlook.chance(),
        };
        // Within a tenth of a second, the order in which the boards were given decides.
        [seconds, used.earlier_runs.as_secs_f64()].map(|seconds| (seconds * 10.0) as u64)
    }

    /// The time that a board can expect in this run.
    pub fn share(&self) -> Option<Duration> {
        let time = self.budget.time()?;
        Some(match self.scope {
            Scope::EachBoard => time,
            Scope::WholeBatch => time.div_f64(self.boards.div_ceil(self.ranks).max(1) as f64),
        })
    }

    /// The time that the whole run takes at most.
    pub fn length(&self) -> Option<Duration> {
        Some(self.share()?.mul_f64(self.boards.div_ceil(self.ranks).max(1) as f64))
    }

    /// The board's next time slice, `elapsed` into the run, if it has one left. Its solver has had `searched`.
    pub fn next_slice(&self, used: &TimeUsed, searched: Duration, elapsed: Duration) -> Option<Budget> {
        let Budget::Time(time) = self.budget else { return (used.slices == 0).then_some(self.budget) };
        let share = self.share()?;
        let left = time.saturating_sub(if self.scope == Scope::EachBoard { used.this_run } else { elapsed });
        // However short a budget of its own is, a board gets one time slice.
        let is_owed = used.slices == 0 && self.scope == Scope::EachBoard;
        if left < SHORTEST_RACE && !is_owed {
            return None;
        }
        let wanted = match self.scope {
            _ if share > ONE_RACE => usual_race(searched).min(share / 2),
            Scope::EachBoard => share,
            Scope::WholeBatch => used.this_run.clamp(share / 4, share / 2),
        };
        Some(Budget::Time(if left < wanted.mul_f64(STRETCH) { left } else { wanted }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs the schedule on two boards, and returns each board's time slices in seconds.
    fn simulate(seconds: u64, scope: Scope, outlooks: [Outlook; 2]) -> [Vec<f64>; 2] {
        let budget = Budget::Time(Duration::from_secs(seconds));
        let schedule = Schedule { budget, scope, boards: 2, ranks: 1 };
        let mut used = [TimeUsed::default(); 2];
        let mut slices = [vec![], vec![]];
        loop {
            let elapsed = used[0].this_run + used[1].this_run;
            let slice = |board: usize| Some((board, schedule.next_slice(&used[board], used[board].total(), elapsed)?));
            let virtual_time = |board: usize| schedule.virtual_time(&used[board], outlooks[board]);
            let next = (0..2).filter_map(slice).min_by_key(|&(board, _)| virtual_time(board));
            let Some((board, Budget::Time(time))) = next else { return slices };
            used[board].add_slice(time);
            slices[board].push(time.as_secs_f64());
        }
    }

    #[test]
    fn a_short_budget_is_one_slice() {
        assert_eq!(simulate(10, Scope::EachBoard, [Outlook::Promising; 2]), [[10.0], [10.0]]);
    }

    #[test]
    fn a_long_budget_starts_small_and_is_used_exactly() {
        for slices in simulate(3600, Scope::EachBoard, [Outlook::Promising, Outlook::Settled]) {
            assert_eq!(slices[..4], [2.0, 2.0, 4.0, 8.0]);
            assert_eq!(slices.iter().sum::<f64>(), 3600.0);
        }
    }

    #[test]
    fn earlier_runs_take_nothing_from_a_boards_share_of_a_batch() {
        let budget = Budget::Time(Duration::from_secs(8));
        let schedule = Schedule { budget, scope: Scope::WholeBatch, boards: 2, ranks: 1 };
        let virtual_time = |earlier_runs, this_run| {
            let [earlier_runs, this_run] = [earlier_runs, this_run].map(Duration::from_secs);
            schedule.virtual_time(&TimeUsed { earlier_runs, this_run, slices: 1 }, Outlook::Promising)
        };
        assert!(virtual_time(3600, 0) < virtual_time(0, 1));
        assert!(virtual_time(0, 1) < virtual_time(3600, 1));
    }

    #[test]
    fn a_batch_budget_favours_the_board_that_is_likely_to_gain() {
        for seconds in [20, 8 * 3600] {
            let [gaining, stuck] = simulate(seconds, Scope::WholeBatch, [Outlook::Promising, Outlook::Settled])
                .map(|t| t.iter().sum::<f64>());
            assert!(gaining > 2.0 * stuck && stuck > 0.0, "{gaining} against {stuck}");
            assert_eq!(gaining + stuck, seconds as f64);
        }
    }
}
