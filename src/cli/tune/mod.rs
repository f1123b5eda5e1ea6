mod findings;
mod flags;
mod pilot;
mod plot;

use super::console::{self, Ending, Failure, usage};
use super::options::{MethodChoice, Occasion};
use super::progress::{Progress, time_left};
use crate::Named;
use crate::formats::write_grid;
use crate::game::kernel::KernelChoice;
use crate::lab::LabError;
use crate::lab::trials::{Runner, Setup, Subject, digest_of};
use crate::lab::tune::{Allocation, Phase, Scenario, SearchEvaluator, Space, tune};
use crate::run::signals::Interrupt;
use crate::run::store::files::shown;
use crate::run::store::output::{Kind, Outputs, write_all};
use crate::search::{Budget, Method, Situation};
use findings::Findings;
pub use flags::Args;
use std::path::Path;

fn identity(situation: Situation, space: &Space, seed: u64) -> String {
    let Situation { board, rules, budget, .. } = situation;
    let ranges = Vec::from_iter(space.axes.iter().map(|axis| (axis.name(), axis.range.low, axis.range.high)));
    digest_of(&(write_grid(board), rules, budget, &space.start, ranges, seed))
}

/// One from a newer release does not play, and is kept aside like any other.
fn earlier_file(path: &Path, kernel: KernelChoice) -> Option<Method> {
    let mut choice = MethodChoice::default();
    choice.kernel = kernel;
    let has_content = path.metadata().is_ok_and(|file| file.len() > 0);
    (has_content && choice.read_file(path).is_ok()).then(|| choice.method())
}

fn has_same_entries(one: &str, other: &str) -> bool {
    let is_entry = |line: &&str| !line.is_empty() && !line.starts_with('#');
    one.lines().filter(is_entry).eq(other.lines().filter(is_entry))
}

pub fn run(args: Args) -> Ending {
    let (choice, constraints) = args.start()?;
    let (limit, boards) = (args.limit()?, &args.boards()?);
    let interrupt = &Interrupt::on_signals();
    let (budget, threads, jobs, seed) = (args.budget(), args.threads(), args.jobs(), args.seed);
    let Subject { board, rules, .. } = &boards.subject(seed, Phase::Explore, 0);
    let situation = Situation { method: &choice.method(), board, rules, budget, threads, resumes: false };
    let space = &Space::new(situation, constraints).map_err(usage)?;

    let journal_path = &args.output.with_added_extension("journal");
    let mut outputs = Outputs::apart_from(args.paths.iter().chain(&args.method.params));
    let output = outputs.claim(&args.output, Kind::Parameters)?;
    let plot = args.plot.as_deref().map(|path| outputs.claim(path, Kind::Plot)).transpose()?;
    let journal = outputs.claim(journal_path, Kind::Journal)?;
    let earlier_method = earlier_file(&args.output, choice.kernel);

    let tuning = Some(identity(situation, space, seed));
    let setup = Setup { threads, jobs, traces: false, tuning, interrupt, on_trial: &|_| {} };
    let runner = &Runner::new(setup, Some(journal), !args.fresh)?;
    let progress = Progress::new(args.quiet);
    let on_progress = &|phase: Phase, used: f64, total: Budget| {
        let left = total.time().map_or(String::new(), |total| format!(", {}", time_left(total.mul_f64(1.0 - used))));
        progress.show(used, format!("{}{left}", phase.name()));
    };
    let evaluator = &mut SearchEvaluator::new(runner, boards, seed, limit, on_progress);
    let failure = |error: LabError| {
        progress.clear();
        let (LabError::Interrupted, Some(code)) = (&error, interrupt.exit_code()) else { return error.into() };
        console::note(&format!("stopped; the same command resumes from {}", shown(journal_path)));
        Failure::Signal(code)
    };

    let (tuning_budget, held_out, earlier) = (evaluator.tuning_budget, boards.held_out(), earlier_method.as_ref());
    let scenario = Scenario { situation, space, tuning_budget, jobs, seed, held_out, earlier };
    evaluator.time_playouts(&scenario).map_err(failure)?;
    let allocation = Allocation::new(scenario, evaluator).inspect_err(|_| progress.clear());
    let allocation = &allocation.map_err(|shortfall| usage(pilot::refusal(scenario, shortfall)))?;
    progress.aside(|| {
        Occasion { boards: vec![(board, rules)], budgets: &[budget], threads, resumes: false }.warn([&choice]);
        pilot::tell_plan(allocation, args.quiet);
    });
    let estimate = allocation.estimate(evaluator).map_err(failure)?;
    if !args.quiet {
        progress.aside(|| console::say(&pilot::resolution(&estimate)));
    }
    let tuned = &tune(allocation, evaluator).map_err(failure)?;
    progress.finish(evaluator.usage.recalled, journal_path);

    let findings = Findings { allocation, tuned, runs: evaluator.usage.runs };
    let picture = plot.as_ref().map(|plot| (plot, plot::svg(&tuned.effects)));
    let text = findings.parameter_file();
    if let Some(aside) = output.keep_aside_unless(|present| has_same_entries(present, &text))? {
        console::note(&format!("the earlier {} is kept as {}", shown(&args.output), shown(&aside)));
    }
    write_all([(&output, text)].into_iter().chain(picture))?;
    if args.json {
        return console::print_json(&findings.json(&estimate));
    }
    console::print(format!("{}\n{}\nWrote {}\n", findings.table(), findings.verdict().join("\n"), shown(&args.output)))
}
