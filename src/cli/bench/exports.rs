//! The files that a bench writes beside its table: single runs as CSV, and plots.
use crate::cli::console::Failure;
use crate::lab::anytime::{Sample, mean_curve, progress_of};
use crate::lab::bench::{Findings, Row};
use crate::lab::trials::Measurement;
use crate::lab::tune::length;
use crate::run::store::output::{Kind, Output, Outputs};
use crate::search::{Budget, Effort};
use crate::statistics::Difference;
use crate::view::plot::{self, Curve, Point};
use crate::view::table::{Field, Table};
use std::path::PathBuf;

const PLOT_SIZE: (u32, u32) = (720, 440);

#[derive(clap::Args)]
#[command(next_help_heading = "Files", about = None, long_about = None)]
pub struct ExportArgs {
    /// Save an SVG plot of score against budget
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Save an SVG plot of the best score over the course of the runs, with its 95% interval
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    curve: Option<PathBuf>,
    /// Save a CSV file with a row for each run
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    runs: Option<PathBuf>,
    /// Save a CSV file with a row for each gain of each run
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    trace: Option<PathBuf>,
}

/// Makes a file's text from the findings and the first seed.
type Render = fn(&Findings, u64) -> String;

impl ExportArgs {
    pub fn needs_traces(&self) -> bool {
        self.curve.is_some() || self.trace.is_some()
    }

    pub fn claim(&self, outputs: &mut Outputs) -> Result<Vec<(Output, Render)>, Failure> {
        let wanted: [(_, _, Render); 4] = [
            (&self.plot, Kind::Plot, |findings, _| against_budget(findings)),
            (&self.curve, Kind::Plot, |findings, _| over_time(findings)),
            (&self.runs, Kind::Runs, runs),
            (&self.trace, Kind::Trace, traces),
        ];
        let wanted = wanted.into_iter().filter_map(|(file, kind, render)| Some((file.as_deref()?, kind, render)));
        wanted.map(|(file, kind, render)| Ok((outputs.claim(file, kind)?, render))).collect()
    }
}

/// Each run, with the fields that name it.
fn named_runs(findings: &Findings, first_seed: u64) -> Vec<([Field; 4], &Measurement)> {
    let mut named = Vec::new();
    for row in &findings.rows {
        for (runs, subject) in row.by_board.iter().zip(&findings.subjects) {
            for (run, index) in runs.iter().zip(0..) {
                let [configuration, budget, board] =
                    [&row.configuration, &row.budget.to_string(), &subject.name].map(Field::text);
                named.push(([configuration, budget, board, Field::number(first_seed.wrapping_add(index))], run));
            }
        }
    }
    named
}

fn runs(findings: &Findings, first_seed: u64) -> String {
    let mut table =
        Table::new(["configuration", "budget", "board", "seed", "score", "tiles_left", "playouts", "seconds"]);
    for (names, run) in named_runs(findings, first_seed) {
        let counts = [Field::number(run.score), Field::number(run.tiles_left), Field::number(run.effort.playouts)];
        table.push(names.into_iter().chain(counts).chain([Field::number(format!("{:.6}", run.effort.seconds))]));
    }
    table.csv()
}

fn traces(findings: &Findings, first_seed: u64) -> String {
    let clears_first = findings.subjects[0].rules.clears_first();
    let mut table =
        Table::new(["configuration", "budget", "board", "seed", "seconds", "playouts", "score", "tiles_left"]);
    for (names, run) in named_runs(findings, first_seed) {
        for Sample { effort, merit } in &run.trace.0 {
            let effort = [Field::number(format!("{:.6}", effort.seconds)), Field::number(effort.playouts)];
            let merit = [Field::number(merit.score), Field::maybe(clears_first.then_some(merit.tiles_left))];
            table.push(names.iter().cloned().chain(effort).chain(merit));
        }
    }
    table.without_blank_columns().csv()
}

fn plot_of(findings: &Findings, curves: impl Iterator<Item = Curve>) -> String {
    let is_count = matches!(findings.rows[0].budget, Budget::Playouts(_));
    let axis = if is_count { "playouts a board" } else { "seconds a board" };
    plot::svg(&Vec::from_iter(curves), axis, "mean score", PLOT_SIZE)
}

fn against_budget(findings: &Findings) -> String {
    let mut by_budget = Vec::from_iter(findings.rows.chunk_by(|_, next| next.difference.is_some()));
    let x = |row: &Row| if row.budget == Budget::Once { row.seconds } else { length(row.budget) };
    by_budget.sort_by(|one, other| x(&one[0]).total_cmp(&x(&other[0])));
    let point = |row: &Row| Point { x: x(row), score: row.mean, interval: None };
    let curve = |(index, row): (usize, &Row)| Curve {
        label: row.configuration.clone(),
        points: by_budget.iter().map(|rows| point(&rows[index])).collect(),
    };
    plot_of(findings, by_budget[0].iter().enumerate().map(curve))
}

fn over_time(findings: &Findings) -> String {
    let curve = |row: &Row| {
        let ends =
            row.by_board.iter().flatten().map(|run| Effort { playouts: run.effort.playouts.max(1), ..run.effort });
        let end = ends.map(|end| progress_of(end, row.budget)).fold(0.0, f64::max);
        let units: Vec<Vec<_>> = row.units().map(|runs| runs.iter().map(|run| &run.trace).collect()).collect();
        let point = |(x, Difference { mean, low, high, .. })| Point { x, score: mean, interval: low.zip(high) };
        let points = mean_curve(&units, row.budget, end).into_iter().map(point).collect();
        Curve { label: findings.label(row, ", "), points }
    };
    plot_of(findings, findings.rows.iter().map(curve))
}
