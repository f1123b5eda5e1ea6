mod columns;
mod configurations;
mod exports;
mod gaps;
mod output;

use super::console::{self, Ending, Failure, usage};
use super::options::{BestArgs, Occasion, RulesArgs, for_generated_boards};
use super::progress::TrialProgress;
use super::values;
use crate::formats::text::printable;
use crate::lab::bench::{Configuration, Experiment, FailedRun};
use crate::lab::outside::Program;
use crate::lab::trials::{Runner, Setup, Subject, Target};
use crate::run::signals::Interrupt;
use crate::run::store::output::{Kind, Outputs, write_all};
use crate::search::{Budget, all_cores};
use crate::view::table::Table;
use configurations::ConfigurationArgs;
use exports::ExportArgs;
use output::Results;
use std::path::PathBuf;
use std::time::Duration;

/// The workload of `--signature`, unless flags say otherwise.
const SIGNATURE_BOARDS: usize = 3;
const SIGNATURE_PLAYOUTS: u64 = 5000;
/// More than this would not fit the memory limit.
const MAX_TRIALS: usize = 500_000;

/// Compare search configurations on the same boards and seeds
#[derive(clap::Args)]
#[command(mut_args = for_generated_boards, after_help = "\
Examples:\n  samegame bench --algo auto,nrpa --time 100ms,1s\n  \
samegame bench --algo nrpa --sweep level=2,3,4 --boards 100 --stop-early\n  \
samegame bench --config default --config hot=60,cold=15 --config params=tuned.toml")]
pub struct Args {
    /// Board files, or folders of .in files [default: generated boards]
    #[arg(value_name = "PATH", conflicts_with_all = ["boards", "board_seed", "colours"])]
    paths: Vec<PathBuf>,
    /// How many boards to generate [default: 20]
    #[arg(long, value_name = "N", value_parser = values::count)]
    boards: Option<usize>,
    /// The seed of the generated boards, as for `generate`
    #[arg(long, value_name = "N", default_value_t = 1000, hide_short_help = true)]
    board_seed: u64,
    /// Time for each run; several, with commas, give several budgets
    #[arg(long, default_value = "1s", value_delimiter = ',', value_parser = values::duration)]
    time: Vec<Duration>,
    /// Instead: playouts for each run, which repeats exactly
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = values::playouts, conflicts_with = "time")]
    playouts: Vec<u64>,
    /// Instead: one complete search in each run, of an algorithm that does not anneal
    #[arg(long, conflicts_with_all = ["time", "playouts", "signature"], hide_short_help = true)]
    once: bool,
    /// Runs on each board
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::count)]
    seeds: usize,
    /// The first run's seed
    #[arg(long, value_name = "N", default_value_t = 1, hide_short_help = true)]
    seed: u64,
    /// Threads in each run
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = values::threads)]
    threads: usize,
    /// Runs at once [default: as many as fill the cores]
    #[arg(long, value_name = "N", value_parser = values::threads, hide_short_help = true)]
    jobs: Option<usize>,
    /// Stop after 8, 16, 32, ... boards if every comparison is clear. The intervals are then up to 70% wider with 20
    /// boards, and up to about twice as wide with 200
    #[arg(long)]
    stop_early: bool,
    /// The journal that results are saved in, and resumed from
    #[arg(long, value_name = "FILE", default_value = "bench.jsonl", hide_short_help = true)]
    results: PathBuf,
    /// Run everything again, whatever the journal holds
    #[arg(long)]
    fresh: bool,
    #[command(flatten)]
    best: BestArgs,
    /// Add a table with a row for each board: the mean, deviation and best over the seeds
    #[arg(long, hide_short_help = true)]
    per_board: bool,
    /// Print CSV
    #[arg(long, group = "style")]
    csv: bool,
    /// Print JSON
    #[arg(long, group = "style")]
    json: bool,
    /// Print Markdown
    #[arg(long, group = "style", hide_short_help = true)]
    markdown: bool,
    /// Print LaTeX
    #[arg(long, group = "style", hide_short_help = true)]
    latex: bool,
    /// Print one number from a fixed count of playouts of each algorithm; a pure speed-up must not change it
    #[arg(long, group = "style", conflicts_with = "time", hide_short_help = true)]
    signature: bool,
    /// Show no progress
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    exports: ExportArgs,
    #[command(flatten)]
    configurations: ConfigurationArgs,
    /// Another program as one more configuration, such as './solver {board} {seconds} {seed}'. It prints a .out file.
    /// No shell runs it; repeatable
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["playouts", "once", "signature"])]
    outside: Vec<Program>,
    #[command(flatten)]
    rules: RulesArgs,
}

impl Args {
    fn subjects(&self) -> Result<Vec<Subject>, Failure> {
        if !self.paths.is_empty() {
            return self.rules.subjects(&self.paths);
        }
        let (shape, rules) = self.rules.generated()?;
        let subject = |number: usize| {
            let board = shape.generate(self.board_seed, number as u64);
            rules.admit(&board).map_err(usage)?;
            Ok(Subject { name: format!("generated.{number:02}"), board, rules: rules.clone() })
        };
        (1..=self.boards.unwrap_or(if self.signature { SIGNATURE_BOARDS } else { 20 })).map(subject).collect()
    }

    fn budgets(&self) -> Vec<Budget> {
        match self {
            Args { once: true, .. } => vec![Budget::Once],
            Args { playouts, .. } if !playouts.is_empty() => playouts.iter().copied().map(Budget::Playouts).collect(),
            Args { signature: true, .. } => vec![Budget::Playouts(SIGNATURE_PLAYOUTS)],
            Args { time, .. } => time.iter().copied().map(Budget::Time).collect(),
        }
    }
}

pub fn run(args: Args) -> Ending {
    let Args { seed: first_seed, seeds, stop_early, threads, per_board, .. } = args;
    let subjects = &args.subjects()?;
    let chosen = args.configurations.expand(args.signature)?;
    let methods = Vec::from_iter(chosen.iter().map(|entry| entry.choice.method()));
    let ours = chosen.iter().zip(&methods).map(|(entry, method)| (entry.label.clone(), Target::Ours(method)));
    let outside = args.outside.iter().map(|program| (program.to_string(), Target::Outside(program)));
    let configurations = &Vec::from_iter(ours.chain(outside).map(|(label, target)| Configuration { label, target }));
    let budgets = &args.budgets();
    let games = subjects.iter().map(|subject| (subject.name.as_str(), &subject.board, &subject.rules));
    let published = args.best.read(games)?.unwrap_or_default();
    methods.iter().try_for_each(|method| method.admit(budgets[0])).map_err(usage)?;
    let mut outputs = Outputs::apart_from(args.paths.iter().chain(&args.best.best));
    let exports = args.exports.claim(&mut outputs)?;
    let journal = (!args.signature).then(|| outputs.claim(&args.results, Kind::Journal)).transpose()?;
    let experiment = Experiment { subjects, configurations, budgets, first_seed, seeds, stop_early };
    if experiment.trials() > MAX_TRIALS {
        return Err(usage(format!("this is {} runs, and the limit is {MAX_TRIALS}", experiment.trials())));
    }
    let interrupt = &Interrupt::on_signals();
    let boards = subjects.iter().map(|subject| (&subject.board, &subject.rules)).collect();
    Occasion { boards, budgets, threads, resumes: false }.warn(chosen.iter().map(|entry| &entry.choice));
    let progress = TrialProgress::new(experiment.trials(), args.quiet || args.signature);
    let jobs = args.jobs.unwrap_or((all_cores() / threads).max(1));
    let on_trial = &|is_recalled| progress.count(is_recalled);
    let setup = Setup { threads, jobs, traces: args.exports.needs_traces(), tuning: None, interrupt, on_trial };
    let findings = experiment.run(&Runner::new(setup, journal, !args.fresh)?);
    progress.finish(&args.results);
    let findings = findings?;
    for FailedRun { configuration, board, cause } in &findings.failures {
        console::error(&printable(&format!("{board}: `{configuration}` gets no score: {cause}")));
    }
    let gaps = &gaps::of(&findings, &published);
    if args.best.best.is_some() && gaps.is_empty() && !findings.rows.is_empty() {
        console::warning("none of the boards is in the table of published scores");
    }
    let results = Results { findings: &findings, objective: subjects[0].rules.objective(), gaps, per_board };
    console::print(match &args {
        Args { signature: true, .. } => findings.signature.map_or(String::new(), |signature| format!("{signature}\n")),
        Args { json: true, .. } => results.json(),
        Args { csv: true, .. } => results.csv(),
        Args { markdown: true, .. } => results.tables(Table::markdown, ""),
        Args { latex: true, .. } => results.tables(Table::latex, "% "),
        _ => results.tables(Table::text, ""),
    })?;
    if !findings.rows.is_empty() {
        write_all(exports.iter().map(|(output, render)| (output, render(&findings, first_seed))))?;
    }
    console::unless_interrupted(interrupt)?;
    console::ending(findings.failures.is_empty())
}
