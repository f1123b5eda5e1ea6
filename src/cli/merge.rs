use super::console::{self, Ending};
use super::options::{RulesArgs, list_named};
use super::rule_notes::tell_rules;
use crate::formats::text::printable;
use crate::run::merge::{MergeDetails, merge};
use crate::run::totals::{totals, with_totals};
use crate::view::table::{Field, Table};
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

pub fn run(args: Args) -> Ending {
    let reader = args.rules.reader_of_answers(None, None)?;
    let (named, are_all_read) = list_named(&reader, &args.boards);
    let rows = merge(&args.folders, &named, &reader, &args.out_dir)?;
    tell_rules(rows.iter().filter_map(|row| row.details.instance.as_ref()));
    let mut table = Table::new(["board", "score", "from", "note"]);
    for row in &rows {
        let MergeDetails { source, errors, notes, .. } = &row.details;
        notes.iter().for_each(|note| console::note(note));
        errors.iter().for_each(|cause| console::error(&format!("{}: {cause}", printable(&row.board))));
        let source = Field::text(source.as_deref().unwrap_or(""));
        let note = Field::text(row.clearance_in_words());
        table.push([Field::text(&row.board), Field::maybe(row.score_in_words()), source, note]);
    }
    totals(&rows).iter().for_each(|total| table.push([Field::text(&total.label), Field::number(total.in_words())]));
    if args.json {
        console::print_json(&with_totals(serde_json::json!({}), &rows))?;
    } else {
        console::print(table.without_blank_columns().text())?;
    }
    console::ending(are_all_read && rows.iter().all(|row| row.error.is_none()))
}
