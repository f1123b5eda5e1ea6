//! The files that a bench writes beside its table: single runs as CSV, and plots.
use crate::cli::console::Failure;
use crate::lab::anytime::{mean_curve, progress_of};
use crate::lab::bench::{Findings, Row};
use crate::lab::trials::Measurement;
use crate::run::store::output::{Kind, Output, Outputs};
use crate::search::{Budget, Effort};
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

type Render = fn(&Findings, u64) -> String;

/// A file that is safe to write, and what makes its text.
pub struct Export(Output, Render);

impl ExportArgs {
    pub fn needs_traces(&self) -> bool {
        self.curve.is_some() || self.trace.is_some()
    }

    pub fn claim(&self, outputs: &mut Outputs) -> Result<Vec<Export>, Failure> {
        let wanted: [(_, _, Render); 4] = [
            (&self.plot, Kind::Plot, |findings, _| against_budget(findings)),
            (&self.curve, Kind::Plot, |findings, _| over_time(findings)),
            (&self.runs, Kind::Runs, runs),
            (&self.trace, Kind::Trace, traces),
        ];
        let claimed = wanted.into_iter().filter_map(|(file, kind, make)| {
            Some(outputs.claim(file.as_deref()?, kind).map(|output| Export(output, make)))
        });
        Ok(claimed.collect::<Result<_, _>>()?)
    }
}

impl Export {
    pub fn render(&self, findings: &Findings, first_seed: u64) -> (&Output, String) {
        (&self.0, self.1(findings, first_seed))
    }
}

/// Each run, with the fields that name it.
fn named_runs(findings: &Findings, first_seed: u64) -> impl Iterator<Item = ([Field; 4], &Measurement)> {
    findings.rows.iter().flat_map(move |row| {
        row.by_board.iter().zip(&findings.subjects).flat_map(move |(runs, subject)| {
            runs.iter().zip(0..).map(move |(run, index)| {
                let seed = Field::number(first_seed.wrapping_add(index));
                (
                    [
                        Field::text(&row.configuration),
                        Field::text(row.budget.to_string()),
                        Field::text(&subject.name),
                        seed,
                    ],
                    run,
                )
            })
        })
    })
}

fn runs(findings: &Findings, first_seed: u64) -> String {
    let mut table =
        Table::new(["configuration", "budget", "board", "seed", "score", "tiles_left", "playouts", "seconds"]);
    for (names, run) in named_runs(findings, first_seed) {
        let counts = [Field::number(run.score), Field::number(run.tiles_left), Field::number(run.playouts)];
        table.push(names.into_iter().chain(counts).chain([Field::number(format!("{:.6}", run.seconds))]));
    }
    table.csv()
}

fn traces(findings: &Findings, first_seed: u64) -> String {
    let clears_first = findings.subjects[0].rules.clears_first();
    let mut table =
        Table::new(["configuration", "budget", "board", "seed", "seconds", "playouts", "score", "tiles_left"]);
    for (names, run) in named_runs(findings, first_seed) {
        for sample in &run.trace.0 {
            let seconds = Field::number(format!("{:.6}", sample.effort.seconds));
            table.push(names.iter().cloned().chain([
                seconds,
                Field::number(sample.effort.playouts),
                Field::number(sample.merit.score),
                Field::maybe(clears_first.then_some(sample.merit.tiles_left)),
            ]));
        }
    }
    table.without_blank_columns().csv()
}

fn axis_of(findings: &Findings) -> &'static str {
    if matches!(findings.rows[0].budget, Budget::Playouts(_)) { "playouts a board" } else { "seconds a board" }
}

fn against_budget(findings: &Findings) -> String {
    let mut curves = Vec::<Curve>::new();
    for rows in findings.rows.chunk_by(|_, next| next.difference.is_some()) {
        let new_curve = |row: &Row| Curve { label: row.configuration.clone(), points: Vec::new() };
        curves.extend(rows.iter().skip(curves.len()).map(new_curve));
        for (curve, row) in curves.iter_mut().zip(rows) {
            let budget = match row.budget {
                Budget::Time(time) => time.as_secs_f64(),
                Budget::Playouts(count) => count as f64,
                Budget::Once => row.seconds,
            };
            let place = curve.points.partition_point(|point| point.x < budget);
            curve.points.insert(place, Point { x: budget, score: row.mean, interval: None });
        }
    }
    plot::svg(&curves, axis_of(findings), "mean score", PLOT_SIZE)
}

fn over_time(findings: &Findings) -> String {
    let has_one_budget = findings.rows.iter().all(|row| row.budget == findings.rows[0].budget);
    let curve = |row: &Row| {
        let ends =
            row.by_board.iter().flatten().map(|run| Effort { seconds: run.seconds, playouts: run.playouts.max(1) });
        let end = ends.map(|end| progress_of(end, row.budget)).fold(0.0, f64::max);
        let units: Vec<Vec<_>> = row.units().map(|runs| runs.iter().map(|run| &run.trace).collect()).collect();
        let points = mean_curve(&units, row.budget, end).into_iter();
        Curve {
            label: if has_one_budget {
                row.configuration.clone()
            } else {
                format!("{}, {}", row.configuration, row.budget)
            },
            points: points
                .map(|(budget, mean)| Point { x: budget, score: mean.mean, interval: mean.low.zip(mean.high) })
                .collect(),
        }
    };
    plot::svg(&Vec::from_iter(findings.rows.iter().map(curve)), axis_of(findings), "mean score", PLOT_SIZE)
}
