//! The command line: one file for each command.
mod analysis;
mod animation;
mod bench;
mod bot;
mod check;
mod clock;
mod console;
mod convert;
mod generate;
pub mod jawbreaker;
mod manual;
mod merge;
mod options;
mod params;
mod progress;
mod report;
mod results;
mod rule_notes;
mod screenshots;
mod show;
mod solve;
mod status;
mod tune;
mod values;

use crate::game::kernel::KernelChoice;
use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// Finds high-scoring games of SameGame (Razarač balona, Jawbreaker, Clickomania)
#[derive(Parser)]
#[command(name = "samegame", version = version(), max_term_width = 120, after_help = "\
Example:\n  samegame solve data/contest --time 10s --out-dir out\n\n\
Exit codes: 0 done; 1 a board or an answer was bad, unfinished or could not be saved; 2 wrong usage; \
130 or 143 stopped by a signal.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Status(status::Args),
    Check(check::Args),
    Bot(bot::Args),
    Generate(generate::Args),
    Show(show::Args),
    Report(report::Args),
    Bench(Box<bench::Args>),
    Tune(tune::Args),
    Params(params::Args),
    Merge(merge::Args),
    Convert(convert::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

fn version() -> String {
    let mpi = if cfg!(feature = "mpi") { ", with MPI" } else { "" };
    format!("{} ({} kernel{mpi})", env!("CARGO_PKG_VERSION"), KernelChoice::Auto.name())
}

pub fn main() -> ExitCode {
    console::run(|| match Cli::parse().command {
        Command::Solve(args) => solve::run(args),
        Command::Status(args) => status::run(args),
        Command::Bot(args) => bot::run(args),
        Command::Check(args) => check::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Show(args) => show::run(args),
        Command::Report(args) => report::run(args),
        Command::Bench(args) => bench::run(*args),
        Command::Tune(args) => tune::run(args),
        Command::Params(args) => params::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Completions(args) => manual::completions(args),
        Command::Man(args) => manual::man_pages(args),
    })
}
