use super::console::{self, Ending};
use super::options::{ShapeArgs, for_generated_boards, read_rules};
use super::values;
use crate::formats::OwnRules;
use crate::formats::rules_file::describe_from;
use crate::search::params::{DECLARED, Declared, Scale};
use crate::search::{Algorithm, Budget, Idle, Method, Situation};
use crate::view::table::{Field, Table};
use serde::Serialize;
use std::time::Duration;

/// List the few parameters of a search that matter, or all
#[derive(clap::Args)]
#[command(mut_args = for_generated_boards, after_help = "\
Examples:\n  samegame params\n  samegame params --all\n  samegame params --algo nrpa --json\n  samegame params --rules former\n\n\
`solve`, `bench`, `tune` and `bot` take them with --set NAME=VALUE, or from a file with --params.")]
pub struct Args {
    /// The search algorithm
    #[arg(long, value_enum, default_value_t)]
    algo: Algorithm,
    /// A TOML file or a preset, as for `solve` [default: contest]
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
    #[command(flatten)]
    shape: ShapeArgs,
    /// The time a board
    #[arg(long, default_value = "10s", value_parser = values::duration)]
    time: Duration,
    /// Also list those that matter little, or have no effect here
    #[arg(long)]
    all: bool,
    /// Print JSON, which lists all
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    /// `None` follows the budget.
    default: Option<f64>,
    low: f64,
    high: f64,
    whole: bool,
    matters: bool,
    /// For a parameter without effect here, where it has one.
    acts_only: Option<String>,
    meaning: &'static str,
}

impl Entry {
    fn of(declared: &Declared, situation: Situation) -> Option<Entry> {
        let acts_only = match situation.idleness(declared) {
            Some(Idle::UnderAlgorithm(..)) => return None,
            Some(Idle::Here { condition, .. }) => Some(condition),
            None => None,
        };
        Some(Entry {
            name: declared.name,
            default: situation.default_of(declared),
            low: declared.range.0,
            high: declared.range.1,
            whole: declared.scale == Scale::Whole,
            matters: acts_only.is_none() && situation.matters(declared),
            acts_only,
            meaning: declared.meaning,
        })
    }

    /// The entry's place in the list, and the title that it stands under.
    fn section(&self) -> (u8, &'static str) {
        match self {
            Entry { matters: true, .. } => (0, "These matter most, and `tune` takes them unless told otherwise:"),
            Entry { acts_only: None, .. } => (1, "These matter less:"),
            _ => (2, "These have no effect here:"),
        }
    }
}

fn section(entries: &[Entry]) -> String {
    let mut table = Table::new(["parameter", "default", "range", "meaning"]);
    for Entry { name, default, low, high, whole, acts_only, meaning, .. } in entries {
        let condition = acts_only.as_ref().map_or(String::new(), |condition| format!("; only {condition}"));
        table.push([
            Field::text(name),
            Field::number(default.map_or("auto".into(), |default| default.to_string())),
            Field::text(format!("{low} to {high}{}", if *whole { ", whole" } else { "" })),
            Field::text(format!("{meaning}{condition}")),
        ]);
    }
    format!("\n{}\n{}", entries[0].section().1, table.text())
}

pub fn run(args: Args) -> Ending {
    let choices = read_rules(args.rules.as_deref())?;
    let rules = &choices.resolve(&OwnRules::default());
    let shape = args.shape.shape(&choices);
    let method = &Method { algorithm: args.algo, ..Method::default() };
    let budget = Budget::Time(args.time);
    let situation = Situation { method, board: &shape.generate(1, 1), rules, budget, threads: 1, resumes: true };
    let mut entries: Vec<Entry> = DECLARED.iter().filter_map(|declared| Entry::of(declared, situation)).collect();
    entries.sort_by_key(Entry::section);
    let rules = describe_from(rules, choices.preset);
    let size = format!("{}x{}", shape.rows, shape.columns);
    if args.json {
        return console::print_json(&serde_json::json!({
            "algorithm": args.algo, "rules": rules, "size": size, "budget": budget.to_string(), "parameters": entries,
        }));
    }
    let hidden = entries.extract_if(.., |entry| !args.all && !entry.matters).count();
    let others = if hidden > 0 { format!("\n`--all` lists {hidden} more.\n") } else { String::new() };
    let sections: String = entries.chunk_by(|a, b| a.section() == b.section()).map(section).collect();
    console::print(format!(
        "The parameters of --algo {} under {rules}, on {size} at {budget} a board. `auto` follows the budget.\n{sections}{others}",
        args.algo
    ))
}
