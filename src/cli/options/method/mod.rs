//! Flags for the search algorithm and its parameters.
mod choice;
pub mod parameter_file;
mod warnings;

use crate::cli::console::{Failure, usage};
use crate::cli::values;
use crate::game::groups::MoveCode;
use crate::game::kernel::KernelChoice;
use crate::search::{Algorithm, Playout};
pub use choice::{MethodChoice, config_items};
use parameter_file::Categoricals;
use std::path::PathBuf;
pub use warnings::Occasion;

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct MethodArgs {
    /// The search algorithm [default: the parameter file's, else auto]
    #[arg(long, value_enum)]
    algo: Option<Algorithm>,
    /// How playouts pick their moves, for nmcs, nrpa, gnrpa and uct [default: the parameter file's, else saving]
    #[arg(long, value_enum, hide_short_help = true)]
    playout: Option<Playout>,
    /// What makes two moves the same, for nrpa and gnrpa [default: the parameter file's, else ends]
    #[arg(long, value_enum, hide_short_help = true)]
    move_code: Option<MoveCode>,
    /// The board's inner loops
    #[arg(long, value_enum, default_value_t, hide_short_help = true)]
    kernel: KernelChoice,
    /// A TOML file of parameters, such as `tune` writes
    #[arg(long, value_name = "FILE")]
    pub params: Option<PathBuf>,
    /// Set one of the parameters that `samegame params` lists; repeatable
    #[arg(long, value_name = "NAME=VALUE", value_parser = values::assignment)]
    set: Vec<(String, String)>,
}

impl MethodArgs {
    pub fn read(&self) -> Result<MethodChoice, Failure> {
        let flags = Categoricals { algorithm: self.algo, playout: self.playout, move_code: self.move_code };
        let mut choice = MethodChoice { flags, kernel: self.kernel, ..MethodChoice::default() };
        self.params.iter().try_for_each(|file| choice.read_file(file))?;
        self.set.iter().try_for_each(|(name, value)| choice.settings.set(name, value)).map_err(usage)?;
        Ok(choice)
    }
}
