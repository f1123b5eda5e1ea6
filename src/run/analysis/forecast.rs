//! What the last doubling of a folder's search gained, and what the next would.
//!
//! Gains come in rare jumps, and a large one says little about the next. So each board's last gain counts up to the size of
//! a usual jump, and the total is taken for a count of jumps, whose square root has a nearly constant spread.
//! `scripts/check_forecast.py` measures how often the range holds.
use crate::game::Score;
use crate::run::schedule::outlook::Outlook;
use crate::run::status::SearchSummary;

/// A usual gain, as a share of the board's score.
const JUMP: f64 = 0.02;
/// The jumps that are expected even after a doubling that brought none.
const PRIOR_JUMPS: f64 = 0.5;
/// Half of the 80% range, on the square root of the number of jumps.
const HALF_RANGE: f64 = 0.7;

/// All are totals over the boards.
#[derive(Debug, PartialEq, serde::Serialize)]
pub struct Forecast {
    /// The search that would double that of every board which is not proved.
    pub seconds: f64,
    pub last_doubling: Score,
    pub gain: Score,
    pub low: Score,
    pub high: Score,
}

/// What searches added to a board's score in the second half of their time.
fn last_doubling(summary: &SearchSummary) -> f64 {
    let gains = summary.history.gains_by_run();
    let late =
        gains.array_windows().filter(|[_, (run, gain)]| !run.is_import && gain.seconds > summary.effort.seconds / 2.0);
    late.filter_map(|[(_, before), (_, after)]| after.merit.points_over(before.merit)).map(|points| points as f64).sum()
}

fn jump(summary: &SearchSummary) -> f64 {
    summary.gains.last().map_or(0.0, |best| JUMP * (best.merit.score as f64).abs()).max(1.0)
}

impl Forecast {
    /// There is none unless some board has been searched, and can still gain.
    pub(super) fn of<'s>(boards: impl Iterator<Item = &'s SearchSummary>) -> Option<Forecast> {
        let searched = Vec::from_iter(boards.filter(|summary| summary.effort.seconds > 0.0));
        let open = || searched.iter().filter(|summary| summary.outlook != Outlook::Proved);
        open().next()?;
        let usual = open().map(|summary| jump(summary)).sum::<f64>() / open().count() as f64;
        let capped: f64 = open().map(|summary| last_doubling(summary).min(jump(summary))).sum();
        let root = (capped / usual + PRIOR_JUMPS).sqrt();
        let [low, gain, high] = [root - HALF_RANGE, root, root + HALF_RANGE].map(|root| usual * root.max(0.0).powi(2));
        Some(Forecast {
            seconds: open().map(|summary| summary.effort.seconds).sum(),
            last_doubling: searched.iter().map(|summary| last_doubling(summary)).sum::<f64>() as Score,
            gain: gain.round() as Score,
            low: low.floor() as Score,
            high: high.ceil() as Score,
        })
    }
}
