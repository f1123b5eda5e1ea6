//! `--size` and `--colours`, which are the same flags in the commands that both generate boards and read them.
use crate::cli::values;
use crate::formats::Size;
use crate::formats::rules_file::RuleChoices;
use crate::game::Shape;

#[derive(Clone, Copy, clap::Args)]
pub struct ShapeArgs {
    /// Check the boards' size, and fold a single line to it
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = values::size)]
    pub size: Option<Size>,
    /// The number of colours on the board, which settles doubts about a picture
    #[arg(long, alias = "colors", value_name = "N", value_parser = values::colours, hide_short_help = true)]
    pub colours: Option<usize>,
}

impl ShapeArgs {
    pub fn shape(&self, rules: &RuleChoices) -> Shape {
        let usual = rules.preset.map_or(Shape::CONTEST, |preset| preset.shape);
        let (rows, columns) = self.size.unwrap_or((usual.rows, usual.columns));
        Shape { rows, columns, colours: self.colours.unwrap_or(usual.colours) }
    }
}

/// Rewords the two flags for a command that generates boards.
pub fn for_generated_boards(flag: clap::Arg) -> clap::Arg {
    let help = match flag.get_id().as_str() {
        "size" => "The size of the boards [default: the preset's, else 15x15]",
        "colours" => "The number of colours on generated boards [default: the preset's usual one, else 5]",
        _ => return flag,
    };
    flag.help(help).help_heading(None).hide_short_help(false)
}
