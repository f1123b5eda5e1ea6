//! Shell completions and man pages, made from the same definitions as the help.
use super::console::{self, Ending};
use super::{Cli, jawbreaker};
use crate::run::files::{failed, shown};
use clap::{Command, CommandFactory};
use std::path::PathBuf;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(samegame completions bash)")]
pub struct CompletionsArgs {
    /// The shell
    shell: clap_complete::Shell,
    /// The program to complete
    #[arg(long, default_value = "samegame", value_parser = ["samegame", "jawbreaker"])]
    program: String,
}

/// Write the man pages of both programs
#[derive(clap::Args)]
#[command(after_help = "Example:\n  samegame man --out-dir ~/.local/share/man/man1")]
pub struct ManArgs {
    /// The folder for the pages
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
}

fn programs() -> [Command; 2] {
    [Cli::command(), jawbreaker::Args::command()]
}

pub fn completions(args: CompletionsArgs) -> Ending {
    let mut script = Vec::new();
    for mut program in programs().into_iter().filter(|program| program.get_name() == args.program) {
        clap_complete::generate(args.shell, &mut program, &args.program, &mut script);
    }
    console::print(script)
}

pub fn man_pages(ManArgs { out_dir }: ManArgs) -> Ending {
    let write_all = |()| programs().into_iter().try_for_each(|program| clap_mangen::generate_to(program, &out_dir));
    std::fs::create_dir_all(&out_dir).and_then(write_all).map_err(failed("write in", &out_dir))?;
    console::say(&format!("Wrote the man pages to {}", shown(&out_dir)));
    Ok(())
}
