use super::analysis;
use super::console::{self, Ending, Failure};
use super::options::AnswersArgs;
use crate::game::Replay;
use crate::run::analysis::Analysis;
use crate::run::inputs::{Input, Instance};
use crate::run::status::SearchSummary;
use crate::run::store::checkpoint::Header;
use crate::run::store::files::shown;
use crate::run::store::log::Logs;
use crate::run::store::output::{Kind, Outputs};
use crate::run::verify::{is_optimal, replay_answer};
use crate::view::report::{self, Entry, ReportDetails, Runs};
use std::path::PathBuf;

/// Write one offline HTML page with a table of the boards and a player for each game
#[derive(clap::Args)]
#[command(after_help = "Example:\n  samegame report data/contest --out-dir out --output out/report.html")]
pub struct Args {
    /// The page to write
    #[arg(long, short, value_name = "FILE", default_value = "report.html")]
    output: PathBuf,
    #[command(flatten)]
    answers: AnswersArgs,
}

pub fn run(args: Args) -> Ending {
    let (inputs, best_scores) = args.answers.read()?;
    let read = inputs.iter().flatten().flat_map(|instance| [&instance.source, &instance.answer]);
    let output = Outputs::apart_from(read).claim(&args.output, Kind::Report)?;
    let mut logs = Logs::default();
    let entries = Vec::from_iter(inputs.iter().map(|input| entry(input, &mut logs).compared_with(&best_scores)));
    entries.iter().filter_map(|entry| entry.error.as_deref()).for_each(console::error);
    logs.errors.iter().for_each(|cause| console::warning(&cause.to_string()));
    if entries.iter().all(|entry| entry.error.is_some()) {
        return Err(Failure::Untold(format!("there is no game to show, so {} was not written", shown(&args.output))));
    }
    let searches = entries.iter().filter_map(|entry| entry.game.as_ref().zip(entry.details.search.as_ref()));
    let analysis = Analysis::of(&Vec::from_iter(searches));
    let runs = Runs { table: analysis::table(&analysis.runs), sentences: analysis::sentences(&analysis) };
    output.write(report::html(&entries, (!analysis.runs.is_empty()).then_some(runs)).as_bytes())?;
    console::say(&format!("Wrote {}", shown(&args.output)));
    console::ending(entries.iter().all(|entry| entry.finished))
}

fn entry<'a>(input: &'a Input, logs: &mut Logs) -> Entry<'a> {
    let instance @ Instance { name, answer, .. } = match input {
        Ok(instance) => instance,
        Err(rejected) => return Entry::without_answer(&rejected.name, Some(rejected.to_string())),
    };
    if let Ok(false) = answer.try_exists() {
        return Entry::without_answer(name, Some(format!("no answer yet: there is no {}", shown(answer))));
    }
    match replay_answer(instance) {
        Err(cause) => Entry::without_answer(name, Some(cause.to_string())),
        Ok(game) => {
            let row = Entry::for_game(instance, &game, is_optimal(instance, game.merit()));
            Entry { details: ReportDetails { search: search_behind(instance, &game, logs), replay: Some(game) }, ..row }
        }
    }
}

fn search_behind(instance: &Instance, game: &Replay, logs: &mut Logs) -> Option<SearchSummary> {
    let checkpoint = Header::beside(&instance.answer);
    if checkpoint.as_ref().is_some_and(|found| !found.is_for(&instance.board) || found.rules != instance.rules) {
        return None;
    }
    let summary = SearchSummary::of(&instance.answer, game.moves(), game.merit(), checkpoint.as_ref(), logs);
    (checkpoint.is_some() || summary.history.effort().seconds > 0.0).then_some(summary)
}
