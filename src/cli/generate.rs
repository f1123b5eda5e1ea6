use super::console::{self, Ending};
use super::options::{ShapeArgs, for_generated_boards, read_rules, rules_help};
use super::values;
use crate::formats::write_grid;
use crate::run::store::files::shown;
use crate::run::store::output::Outputs;
use std::path::PathBuf;

/// Make seeded random boards
#[derive(clap::Args)]
#[command(mut_args = for_generated_boards, after_help = "Example:\n  samegame generate --count 20 --seed 7 --out-dir out/boards")]
pub struct Args {
    /// Write NAME.01.in, NAME.02.in and so on here [default: print one board]
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// How many boards to write [default: 10]
    #[arg(long, value_name = "N", value_parser = values::count, requires = "out_dir")]
    count: Option<usize>,
    /// The start of each file's name
    #[arg(long, default_value = "igra")]
    name: String,
    /// The same seed always gives the same boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(long, value_name = "RULES", help = rules_help())]
    rules: Option<String>,
    #[command(flatten)]
    shape: ShapeArgs,
}

pub fn run(args: Args) -> Ending {
    let shape = args.shape.shape(&read_rules(args.rules.as_deref())?);
    let text = |number: usize| write_grid(&shape.generate(args.seed, number as u64));
    let Some(folder) = &args.out_dir else { return console::print(text(1)) };
    let count = args.count.unwrap_or(10);
    let digits = count.to_string().len().max(2);
    let file = |number| (folder.join(format!("{}.{number:0digits$}.in", args.name)), text(number).into_bytes());
    Outputs::default().write_new((1..=count).map(file).collect())?;
    console::say(&format!("Boards written to {}: {count}", shown(folder)));
    Ok(())
}
