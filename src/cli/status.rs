use super::analysis::{self, with_analysis};
use super::clock;
use super::console::{self, Ending};
use super::options::{BestArgs, list_named, read_rules, tell_notes};
use super::results::{self, Column};
use super::rule_notes::tell_rules;
use crate::formats::text::{printable, shown};
use crate::game::Score;
use crate::run::RunError;
use crate::run::analysis::Analysis;
use crate::run::listing::Lister;
use crate::run::reader::Reader;
use crate::run::row::Row;
use crate::run::schedule::outlook::Outlook;
use crate::run::status::{Answered, BoardStatus, boards_in};
use crate::run::store::presence::{LiveRun, live_runs};
use crate::search::Effort;
use crate::view::table::Field;
use crate::view::time::short_time;
use serde::Serialize;
use std::path::PathBuf;
use std::time::SystemTime;

/// The verdict names at most this many boards.
const NAMED: usize = 12;

/// Show how the boards of an answer folder stand, what each run gained, and what another would
#[derive(clap::Args)]
#[command(after_help = "Example:\n  samegame status out\n\nIt changes nothing, so it is safe while a run goes on.")]
pub struct Args {
    /// The folder of answers
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    best: BestArgs,
    /// A board file or folder to compare the answers' boards with, and to judge answers without a checkpoint on;
    /// repeatable [default: where they were solved from]
    #[arg(long, value_name = "PATH")]
    boards: Vec<PathBuf>,
    /// The rules of answers without a checkpoint [default: the board format's own, else contest]
    #[arg(long, value_name = "RULES", requires = "boards")]
    rules: Option<String>,
}

#[derive(Default, Serialize)]
struct StatusDetails {
    /// Search time over all runs.
    seconds: f64,
    playouts: u64,
    /// The search time at the last gain, its clock time, and its size.
    last_gain_seconds: Option<f64>,
    last_gain_time: Option<String>,
    last_gain_points: Option<Score>,
    #[serde(skip)]
    last_gain_age: Option<f64>,
    races: usize,
    proved: bool,
    /// A board that has changed has none.
    outlook: Option<Outlook>,
    board_changed: bool,
}

type StatusRow = Row<StatusDetails>;

fn row(status: &BoardStatus) -> StatusRow {
    let Answered { instance, answer, search, changed_file } = match status {
        Ok(answered) => answered,
        Err(rejected) => return Row::without_answer(&rejected.name, Some(rejected.to_string())),
    };
    let Effort { seconds, playouts } = search.history.effort();
    let last_step = search.history.steps().pop();
    let gained_at = last_step.as_ref().and_then(|step| step.gain.clock_time());
    let outlook = changed_file.is_none().then_some(search.outlook);
    let details = StatusDetails {
        seconds,
        playouts,
        last_gain_seconds: last_step.as_ref().map(|step| step.gain.seconds),
        last_gain_time: gained_at.and_then(clock::in_rfc3339),
        last_gain_points: last_step.and_then(|step| step.points),
        last_gain_age: gained_at.and_then(|time| time.elapsed().ok()).map(|age| age.as_secs_f64().round()),
        races: search.races,
        proved: outlook == Some(Outlook::Proved),
        outlook,
        board_changed: changed_file.is_some(),
    };
    let is_optimal = search.outlook == Outlook::Proved;
    Row { found_by: search.found_by.clone(), details, ..Row::for_answer(instance, answer, is_optimal) }
}

pub fn run(args: Args) -> Ending {
    let lister = Lister { on_notes: Some(tell_notes), ..Lister::default() };
    let reader = &Reader { lister, rules: read_rules(args.rules.as_deref())?, ..Reader::default() };
    let (named, are_all_read) = list_named(reader, &args.boards);
    let runs = live_runs(&args.folder);
    let boards = boards_in(&args.folder, named, reader)?;
    if boards.is_empty() && runs.is_empty() {
        return Err(RunError::NoAnswers.into());
    }
    let answered = || boards.iter().flatten();
    let games = answered().map(|Answered { instance, .. }| (instance.name.as_str(), &instance.board, &instance.rules));
    let best_scores = args.best.read(games)?.unwrap_or_default();
    tell_rules(answered().map(|answered| &answered.instance));
    for Answered { instance, changed_file, .. } in answered() {
        if let Some(file) = changed_file {
            console::warning(&format!("{} has changed since {} was made", shown(file), shown(&instance.answer)));
        }
    }
    let rows: Vec<StatusRow> = boards.iter().map(|board| row(board).compared_with(&best_scores)).collect();
    rows.iter().filter_map(|row| row.error.as_deref()).for_each(console::error);
    let current = answered().filter(|answered| answered.changed_file.is_none());
    let analysis = Analysis::of(&Vec::from_iter(current.map(|answered| (&answered.instance.rules, &answered.search))));
    if args.json {
        let ends = last_end(&runs).and_then(clock::in_rfc3339);
        let results = serde_json::json!({ "running": !runs.is_empty(), "ends": ends, "verdict": verdict(&rows) });
        results::print_json(with_analysis(results, &analysis), &rows)?;
    } else {
        let mut sentences = analysis::sentences(&analysis);
        sentences.push(verdict(&rows));
        let past_runs =
            if analysis.runs.is_empty() { String::new() } else { analysis::table(&analysis.runs).text() + "\n" };
        let table = results::table(&rows, COLUMNS);
        console::print(format!("{}\n\n{table}\n{past_runs}{}\n", activity(&runs), sentences.join("\n")))?;
    }
    console::ending(are_all_read && rows.iter().all(|row| row.error.is_none()))
}

fn last_end(runs: &[LiveRun]) -> Option<SystemTime> {
    runs.iter().map(|run| run.ends).collect::<Option<Vec<_>>>()?.into_iter().max()
}

fn activity(runs: &[LiveRun]) -> String {
    let line = |run: &LiveRun| {
        let end = run.ends.map_or("when its playouts are done".into(), |end| {
            let left = end.duration_since(SystemTime::now()).unwrap_or_default();
            format!("by {}, in {}", clock::in_words(end), short_time(left.as_secs_f64().round()))
        });
        format!("A run is going on (process {}). It ends {end}.", run.process)
    };
    if runs.is_empty() { "No run is going on.".into() } else { runs.iter().map(line).collect::<Vec<_>>().join("\n") }
}

const COLUMNS: &[Column<StatusDetails>] = &[
    ("result", |row| Field::text(row.clearance_in_words())),
    ("gap", |row| Field::maybe(row.gap.map(|gap| row.objective().change(gap)))),
    ("points", |row| Field::maybe(row.points)),
    ("searched", |row| Field::maybe(row.score.map(|_| short_time(row.details.seconds)))),
    ("last gain", |row| Field::maybe(row.details.last_gain_points.map(|points| row.objective().change(points)))),
    ("after", |row| Field::maybe(row.details.last_gain_seconds.map(short_time))),
    ("ago", |row| Field::maybe(row.details.last_gain_age.map(short_time))),
    ("races", |row| Field::maybe(row.score.map(|_| row.details.races))),
    ("outlook", |row| match row.details.outlook {
        Some(outlook) => Field::text(outlook.words()),
        None => Field::text(if row.details.board_changed { "board changed" } else { "error" }),
    }),
    ("found by", |row| Field::text(row.found_by.as_ref().map(ToString::to_string).unwrap_or_default())),
];

fn names<'r>(rows: impl Iterator<Item = &'r StatusRow>) -> String {
    let names: Vec<String> = rows.map(|row| printable(&row.board)).collect();
    match names.split_at_checked(NAMED) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

fn verdict(rows: &[StatusRow]) -> String {
    let changed = names(rows.iter().filter(|row| row.details.board_changed));
    let with = |outlook| names(rows.iter().filter(|row| row.details.outlook == Some(outlook)));
    match rows.iter().filter_map(|row| row.details.outlook).min() {
        _ if !changed.is_empty() => format!("Solve again, since the board has changed: {changed}."),
        None => "There is no answer to judge yet.".into(),
        Some(Outlook::Promising) => format!("Worth more time: {}.", with(Outlook::Promising)),
        Some(Outlook::Slowing) => {
            format!("Races have begun to agree. More time may still help: {}.", with(Outlook::Slowing))
        }
        Some(Outlook::Settled) => "More time is unlikely to help: every board is settled or proved.".into(),
        Some(Outlook::Proved) => "More time cannot help: every answer is proved optimal.".into(),
    }
}
