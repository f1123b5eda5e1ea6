//! Several configurations on the same boards, seeds and budgets, each compared with the first.
use super::trials::{Measurement, Outcome, Runner, Subject, Target, Trial, signature_of};
use super::{LabError, RunFailure};
use crate::game::{Random, Rules, Score};
use crate::search::Budget;
use crate::statistics::{Difference, Verdict, looks, mean, standard_deviation};
use serde::Serialize;

/// With fewer boards than this, the pairs are single runs, and a verdict speaks of those boards only.
const BOARDS_TO_PAIR_BY: usize = 5;

pub struct Configuration<'a> {
    pub label: String,
    pub target: Target<'a>,
}

pub struct Experiment<'a> {
    /// All under the same rules.
    pub subjects: &'a [Subject],
    pub configurations: &'a [Configuration<'a>],
    pub budgets: &'a [Budget],
    pub first_seed: u64,
    pub seeds: usize,
    pub stop_early: bool,
}

/// One configuration at one budget.
#[derive(Serialize)]
pub struct Row {
    pub configuration: String,
    #[serde(serialize_with = "in_words")]
    pub budget: Budget,
    pub boards: usize,
    pub runs: usize,
    pub mean: f64,
    /// The sum over the boards of the mean over the seeds.
    pub total: f64,
    /// The runs that left no tile.
    pub cleared: usize,
    /// Another program has none.
    pub playouts_a_second: Option<f64>,
    /// The mean time of a run.
    pub seconds: f64,
    /// The mean over the runs.
    pub tiles_left: f64,
    pub difference: Option<Difference>,
    /// Whether the difference is in tiles cleared, as it is where those count first and some pair of runs differs in them.
    pub differs_in_tiles: bool,
    /// Each board's mean over the seeds.
    pub scores: Vec<f64>,
    /// Each board's standard deviation over the seeds, if there are several, and the score of its best run.
    pub deviations: Vec<Option<f64>>,
    pub bests: Vec<Score>,
    /// Each board's runs, by seed.
    #[serde(skip)]
    pub by_board: Vec<Vec<Measurement>>,
}

impl Row {
    fn of(configuration: &Configuration, budget: Budget, rules: &Rules, by_board: Vec<Vec<Measurement>>) -> Row {
        let runs = || by_board.iter().flatten();
        let score = |run: &Measurement| run.score as f64;
        let by_seed = Vec::from_iter(by_board.iter().map(|runs| Vec::from_iter(runs.iter().map(score))));
        let scores = Vec::from_iter(by_seed.iter().map(|scores| mean(scores)));
        let seconds: f64 = runs().map(|run| run.effort.seconds).sum();
        let best = |runs: &Vec<Measurement>| Some(runs.iter().map(|run| run.merit(rules)).max()?.score);
        Row {
            configuration: configuration.label.clone(),
            budget,
            boards: by_board.len(),
            runs: runs().count(),
            mean: mean(&scores),
            total: scores.iter().sum(),
            cleared: runs().filter(|run| run.tiles_left == 0).count(),
            playouts_a_second: matches!(configuration.target, Target::Ours(_))
                .then(|| runs().map(|run| run.effort.playouts as f64).sum::<f64>() / seconds),
            seconds: seconds / runs().count() as f64,
            tiles_left: runs().map(|run| run.tiles_left as f64).sum::<f64>() / runs().count() as f64,
            difference: None,
            differs_in_tiles: false,
            scores,
            deviations: by_seed.iter().map(|scores| (scores.len() > 1).then(|| standard_deviation(scores))).collect(),
            bests: by_board.iter().filter_map(best).collect(),
            by_board,
        }
    }

    /// The experimental units, which are taken as independent: a board's runs, or single runs where boards are few.
    pub fn units(&self) -> impl Iterator<Item = &[Measurement]> {
        self.by_board.iter().flat_map(|runs| runs.chunks(if self.boards < BOARDS_TO_PAIR_BY { 1 } else { runs.len() }))
    }

    fn compare_with(&mut self, first: &Row, rules: &Rules, alpha: f64) {
        let mut pairs = self.by_board.iter().flatten().zip(first.by_board.iter().flatten());
        let differs_in_tiles = rules.clears_first() && pairs.any(|(own, first)| own.tiles_left != first.tiles_left);
        let response = |run: &Measurement| if differs_in_tiles { -(run.tiles_left as f64) } else { run.score as f64 };
        let paired = |(own, first): (&[Measurement], &[Measurement])| {
            (own.iter().map(response).sum::<f64>() - first.iter().map(response).sum::<f64>()) / own.len() as f64
        };
        self.difference = Some(Difference::of(&Vec::from_iter(self.units().zip(first.units()).map(paired)), alpha));
        self.differs_in_tiles = differs_in_tiles;
    }
}

fn in_words<S: serde::Serializer>(budget: &Budget, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(budget)
}

/// A run of another program that has no score. Its board is left out of every row.
#[derive(Serialize)]
pub struct FailedRun {
    pub configuration: String,
    pub board: String,
    pub cause: String,
}

#[derive(Default, Serialize)]
pub struct Findings {
    pub rows: Vec<Row>,
    /// The boards of the rows.
    #[serde(skip)]
    pub subjects: Vec<Subject>,
    pub failures: Vec<FailedRun>,
    pub stopped_early: bool,
    pub interrupted: bool,
    /// Only when every budget is a count.
    pub signature: Option<u32>,
}

impl Findings {
    /// A row's configuration, followed by its budget if there are several.
    pub fn label(&self, Row { configuration, budget, .. }: &Row, separator: &str) -> String {
        let has_one_budget = self.rows.iter().all(|other| other.budget == *budget);
        if has_one_budget { configuration.clone() } else { format!("{configuration}{separator}{budget}") }
    }
}

impl Experiment<'_> {
    pub fn trials(&self) -> usize {
        self.subjects.len() * self.trials_a_board()
    }

    fn trials_a_board(&self) -> usize {
        self.seeds * self.budgets.len() * self.configurations.len()
    }

    /// The configurations alternate, so that a slow spell of the machine falls on all alike.
    fn trials_of(&self, board: usize) -> Vec<Trial<'_>> {
        let mut trials = Vec::new();
        for seed in 0..self.seeds as u64 {
            let seed = Random::mix(self.first_seed.wrapping_add(seed), board as u64);
            for &budget in self.budgets {
                for (index, &Configuration { target, .. }) in self.configurations.iter().enumerate() {
                    let copy = self.configurations[..index].iter().filter(|other| other.target == target).count();
                    trials.push(Trial { subject: &self.subjects[board], target, budget, seed, copy });
                }
            }
        }
        trials
    }

    pub fn run(&self, runner: &Runner) -> Result<Findings, LabError> {
        let mut results = Vec::new();
        let mut findings = Findings::default();
        let mut seen = 0;
        for (boards, alpha) in looks(self.subjects.len(), self.stop_early) {
            let trials = Vec::from_iter((seen..boards).flat_map(|board| self.trials_of(board)));
            let outcomes = runner.run(&trials)?;
            for (subject, outcomes) in self.subjects[seen..].iter().zip(outcomes.chunks(self.trials_a_board())) {
                results.extend(self.record(subject, outcomes, &mut findings));
            }
            seen = boards;
            findings.rows = self.rows(&results, alpha);
            let mut verdicts = findings.rows.iter().filter_map(|row| Some(row.difference?.verdict)).peekable();
            let is_clear = verdicts.peek().is_some() && verdicts.all(|verdict| verdict != Verdict::Unclear);
            findings.stopped_early = is_clear && !findings.interrupted && boards < self.subjects.len();
            if findings.stopped_early || findings.interrupted {
                break;
            }
        }
        let repeats = !findings.interrupted && self.budgets.iter().all(|budget| budget.time().is_none());
        findings.signature = repeats.then(|| signature_of(results.iter().flatten().map(|run| run.signature.into())));
        Ok(findings)
    }

    /// Notes how one board's trials ended, and returns them if all have a score.
    fn record(&self, subject: &Subject, outcomes: &[Outcome], findings: &mut Findings) -> Option<Vec<Measurement>> {
        for (outcome, Configuration { label, .. }) in outcomes.iter().zip(self.configurations.iter().cycle()) {
            let failed = |cause| FailedRun { configuration: label.clone(), board: subject.name.clone(), cause };
            match outcome {
                Ok(_) => {}
                Err(RunFailure::Interrupted) => findings.interrupted = true,
                Err(failure) => findings.failures.push(failed(failure.to_string())),
            }
        }
        let runs = outcomes.iter().map(|outcome| outcome.as_ref().ok().cloned()).collect::<Option<_>>()?;
        findings.subjects.push(subject.clone());
        Some(runs)
    }

    /// `results` holds each board's runs, in the order of its trials.
    fn rows(&self, results: &[Vec<Measurement>], alpha: f64) -> Vec<Row> {
        let stride = self.budgets.len() * self.configurations.len();
        let rules = &self.subjects[0].rules;
        let mut rows: Vec<Row> = Vec::new();
        for column in (0..stride).filter(|_| !results.is_empty()) {
            let index = column % self.configurations.len();
            let by_board = results.iter().map(|runs| runs.iter().skip(column).step_by(stride).cloned().collect());
            let budget = self.budgets[column / self.configurations.len()];
            let mut row = Row::of(&self.configurations[index], budget, rules, by_board.collect());
            if index > 0 {
                row.compare_with(&rows[column - index], rules, alpha);
            }
            rows.push(row);
        }
        rows
    }
}
