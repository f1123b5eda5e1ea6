//! The tuner's runs as real searches, and the clock that they are charged to.
//!
//! The clock is the sum of the journal's `elapsed`, so a rerun takes each decision as the first run did.
use super::allocation::Scenario;
use super::evaluator::{Evaluator, Phase, Run};
use super::fidelity::{length, scaled};
use crate::Named;
use crate::game::{LeftoverPenalty, Random, Rules, Shape};
use crate::lab::LabError;
use crate::lab::trials::{Measurement, Runner, Subject, Target, Trial};
use crate::search::Budget;
use std::time::{Duration, SystemTime};

/// What a run costs beyond its budget, in seconds.
const OVERHEAD: f64 = 0.0003;
/// More would swell the journal, and resolve nothing that matters.
const MOST_RUNS: f64 = 300_000.0;
/// The runs that time a count of playouts, and how many times as long as the shortest they are at most.
const TIMED_RUNS: usize = 8;
const TIMED_MULTIPLE: f64 = 4.0;

pub enum Boards {
    Generated(Shape, Rules),
    /// The last quarter is kept for the check.
    Given(Vec<Subject>),
}

impl Boards {
    /// How many are kept for the check, unless they are generated.
    pub fn held_out(&self) -> Option<usize> {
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
                let (training, test) = subjects.split_at(subjects.len() - self.held_out().unwrap_or(0));
                if phase == Phase::Check {
                    return test[number % test.len()].clone();
                }
                // Each pass starts at a random board, or a design that recurs every few runs could meet only one.
                let start = Random::mix(seed, (number / training.len()) as u64) % training.len() as u64;
                training[(start as usize + number) % training.len()].clone()
            }
        }
    }
}

/// How the user gave the tuning budget.
#[derive(Clone, Copy)]
pub enum Limit {
    /// A time, or a count for all runs together. The runs that are resumed are part of it.
    Total(Budget),
    Until(SystemTime),
}

pub struct SearchEvaluator<'a> {
    runner: &'a Runner<'a>,
    boards: &'a Boards,
    seed: u64,
    /// What the tuning is planned for, with all that it resumes.
    pub tuning_budget: Budget,
    deadline: Option<SystemTime>,
    pub usage: Usage,
    on_progress: OnProgress<'a>,
}

/// It gets the share of the tuning budget that is used, and that budget.
type OnProgress<'a> = &'a dyn Fn(Phase, f64, Budget);

#[derive(Default)]
pub struct Usage {
    /// In the unit of the tuning budget. Under a deadline, it grows by each run that the journal gives back.
    total: f64,
    spent: f64,
    /// What [`SearchEvaluator::cost`] predicted of that.
    expected: f64,
    /// The sum of the runs' own times.
    search_seconds: f64,
    seconds_a_playout: f64,
    pub runs: usize,
    /// The runs that came from the journal.
    pub recalled: usize,
}

impl<'a> SearchEvaluator<'a> {
    pub fn new(runner: &'a Runner, boards: &'a Boards, seed: u64, limit: Limit, on_progress: OnProgress<'a>) -> Self {
        let (tuning_budget, total, deadline) = match limit {
            Limit::Total(total) => (total, length(total), None),
            Limit::Until(end) => {
                let left = end.duration_since(SystemTime::now()).unwrap_or_default().as_secs_f64();
                let whole = Duration::from_secs((left + runner.seconds_tuned).round() as u64);
                (Budget::Time(whole), left, Some(end))
            }
        };
        let usage = Usage { total, ..Usage::default() };
        SearchEvaluator { runner, boards, seed, tuning_budget, deadline, usage, on_progress }
    }

    /// Learns what a playout takes, if a time must pay for counts. These must be the first runs.
    pub fn time_playouts(&mut self, scenario: &Scenario) -> Result<(), LabError> {
        let budget = scenario.situation.budget;
        if budget.time().is_none() && self.tuning_budget.time().is_some() {
            let budget = scaled(budget, (TIMED_MULTIPLE * scenario.shortest() / length(budget)).min(1.0));
            let run = |board| Run { replicate: 2, ..Run::new(scenario.space.start.clone(), budget, board) };
            self.play(Phase::Pilot, &Vec::from_iter((0..TIMED_RUNS).map(run)))?;
            self.usage.seconds_a_playout = self.usage.search_seconds / TIMED_RUNS as f64 / length(budget);
            self.usage.expected = self.usage.spent;
        }
        Ok(())
    }

    /// Of one run, in the unit of the tuning budget.
    fn cost(&self, budget: Budget) -> f64 {
        let seconds = match (self.tuning_budget, budget) {
            (Budget::Playouts(_), _) => return length(budget),
            (_, Budget::Time(time)) => time.as_secs_f64(),
            _ => length(budget) * self.usage.seconds_a_playout,
        };
        (seconds + OVERHEAD) / self.runner.setup.jobs as f64
    }

    fn trial<'t>(&self, phase: Phase, subject: &'t Subject, run: &'t Run, copy: usize) -> Trial<'t> {
        let seed = [phase as u64, run.board as u64, run.replicate].into_iter().fold(self.seed, Random::mix);
        Trial { subject, target: Target::Ours(&run.method), budget: run.budget, seed, copy }
    }

    /// The share of the tuning budget that will be used when `runs` are over.
    fn used_after(&self, runs: &[Run]) -> f64 {
        let Usage { total, spent, expected, .. } = self.usage;
        let slowness = if expected > 0.0 { spent / expected } else { 1.0 };
        let coming = slowness * runs.iter().map(|run| self.cost(run.budget)).sum::<f64>();
        ((spent + coming) / total).max((self.usage.runs + runs.len()) as f64 / MOST_RUNS)
    }
}

impl Evaluator for SearchEvaluator<'_> {
    fn capacity(&self, budget: Budget) -> f64 {
        (length(self.tuning_budget) / self.cost(budget)).min(MOST_RUNS)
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
        let subjects: Vec<Subject> = runs.iter().map(|run| self.boards.subject(self.seed, phase, run.board)).collect();
        let trial = |(index, (run, subject))| self.trial(phase, subject, run, index);
        let trials: Vec<Trial> = runs.iter().zip(&subjects).enumerate().map(trial).collect();
        let recalled = Vec::from_iter(trials.iter().filter_map(|trial| self.runner.recall(trial)));
        let measured: Result<Vec<_>, _> = self.runner.run(&trials)?.into_iter().collect();
        let measured = measured.map_err(|_| LabError::Interrupted)?;

        let cost: f64 = runs.iter().map(|run| self.cost(run.budget)).sum();
        let elapsed = measured.iter().map(|run| run.elapsed).sum();
        if self.deadline.is_some() {
            self.usage.total += recalled.iter().map(|run| run.elapsed).sum::<f64>();
        }
        self.usage.expected += cost;
        self.usage.spent += if self.tuning_budget.time().is_some() { elapsed } else { cost };
        self.usage.search_seconds += measured.iter().map(|run| run.effort.seconds).sum::<f64>();
        self.usage.runs += runs.len();
        self.usage.recalled += recalled.len();
        (self.on_progress)(phase, self.used_after(&[]).min(1.0), self.tuning_budget);

        let penalized = |(Subject { board, rules, .. }, run): (&Subject, Measurement)| {
            LeftoverPenalty::of(board, rules).penalized(run.merit(rules)) as f64
        };
        Ok(subjects.iter().zip(measured).map(penalized).collect())
    }
}
