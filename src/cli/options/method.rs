//! Flags for the search algorithm and its parameters.
use super::tell_notes;
use crate::cli::console::{self, Failure, usage};
use crate::cli::values;
use crate::formats::assignments;
use crate::formats::text::read_with;
use crate::game::groups::MoveCode;
use crate::game::kernel::KernelChoice;
use crate::search::params::{DECLARED, Declared, Unset};
use crate::search::{Algorithm, Method, Playout, Settings};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct MethodArgs {
    /// The search algorithm
    #[arg(long, value_enum, default_value_t)]
    algo: Algorithm,
    /// How playouts pick their moves, for nmcs, nrpa, gnrpa and uct
    #[arg(long, value_enum, default_value_t)]
    playout: Playout,
    /// What makes two moves the same, for nrpa and gnrpa
    #[arg(long, value_enum, default_value_t)]
    move_code: MoveCode,
    /// The board's inner loops
    #[arg(long, value_enum, default_value_t)]
    kernel: KernelChoice,
    /// A TOML file of parameters, such as `tune` writes
    #[arg(long, value_name = "FILE")]
    pub params: Option<PathBuf>,
    /// Set one parameter, over the file's value; repeatable
    #[arg(long, value_name = "NAME=VALUE", value_parser = values::assignment)]
    set: Vec<(String, String)>,
}

impl MethodArgs {
    pub fn method(&self) -> Result<Method, Failure> {
        let mut settings = Settings::default();
        self.params.iter().try_for_each(|file| read_params(file, &mut settings))?;
        self.set.iter().try_for_each(|(name, value)| settings.set(name, value)).map_err(usage)?;
        let is_idle =
            |name| DECLARED.iter().any(|declared| declared.name == name && !declared.algorithms.contains(&self.algo));
        for (name, _) in settings.iter().filter(|&(name, _)| is_idle(name)) {
            console::warning(&format!("`{name}` has no effect on --algo {}", self.algo));
        }
        if self.playout != Playout::default() && matches!(self.algo, Algorithm::Anneal | Algorithm::Beam) {
            console::warning(&format!("--playout has no effect on --algo {}", self.algo));
        }
        let learns_moves = matches!(self.algo, Algorithm::Auto | Algorithm::Nrpa | Algorithm::Gnrpa);
        if self.move_code != MoveCode::default() && !learns_moves {
            console::warning(&format!("--move-code has no effect on --algo {}", self.algo));
        }
        Ok(Method {
            algorithm: self.algo,
            settings,
            kernel: self.kernel,
            playout: self.playout,
            move_code: self.move_code,
        })
    }
}

pub fn read_params(file: &Path, settings: &mut Settings) -> Result<(), Failure> {
    let notes = read_with(file, |text| assignments::for_each(text, |name, value| settings.set(name, value)));
    tell_notes(file, &notes.map_err(usage)?);
    Ok(())
}

/// `examples`, then the list of parameters.
pub fn help_with_parameters(examples: &str) -> String {
    let entry = |declared: &Declared| {
        let default = match declared.unset {
            Unset::Values(plain, bonus) if plain == bonus => plain.to_string(),
            Unset::Values(plain, bonus) => format!("{plain} / {bonus}"),
            Unset::FollowsBudget => "auto".into(),
        };
        let algorithms = declared.algorithms.iter().map(Algorithm::to_string).collect::<Vec<_>>().join(", ");
        let Declared { name, meaning, .. } = declared;
        let range = declared.range_text();
        format!("  {name} [default: {default}] [{range}] [for {algorithms}]\n          {meaning}\n")
    };
    let legend = "Parameters (`auto` follows the budget and the rules; of two defaults, the second is for rules with a clearing bonus):";
    format!("{examples}\n\n{legend}\n{}", DECLARED.iter().map(entry).collect::<String>())
}
