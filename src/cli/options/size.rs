//! `--size` and `--colours`, which are the same flags in the commands that both generate boards and read them.
use crate::cli::values;
use crate::formats::Size;
use crate::formats::rules_file::RuleChoices;
use crate::game::Shape;
use clap::{Arg, ArgMatches, Command, Error};

const SIZE: &str = "size";
const COLOURS: &str = "colours";

/// They are written out by hand, since a derived flag cannot be part of a command twice.
#[derive(Clone, Copy)]
pub struct SizeArgs<const GENERATES: bool> {
    pub size: Option<Size>,
    pub colours: Option<usize>,
}

pub type ShapeArgs = SizeArgs<true>;

impl ShapeArgs {
    pub fn shape(&self, rules: &RuleChoices) -> Shape {
        let usual = rules.preset.map_or(Shape::CONTEST, |preset| preset.shape);
        let (rows, columns) = self.size.unwrap_or((usual.rows, usual.columns));
        Shape { rows, columns, colours: self.colours.unwrap_or(usual.colours) }
    }
}

impl<const GENERATES: bool> clap::Args for SizeArgs<GENERATES> {
    fn augment_args(command: Command) -> Command {
        if command.get_arguments().any(|flag| flag.get_id() == SIZE) {
            return command;
        }
        let size = Arg::new(SIZE).long(SIZE).value_name("ROWSxCOLUMNS").value_parser(values::size);
        let colours = Arg::new(COLOURS).long(COLOURS).alias("colors").value_name("N").value_parser(values::colours);
        command.args(match GENERATES {
            true => [
                size.help("The size of the boards [default: the preset's, else 15x15]"),
                colours.help("The number of colours on generated boards [default: the preset's usual one, else 5]"),
            ],
            false => [
                size.help("Check the boards' size, and fold a single line to it"),
                colours
                    .help("The number of colours on the board, which settles doubts about a picture")
                    .hide_short_help(true),
            ],
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const GENERATES: bool> clap::FromArgMatches for SizeArgs<GENERATES> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        Ok(SizeArgs { size: matches.get_one(SIZE).copied(), colours: matches.get_one(COLOURS).copied() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
