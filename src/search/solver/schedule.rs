//! How a budget is cut into races.
//!
//! A race has little to show until it has cooled. So the races of a long budget grow with the search that the board
//! has had: whenever it is stopped, there are finished races behind it.
use crate::game::{Board, Rules, Shape};
use crate::search::{Algorithm, Budget, Effort, anneal};
use std::time::Duration;

/// A budget up to this is one race, unless the board is so small that a race is ripe sooner.
pub const ONE_RACE: Duration = Duration::from_secs(30);
const FIRST_RACE: Duration = Duration::from_secs(2);
const LONGEST_RACE: Duration = Duration::from_secs(300);
/// Less than this is not worth another start.
pub const SHORTEST_RACE: Duration = Duration::from_millis(10);
/// A race may run this much longer than usual, to leave no stub of a budget.
pub const STRETCH: f64 = 1.5;
/// On many threads, a shorter race would spend its time on starting and ranking.
const SHORTEST_RIPE: Duration = Duration::from_millis(100);
/// Ripe races still grow, to this share of the search that the board has had.
const RIPE_GROWTH: f64 = 0.25;

/// The length of the next race in a long search that has had `spent`.
pub fn usual_race(spent: Duration) -> Duration {
    spent.clamp(FIRST_RACE, LONGEST_RACE)
}

/// What the schedule knows of a search.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// Playouts a second, on all threads.
    pub rate: f64,
    /// The playouts past which a race has little more to gain.
    pub ripe: Option<f64>,
}

impl Pace {
    /// The rates are constants, so that a count repeats on any machine.
    pub fn of(algorithm: Algorithm, board: &Board, rules: &Rules, threads: usize) -> Pace {
        let size = (board.tiles() as f64 / Shape::CONTEST.tiles() as f64).max(1.0);
        let ripe = anneal::ripe_race(board).filter(|_| algorithm.under(rules).anneals());
        Pace { rate: algorithm.rate(size) * threads as f64, ripe }
    }

    /// The seconds of the next race, with `left` of the budget to go and `spent` on the board.
    fn next_seconds(self, left: f64, spent: f64) -> f64 {
        let usual = usual_race(Duration::try_from_secs_f64(spent).unwrap_or(Duration::MAX)).as_secs_f64();
        let wanted = if left <= ONE_RACE.as_secs_f64() { left } else { usual };
        let ripe = self.ripe.map_or(f64::MAX, |ripe| (ripe / self.rate).max(SHORTEST_RIPE.as_secs_f64()));
        let seconds = wanted.min(ripe.max(RIPE_GROWTH * spent));
        if left <= STRETCH * seconds { left } else { seconds }
    }
}

/// The budget of the next race. A count follows the schedule of a time.
pub(super) fn next_race(left: Budget, spent: Effort, pace: Pace) -> Budget {
    let (seconds_left, seconds_spent) = match left {
        Budget::Time(time) => (time.as_secs_f64(), spent.seconds),
        Budget::Playouts(count) => (count as f64 / pace.rate, spent.playouts as f64 / pace.rate),
        Budget::Once => return left,
    };
    match pace.next_seconds(seconds_left, seconds_spent) {
        seconds if seconds == seconds_left => left,
        seconds if left.time().is_some() => Budget::Time(Duration::from_secs_f64(seconds)),
        seconds => Budget::Playouts((seconds * pace.rate).ceil() as u64),
    }
}

pub fn is_worth_a_race(left: Budget) -> bool {
    match left {
        Budget::Time(time) => time >= SHORTEST_RACE,
        Budget::Playouts(count) => count > 0,
        Budget::Once => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: f64 = 1000.0;

    /// The seconds of each race.
    fn races(budget: Budget, ripe: Option<f64>) -> Vec<f64> {
        let mut spent = Effort::default();
        let mut races = Vec::new();
        while is_worth_a_race(budget.less(spent)) {
            let seconds = next_race(budget.less(spent), spent, Pace { rate: RATE, ripe }).expected(RATE, 1) / RATE;
            spent = spent + Effort { seconds, playouts: (seconds * RATE) as u64 };
            races.push(seconds);
        }
        races
    }

    #[test]
    fn a_count_is_cut_into_the_same_races_as_a_time() {
        for (seconds, ripe, expected) in [
            (10, None, &[10.0][..]),
            (100, None, &[2.0, 2.0, 4.0, 8.0, 16.0, 32.0, 36.0]),
            (16, Some(2.0 * RATE), &[2.0, 2.0, 2.0, 2.0, 2.0, 2.5, 3.5]),
        ] {
            assert_eq!(races(Budget::Time(Duration::from_secs(seconds)), ripe), expected);
            assert_eq!(races(Budget::Playouts(seconds * RATE as u64), ripe), expected);
        }
    }
}
