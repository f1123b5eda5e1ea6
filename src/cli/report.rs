use super::analysis;
use super::console::{self, Ending, Failure};
use super::options::AnswersArgs;
use crate::formats::best_scores::BestScores;
use crate::game::{Clearance, Replay};
use crate::run::analysis::Analysis;
use crate::run::inputs::Instance;
use crate::run::status::SearchSummary;
use crate::run::store::checkpoint::Header;
use crate::run::store::files::shown;
use crate::run::store::log::Logs;
use crate::run::store::output::{Kind, Outputs};
use crate::run::verify::{is_optimal, replay_answer};
use crate::view::report::{self, Entry, Played, Runs, Search};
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
    let mut entries = Vec::new();
    let mut summaries = Vec::new();
    for input in &inputs {
        let entry = match input {
            Err(rejected) => Entry { name: &rejected.name, game: Err(rejected.to_string()), search: None },
            Ok(instance) => {
                let game = played(instance, &best_scores);
                let behind = game.as_ref().ok().and_then(|game| search_behind(instance, &game.end, &mut logs));
                let (search, summary) = behind.unzip();
                summaries.extend(summary.map(|summary| (&instance.rules, summary)));
                Entry { name: &instance.name, game, search }
            }
        };
        if let Err(cause) = &entry.game {
            console::error(cause);
        }
        entries.push(entry);
    }
    logs.errors.iter().for_each(|cause| console::warning(&cause.to_string()));
    if entries.iter().all(|entry| entry.game.is_err()) {
        return Err(Failure::Untold(format!("there is no game to show, so {} was not written", shown(&args.output))));
    }
    let analysis = Analysis::of(&Vec::from_iter(summaries.iter().map(|(rules, summary)| (*rules, summary))));
    let runs = Runs { table: analysis::table(&analysis.runs), sentences: analysis::sentences(&analysis) };
    output.write(report::html(&entries, (!analysis.runs.is_empty()).then_some(runs)).as_bytes())?;
    console::say(&format!("Wrote {}", shown(&args.output)));
    console::ending(entries.iter().all(Entry::is_finished))
}

fn played<'a>(instance: &'a Instance, best_scores: &BestScores) -> Result<Played<'a>, String> {
    let Instance { name, board, rules, answer, .. } = instance;
    if let Ok(false) = answer.try_exists() {
        return Err(format!("no answer yet: there is no {}", shown(answer)));
    }
    let end = replay_answer(instance).map_err(|cause| cause.to_string())?;
    let clearance = Clearance::of(board, rules, end.board().tiles(), is_optimal(instance, end.merit()));
    let best_known = best_scores.best(name, rules.objective());
    Ok(Played { board, rules, rules_name: instance.rules_name(), end, clearance, best_known })
}

fn search_behind(instance: &Instance, game: &Replay, logs: &mut Logs) -> Option<(Search, SearchSummary)> {
    let checkpoint = Header::beside(&instance.answer);
    if checkpoint.as_ref().is_some_and(|found| !found.is_for(&instance.board) || found.rules != instance.rules) {
        return None;
    }
    let summary = SearchSummary::of(&instance.answer, game.moves(), game.merit(), checkpoint.as_ref(), logs);
    let (seconds, steps) = (summary.history.effort().seconds, summary.history.steps());
    // Scores rise only among the gains that leave as many tiles.
    let rising = steps.iter().filter(|step| step.gain.merit.tiles_left == game.merit().tiles_left);
    let search = (checkpoint.is_some() || seconds > 0.0).then(|| Search {
        seconds,
        gains: rising.map(|step| (step.gain.seconds, step.gain.merit.score)).collect(),
        last_gain_points: steps.last().and_then(|step| step.points),
        races: summary.races,
        verdict: summary.outlook.words(),
        found_by: summary.found_by.as_ref().map(ToString::to_string),
        chance: summary.outlook.chance(),
    })?;
    Some((search, summary))
}
