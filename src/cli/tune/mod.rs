mod findings;
mod flags;
mod pilot;
mod plot;

use super::console::{self, Ending, Failure, usage};
use super::options::{MethodChoice, Occasion};
use super::progress::{Progress, time_left};
use crate::formats::write_grid;
use crate::game::kernel::KernelChoice;
use crate::lab::LabError;
use crate::lab::trials::{Runner, Setup, Subject, hash_of};
use crate::lab::tune::{Allocation, EarlierFile, Phase, Searches, Space, Task, tune};
use crate::run::signals::Interrupt;
use crate::run::store::files::shown;
use crate::run::store::output::{Kind, Outputs, write_all};
use crate::search::{Method, Situation};
use findings::Findings;
pub use flags::Args;
use std::cell::Cell;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

fn identity(situation: Situation, space: &Space, seed: u64) -> u64 {
    let Situation { board, rules, budget, .. } = situation;
    let ranges = Vec::from_iter(space.axes.iter().map(|axis| (axis.name(), axis.range.low, axis.range.high)));
    hash_of(&(write_grid(board), rules, budget, &space.start, ranges, seed))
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
    let (allowance, boards) = (args.allowance()?, &args.boards()?);
    let interrupt = &Interrupt::on_signals()?;
    let (budget, threads, jobs) = (args.budget(), args.threads(), args.jobs());
    let Subject { board, rules, .. } = &boards.subject(args.seed, Phase::Explore, 0);
    let situation = Situation { method: &choice.method(), board, rules, budget, threads, resumes: false };
    let space = &Space::new(situation, &constraints).map_err(usage)?;

    let journal_path = &args.output.with_added_extension("journal");
    let mut outputs = Outputs::apart_from(args.paths.iter().chain(&args.method.params));
    let output = outputs.claim(&args.output, Kind::Parameters)?;
    let plot = args.plot.as_deref().map(|path| outputs.claim(path, Kind::Plot)).transpose()?;
    let journal = outputs.claim(journal_path, Kind::Journal)?;

    let earlier = earlier_file(&args.output, choice.kernel)
        .map(|method| EarlierFile { meets_constraints: constraints.admit(&method, situation), method });

    let recalled = AtomicUsize::new(0);
    let on_trial = &|is_recalled: bool| {
        recalled.fetch_add(is_recalled.into(), Relaxed);
    };
    let tuning = Some(identity(situation, space, args.seed));
    let runner =
        &Runner::new(Setup { threads, jobs, traces: false, tuning, interrupt, on_trial }, Some(journal), !args.fresh)?;
    let progress = Progress::new(args.quiet);
    let whole_time: Cell<Option<Duration>> = Cell::new(None);
    let on_progress = &|phase: Phase, used: f64| {
        let left =
            whole_time.get().map_or(String::new(), |whole| format!(", {}", time_left(whole.mul_f64(1.0 - used))));
        progress.show(used, format!("{}{left}", phase.name()));
    };
    let searches = &mut Searches::new(runner, boards, args.seed, allowance, on_progress);
    whole_time.set(searches.allowance.time());
    let failure = |error: LabError| {
        progress.clear();
        match (error, interrupt.exit_code()) {
            (LabError::Interrupted, Some(code)) => {
                console::note(&format!("stopped; the same command resumes from {}", shown(journal_path)));
                Failure::Signal(code)
            }
            (LabError::TooShort(shortfall), _) => usage(pilot::refusal(&shortfall, threads)),
            (error, _) => error.into(),
        }
    };

    let task = Task { situation, space, allowance: searches.allowance, jobs };
    searches.time_playouts(&task).map_err(failure)?;
    let allocation = &Allocation::new(&task, searches).map_err(failure)?;
    progress.aside(|| {
        Occasion { boards: vec![(board, rules)], budgets: &[budget], threads, resumes: false }.warn([&choice]);
        pilot::tell_plan(&task, allocation, args.quiet);
    });
    let estimate = allocation.estimate(space, searches).map_err(failure)?;
    if !args.quiet {
        progress.aside(|| console::say(&pilot::resolution(&estimate)));
    }
    let tuned = &tune(space, allocation, args.seed, boards.unseen(), earlier.as_ref(), searches).map_err(failure)?;
    progress.clear();
    if let Some(recalled @ 1..) = Some(recalled.load(Relaxed)).filter(|_| !args.quiet) {
        console::note(&format!("{recalled} results came from {}; --fresh runs them again", shown(journal_path)));
    }

    let findings = Findings { situation, allocation, tuned, runs: searches.runs };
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
