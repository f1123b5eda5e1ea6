//! Flags that several commands share.
mod answers;
mod boards;
mod files;
mod method;
mod size;
mod spelling;

use super::values;
use crate::formats::rules_file::RuleChoices;
use crate::game::Shape;
pub use answers::*;
pub use boards::*;
pub use files::*;
pub use method::*;
use size::SizeArg;
pub use spelling::*;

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
