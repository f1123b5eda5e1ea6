mod configurations;
mod exports;
mod output;
mod standings;

use super::console::{self, Ending, Failure, usage};
use super::options::{BestArgs, Occasion, RulesArgs, ShapeArgs};
use super::progress::TrialProgress;
use super::values;
use crate::formats::OwnRules;
use crate::formats::text::printable;
use crate::lab::bench::{Configuration, Experiment, FailedRun};
use crate::lab::outside::Program;
use crate::lab::trials::{Entrant, Runner, Setup, Subject};
use crate::run::signals::Interrupt;
use crate::run::store::output::{Kind, Outputs, write_all};
use crate::search::{Budget, all_cores};
use configurations::ConfigurationArgs;
use exports::ExportArgs;
use output::{Results, Style};
use std::path::PathBuf;
use std::time::Duration;

/// The workload of `--signature`, unless flags say otherwise.
const SIGNATURE_BOARDS: usize = 3;
const SIGNATURE_PLAYOUTS: u64 = 5000;
/// More than this would not fit the memory limit.
const MAX_TRIALS: usize = 500_000;

/// Compare search configurations on the same boards and seeds
#[derive(clap::Args)]
#[command(after_help = "\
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
    #[command(flatten)]
    shape: ShapeArgs,
    /// Time for each run; several, with commas, give several budgets [default: 1s]
    #[arg(long, value_delimiter = ',', value_parser = values::duration, conflicts_with_all = ["playouts", "signature"])]
    time: Vec<Duration>,
    /// Instead: playouts for each run, which repeats exactly
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = values::playouts)]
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
    /// Stop after 8, 16, 32, ... boards if every comparison is clear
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
    #[arg(long, group = "style", hide_short_help = true)]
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
        let choices = self.rules.reader(None)?.rules;
        let rules = choices.resolve(&OwnRules::default());
        let subject = |number: usize| {
            let board = self.shape.shape(&choices).generate(self.board_seed, number as u64);
            rules.admit(&board).map_err(usage)?;
            Ok(Subject { name: format!("generated.{number:02}"), board, rules: rules.clone() })
        };
        (1..=self.boards.unwrap_or(if self.signature { SIGNATURE_BOARDS } else { 20 })).map(subject).collect()
    }

    fn budgets(&self) -> Vec<Budget> {
        if self.once {
            return vec![Budget::Once];
        }
        let given =
            self.time.iter().copied().map(Budget::Time).chain(self.playouts.iter().copied().map(Budget::Playouts));
        let unset =
            if self.signature { Budget::Playouts(SIGNATURE_PLAYOUTS) } else { Budget::Time(Duration::from_secs(1)) };
        Some(given.collect::<Vec<_>>()).filter(|budgets| !budgets.is_empty()).unwrap_or(vec![unset])
    }
}

pub fn run(args: Args) -> Ending {
    let subjects = &args.subjects()?;
    let chosen = args.configurations.expand(args.signature)?;
    let methods = Vec::from_iter(chosen.iter().map(|entry| entry.choice.method()));
    let ours = chosen.iter().zip(&methods).map(|(entry, method)| (entry.label.clone(), Entrant::Ours(method)));
    let outside = args.outside.iter().map(|program| (program.to_string(), Entrant::Outside(program)));
    let configurations = &Vec::from_iter(ours.chain(outside).map(|(label, entrant)| Configuration { label, entrant }));
    let budgets = &args.budgets();
    let games = subjects.iter().map(|subject| (subject.name.as_str(), &subject.board, &subject.rules));
    let published = args.best.read(games)?.unwrap_or_default();
    methods.iter().try_for_each(|method| method.admit(budgets[0])).map_err(usage)?;
    let mut outputs = Outputs::apart_from(args.paths.iter().chain(&args.best.best));
    let exports = args.exports.claim(&mut outputs)?;
    let journal = (!args.signature).then(|| outputs.claim(&args.results, Kind::Journal)).transpose()?;
    let experiment = Experiment {
        subjects,
        configurations,
        budgets,
        first_seed: args.seed,
        seeds: args.seeds,
        stop_early: args.stop_early,
    };
    if experiment.trials() > MAX_TRIALS {
        return Err(usage(format!("this is {} runs, and the limit is {MAX_TRIALS}", experiment.trials())));
    }
    let interrupt = &Interrupt::on_signals()?;
    let boards = subjects.iter().map(|subject| (&subject.board, &subject.rules)).collect();
    Occasion { boards, budgets, threads: args.threads, resumes: false }.warn(chosen.iter().map(|entry| &entry.choice));
    let progress = TrialProgress::new(experiment.trials(), args.quiet || args.signature);
    let jobs = args.jobs.unwrap_or((all_cores() / args.threads).max(1));
    let setup = Setup {
        threads: args.threads,
        jobs,
        traces: args.exports.needs_traces(),
        tuning: None,
        interrupt,
        on_trial: &|recalled| progress.count(recalled),
    };
    let findings = experiment.run(&Runner::new(setup, journal, !args.fresh)?);
    progress.finish(&args.results);
    let findings = findings?;
    for FailedRun { configuration, board, cause } in &findings.failures {
        console::error(&printable(&format!("{board}: `{configuration}` gets no score: {cause}")));
    }
    let standings = &standings::of(&findings, &published);
    if args.best.best.is_some() && standings.is_empty() && !findings.rows.is_empty() {
        console::warning("none of the boards is in the table of published scores");
    }
    let results =
        Results { findings: &findings, objective: subjects[0].rules.objective(), standings, per_board: args.per_board };
    console::print(match &args {
        Args { signature: true, .. } => findings.signature.map_or(String::new(), |signature| format!("{signature}\n")),
        Args { json: true, .. } => results.json(),
        Args { csv: true, .. } => results.csv(),
        Args { markdown: true, .. } => results.tables(Style::Markdown),
        Args { latex: true, .. } => results.tables(Style::Latex),
        _ => results.tables(Style::Text),
    })?;
    if !findings.rows.is_empty() {
        write_all(exports.iter().map(|export| export.render(&findings, args.seed)))?;
    }
    console::unless_interrupted(interrupt)?;
    console::ending(findings.failures.is_empty())
}
