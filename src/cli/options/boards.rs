//! Flags for which boards are read, and under which rules they are played.
use super::files::tell_notes;
use super::spelling::SpellingArgs;
use crate::cli::console::{self, Failure, usage};
use crate::cli::rule_notes::tell_rules;
use crate::formats::OwnRules;
use crate::formats::rules_file::{self, RuleChoices};
use crate::game::{Closing, Objective, Polynomial, Preset, Rules, Shape};
use crate::lab::trials::Subject;
use crate::run::inputs::Instance;
use crate::run::listing::{Listed, Lister};
use crate::run::reader::Reader;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules and formats")]
pub struct RulesArgs {
    #[arg(long, value_name = "RULES", help = short_rules_help(), long_help = rules_help())]
    rules: Option<String>,
    /// A move's score as a polynomial in the group size, constant first: 4,-4,1 is (k-2)^2
    #[arg(long, hide_short_help = true, value_name = "TERMS", allow_hyphen_values = true, value_parser = rules_file::polynomial)]
    move_score: Option<Polynomial>,
    /// Points for clearing the board
    #[arg(long, hide_short_help = true, value_name = "POINTS", allow_negative_numbers = true)]
    clear_bonus: Option<i64>,
    /// Points added, as a polynomial in the number of tiles left that stops at zero
    #[arg(long, hide_short_help = true, value_name = "TERMS", allow_hyphen_values = true, value_parser = rules_file::polynomial)]
    end_bonus: Option<Polynomial>,
    /// Points taken off, as a polynomial in the number of tiles left
    #[arg(long, hide_short_help = true, value_name = "TERMS", allow_hyphen_values = true, value_parser = rules_file::polynomial)]
    deduction: Option<Polynomial>,
    /// Deduct for each colour that is left, not once for all tiles
    #[arg(long, hide_short_help = true, value_name = "BOOL")]
    deduct_per_colour: Option<bool>,
    /// The smallest group that can be removed, 1 to 5
    #[arg(long, hide_short_help = true, value_name = "TILES", value_parser = rules_file::min_group)]
    min_group: Option<usize>,
    /// Where empty columns close: left (or true), right, or false for not at all
    #[arg(long, hide_short_help = true, value_name = "SIDE", value_parser = rules_file::closing)]
    close_columns: Option<Closing>,
    /// Clear the board first, or leave the fewest tiles, and only then play for score
    #[arg(long, hide_short_help = true, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    clear_first: Option<bool>,
    /// What to optimize
    #[arg(long, hide_short_help = true)]
    objective: Option<Objective>,
    #[command(flatten)]
    spelling: SpellingArgs,
}

/// For `-h`, which names the presets.
pub fn short_rules_help() -> String {
    format!("A TOML file, or one of {}", Rules::preset_names().join(", "))
}

/// For `--help`, which explains them.
pub fn rules_help() -> String {
    let presets: String = Preset::all().map(|preset| format!("\n{}: {}", preset.name(), preset.summary())).collect();
    format!(
        "A TOML file or a preset [default: the rules stored for the board's file, else the format's own, else contest]{presets}"
    )
}

/// What `--rules` says.
pub fn read_rules(name: Option<&str>) -> Result<RuleChoices, Failure> {
    let Some(name) = name else { return Ok(RuleChoices::default()) };
    let (choices, notes) = RuleChoices::named_or_read(name).map_err(usage)?;
    tell_notes(Path::new(name), &notes);
    Ok(choices)
}

/// The boards of `--boards`, and whether all could be read. The user is told of those that could not.
pub fn list_named(reader: &Reader, paths: &[PathBuf]) -> (Vec<Listed>, bool) {
    let boards = reader.list(paths);
    boards.iter().filter_map(|listed| listed.as_ref().err()).for_each(|rejected| console::error(&rejected.cause));
    let are_all_read = boards.iter().all(Result::is_ok);
    (boards.into_iter().flatten().collect(), are_all_read)
}

impl RulesArgs {
    /// A reader that looks at no answer.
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
            clear_first: self.clear_first.or(base.clear_first),
            objective: self.objective.or(base.objective),
        };
        rules.admit().map_err(usage)?;
        let lister = Lister { options: self.spelling.options(), on_notes: Some(tell_notes) };
        Ok(Reader { lister, rules, out_dir: out_dir.map(Path::to_owned), ..Reader::default() })
    }

    /// A reader that, without `--rules`, takes those stored with the `answer`, or with each board's usual one.
    pub fn reader_of_answers(&self, out_dir: Option<&Path>, answer: Option<&Path>) -> Result<Reader, Failure> {
        let answer = answer.map(Path::to_owned);
        Ok(Reader { uses_stored_rules: self.rules.is_none(), answer, ..self.reader(out_dir)? })
    }

    /// What boards are generated like, and played under.
    pub fn generated(&self) -> Result<(Shape, Rules), Failure> {
        let choices = self.reader(None)?.rules;
        Ok((self.spelling.shape.shape(&choices), choices.resolve(&OwnRules::default())))
    }

    /// The boards of `paths`, all of which must be good.
    pub fn instances(&self, paths: &[PathBuf]) -> Result<Vec<Instance>, Failure> {
        let inputs = self.reader(None)?.read(paths);
        tell_rules(inputs.iter().flatten());
        inputs.into_iter().map(|input| input.map_err(|rejected| Failure::Untold(rejected.cause))).collect()
    }

    /// The boards of an experiment, which takes the mean of their scores.
    pub fn subjects(&self, paths: &[PathBuf]) -> Result<Vec<Subject>, Failure> {
        let instances = self.instances(paths)?.into_iter().map(Instance::of_named_game).collect::<Result<Vec<_>, _>>();
        let instances = instances.map_err(|rejected| Failure::Untold(rejected.cause))?;
        if let Some([one, other]) = instances.array_windows().find(|[one, other]| one.rules != other.rules) {
            return Err(usage(format!(
                "the boards are of different games, `{}` and `{}`, whose scores cannot be added; \
                 run them apart, or name one game with --rules",
                one.rules_name(),
                other.rules_name()
            )));
        }
        Ok(instances.into_iter().map(|Instance { name, board, rules, .. }| Subject { name, board, rules }).collect())
    }

    /// The one board of `path`, or board `number` of a set, under the rules stored with `answer` or else its own.
    pub fn instance(&self, path: &Path, number: Option<usize>, answer: Option<&Path>) -> Result<Instance, Failure> {
        let mut inputs = self.reader_of_answers(None, answer)?.read(&[path.to_owned()]);
        let count = inputs.len();
        let index = number.or((count == 1).then_some(1)).filter(|&number| number <= count);
        let index = index
            .ok_or_else(|| usage(format!("there are {count} boards here; pick one with --number 1 to {count}")))?;
        let instance = inputs.swap_remove(index - 1).map_err(|rejected| Failure::Untold(rejected.cause))?;
        tell_rules([&instance]);
        Ok(instance)
    }
}
