//! What the last doubling of a folder's search gained, and what the next would.
//!
//! Gains come in rare jumps, and a large one says little about the next. So each board's last gain counts up to the size of
//! a usual jump, and the total is taken for a count of jumps, whose square root has a nearly constant spread.
//! `scripts/check_forecast.py` measures how often the range holds.
use crate::game::Score;
use crate::run::schedule::outlook::Outlook;
use crate::run::status::SearchSummary;
use crate::run::store::history::History;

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
fn last_doubling(history: &History) -> f64 {
    let halfway = history.effort().seconds / 2.0;
    let late = history.steps().into_iter().filter(|step| !step.run.is_import && step.gain.seconds > halfway);
    late.filter_map(|step| step.points).map(|points| points as f64).sum()
}

fn jump(history: &History) -> f64 {
    history.steps().last().map_or(0.0, |best| JUMP * (best.gain.merit.score as f64).abs()).max(1.0)
}

impl Forecast {
    /// There is none unless some board has been searched, and can still gain.
    pub(super) fn of<'s>(boards: impl Iterator<Item = &'s SearchSummary>) -> Option<Forecast> {
        let searched = Vec::from_iter(boards.filter(|board| board.history.effort().seconds > 0.0));
        let open = || searched.iter().filter(|board| board.outlook != Outlook::Proved).map(|board| &board.history);
        open().next()?;
        let usual = open().map(jump).sum::<f64>() / open().count() as f64;
        let capped: f64 = open().map(|history| last_doubling(history).min(jump(history))).sum();
        let root = (capped / usual + PRIOR_JUMPS).sqrt();
        let [low, gain, high] = [root - HALF_RANGE, root, root + HALF_RANGE].map(|root| usual * root.max(0.0).powi(2));
        Some(Forecast {
            seconds: open().map(|history| history.effort().seconds).sum(),
            last_doubling: searched.iter().map(|board| last_doubling(&board.history)).sum::<f64>() as Score,
            gain: gain.round() as Score,
            low: low.floor() as Score,
            high: high.ceil() as Score,
        })
    }
}
