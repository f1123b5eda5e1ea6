//! Several configurations on the same boards, seeds and budgets, each compared with the first.
use super::LabError;
use super::outside::Forfeit;
use super::trials::{Entrant, Measurement, Runner, Subject, Trial, TrialResult, hash};
use crate::game::{Random, Rules, Score};
use crate::search::Budget;
use crate::statistics::{BOARDS_TO_PAIR_BY, Difference, Verdict, deviation, looks};
use serde::Serialize;

#[derive(Clone)]
pub struct Configuration<'a> {
    pub label: String,
    pub entrant: Entrant<'a>,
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
        let scores: Vec<f64> = by_board.iter().map(|runs| scores_of(runs).sum::<f64>() / runs.len() as f64).collect();
        let total: f64 = scores.iter().sum();
        let seconds: f64 = runs().map(|run| run.seconds).sum();
        Row {
            configuration: configuration.label.clone(),
            budget,
            boards: by_board.len(),
            runs: runs().count(),
            mean: total / by_board.len() as f64,
            total,
            cleared: runs().filter(|run| run.tiles_left == 0).count(),
            playouts_a_second: matches!(configuration.entrant, Entrant::Ours(_))
                .then(|| runs().map(|run| run.playouts as f64).sum::<f64>() / seconds),
            seconds: seconds / runs().count() as f64,
            tiles_left: runs().map(|run| run.tiles_left as f64).sum::<f64>() / runs().count() as f64,
            difference: None,
            differs_in_tiles: false,
            scores,
            deviations: by_board
                .iter()
                .map(|runs| (runs.len() > 1).then(|| deviation(&Vec::from_iter(scores_of(runs)))))
                .collect(),
            bests: by_board
                .iter()
                .filter_map(|runs| runs.iter().map(|run| run.merit(rules)).max())
                .map(|best| best.score)
                .collect(),
            by_board,
        }
    }

    /// The groups of runs that an interval takes as independent: a board's, or single runs where boards are few.
    pub fn units(&self) -> impl Iterator<Item = &[Measurement]> {
        self.by_board.iter().flat_map(|runs| runs.chunks(if self.boards < BOARDS_TO_PAIR_BY { 1 } else { runs.len() }))
    }

    fn compare_with(&mut self, first: &Row, rules: &Rules, risk: f64) {
        let mut pairs = self.by_board.iter().flatten().zip(first.by_board.iter().flatten());
        let differs_in_tiles = rules.clears_first() && pairs.any(|(own, first)| own.tiles_left != first.tiles_left);
        let worth = |run: &Measurement| if differs_in_tiles { -(run.tiles_left as f64) } else { run.score as f64 };
        let lead = |(own, first): (&[Measurement], &[Measurement])| {
            (own.iter().map(worth).sum::<f64>() - first.iter().map(worth).sum::<f64>()) / own.len() as f64
        };
        self.difference = Some(Difference::of(&Vec::from_iter(self.units().zip(first.units()).map(lead)), risk));
        self.differs_in_tiles = differs_in_tiles;
    }
}

fn scores_of(runs: &[Measurement]) -> impl Iterator<Item = f64> {
    runs.iter().map(|run| run.score as f64)
}

fn in_words<S: serde::Serializer>(value: &impl std::fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

/// A run of another program that has no score. Its board is left out of every row.
#[derive(Serialize)]
pub struct FailedRun {
    pub configuration: String,
    pub board: String,
    #[serde(serialize_with = "in_words")]
    pub cause: Forfeit,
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
                for (index, &Configuration { entrant, .. }) in self.configurations.iter().enumerate() {
                    let copy = self.configurations[..index].iter().filter(|earlier| earlier.entrant == entrant).count();
                    trials.push(Trial { subject: &self.subjects[board], entrant, budget, seed, copy });
                }
            }
        }
        trials
    }

    pub fn run(&self, runner: &Runner) -> Result<Findings, LabError> {
        let mut results = Vec::new();
        let mut findings = Findings::default();
        let mut seen = 0;
        for (boards, risk) in looks(self.subjects.len(), self.stop_early) {
            let trials = Vec::from_iter((seen..boards).flat_map(|board| self.trials_of(board)));
            let mut outcomes = runner.run(&trials)?.into_iter();
            for subject in &self.subjects[seen..boards] {
                results.extend(self.finish_board(
                    subject,
                    outcomes.by_ref().take(self.trials_a_board()),
                    &mut findings,
                ));
            }
            seen = boards;
            findings.rows = self.rows(&results, risk);
            let mut verdicts = findings.rows.iter().filter_map(|row| Some(row.difference?.verdict)).peekable();
            let is_clear = verdicts.peek().is_some() && verdicts.all(|verdict| verdict != Verdict::Unclear);
            findings.stopped_early = is_clear && !findings.interrupted && boards < self.subjects.len();
            if findings.stopped_early || findings.interrupted {
                break;
            }
        }
        let repeats = !findings.interrupted && self.budgets.iter().all(|budget| budget.time().is_none());
        findings.signature = repeats.then(|| hash(results.iter().map(|measured| measured.signature.into())) as u32);
        Ok(findings)
    }

    /// The runs on one board, or none unless all have a score.
    fn finish_board(
        &self,
        subject: &Subject,
        outcomes: impl Iterator<Item = TrialResult>,
        findings: &mut Findings,
    ) -> Vec<Measurement> {
        let mut runs = Vec::new();
        for (outcome, Configuration { label, .. }) in outcomes.zip(self.configurations.iter().cycle()) {
            match outcome {
                TrialResult::Measured(measured) => runs.push(measured),
                TrialResult::Forfeited(cause) => {
                    findings.failures.push(FailedRun {
                        configuration: label.clone(),
                        board: subject.name.clone(),
                        cause,
                    });
                }
                TrialResult::CutOff => findings.interrupted = true,
            }
        }
        if runs.len() < self.trials_a_board() {
            return Vec::new();
        }
        findings.subjects.push(subject.clone());
        runs
    }

    fn rows(&self, results: &[Measurement], risk: f64) -> Vec<Row> {
        let stride = self.budgets.len() * self.configurations.len();
        let rules = &self.subjects[0].rules;
        let mut rows: Vec<Row> = Vec::new();
        for column in (0..stride).filter(|_| !results.is_empty()) {
            let index = column % self.configurations.len();
            let of_board = |runs: &[Measurement]| runs.iter().skip(column).step_by(stride).cloned().collect();
            let by_board = results.chunks(self.trials_a_board()).map(of_board).collect();
            let budget = self.budgets[column / self.configurations.len()];
            let mut row = Row::of(&self.configurations[index], budget, rules, by_board);
            if index > 0 {
                row.compare_with(&rows[column - index], rules, risk);
            }
            rows.push(row);
        }
        rows
    }
}
