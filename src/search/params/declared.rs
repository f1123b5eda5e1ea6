//! What is declared of one parameter: its values, and where it acts.
use crate::game::{Board, Rules};
use crate::search::{Budget, Part};

/// What a parameter is when the user does not set it.
#[derive(Clone, Copy, Debug)]
pub enum Unset {
    /// One value for rules without a clearing bonus, such as `contest`, and one for rules with it or that clear first.
    Values(f64, f64),
    /// A value for each [`Goal`], in their order.
    ByGoal([f64; 3]),
    ByBudget(fn(Budget) -> f64),
    ByBoard(fn(&Board) -> f64),
    /// With the parameters that steer how it follows.
    FollowsBudget(&'static [&'static str]),
}

/// What the rules reward most on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    FewMoves,
    Gathering,
    FewLeftovers,
}

/// The value of a parameter whose default depends on the goal.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[serde(transparent)]
pub struct ByGoal {
    pub(super) set: Option<f64>,
    #[serde(skip)]
    pub(super) usual: [f64; 3],
}

impl ByGoal {
    pub fn under(self, goal: Goal) -> f64 {
        self.set.unwrap_or(self.usual[goal as usize])
    }
}

/// Which values of its range a parameter takes, and which of them are far apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Whole,
    Linear,
    Logarithmic,
    /// Logarithmic, but through zero.
    Stretched,
}

/// How much a parameter moves the score, where it acts at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matters {
    Much,
    Little,
    /// Much, unless a race does most of the search.
    WithoutRace,
    OnLargeBoards,
}

/// A condition without which a parameter leaves every game as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Gathering,
    /// Gathering, and not merely to save moves.
    GatheringGoal,
    /// A race, or playouts that save a colour.
    SavedColour,
    SavingPlayouts,
    ClearingBonus,
    Deduction,
    OpenColumns,
    Archive,
    Windows,
    Patchwork,
    Budget,
    /// This other parameter must be left to follow the budget.
    Following(&'static str),
    AboveZero(&'static str),
}

#[derive(Debug)]
pub struct Declared {
    pub name: &'static str,
    pub unset: Unset,
    pub range: (f64, f64),
    pub scale: Scale,
    /// It acts in an algorithm that has any of these.
    pub parts: &'static [Part],
    pub needs: &'static [Need],
    pub matters: Matters,
    /// Whether it can buy work that a count of playouts does not charge for.
    pub is_uncounted: bool,
    pub meaning: &'static str,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadSetting {
    #[error("there is no parameter `{name}`; did you mean `{nearest}`?")]
    Unknown { name: String, nearest: &'static str },
    #[error("`{text}` is not a number, which `{name}` needs")]
    NotANumber { name: &'static str, text: String },
    #[error("{name} = {value} is out of range: it takes {range}; the nearest allowed value is {nearest}")]
    OutOfRange { name: &'static str, value: f64, range: String, nearest: f64 },
}

impl PartialEq for Declared {
    fn eq(&self, other: &Declared) -> bool {
        self.name == other.name
    }
}

impl Declared {
    /// The default, if the rules alone decide it.
    pub fn default_for(&self, rules: &Rules) -> Option<f64> {
        let Unset::Values(plain, bonus) = self.unset else { return None };
        Some(if rules.rewards_clearing() { bonus } else { plain })
    }

    pub fn range_text(&self) -> String {
        let kind = if self.scale == Scale::Whole { "whole numbers " } else { "" };
        format!("{kind}{} to {}", self.range.0, self.range.1)
    }

    pub fn nearest_allowed(&self, value: f64) -> f64 {
        (if self.scale == Scale::Whole { value.round() } else { value }).clamp(self.range.0, self.range.1)
    }

    pub fn parse(&self, text: &str) -> Result<f64, BadSetting> {
        let number = text.trim().parse().ok().filter(|value: &f64| !value.is_nan());
        let value = number.ok_or_else(|| BadSetting::NotANumber { name: self.name, text: text.trim().to_owned() })?;
        match self.nearest_allowed(value) {
            nearest if nearest == value => Ok(value),
            nearest => Err(BadSetting::OutOfRange { name: self.name, value, range: self.range_text(), nearest }),
        }
    }
}
