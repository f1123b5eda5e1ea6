//! Flags that several commands share.
mod answers;
mod best;
mod boards;
mod files;
mod method;
mod size;
mod spelling;

use crate::formats::rules_file::RuleChoices;
use crate::game::Shape;
pub use answers::*;
pub use best::*;
pub use boards::*;
pub use files::*;
pub use method::*;
use size::SizeArgs;
pub use spelling::*;

#[derive(clap::Args)]
pub struct ShapeArgs {
    #[command(flatten)]
    flags: SizeArgs<true>,
}

impl ShapeArgs {
    pub fn shape(&self, rules: &RuleChoices) -> Shape {
        let usual = rules.preset.map_or(Shape::CONTEST, |preset| preset.shape);
        let (rows, columns) = self.flags.size.unwrap_or((usual.rows, usual.columns));
        Shape { rows, columns, colours: self.flags.colours.unwrap_or(usual.colours) }
    }
}
