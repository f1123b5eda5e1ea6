//! Shell completions and man pages, made from the same definitions as the help.
use super::console::{self, Ending};
use super::{Cli, jawbreaker};
use crate::run::store::files::shown;
use crate::run::store::output::{Kind, Outputs, write_all};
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
    let mut outputs = Outputs::default();
    let mut pages = Vec::new();
    for program in programs() {
        let mut program = program.disable_help_subcommand(true);
        program.build();
        for command in program.get_subcommands().chain([&program]) {
            let page = clap_mangen::Man::new(command.clone());
            let mut roff = Vec::new();
            page.render(&mut roff).expect("memory takes any page");
            pages.push((outputs.claim(&out_dir.join(page.get_filename()), Kind::ManPage)?, roff));
        }
    }
    write_all(pages.iter().map(|(output, roff)| (output, roff)))?;
    console::say(&format!("Wrote the man pages to {}", shown(&out_dir)));
    Ok(())
}
