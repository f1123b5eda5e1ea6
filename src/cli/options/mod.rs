//! Flags that several commands share.
mod answers;
mod boards;
mod method;
mod size;
mod spelling;

use super::console::{self, Failure, usage};
use super::values;
use crate::formats::rules_file::RuleChoices;
use crate::formats::text::is_standard_input;
use crate::formats::{Note, note};
use crate::game::Shape;
pub use answers::*;
pub use boards::*;
pub use method::*;
use size::SizeArg;
pub use spelling::*;
use std::path::Path;

/// Refuses to read both a board and its answer from standard input.
pub fn ensure_one_pipe(board: &Path, answer: &Path) -> Result<(), Failure> {
    if is_standard_input(board) && is_standard_input(answer) {
        return Err(usage("only one of the board and the answer can come from standard input"));
    }
    Ok(())
}

/// Prints what a reader skipped or doubted in `file`.
pub fn tell_notes(file: &Path, notes: &[Note]) {
    note::messages(file, notes).iter().for_each(|message| console::note(message));
}

#[derive(clap::Args)]
pub struct ShapeArgs {
    #[command(flatten)]
    size: SizeArg<true>,
    /// The number of colours on generated boards [default: the preset's usual one, else 5]
    #[arg(long, alias = "colors", value_name = "N", value_parser = values::colours)]
    colours: Option<usize>,
}

impl ShapeArgs {
    pub fn shape(&self, rules: &RuleChoices) -> Shape {
        let usual = rules.preset.map_or(Shape::CONTEST, |preset| preset.shape);
        let (rows, columns) = self.size.0.unwrap_or((usual.rows, usual.columns));
        Shape { rows, columns, colours: self.colours.unwrap_or(usual.colours) }
    }
}
