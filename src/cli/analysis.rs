//! A folder's runs, comparisons and forecast, in words and as JSON. `status` and `report` show the same.
use super::clock;
use crate::formats::rules_file::describe;
use crate::game::Objective;
use crate::run::analysis::Analysis;
use crate::run::analysis::comparison::Comparison;
use crate::run::analysis::forecast::Forecast;
use crate::run::analysis::runs::RunSummary;
use crate::view::table::{Field, Table};
use crate::view::time::short_time;
use serde_json::{Value, json};

pub fn table(runs: &[RunSummary]) -> Table {
    let has_several_games = runs.iter().any(|run| run.rules != runs[0].rules);
    let mut table = Table::new(["run began", "searched", "boards", "new", "raised", "by", "rules", "search"]);
    for run in runs {
        let searches = Vec::from_iter(run.searches.iter().map(ToString::to_string)).join(" against ");
        let has_earlier_answers = run.answered < run.boards;
        table.push([
            Field::text(run.id.start().map_or("earlier".into(), clock::to_the_minute)),
            Field::maybe((!run.is_import).then(|| short_time(run.effort.seconds))),
            Field::number(run.boards),
            Field::maybe((run.answered > 0).then_some(run.answered)),
            Field::maybe(has_earlier_answers.then_some(run.raised)),
            Field::maybe(has_earlier_answers.then(|| run.rules.objective().change(run.gain))),
            Field::text(if has_several_games { describe(&run.rules) } else { String::new() }),
            Field::text(if run.is_import { "answers from elsewhere" } else { &searches }),
        ]);
    }
    table.without_blank_columns()
}

fn comparison_in_words(comparison: &Comparison) -> String {
    let Comparison { configuration, against, difference, seconds, .. } = comparison;
    let unit = if comparison.differs_in_tiles { ", in tiles cleared" } else { "" };
    let boards = match difference.pairs {
        1 => ". One board gives no interval".into(),
        boards => format!(", on {boards} boards"),
    };
    format!(
        "`{configuration}` against `{against}`{unit}: {difference}. Each has raced for {}{boards}.",
        short_time(*seconds)
    )
}

fn forecast_in_words(forecast: &Forecast, objective: Objective) -> String {
    let [last, gain, low, high] =
        [forecast.last_doubling, forecast.gain, forecast.low, forecast.high].map(|gain| objective.change(gain));
    format!(
        "The last doubling of the search gained {last} in total. The next, {} more, should gain about {gain} (80% range {low} to {high}).",
        short_time(forecast.seconds)
    )
}

pub fn sentences(analysis: &Analysis) -> Vec<String> {
    let objective = analysis.runs.first().map(|run| run.rules.objective()).unwrap_or_default();
    let forecast = analysis.forecast.iter().map(|forecast| forecast_in_words(forecast, objective));
    analysis.comparisons.iter().map(comparison_in_words).chain(forecast).collect()
}

/// `results` with the `runs`, the `comparisons` and the `forecast`.
pub fn with_analysis(mut results: Value, analysis: &Analysis) -> Value {
    let run = |run: &RunSummary| {
        json!({
            "began": run.id.start().and_then(clock::in_rfc3339),
            "seconds": run.effort.seconds,
            "playouts": run.effort.playouts,
            "rules": describe(&run.rules),
            "searches": run.searches,
            "from_elsewhere": run.is_import,
            "boards": run.boards,
            "answered": run.answered,
            "raised": run.raised,
            "gain": run.gain,
        })
    };
    results["runs"] = analysis.runs.iter().map(run).collect();
    results["comparisons"] = json!(analysis.comparisons);
    results["forecast"] = json!(analysis.forecast);
    results
}
