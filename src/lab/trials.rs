//! Running many short searches on all cores, with a journal so that none is run twice.
use super::anytime::{Sample, Trace};
use super::outside::Program;
use super::{LabError, RunFailure};
use crate::formats::write_grid;
use crate::game::{Answer, Board, LeftoverPenalty, Merit, Random, Rules, Score};
use crate::run::signals::Interrupt;
use crate::run::store::files;
use crate::run::store::output::Output;
use crate::search::{Budget, Effort, Improvement, Method, Solver, Stop};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

const JOURNAL_VERSION: u64 = 1;

#[derive(Clone)]
pub struct Subject {
    pub name: String,
    pub board: Board,
    pub rules: Rules,
}

/// The target algorithm: what makes the answer in a trial.
#[derive(Clone, Copy, PartialEq)]
pub enum Target<'a> {
    Ours(&'a Method),
    Outside(&'a Program),
}

pub type Outcome = Result<Measurement, RunFailure>;

pub struct Trial<'a> {
    pub subject: &'a Subject,
    pub target: Target<'a>,
    pub budget: Budget,
    pub seed: u64,
    /// Tells apart trials that are otherwise the same, so that each is really run.
    pub copy: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Measurement {
    pub score: Score,
    pub tiles_left: usize,
    #[serde(flatten)]
    pub effort: Effort,
    /// The wall time since the run that ended before it, so that a journal's add up to the time that it took.
    #[serde(default)]
    pub elapsed: f64,
    /// A hash of the best game and the count of playouts.
    pub signature: u32,
    #[serde(default, skip_serializing_if = "Trace::is_empty")]
    pub trace: Trace,
}

impl Measurement {
    pub fn merit(&self, rules: &Rules) -> Merit {
        rules.merit(self.score, self.tiles_left)
    }
}

#[derive(Serialize, Deserialize)]
struct Line {
    journal_version: u64,
    /// A hash of everything that decides the result, this build of the program included.
    key: String,
    /// The same in all lines of one tuning.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tuning: Option<String>,
    board: String,
    method: String,
    budget: String,
    seed: u64,
    #[serde(flatten)]
    measured: Measurement,
}

/// A hash that is the same in every build.
pub fn signature_of(words: impl IntoIterator<Item = u64>) -> u32 {
    words.into_iter().fold(0, Random::mix) as u32
}

/// A hash that need only be the same within one build, since no other build reuses its results.
fn digest(data: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(data))
}

pub fn digest_of(data: &impl Serialize) -> String {
    digest(serde_json::to_vec(data).expect("it is plain data"))
}

pub struct Setup<'a> {
    pub threads: usize,
    /// How many trials run at once.
    pub jobs: usize,
    /// Whether each run's gains are recorded.
    pub traces: bool,
    /// A hash of the tuning that the runs are for.
    pub tuning: Option<String>,
    pub interrupt: &'a Interrupt,
    /// Called after each trial, with whether it came from the journal.
    pub on_trial: &'a (dyn Fn(bool) + Sync),
}

pub struct Runner<'a> {
    pub setup: Setup<'a>,
    journal: Option<Output>,
    earlier: HashMap<String, Measurement>,
    /// A hash of what all results depend on: this build of the program, the threads, the jobs and the tuning.
    context: String,
    /// What the journal's runs of this tuning took.
    pub seconds_tuned: f64,
    last_end: Mutex<Instant>,
    /// One thread for each job.
    pool: rayon::ThreadPool,
}

impl<'a> Runner<'a> {
    /// With `resumes`, the trials that `journal` holds are not run again.
    pub fn new(setup: Setup<'a>, journal: Option<Output>, resumes: bool) -> Result<Runner<'a>, LabError> {
        let resumed = journal.as_ref().filter(|_| resumes);
        let lines: Vec<Line> = resumed.map_or(Ok(Vec::new()), |journal| files::read_json_lines(journal.path()))?;
        let program = std::env::current_exe().and_then(std::fs::read).unwrap_or_default();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(setup.jobs).build()?;
        let context = digest((program, setup.threads, setup.jobs, &setup.tuning));
        let of_tuning = lines.iter().filter(|line| line.tuning.as_ref() == Some(&context));
        let seconds_tuned = of_tuning.map(|line| line.measured.elapsed).sum();
        let earlier = lines.into_iter().map(|line| (line.key, line.measured)).collect();
        Ok(Runner { setup, journal, earlier, context, seconds_tuned, last_end: Mutex::new(Instant::now()), pool })
    }

    /// The outcome of each trial. They start in the order given.
    pub fn run(&self, trials: &[Trial]) -> Result<Vec<Outcome>, LabError> {
        let run = |(index, trial)| self.recall_or_run(trial).map(|outcome| (index, outcome));
        let outcomes: Result<BTreeMap<_, _>, _> =
            self.pool.install(|| trials.iter().enumerate().par_bridge().map(run).collect());
        Ok(outcomes?.into_values().collect())
    }

    fn key(&self, trial: &Trial, method: &Method) -> String {
        let Trial { subject: Subject { board, rules, .. }, budget, seed, copy, .. } = trial;
        digest_of(&(&self.context, write_grid(board), rules, method, budget, seed, copy))
    }

    /// The journal's result, if it has one. It has none for another program, which may have changed.
    pub fn recall(&self, trial: &Trial) -> Option<&Measurement> {
        let Target::Ours(method) = trial.target else { return None };
        self.earlier.get(&self.key(trial, method)).filter(|earlier| !self.setup.traces || !earlier.trace.is_empty())
    }

    fn recall_or_run(&self, trial: &Trial) -> Result<Outcome, LabError> {
        if let Some(measured) = self.recall(trial) {
            (self.setup.on_trial)(true);
            return Ok(Ok(measured.clone()));
        }
        if self.setup.interrupt.has_come() {
            return Ok(Err(RunFailure::Interrupted));
        }
        let outcome = match trial.target {
            Target::Ours(method) => self.run_ours(trial, method)?,
            Target::Outside(program) => self.run_outside(trial, program)?,
        };
        (self.setup.on_trial)(false);
        Ok(outcome)
    }

    fn run_outside(&self, trial: &Trial, program: &Program) -> Result<Outcome, LabError> {
        let time = trial.budget.time().expect("another program gets a time");
        // Any program can hold a seed of 31 bits.
        let outcome = program.run(trial.subject, time, trial.seed as u32 >> 1, self.setup.interrupt);
        let outcome = outcome.map_err(|cause| LabError::Outside { program: program.to_string(), cause })?;
        Ok(outcome.map(|(answer, taken)| {
            let effort = Effort { seconds: taken.as_secs_f64(), playouts: 0 };
            self.measured(&answer, effort, Trace(vec![Sample { effort, merit: answer.merit() }]))
        }))
    }

    fn run_ours(&self, trial: &Trial, method: &Method) -> Result<Outcome, LabError> {
        let Subject { name, board, rules } = trial.subject;
        let mut solver = Solver::new(board, rules, method.clone(), trial.seed)?;
        let stop = Stop::after(trial.budget);
        let penalty = LeftoverPenalty::of(board, rules);
        let mut trace = Trace::default();
        let searched = solver.advance(&stop, self.setup.threads, &mut |progress| {
            for Improvement { game, effort } in progress.take_improvements().into_iter().filter(|_| self.setup.traces) {
                trace.add(Sample { effort, merit: penalty.merit_of(game.score) });
            }
            if self.setup.interrupt.has_come() {
                stop.cancel.cancel();
            }
        });
        searched.map_err(|fault| LabError::Search { board: name.clone(), fault })?;
        let Some(answer) = solver.best().filter(|_| !stop.cancel.is_cancelled()) else {
            return Ok(Err(RunFailure::Interrupted));
        };
        let line = Line {
            journal_version: JOURNAL_VERSION,
            key: self.key(trial, method),
            tuning: self.setup.tuning.is_some().then(|| self.context.clone()),
            board: name.clone(),
            method: method.to_string(),
            budget: trial.budget.to_string(),
            seed: trial.seed,
            measured: self.measured(answer, solver.effort(), trace),
        };
        self.journal.iter().try_for_each(|journal| journal.append_json(&line))?;
        Ok(Ok(line.measured))
    }

    fn measured(&self, answer: &Answer, effort: Effort, trace: Trace) -> Measurement {
        let mut last_end = self.last_end.lock().unwrap_or_else(PoisonError::into_inner);
        let before = std::mem::replace(&mut *last_end, Instant::now());
        // Whole microseconds come back from the journal as they went in.
        let elapsed = last_end.duration_since(before).as_micros() as f64 / 1e6;
        let moves = answer.moves().iter().flat_map(|played| [played.row as u64, played.column as u64]);
        let signature = signature_of(moves.chain([effort.playouts]));
        Measurement { score: answer.score(), tiles_left: answer.tiles_left(), effort, elapsed, signature, trace }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;

    #[test]
    fn a_version_1_journal_opens_whole() {
        for (name, expected) in [
            ("journal-v1.jsonl", [(579, 0.0), (819, 0.0)]),
            ("journal-v1-with-elapsed.jsonl", [(480, 0.003), (526, 0.001253)]),
        ] {
            let journal = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
            let lines: Vec<Line> = files::read_json_lines(&journal).unwrap();
            assert_eq!(Vec::from_iter(lines.iter().map(|line| (line.measured.score, line.measured.elapsed))), expected);
        }
    }
}
