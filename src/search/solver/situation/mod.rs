//! Which parameters act in one search. It answers with the tests that the algorithms themselves go by.
use super::schedule::{Pace, next_race};
use crate::game::{Board, Closing, Rules};
use crate::search::anneal::{patchwork, second, window};
use crate::search::nested::saving::FEWEST_TILES;
use crate::search::params::{Declared, Goal, Matters, Need, Unset};
use crate::search::problem::{gathering_pays, goal};
use crate::search::{Algorithm, Budget, Effort, Method, Playout};

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub method: &'a Method,
    pub board: &'a Board,
    pub rules: &'a Rules,
    pub budget: Budget,
    pub threads: usize,
    /// Whether the search may start with games from an earlier one.
    pub resumes: bool,
}

/// Why a parameter leaves every game as it is.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Idle {
    #[error("`{0}` has no effect on --algo {1}")]
    UnderAlgorithm(&'static str, Algorithm),
    #[error("`{name}` has no effect here: it acts only {condition}")]
    Here { name: &'static str, condition: String },
}

fn condition(need: Need) -> String {
    let words = match need {
        Need::Gathering => "where a colour is worth saving up",
        Need::GatheringGoal => "where a large group earns points",
        Need::SavedColour | Need::SavingPlayouts => "with --playout saving, on boards of 40 tiles or more",
        Need::ClearingBonus => "under rules with a clearing bonus, or that clear first",
        Need::Deduction => "under rules that count the tiles left",
        Need::OpenColumns => "where empty columns stay",
        Need::Archive => "in a search of several races, or one that resumes",
        Need::Windows => "on boards of 169 to 300 tiles and at least 9 columns",
        Need::Patchwork => "on boards of up to 200 tiles, in races from about 0.5 s on 12x12",
        Need::Budget => "under a time or a count of playouts",
        Need::Following(other) => return format!("while `{other}` follows the budget"),
        Need::AboveZero(other) => return format!("while `{other}` is above 0"),
    };
    words.into()
}

impl Situation<'_> {
    fn algorithm(&self) -> Algorithm {
        self.method.algorithm.under(self.rules)
    }

    fn pace(&self) -> Pace {
        Pace::of(self.method.algorithm, self.board, self.rules, self.threads)
    }

    /// The playouts that all threads make in a second, by the constants that size a search.
    pub fn usual_rate(&self) -> f64 {
        self.pace().rate
    }

    fn races(&self) -> bool {
        self.algorithm().anneals()
    }

    fn meets(&self, need: Need) -> bool {
        let Situation { method, board, rules, budget, .. } = *self;
        let value_of = |name| self.value_of(Declared::named(name).expect("the table names its own parameters"));
        match need {
            Need::Gathering => gathering_pays(board, rules),
            Need::GatheringGoal => goal(board, rules) == Goal::Gathering,
            Need::SavedColour => self.races() || self.meets(Need::SavingPlayouts),
            Need::SavingPlayouts => method.playout == Playout::Saving && board.tiles() >= FEWEST_TILES,
            Need::ClearingBonus => rules.rewards_clearing(),
            Need::Deduction => !rules.deduction.is_zero() || !rules.end_bonus.is_zero(),
            Need::OpenColumns => rules.close_columns == Closing::Never,
            Need::Archive => self.resumes || next_race(budget, Effort::default(), self.pace()) != budget,
            Need::Windows => window::suit(board),
            Need::Patchwork => patchwork::suits(board, budget, self.threads),
            Need::Budget => budget != Budget::Once,
            Need::Following(other) => value_of(other).is_none(),
            Need::AboveZero(other) => value_of(other) > Some(0.0),
        }
    }

    /// `None` if the parameter may act.
    pub fn idleness(&self, declared: &Declared) -> Option<Idle> {
        let here = |condition: String| Some(Idle::Here { name: declared.name, condition });
        let chosen = self.method.algorithm;
        if self.algorithm().has_any(declared.parts) {
            here(condition(*declared.needs.iter().find(|&&need| !self.meets(need))?))
        } else if chosen.has_any(declared.parts) {
            here("where `auto` is not a beam search".into())
        } else if chosen == Algorithm::Auto && Algorithm::Beam.has_any(declared.parts) {
            here("in a beam search, as `auto` is under `former`".into())
        } else {
            Some(Idle::UnderAlgorithm(declared.name, chosen))
        }
    }

    /// Whether the parameter is one of the few that matter, if it acts.
    pub fn matters(&self, declared: &Declared) -> bool {
        match declared.matters {
            Matters::Much => true,
            Matters::Little => false,
            Matters::WithoutRace => !self.races(),
            Matters::OnLargeBoards => second::has_room(self.board),
        }
    }

    /// `None` follows the budget.
    pub fn default_of(&self, declared: &Declared) -> Option<f64> {
        match declared.unset {
            Unset::ByGoal(values) => Some(values[goal(self.board, self.rules) as usize]),
            Unset::ByBudget(usual) => Some(usual(self.budget)),
            Unset::ByBoard(usual) => Some(usual(self.board)),
            _ => declared.default_for(self.rules),
        }
    }

    pub fn value_of(&self, declared: &Declared) -> Option<f64> {
        self.method.settings.get(declared.name).or_else(|| self.default_of(declared))
    }
}

#[cfg(test)]
mod tests;
