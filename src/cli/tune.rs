use super::console::{self, Ending, Failure, usage};
use super::options::{MethodArgs, RulesArgs, ShapeArgs};
use super::progress::TrialProgress;
use super::values;
use crate::formats::OwnRules;
use crate::formats::rules_file::describe;
use crate::lab::space::{Axis, Space};
use crate::lab::statistics::Verdict;
use crate::lab::trials::{Runner, Setup};
use crate::lab::tune::{Boards, Tuned, Tuning};
use crate::run::signals::Interrupt;
use crate::run::store::files::shown;
use crate::run::store::output::{Kind, Outputs};
use crate::search::params::{BadSetting, DECLARED, Declared};
use crate::search::{Budget, all_cores};
use std::path::PathBuf;
use std::time::Duration;

/// Search for the parameters that score best at one budget
#[derive(clap::Args)]
#[command(after_help = "\
Example:\n  samegame tune --time 1s --total-time 2h --output tuned.toml --fix aim=0.7 --range hot=20..80\n\n\
--params and --set give the point that the tuner starts from. A parameter that follows the budget is tuned only \
if it is set or given a range.")]
pub struct Args {
    /// Two or more boards to tune on; a quarter are kept for the last check [default: generated boards]
    #[arg(value_name = "PATH", conflicts_with_all = ["size", "colours"])]
    paths: Vec<PathBuf>,
    /// The time a board, on one thread, to tune for
    #[arg(long, default_value = "1s", value_parser = values::duration)]
    time: Duration,
    /// The tuner's own time, with its last check and any runs that it resumes
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    total_time: Duration,
    /// The parameter file to write; the journal is FILE.journal
    #[arg(long, short, value_name = "FILE", default_value = "tuned.toml")]
    output: PathBuf,
    /// Keep a parameter at this value, or with no value where it starts; repeatable
    #[arg(long, value_name = "NAME[=VALUE]")]
    fix: Vec<String>,
    /// Narrow a parameter's range; repeatable
    #[arg(long, value_name = "NAME=LOW..HIGH", value_parser = range)]
    range: Vec<Axis>,
    /// Runs at once [default: all cores]
    #[arg(long, alias = "threads", value_name = "N", value_parser = values::threads)]
    jobs: Option<usize>,
    /// The seed of the optimizer, the runs and the generated boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Start again, whatever the journal holds
    #[arg(long)]
    fresh: bool,
    /// Show no progress
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    shape: ShapeArgs,
    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

#[derive(Debug, thiserror::Error)]
enum BadRange {
    #[error("write NAME=LOW..HIGH")]
    Form,
    #[error("LOW must be below HIGH")]
    Order,
    #[error(transparent)]
    Setting(#[from] BadSetting),
}

fn range(text: &str) -> Result<Axis, BadRange> {
    let parts = text.split_once('=').and_then(|(name, range)| Some((name, range.split_once("..")?)));
    let (name, (low, high)) = parts.ok_or(BadRange::Form)?;
    let declared = Declared::named(name)?;
    let axis = Axis { declared, low: declared.parse(low)?, high: declared.parse(high)? };
    if axis.low < axis.high { Ok(axis) } else { Err(BadRange::Order) }
}

fn tuning(args: &Args) -> Result<Tuning, Failure> {
    let mut start = args.method.read()?.method();
    let mut fixed = Vec::new();
    for fix in &args.fix {
        let (name, value) = fix.split_once('=').map_or((fix.as_str(), None), |(name, value)| (name, Some(value)));
        fixed.push(Declared::named(name).map_err(usage)?);
        value.map(|value| start.settings.set(name, value)).transpose().map_err(usage)?;
    }
    let subjects = args.rules.subjects(&args.paths)?;
    let (rules, boards) = match &subjects[..] {
        [] => {
            let choices = args.rules.reader(None)?.rules;
            (choices.resolve(&OwnRules::default()), Boards::Generated(args.shape.shape(&choices)))
        }
        [_] => return Err(usage("give two boards or more: the last check needs one that was not tuned on")),
        [first, rest @ ..] if rest.iter().any(|other| other.rules != first.rules) => {
            return Err(usage("these boards come with different rules; choose one set with --rules"));
        }
        [first, ..] => (first.rules.clone(), Boards::Given(subjects)),
    };
    if let Boards::Generated(shape) = boards {
        rules.admit(&shape.generate(args.seed, 0)).map_err(usage)?;
    }
    let space = Space::new(start, &rules, &fixed, &args.range).map_err(usage)?;
    Ok(Tuning { space, rules, boards, time: args.time, total_time: args.total_time, seed: args.seed })
}

pub fn run(args: Args) -> Ending {
    let tuning = tuning(&args)?;
    let jobs = args.jobs.unwrap_or_else(all_cores);
    let course = tuning.course(jobs).map_err(usage)?;
    let journal = args.output.with_added_extension("journal");
    let mut outputs = Outputs::apart_from(args.paths.iter().chain(&args.method.params));
    let output = outputs.claim(&args.output, Kind::Parameters)?;
    let results = outputs.claim(&journal, Kind::Journal)?;
    if !args.quiet {
        let count = tuning.space.axes.len();
        let time = Budget::Time(args.time);
        let total = Budget::Time(args.total_time);
        console::say(&format!(
            "Tuning {count} parameters for {time} a board: {} generations in {total}",
            course.generations
        ));
    }
    let interrupt = &Interrupt::on_signals()?;
    let progress = TrialProgress::new(course.trials, args.quiet);
    let setup = Setup { threads: 1, jobs, traces: false, interrupt, on_trial: &|recalled| progress.count(recalled) };
    let tuned = tuning.run(&Runner::new(setup, Some(results), !args.fresh)?);
    progress.finish(&journal);
    let Some(tuned) = tuned? else {
        console::note(&format!("stopped; the same command resumes from {}", shown(&journal)));
        return console::unless_interrupted(interrupt);
    };
    let findings = findings(&tuning, &tuned);
    output.write(parameter_file(&tuning, &tuned, &findings).as_bytes())?;
    console::print(format!("{}\nWrote {}\n", findings.join("\n"), shown(&args.output)))
}

fn findings(tuning: &Tuning, tuned: &Tuned) -> Vec<String> {
    let algorithm = tuned.method.algorithm;
    let rules = describe(&tuning.rules);
    let time = Budget::Time(tuning.time);
    let mut lines = vec![
        format!("Tuned for --algo {algorithm} --rules {rules} --time {time}, in {} generations.", tuned.generations),
        format!("Against the defaults, on {} unseen boards: {}.", tuned.unseen_boards, tuned.against_defaults),
    ];
    lines.extend(
        tuned
            .start_against_defaults
            .map(|difference| format!("The starting point against the defaults: {difference}.")),
    );
    if tuned.against_defaults.verdict != Verdict::Better {
        lines.push("No gain over the defaults was shown, so there is no reason to prefer these values.".into());
    }
    lines
}

fn parameter_file(tuning: &Tuning, tuned: &Tuned, findings: &[String]) -> String {
    let mut text: String = findings.iter().map(|line| format!("# {line}\n")).collect();
    for declared in DECLARED {
        if let Some(value) = tuned.method.settings.get(declared.name) {
            let default = declared.default_for(&tuning.rules).map_or("auto".into(), |default| default.to_string());
            text += &format!(
                "\n# {} (default {default}; {})\n{} = {value}\n",
                declared.meaning,
                declared.range_text(),
                declared.name
            );
        }
    }
    text
}
