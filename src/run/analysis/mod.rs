//! What the runs of a folder have gained, and what another would.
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
        // The scores of different games are never added.
        let is_one_game = boards.iter().all(|(rules, _)| *rules == boards[0].0);
        let searches = || boards.iter().map(|&(_, search)| search);
        Analysis {
            runs: runs::list(boards),
            comparisons: comparison::all(searches().map(|search| &search.history)),
            forecast: is_one_game.then(|| Forecast::of(searches())).flatten(),
        }
    }
}
