//! `--size`, which is one flag in the commands that both generate boards and read them.
use crate::cli::values;
use crate::formats::Size;
use clap::{Arg, ArgMatches, Command, Error};

const NAME: &str = "size";

/// It is written out by hand, since a derived flag cannot be part of a command twice.
#[derive(Clone, Copy)]
pub struct SizeArg<const GENERATES: bool>(pub Option<Size>);

impl<const GENERATES: bool> clap::Args for SizeArg<GENERATES> {
    fn augment_args(command: Command) -> Command {
        if command.get_arguments().any(|flag| flag.get_id() == NAME) {
            return command;
        }
        let help = match GENERATES {
            true => "The size of the boards [default: the preset's, else 15x15]",
            false => "Check the boards' size, and fold a single line to it",
        };
        command.arg(Arg::new(NAME).long(NAME).value_name("ROWSxCOLUMNS").value_parser(values::size).help(help))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const GENERATES: bool> clap::FromArgMatches for SizeArg<GENERATES> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        Ok(SizeArg(matches.get_one(NAME).copied()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|size| *self = size)
    }
}
