//! Running many short searches on all cores, with a journal so that none is run twice.
use super::LabError;
use super::anytime::{Sample, Trace};
use crate::formats::write_grid;
use crate::game::{Board, Random, Rules, Score};
use crate::run::signals::Interrupt;
use crate::run::store::files;
use crate::run::store::output::Output;
use crate::search::{Budget, Effort, Improvement, Method, Solver, Stop};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

const JOURNAL_VERSION: u64 = 1;

#[derive(Clone)]
pub struct Subject {
    pub name: String,
    pub board: Board,
    pub rules: Rules,
}

pub struct Trial<'a> {
    pub subject: &'a Subject,
    pub method: &'a Method,
    pub budget: Budget,
    pub seed: u64,
    /// Tells apart trials that are otherwise the same, so that each is really run.
    pub copy: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Measured {
    pub score: Score,
    pub tiles_left: usize,
    pub playouts: u64,
    pub seconds: f64,
    /// A hash of the best game and the count of playouts.
    pub signature: u32,
    #[serde(default, skip_serializing_if = "Trace::is_empty")]
    pub trace: Trace,
}

#[derive(Serialize, Deserialize)]
struct Line {
    journal_version: u64,
    /// A hash of everything that decides the result, this build of the program included.
    key: String,
    board: String,
    method: String,
    budget: String,
    seed: u64,
    #[serde(flatten)]
    measured: Measured,
}

pub fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(0, Random::mix)
}

fn hash_bytes(bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks();
    hash(words.iter().map(|word| u64::from_le_bytes(*word)).chain(rest.iter().map(|&byte| byte.into())))
}

pub struct Setup<'a> {
    pub threads: usize,
    /// How many trials run at once.
    pub jobs: usize,
    /// Whether each run's gains are recorded.
    pub traces: bool,
    pub interrupt: &'a Interrupt,
    /// Called after each trial, with whether it came from the journal.
    pub on_trial: &'a (dyn Fn(bool) + Sync),
}

pub struct Runner<'a> {
    pub setup: Setup<'a>,
    journal: Option<Output>,
    earlier: HashMap<String, Measured>,
    build: u64,
    /// One thread for each job.
    pub pool: rayon::ThreadPool,
}

impl<'a> Runner<'a> {
    /// With `resumes`, the trials that `journal` holds are not run again.
    pub fn new(setup: Setup<'a>, journal: Option<Output>, resumes: bool) -> Result<Runner<'a>, LabError> {
        let lines: Vec<Line> =
            journal.as_ref().map_or(Ok(Vec::new()), |journal| files::read_json_lines(journal.path()))?;
        let program = std::env::current_exe().and_then(std::fs::read).unwrap_or_default();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(setup.jobs).build()?;
        let earlier = lines.into_iter().filter(|_| resumes).map(|line| (line.key, line.measured)).collect();
        Ok(Runner { setup, journal, earlier, build: hash_bytes(&program), pool })
    }

    /// The result of each trial, or `None` for those that a signal cut off. They start in the order given.
    pub fn run(&self, trials: &[Trial]) -> Result<Vec<Option<Measured>>, LabError> {
        let recall = |(index, trial)| Ok((index, self.recall_or_run(trial)?));
        let results = self
            .pool
            .install(|| trials.iter().enumerate().par_bridge().map(recall).collect::<Result<Vec<_>, LabError>>());
        let mut results = results?;
        results.sort_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, measured)| measured).collect())
    }

    pub fn recall_or_run(&self, trial: &Trial) -> Result<Option<Measured>, LabError> {
        let Trial { subject: Subject { name, board, rules }, method, budget, seed, copy } = trial;
        let identity =
            (write_grid(board), rules, method, budget, seed, copy, self.setup.threads, self.setup.jobs, self.build);
        let key = format!("{:016x}", hash_bytes(&serde_json::to_vec(&identity).expect("a trial is plain data")));
        if let Some(measured) = self.earlier.get(&key).filter(|earlier| !self.setup.traces || !earlier.trace.is_empty())
        {
            (self.setup.on_trial)(true);
            return Ok(Some(measured.clone()));
        }
        let Some(measured) = self.measure(trial)? else { return Ok(None) };
        let board = name.clone();
        let method = method.to_string();
        let budget = budget.to_string();
        let line = Line { journal_version: JOURNAL_VERSION, key, board, method, budget, seed: *seed, measured };
        self.journal.iter().try_for_each(|journal| journal.append_json(&line))?;
        (self.setup.on_trial)(false);
        Ok(Some(line.measured))
    }

    fn measure(&self, trial: &Trial) -> Result<Option<Measured>, LabError> {
        if self.setup.interrupt.has_come() {
            return Ok(None);
        }
        let Subject { name, board, rules } = trial.subject;
        let mut solver = Solver::new(board, rules, trial.method.clone(), trial.seed)?;
        let stop = Stop::after(trial.budget);
        let mut trace = Trace::default();
        let searched = solver.advance(&stop, self.setup.threads, &mut |progress| {
            for Improvement { game, effort } in progress.take_improvements().into_iter().filter(|_| self.setup.traces) {
                trace.add(Sample { effort, score: game.score });
            }
            if self.setup.interrupt.has_come() {
                stop.cancel.cancel();
            }
        });
        searched.map_err(|fault| LabError::Search { board: name.clone(), fault })?;
        let Some(answer) = solver.best().filter(|_| !stop.cancel.is_cancelled()) else { return Ok(None) };
        let Effort { seconds, playouts } = solver.effort();
        let moves = answer.moves().iter().flat_map(|played| [played.row as u64, played.column as u64]);
        let signature = hash(moves.chain([playouts])) as u32;
        Ok(Some(Measured {
            score: answer.score(),
            tiles_left: answer.tiles_left(),
            playouts,
            seconds,
            signature,
            trace,
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;

    #[test]
    fn a_version_1_journal_opens_whole() {
        let journal = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/journal-v1.jsonl"));
        let lines: Vec<Line> = files::read_json_lines(journal).unwrap();
        assert_eq!(lines.iter().map(|line| line.measured.score).collect::<Vec<_>>(), [579, 819]);
    }
}
