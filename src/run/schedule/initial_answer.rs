//! A quick answer for every board, before any board gets a time slice.
use super::Schedule;
use crate::run::board_run::BoardRun;
use crate::run::options::Scope;
use crate::search::{Algorithm, Budget, Method, Stop};
use std::time::{Duration, Instant};

const MOST_PLAYOUTS: u64 = 500;
/// A batch that is over this soon needs no initial answers, unless its time could run out before a board is searched.
const SHORT_RUN: Duration = Duration::from_secs(2);
/// The share of time that earns a playout, for each tile. It is some four times the cost, since saving needs the rest.
const PLAYOUT_A_TILE: Duration = Duration::from_nanos(20);
/// A batch that will outlast its budget by this factor says so.
const OVERRUN: f64 = 1.2;
/// The pace of the first boards is trusted after this long.
const PACE_KNOWN: Duration = Duration::from_millis(200);

fn playouts_within(share: Duration, tiles: usize) -> u64 {
    (share.div_duration_f64(PLAYOUT_A_TILE * tiles as u32) as u64).clamp(1, MOST_PLAYOUTS)
}

impl Schedule {
    /// Gives `board` an answer, if it has none and could wait long for one.
    pub(in crate::run) fn find_initial_answer(&self, board: &mut BoardRun, started: Instant) {
        let Some(share) = self.share() else { return };
        let waits = self.boards > 1 && share.mul_f64(self.boards as f64) > SHORT_RUN;
        if board.record_merit().is_some() || !(waits || self.scope == Scope::WholeBatch) {
            return;
        }
        let playouts = playouts_within(share, board.instance.board.tiles());
        let mut solver = board.solver.clone();
        solver.method = Method::quickest(board.options.method().kernel);
        board.failure = solver.advance(&Stop::playouts(playouts), 1, &mut |_| {}).err();
        if let Some(best) = solver.archive().best() {
            // Annealing is a step of the default search, and no choice of this run's user.
            let is_default = board.options.method().algorithm == Algorithm::Auto;
            let credited = if is_default { Method::default() } else { solver.method.clone() };
            board.take(&best.tiles, &credited, started.elapsed());
        }
    }

    /// A warning, if the least work will outlast the batch's budget. The first `opened` boards took `spent` of the
    /// `elapsed` time.
    pub(in crate::run) fn overrun(&self, opened: usize, spent: Duration, elapsed: Duration) -> Option<String> {
        let budget = self.budget.time().filter(|_| self.scope == Scope::WholeBatch)?;
        let least = elapsed + spent.mul_f64(self.boards.saturating_sub(opened) as f64 / opened.max(1) as f64);
        ((spent >= PACE_KNOWN || elapsed > budget) && least > budget.mul_f64(OVERRUN)).then(|| {
            format!(
                "giving each of the {} boards one answer will take about {:.1} s, which is more than the budget of {}",
                self.boards,
                least.as_secs_f64(),
                Budget::Time(budget)
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_share_still_buys_a_search() {
        let of = |microseconds, tiles| playouts_within(Duration::from_micros(microseconds), tiles);
        assert_eq!([of(1, 225), of(1000, 225), of(3000, 225), of(3000, 4096)], [1, 222, 500, 36]);
    }

    #[test]
    fn a_batch_that_cannot_keep_its_budget_says_how_long_it_takes() {
        let budget = Budget::Time(Duration::from_secs(5));
        let schedule = Schedule { budget, scope: Scope::WholeBatch, boards: 3000, ranks: 1 };
        let after = |opened| schedule.overrun(opened, Duration::from_millis(300), Duration::from_millis(400));
        assert!(after(100).unwrap().contains("about 9.1 s"));
        assert_eq!(after(200), None);
    }
}
