//! The tuner's runs as real searches, and the clock that they are charged to.
//!
//! The clock is the sum of the journal's `elapsed`, so a rerun takes each decision as the first run did.
use super::allocation::Task;
use super::evaluator::{Evaluator, Phase, Run};
use super::ladder::{length, scaled};
use crate::game::{LeftoverPenalty, Random, Rules, Shape};
use crate::lab::LabError;
use crate::lab::trials::{Entrant, Measurement, Runner, Subject, Trial, TrialResult};
use crate::search::Budget;
use std::time::{Duration, SystemTime};

/// What a run costs beyond its budget, in seconds.
const OVERHEAD: f64 = 0.0003;
/// More would swell the journal, and resolve nothing that matters.
const MOST_RUNS: f64 = 300_000.0;
/// The runs that time a count of playouts, and how many times as long as the shortest they are at most.
const TIMED_RUNS: usize = 8;
const TIMED_REACH: f64 = 4.0;

pub enum Boards {
    Generated(Shape, Rules),
    /// The last quarter is kept for the check.
    Given(Vec<Subject>),
}

impl Boards {
    /// How many are kept for the check, unless they are generated.
    pub fn unseen(&self) -> Option<usize> {
        if let Boards::Given(subjects) = self { Some(subjects.len().div_ceil(4)) } else { None }
    }

    pub fn subject(&self, seed: u64, phase: Phase, number: usize) -> Subject {
        match self {
            Boards::Generated(shape, rules) => Subject {
                name: format!("{}.{number}", phase.name()),
                board: shape.generate(Random::mix(seed, phase as u64), number as u64),
                rules: rules.clone(),
            },
            Boards::Given(subjects) => {
                let (seen, unseen) = subjects.split_at(subjects.len() - self.unseen().unwrap_or(0));
                if phase == Phase::Check {
                    return unseen[number % unseen.len()].clone();
                }
                // Each pass starts at a random board, or a design that recurs every few runs could meet only one.
                let start = Random::mix(seed, (number / seen.len()) as u64) % seen.len() as u64;
                seen[(start as usize + number) % seen.len()].clone()
            }
        }
    }
}

/// What the tuner may spend.
#[derive(Clone, Copy)]
pub enum Allowance {
    /// A time, or a count for all runs together. The runs that are resumed are part of it.
    Total(Budget),
    Until(SystemTime),
}

pub struct Searches<'a> {
    runner: &'a Runner<'a>,
    boards: &'a Boards,
    seed: u64,
    /// What the tuning is planned for, with all that it resumes.
    pub allowance: Budget,
    deadline: Option<SystemTime>,
    /// In the unit of the allowance. Under a deadline, it grows by each run that the journal gives back.
    total: f64,
    spent: f64,
    /// What [`Searches::cost`] foretold of that.
    expected: f64,
    seconds_a_playout: f64,
    pub runs: usize,
    on_progress: &'a dyn Fn(Phase, f64),
}

impl<'a> Searches<'a> {
    /// `on_progress` gets the share of the allowance that is used.
    pub fn new(
        runner: &'a Runner,
        boards: &'a Boards,
        seed: u64,
        allowance: Allowance,
        on_progress: &'a dyn Fn(Phase, f64),
    ) -> Searches<'a> {
        let (allowance, total, deadline) = match allowance {
            Allowance::Total(total) => (total, length(total), None),
            Allowance::Until(end) => {
                let left = end.duration_since(SystemTime::now()).unwrap_or_default().as_secs_f64();
                let whole = Duration::from_secs((left + runner.seconds_tuned).round() as u64);
                (Budget::Time(whole), left, Some(end))
            }
        };
        let (spent, expected, seconds_a_playout, runs) = (0.0, 0.0, 0.0, 0);
        Searches {
            runner,
            boards,
            seed,
            allowance,
            deadline,
            total,
            spent,
            expected,
            seconds_a_playout,
            runs,
            on_progress,
        }
    }

    /// Learns what a playout takes, if a time must pay for counts.
    pub fn time_playouts(&mut self, task: &Task) -> Result<(), LabError> {
        let budget = task.situation.budget;
        if budget.time().is_none() && self.allowance.time().is_some() {
            let budget = scaled(budget, (TIMED_REACH * task.shortest() / length(budget)).min(1.0));
            let run = |board| Run { repeat: 2, ..Run::new(task.space.start.clone(), budget, board) };
            let measured = self.measure(Phase::Pilot, &Vec::from_iter((0..TIMED_RUNS).map(run)))?;
            let seconds: f64 = measured.iter().map(|run| run.seconds).sum();
            self.seconds_a_playout = seconds / TIMED_RUNS as f64 / length(budget);
            self.expected = self.spent;
        }
        Ok(())
    }

    /// Of one run, in the unit of the allowance.
    fn cost(&self, budget: Budget) -> f64 {
        let seconds = length(budget) * if budget.time().is_some() { 1.0 } else { self.seconds_a_playout };
        if self.allowance.time().is_some() {
            (seconds + OVERHEAD) / self.runner.setup.jobs as f64
        } else {
            length(budget)
        }
    }

    fn trial<'t>(&self, phase: Phase, subject: &'t Subject, run: &'t Run, place: usize) -> Trial<'t> {
        let seed = [phase as u64, run.board as u64, run.repeat].into_iter().fold(self.seed, Random::mix);
        Trial { subject, entrant: Entrant::Ours(&run.method), budget: run.budget, seed, copy: place }
    }

    fn measure(&mut self, phase: Phase, runs: &[Run]) -> Result<Vec<Measurement>, LabError> {
        let subjects: Vec<Subject> = runs.iter().map(|run| self.boards.subject(self.seed, phase, run.board)).collect();
        let trial = |(place, (run, subject))| self.trial(phase, subject, run, place);
        let trials: Vec<Trial> = runs.iter().zip(&subjects).enumerate().map(trial).collect();
        if self.deadline.is_some() {
            self.total +=
                trials.iter().filter_map(|trial| self.runner.recall(trial)).map(|run| run.elapsed).sum::<f64>();
        }
        let measured: Option<Vec<Measurement>> =
            self.runner.run(&trials)?.into_iter().map(TrialResult::measured).collect();
        let measured = measured.ok_or(LabError::Interrupted)?;
        let cost: f64 = runs.iter().map(|run| self.cost(run.budget)).sum();
        self.expected += cost;
        self.spent += if self.allowance.time().is_some() { measured.iter().map(|run| run.elapsed).sum() } else { cost };
        self.runs += runs.len();
        (self.on_progress)(phase, self.used_after(&[]).min(1.0));
        Ok(measured)
    }

    /// The share of the allowance that will be used when `runs` are over.
    fn used_after(&self, runs: &[Run]) -> f64 {
        let slowness = if self.expected > 0.0 { self.spent / self.expected } else { 1.0 };
        let coming = slowness * runs.iter().map(|run| self.cost(run.budget)).sum::<f64>();
        ((self.spent + coming) / self.total).max((self.runs + runs.len()) as f64 / MOST_RUNS)
    }
}

impl Evaluator for Searches<'_> {
    fn capacity(&self, budget: Budget) -> f64 {
        (length(self.allowance) / self.cost(budget)).min(MOST_RUNS)
    }

    fn has_room(&self, phase: Phase, runs: &[Run]) -> bool {
        let fits = self.used_after(runs) <= phase.end();
        let Some(deadline) = self.deadline else { return fits };
        // A pause has shortened the whole, but what was begun before it goes on.
        let subject = self.boards.subject(self.seed, phase, runs[0].board);
        let was_begun = self.runner.recall(&self.trial(phase, &subject, &runs[0], 0)).is_some();
        was_begun || fits && SystemTime::now() < deadline
    }

    fn play(&mut self, phase: Phase, runs: &[Run]) -> Result<Vec<f64>, LabError> {
        let measured = self.measure(phase, runs)?;
        let penalized = |(run, measured): (&Run, &Measurement)| {
            let Subject { board, rules, .. } = &self.boards.subject(self.seed, phase, run.board);
            LeftoverPenalty::of(board, rules).penalized(measured.merit(rules)) as f64
        };
        Ok(runs.iter().zip(&measured).map(penalized).collect())
    }
}
