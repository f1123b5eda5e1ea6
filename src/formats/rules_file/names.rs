//! What `--rules` takes, and what gives a rule set again.
use super::RuleChoices;
use crate::formats::error::ReadError;
use crate::formats::note::Note;
use crate::formats::text::read_with;
use crate::game::{Closing, Preset, Rules};
use std::path::Path;

#[derive(Debug, thiserror::Error)]
pub enum BadName {
    #[error("`{0}` is not one of {presets}, or the path of a rules file", presets = Rules::preset_names().join(", "))]
    NoPresetOrFile(String),
    #[error(transparent)]
    File(#[from] ReadError),
}

impl RuleChoices {
    /// A preset's name, or the path of a rules file.
    pub fn named_or_read(name: &str) -> Result<(RuleChoices, Vec<Note>), BadName> {
        match Preset::named(name) {
            Some(preset) => Ok((RuleChoices { preset: Some(preset), ..RuleChoices::default() }, Vec::new())),
            None if Path::new(name).exists() => Ok(read_with(Path::new(name), RuleChoices::parse)?),
            None => Err(BadName::NoPresetOrFile(name.to_owned())),
        }
    }
}

/// The value of `--rules`, and the further flags, that give `rules`.
pub fn describe(rules: &Rules) -> String {
    describe_from(rules, None)
}

/// Like [`describe`]. Some games share their rules, and are then called by the `chosen` name.
pub fn describe_from(rules: &Rules, chosen: Option<Preset>) -> String {
    let side = |closing| match closing {
        Closing::Left => "true",
        Closing::Right => "right",
        Closing::Never => "false",
    };
    let flags = |rules: &Rules| {
        [
            format!("--move-score={}", rules.move_score),
            format!("--clear-bonus={}", rules.clear_bonus),
            format!("--deduction={}", rules.deduction),
            format!("--deduct-per-colour={}", rules.deduct_per_colour),
            format!("--min-group={}", rules.min_group),
            format!("--close-columns={}", side(rules.close_columns)),
            format!("--end-bonus={}", rules.end_bonus),
            format!("--clear-first={}", rules.clear_first),
        ]
    };
    let from_preset = |preset: Preset| {
        let of_preset = flags(&preset.rules());
        let changes = flags(rules).into_iter().filter(|flag| !of_preset.contains(flag));
        std::iter::once(preset.name().to_owned()).chain(changes).collect::<Vec<_>>()
    };
    // A game for the fewest moves is not named after one for points.
    let is_alike = |preset: &Preset| preset.rules().objective() == rules.objective();
    let presets = chosen.into_iter().chain(Preset::all()).filter(is_alike);
    presets.map(from_preset).min_by_key(Vec::len).unwrap_or_default().join(" ")
}
