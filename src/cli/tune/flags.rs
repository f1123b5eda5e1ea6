//! The flags of `tune`, and what they ask for.
use crate::cli::console::{Failure, usage};
use crate::cli::options::{MethodArgs, MethodChoice, RulesArgs, for_generated_boards};
use crate::cli::{clock, values};
use crate::lab::trials::Subject;
use crate::lab::tune::{Boards, Constraints, Limit, Range};
use crate::search::params::{BadSetting, Declared};
use crate::search::{Budget, all_cores};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

/// Find the parameters that score best at one budget, and say what each gains
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("total").required(true), mut_args = for_generated_boards, after_help = "\
Examples:\n  samegame tune --time 1s --total-time 2h --output tuned.toml --plot tuned.svg\n  \
samegame tune --algo nrpa --time 10s --until 07:00 --only learning_rate,level")]
pub struct Args {
    /// Two or more boards; a quarter are kept for the last check [default: generated boards]
    #[arg(value_name = "PATH", conflicts_with_all = ["colours"])]
    pub paths: Vec<PathBuf>,
    /// The time a board to tune for
    #[arg(long, default_value = "1s", value_parser = values::duration, group = "budget")]
    time: Duration,
    /// Instead: the playouts a board to tune for
    #[arg(long, value_name = "N", value_parser = values::playouts, group = "budget")]
    playouts: Option<u64>,
    /// The tuner's own time, with any runs that it resumes
    #[arg(long, value_name = "TIME", value_parser = values::duration, group = "total")]
    total_time: Option<Duration>,
    /// Instead: tune up to this local time, such as 07:00
    #[arg(long, value_name = "TIME", value_parser = clock::until, group = "total")]
    until: Option<SystemTime>,
    /// Instead, with --playouts: a count for all runs together, with which the tuning repeats exactly
    #[arg(long, value_name = "N", value_parser = values::playouts, group = "total", hide_short_help = true)]
    total_playouts: Option<u64>,
    /// The parameter file to write; the journal is FILE.journal
    #[arg(long, short, value_name = "FILE", default_value = "tuned.toml")]
    pub output: PathBuf,
    /// The parameters to tune, with commas [default: those that matter, and those that are set]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = Declared::named)]
    only: Vec<&'static Declared>,
    /// Keep a parameter at this value, or with no value where it starts; repeatable
    #[arg(long, value_name = "NAME[=VALUE]")]
    fix: Vec<String>,
    /// Tune a parameter, and keep it within this range; repeatable
    #[arg(long, value_name = "NAME=LOW..HIGH", value_parser = range)]
    range: Vec<Range>,
    /// Threads in each run [default: all cores, as for `solve`; with --jobs, one]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    threads: Option<usize>,
    /// Runs at once [default: as many as fill the cores]
    #[arg(long, value_name = "N", value_parser = values::threads, hide_short_help = true)]
    jobs: Option<usize>,
    /// The seed of the optimizer, the runs and the generated boards
    #[arg(long, value_name = "N", default_value_t = 1, hide_short_help = true)]
    pub seed: u64,
    /// Start again, whatever the journal holds
    #[arg(long, hide_short_help = true)]
    pub fresh: bool,
    /// Save an SVG plot of the score against each parameter
    #[arg(long, value_name = "FILE")]
    pub plot: Option<PathBuf>,
    /// Print the findings as JSON
    #[arg(long)]
    pub json: bool,
    /// Show no progress
    #[arg(long, short)]
    pub quiet: bool,
    #[command(flatten)]
    pub method: MethodArgs,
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

fn range(text: &str) -> Result<Range, BadRange> {
    let parts = text.split_once('=').and_then(|(name, range)| Some((name, range.split_once("..")?)));
    let (name, (low, high)) = parts.ok_or(BadRange::Form)?;
    let declared = Declared::named(name)?;
    let range = Range { declared, low: declared.parse(low)?, high: declared.parse(high)? };
    if range.low < range.high { Ok(range) } else { Err(BadRange::Order) }
}

impl Args {
    pub fn budget(&self) -> Budget {
        self.playouts.map_or(Budget::Time(self.time), Budget::Playouts)
    }

    pub fn limit(&self) -> Result<Limit, Failure> {
        match (self.until, self.total_playouts) {
            (Some(end), _) => Ok(Limit::Until(end)),
            (_, Some(_)) if self.playouts.is_none() => Err(usage("--total-playouts needs --playouts")),
            (_, Some(count)) => Ok(Limit::Total(Budget::Playouts(count))),
            _ => Ok(Limit::Total(Budget::Time(self.total_time.unwrap_or_default()))),
        }
    }

    pub fn threads(&self) -> usize {
        self.threads.unwrap_or(if self.jobs.is_some() { 1 } else { all_cores() })
    }

    pub fn jobs(&self) -> usize {
        self.jobs.unwrap_or((all_cores() / self.threads()).max(1))
    }

    /// Where the tuner starts, and what it may move.
    pub fn start(&self) -> Result<(MethodChoice, Constraints), Failure> {
        let mut start = self.method.read()?;
        let mut fixed = Vec::new();
        for fix in &self.fix {
            let (name, value) = fix.split_once('=').map_or((fix.as_str(), None), |(name, value)| (name, Some(value)));
            fixed.push(Declared::named(name).map_err(usage)?);
            value.map(|value| start.settings.set(name, value)).transpose().map_err(usage)?;
        }
        Ok((start, Constraints { only: self.only.clone(), fixed, ranges: self.range.clone() }))
    }

    pub fn boards(&self) -> Result<Boards, Failure> {
        let subjects = self.rules.subjects(&self.paths)?;
        let size = |subject: &Subject| format!("{}x{}", subject.board.rows(), subject.board.columns());
        match &Vec::from_iter(subjects.iter().map(size))[..] {
            [] => {
                let (shape, rules) = self.rules.generated()?;
                rules.admit(&shape.generate(self.seed, 0)).map_err(usage)?;
                Ok(Boards::Generated(shape, rules))
            }
            [_] => Err(usage("give two boards or more: the last check needs one that was not tuned on")),
            [first, rest @ ..] if let Some(other) = rest.iter().find(|&other| other != first) => Err(usage(format!(
                "the boards are of different sizes, {first} and {other}, and a parameter file is for one; tune them apart"
            ))),
            _ => Ok(Boards::Given(subjects)),
        }
    }
}
