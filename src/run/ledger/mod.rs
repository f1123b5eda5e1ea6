//! What the runs of a folder have bought, and what another would.
pub mod comparison;
pub mod forecast;
pub mod runs;
#[cfg(test)]
mod tests;

use super::status::Standing;
use crate::game::Rules;
use comparison::Comparison;
use forecast::Forecast;
use runs::RunSummary;

pub struct Ledger {
    /// Oldest first.
    pub runs: Vec<RunSummary>,
    pub comparisons: Vec<Comparison>,
    pub forecast: Option<Forecast>,
}

impl Ledger {
    pub fn of(boards: &[(&Rules, &Standing)]) -> Ledger {
        let histories = Vec::from_iter(boards.iter().map(|(_, standing)| &standing.history));
        // The scores of different games are never added.
        let is_one_game = boards.iter().all(|(rules, _)| *rules == boards[0].0);
        let standings = boards.iter().map(|&(_, standing)| standing);
        Ledger {
            runs: runs::list(boards),
            comparisons: comparison::all(&histories),
            forecast: is_one_game.then(|| Forecast::of(standings)).flatten(),
        }
    }
}
