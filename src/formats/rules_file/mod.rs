//! Rules as users write them: a preset and changes to it, in flags or a TOML file.
mod names;

use super::assignments;
use super::board_file::OwnRules;
use super::error::ReadError;
use super::note::Note;
use crate::game::named::Named;
use crate::game::{BadPolynomial, Closing, MAX_MIN_GROUP, Objective, Polynomial, Preset, Rules, Score};
pub use names::{describe, describe_from};

const KEYS: [&str; 10] = [
    "preset",
    "move_score",
    "clear_bonus",
    "end_bonus",
    "deduction",
    "deduct_per_colour",
    "min_group",
    "close_columns",
    "clear_first",
    "objective",
];

/// Why a rule cannot be set as it was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRule {
    #[error("there is no rule `{0}`; the rules are {keys}", keys = KEYS.join(", "))]
    UnknownName(String),
    #[error("`{0}` is not one of {presets}", presets = Rules::preset_names().join(", "))]
    UnknownPreset(String),
    #[error("`{0}` is true or false")]
    NotBoolean(String),
    #[error("`clear_bonus` is a whole number")]
    ClearBonus,
    #[error("columns close to the \"left\" (or true), to the \"right\", or not at all (false)")]
    Closing,
    #[error("`objective` is \"score\", \"fewest-tiles\" or \"fewest-moves\"")]
    Objective,
    #[error("the smallest group is a whole number from 1 to {MAX_MIN_GROUP}")]
    MinGroup,
    #[error("`{0}` would have no effect, since the objective decides what a game is worth; leave one of them out")]
    Dropped(&'static str),
    #[error(transparent)]
    Polynomial(#[from] BadPolynomial),
}

/// What the user said about the rules. The rest comes from the board's file, or else from `contest`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleChoices {
    pub preset: Option<Preset>,
    pub move_score: Option<Polynomial>,
    pub clear_bonus: Option<Score>,
    pub end_bonus: Option<Polynomial>,
    pub deduction: Option<Polynomial>,
    pub deduct_per_colour: Option<bool>,
    pub min_group: Option<usize>,
    pub close_columns: Option<Closing>,
    pub clear_first: Option<bool>,
    pub objective: Option<Objective>,
}

impl RuleChoices {
    pub fn parse(text: &str) -> Result<(RuleChoices, Vec<Note>), ReadError> {
        let mut choices = RuleChoices::default();
        let notes = assignments::for_each(text, |name, value| choices.set(name, value).and(choices.admit()))?;
        Ok((choices, notes))
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), BadRule> {
        let flag = || value.to_lowercase().parse().map_err(|_| BadRule::NotBoolean(name.to_owned()));
        let objective = || Objective::from_name(&value.replace('_', "-")).map_err(|_| BadRule::Objective);
        match name {
            "preset" => self.preset = Some(Preset::named(value).ok_or_else(|| BadRule::UnknownPreset(value.into()))?),
            "move_score" => self.move_score = Some(polynomial(value)?),
            "clear_bonus" => self.clear_bonus = Some(value.parse().map_err(|_| BadRule::ClearBonus)?),
            "end_bonus" => self.end_bonus = Some(polynomial(value)?),
            "deduction" => self.deduction = Some(polynomial(value)?),
            "deduct_per_colour" => self.deduct_per_colour = Some(flag()?),
            "min_group" => self.min_group = Some(min_group(value)?),
            "close_columns" => self.close_columns = Some(closing(value)?),
            "clear_first" => self.clear_first = Some(flag()?),
            "objective" => self.objective = Some(objective()?),
            _ => return Err(BadRule::UnknownName(name.to_owned())),
        }
        Ok(())
    }

    /// Refuses a rule that the objective would drop.
    pub fn admit(&self) -> Result<(), BadRule> {
        let replaces_scoring = self.objective.is_some_and(|objective| objective != Objective::Score);
        let counts_leftovers = self.resolve(&OwnRules::default()).is_won_by_clearing();
        let rules = [
            ("move_score", replaces_scoring && self.move_score.is_some()),
            ("clear_bonus", replaces_scoring && self.clear_bonus.is_some()),
            ("end_bonus", replaces_scoring && self.end_bonus.is_some()),
            ("deduction", replaces_scoring && self.deduction.is_some()),
            ("deduct_per_colour", replaces_scoring && self.deduct_per_colour.is_some()),
            ("clear_first", counts_leftovers && self.clear_first == Some(false)),
        ];
        rules.into_iter().find(|&(_, is_dropped)| is_dropped).map_or(Ok(()), |(name, _)| Err(BadRule::Dropped(name)))
    }

    /// The rules for a board whose file says `own`.
    pub fn resolve(&self, own: &OwnRules) -> Rules {
        let own_scoring = own
            .scoring
            .clone()
            .filter(|rules| self.objective != Some(Objective::Score) || rules.objective() == Objective::Score);
        let base = self.preset.map(Preset::rules).or(own_scoring).unwrap_or_else(Rules::contest);
        self.change(Rules { min_group: own.min_group.unwrap_or(base.min_group), ..base })
    }

    /// `base`, with every rule that was set by itself.
    pub fn change(&self, base: Rules) -> Rules {
        let rules = Rules {
            move_score: self.move_score.clone().unwrap_or(base.move_score),
            clear_bonus: self.clear_bonus.unwrap_or(base.clear_bonus),
            end_bonus: self.end_bonus.clone().unwrap_or(base.end_bonus),
            deduction: self.deduction.clone().unwrap_or(base.deduction),
            deduct_per_colour: self.deduct_per_colour.unwrap_or(base.deduct_per_colour),
            min_group: self.min_group.unwrap_or(base.min_group),
            close_columns: self.close_columns.unwrap_or(base.close_columns),
            clear_first: self.clear_first.unwrap_or(base.clear_first && self.objective.is_none()),
        };
        match self.objective.unwrap_or_default() {
            Objective::Score => rules,
            Objective::FewestTiles => rules.for_fewest_tiles(),
            Objective::FewestMoves => rules.for_fewest_moves(),
        }
    }
}

pub fn closing(text: &str) -> Result<Closing, BadRule> {
    match text.trim().to_lowercase().as_str() {
        "left" | "true" => Ok(Closing::Left),
        "right" => Ok(Closing::Right),
        "false" => Ok(Closing::Never),
        _ => Err(BadRule::Closing),
    }
}

pub fn min_group(text: &str) -> Result<usize, BadRule> {
    let size = text.trim().parse().ok().filter(|size| (1..=MAX_MIN_GROUP).contains(size));
    size.ok_or(BadRule::MinGroup)
}

/// Terms with the constant first: `4,-4,1` is (k−2)².
pub fn polynomial(text: &str) -> Result<Polynomial, BadRule> {
    let terms = text.split(|c| super::text::is_separator(c) || c == '[' || c == ']').filter(|term| !term.is_empty());
    Ok(Polynomial::parse(terms)?)
}
