use super::console::{self, Ending};
use super::options::{RulesArgs, list_named};
use super::results::{self, Column};
use super::rule_notes::tell_rules;
use crate::formats::text::printable;
use crate::run::merge::{MergeDetails, merge};
use crate::view::table::Field;
use std::path::PathBuf;

/// Keep each board's best legal answer from several runs
#[derive(clap::Args)]
#[command(after_help = "Example:\n  samegame merge out/monday out/tuesday --out-dir out/best")]
pub struct Args {
    /// Folders of .out files
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// Where the best answers go; a better one that is already there stays
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
    /// A board file or folder, where the answers' checkpoints and .in files are missing or differ; repeatable
    #[arg(long, value_name = "PATH")]
    boards: Vec<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

const COLUMNS: &[Column<MergeDetails>] = &[
    ("from", |row| Field::text(row.details.source.as_deref().unwrap_or(""))),
    ("note", |row| Field::text(row.clearance_in_words())),
];

pub fn run(args: Args) -> Ending {
    let reader = args.rules.reader_of_answers(None, None)?;
    let (named, are_all_read) = list_named(&reader, &args.boards);
    let rows = merge(&args.folders, &named, &reader, &args.out_dir)?;
    tell_rules(rows.iter().filter_map(|row| row.details.instance.as_ref()));
    for row in &rows {
        row.details.notes.iter().for_each(|note| console::note(note));
        row.details.errors.iter().for_each(|cause| console::error(&format!("{}: {cause}", printable(&row.board))));
    }
    results::print(&rows, COLUMNS, args.json)?;
    console::ending(are_all_read && rows.iter().all(|row| row.error.is_none()))
}
