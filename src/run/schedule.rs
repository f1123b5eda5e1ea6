//! Which board is searched next, and for how long.
//!
//! A race has little to show until it has cooled. So a long budget is cut into slices that grow with the time
//! that a board has had, and the boards take turns: whenever the run stops, each has finished races behind it.
use crate::search::Limit;
use std::time::Duration;

/// A budget up to this is one race.
const ONE_RACE: Duration = Duration::from_secs(30);
const FIRST_SLICE: Duration = Duration::from_secs(2);
const LONGEST_SLICE: Duration = Duration::from_secs(300);
/// Less than this is not worth another start.
const SHORTEST_SLICE: Duration = Duration::from_millis(10);
/// A board's turn comes this much later for each of its last few slices that gained nothing.
const BARREN_WEIGHT: f64 = 1.0;
const MAX_BARREN: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Allowance {
    EachBoard(Limit),
    WholeBatch(Duration),
}

impl std::fmt::Display for Allowance {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Allowance::EachBoard(limit) => write!(f, "{limit} a board"),
            Allowance::WholeBatch(time) => write!(f, "{} in all", Limit::Time(*time)),
        }
    }
}

/// The service that a board has had.
#[derive(Clone, Copy, Debug, Default)]
pub struct Service {
    pub earlier_runs: Duration,
    pub this_run: Duration,
    pub slices: u64,
    /// The slices in a row, up to now, that brought no gain.
    pub barren: u32,
}

impl Service {
    pub fn total(&self) -> Duration {
        self.earlier_runs + self.this_run
    }
}

#[derive(Clone, Copy)]
pub struct Schedule {
    pub allowance: Allowance,
    pub patience: Option<Duration>,
    pub boards: usize,
    /// How many boards can be searched at once.
    pub seats: usize,
}

impl Schedule {
    /// The board with the lowest rank goes next.
    pub fn rank(&self, service: &Service) -> f64 {
        let seconds = service.total().as_secs_f64();
        match self.allowance {
            Allowance::EachBoard(_) => seconds,
            Allowance::WholeBatch(_) => {
                seconds * (1.0 + BARREN_WEIGHT * f64::from(service.barren.min(MAX_BARREN))).powi(2)
            }
        }
    }

    /// The time that a board can expect in this run.
    pub fn share(&self) -> Option<Duration> {
        match self.allowance {
            Allowance::EachBoard(Limit::Playouts(_)) => None,
            Allowance::EachBoard(Limit::Time(time)) => Some(time),
            Allowance::WholeBatch(time) => Some(time.div_f64(self.boards.div_ceil(self.seats).max(1) as f64)),
        }
    }

    /// The board's next slice, `elapsed` into the run, if it has one left.
    pub fn slice(&self, service: &Service, has_answer: bool, elapsed: Duration) -> Option<Limit> {
        let (left, share) = match self.allowance {
            Allowance::EachBoard(count @ Limit::Playouts(_)) => return (service.slices == 0).then_some(count),
            Allowance::EachBoard(Limit::Time(time)) => (time.saturating_sub(service.this_run), time),
            Allowance::WholeBatch(time) => (time.saturating_sub(elapsed), self.share()?),
        };
        // However short the time, a board gets one slice: of its own budget always, and of the batch's if it must.
        let is_owed = service.slices == 0 && (matches!(self.allowance, Allowance::EachBoard(_)) || !has_answer);
        if left < SHORTEST_SLICE && !is_owed {
            return None;
        }
        let wanted = match self.allowance {
            _ if share > ONE_RACE => service.total().clamp(FIRST_SLICE, LONGEST_SLICE).min(share / 2),
            Allowance::EachBoard(_) => share,
            Allowance::WholeBatch(_) => service.this_run.clamp(share / 4, share / 2),
        };
        let slice = if left < wanted.mul_f64(1.5) { left } else { wanted };
        Some(Limit::Time(slice.min(self.patience.unwrap_or(slice))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn schedule(allowance: Allowance) -> Schedule {
        Schedule { allowance, patience: None, boards: 2, seats: 1 }
    }

    /// Runs the schedule on boards that gain or not, and returns each board's slices in seconds.
    fn simulate(schedule: Schedule, gains: [bool; 2]) -> [Vec<f64>; 2] {
        let (mut services, mut slices, mut elapsed) = ([Service::default(); 2], [vec![], vec![]], Duration::ZERO);
        loop {
            let open = (0..2).filter_map(|board| Some((board, schedule.slice(&services[board], false, elapsed)?)));
            let next = open.min_by(|a, b| schedule.rank(&services[a.0]).total_cmp(&schedule.rank(&services[b.0])));
            let Some((board, Limit::Time(time))) = next else { return slices };
            elapsed += time;
            slices[board].push(time.as_secs_f64());
            let service = &mut services[board];
            (service.this_run, service.slices) = (service.this_run + time, service.slices + 1);
            service.barren += u32::from(!gains[board] && service.slices > 1);
        }
    }

    #[test]
    fn a_short_budget_is_one_race() {
        let slices = simulate(schedule(Allowance::EachBoard(Limit::Time(Duration::from_secs(10)))), [true; 2]);
        assert_eq!(slices, [[10.0], [10.0]]);
    }

    #[test]
    fn a_long_budget_starts_small_and_is_used_exactly() {
        for slices in simulate(schedule(Allowance::EachBoard(Limit::Time(Duration::from_secs(3600)))), [true, false]) {
            assert_eq!(slices[..4], [2.0, 2.0, 4.0, 8.0]);
            assert_eq!(slices.iter().sum::<f64>(), 3600.0);
        }
    }

    #[test]
    fn a_batch_budget_favours_the_board_that_gains() {
        for seconds in [20, 8 * 3600] {
            let slices = simulate(schedule(Allowance::WholeBatch(Duration::from_secs(seconds))), [true, false]);
            let [gaining, stuck] = slices.map(|slices| slices.iter().sum::<f64>());
            assert!(gaining > 2.0 * stuck && stuck > 0.0, "{gaining} against {stuck}");
            assert_eq!(gaining + stuck, seconds as f64);
        }
    }
}
