//! What the runs of a folder have bought, and what another would.
pub mod comparison;
pub mod forecast;
pub mod runs;
#[cfg(test)]
mod tests;

use super::status::SearchSummary;
use crate::game::Rules;
use comparison::Comparison;
use forecast::Forecast;
use runs::RunSummary;

pub struct Analysis {
    /// Oldest first.
    pub runs: Vec<RunSummary>,
    pub comparisons: Vec<Comparison>,
    pub forecast: Option<Forecast>,
}

impl Analysis {
    pub fn of(boards: &[(&Rules, &SearchSummary)]) -> Analysis {
        let histories = Vec::from_iter(boards.iter().map(|(_, summary)| &summary.history));
        // The scores of different games are never added.
        let is_one_game = boards.iter().all(|(rules, _)| *rules == boards[0].0);
        let summaries = boards.iter().map(|&(_, summary)| summary);
        Analysis {
            runs: runs::list(boards),
            comparisons: comparison::all(&histories),
            forecast: is_one_game.then(|| Forecast::of(summaries)).flatten(),
        }
    }
}
