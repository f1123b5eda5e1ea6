//! Flags for which boards are read, and under which rules they are played.
use super::{SpellingArgs, tell_notes};
use crate::cli::console::{self, Failure, usage};
use crate::formats::rules_file::{self, RuleChoices};
use crate::formats::text::shown;
use crate::game::{Closing, Objective, PRESETS, Polynomial};
use crate::lab::trials::Subject;
use crate::run::inputs::{Input, Instance, Reader};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules and formats")]
pub struct RulesArgs {
    #[arg(long, value_name = "RULES", help = rules_help())]
    rules: Option<String>,
    /// A move's score as a polynomial in the group size, constant first: 4,-4,1 is (k-2)^2
    #[arg(long, value_name = "TERMS", allow_hyphen_values = true, value_parser = rules_file::polynomial)]
    move_score: Option<Polynomial>,
    /// Points for clearing the board
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    clear_bonus: Option<i64>,
    /// Points added, as a polynomial in the number of tiles left that stops at zero
    #[arg(long, value_name = "TERMS", allow_hyphen_values = true, value_parser = rules_file::polynomial)]
    end_bonus: Option<Polynomial>,
    /// Points taken off, as a polynomial in the number of tiles left
    #[arg(long, value_name = "TERMS", allow_hyphen_values = true, value_parser = rules_file::polynomial)]
    deduction: Option<Polynomial>,
    /// Deduct for each colour that is left, not once for all tiles
    #[arg(long, value_name = "BOOL")]
    deduct_per_colour: Option<bool>,
    /// The smallest group that can be removed, 1 to 5
    #[arg(long, value_name = "TILES", value_parser = rules_file::min_group)]
    min_group: Option<usize>,
    /// Where empty columns close: left (or true), right, or false for not at all
    #[arg(long, value_name = "SIDE", value_parser = rules_file::closing)]
    close_columns: Option<Closing>,
    /// What to optimize
    #[arg(long)]
    objective: Option<Objective>,
    #[command(flatten)]
    spelling: SpellingArgs,
}

pub fn rules_help() -> String {
    let presets: String = PRESETS.iter().map(|preset| format!("\n{}: {}", preset.name, preset.summary)).collect();
    format!("A TOML file or a preset [default: the format's own rules, else contest]{presets}")
}

/// What `--rules` says.
pub fn read_rules(name: Option<&str>) -> Result<RuleChoices, Failure> {
    let Some(name) = name else { return Ok(RuleChoices::default()) };
    let (choices, notes) = RuleChoices::named_or_read(name).map_err(usage)?;
    tell_notes(Path::new(name), &notes);
    Ok(choices)
}

impl RulesArgs {
    pub fn reader(&self, out_dir: Option<&Path>) -> Result<Reader, Failure> {
        let base = read_rules(self.rules.as_deref())?;
        let rules = RuleChoices {
            preset: base.preset,
            move_score: self.move_score.clone().or(base.move_score),
            clear_bonus: self.clear_bonus.or(base.clear_bonus),
            end_bonus: self.end_bonus.clone().or(base.end_bonus),
            deduction: self.deduction.clone().or(base.deduction),
            deduct_per_colour: self.deduct_per_colour.or(base.deduct_per_colour),
            min_group: self.min_group.or(base.min_group),
            close_columns: self.close_columns.or(base.close_columns),
            objective: self.objective.or(base.objective),
        };
        let options = self.spelling.options();
        Ok(Reader { options, rules, out_dir: out_dir.map(Path::to_owned), on_note: Some(console::note) })
    }

    /// The boards of `paths`, all of which must be good.
    pub fn instances(&self, paths: &[PathBuf]) -> Result<Vec<Instance>, Failure> {
        let inputs = self.reader(None)?.read(paths);
        tell_own_rules(&inputs);
        inputs.into_iter().map(|input| input.map_err(|rejected| Failure::Untold(rejected.cause))).collect()
    }

    pub fn subjects(&self, paths: &[PathBuf]) -> Result<Vec<Subject>, Failure> {
        Ok(self
            .instances(paths)?
            .into_iter()
            .map(|Instance { name, board, rules, .. }| Subject { name, board, rules })
            .collect())
    }

    /// The one board of `path`, or board `number` of a set.
    pub fn instance(&self, path: &Path, number: Option<usize>) -> Result<Instance, Failure> {
        let mut inputs = self.reader(None)?.read(&[path.to_owned()]);
        let count = inputs.len();
        let index = number.or((count == 1).then_some(1)).filter(|&number| number <= count);
        let index = index
            .ok_or_else(|| usage(format!("there are {count} boards here; pick one with --number 1 to {count}")))?;
        tell_own_rules(&inputs[index - 1..index]);
        inputs.swap_remove(index - 1).map_err(|rejected| Failure::Untold(rejected.cause))
    }
}

/// Prints the rules of each file that brought some of its own.
pub fn tell_own_rules(inputs: &[Input]) {
    let mut instances: Vec<&Instance> = inputs.iter().flatten().filter(|instance| instance.has_own_rules).collect();
    instances.dedup_by_key(|instance| &instance.source);
    for Instance { source, rules_name, .. } in instances {
        console::note(&format!("{} is played under the rules `{}`", shown(source), rules_name));
    }
}
