//! Several configurations on the same boards, seeds and budgets, each compared with the first.
use super::LabError;
use super::trials::{Measured, Runner, Subject, Trial, hash};
use crate::game::{Random, Rules, Score};
use crate::search::{Budget, Method};
use crate::statistics::{BOARDS_TO_PAIR_BY, Difference, Verdict, deviation, looks};
use serde::Serialize;

#[derive(Clone)]
pub struct Configuration {
    pub label: String,
    pub method: Method,
}

pub struct Experiment<'a> {
    /// All under the same rules.
    pub subjects: &'a [Subject],
    pub configurations: &'a [Configuration],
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
    pub playouts_a_second: f64,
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
    pub by_board: Vec<Vec<Measured>>,
}

impl Row {
    fn of(configuration: &Configuration, budget: Budget, rules: &Rules, by_board: Vec<Vec<Measured>>) -> Row {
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
            playouts_a_second: runs().map(|run| run.playouts as f64).sum::<f64>() / seconds,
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
    pub fn units(&self) -> impl Iterator<Item = &[Measured]> {
        self.by_board.iter().flat_map(|runs| runs.chunks(if self.boards < BOARDS_TO_PAIR_BY { 1 } else { runs.len() }))
    }

    fn compare_with(&mut self, first: &Row, rules: &Rules, risk: f64) {
        let mut pairs = self.by_board.iter().flatten().zip(first.by_board.iter().flatten());
        let differs_in_tiles = rules.clears_first() && pairs.any(|(own, first)| own.tiles_left != first.tiles_left);
        let worth = |run: &Measured| if differs_in_tiles { -(run.tiles_left as f64) } else { run.score as f64 };
        let lead = |(own, first): (&[Measured], &[Measured])| {
            (own.iter().map(worth).sum::<f64>() - first.iter().map(worth).sum::<f64>()) / own.len() as f64
        };
        self.difference = Some(Difference::of(&Vec::from_iter(self.units().zip(first.units()).map(lead)), risk));
        self.differs_in_tiles = differs_in_tiles;
    }
}

fn scores_of(runs: &[Measured]) -> impl Iterator<Item = f64> {
    runs.iter().map(|run| run.score as f64)
}

fn in_words<S: serde::Serializer>(budget: &Budget, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(budget)
}

#[derive(Serialize)]
pub struct Findings {
    pub rows: Vec<Row>,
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
                for (index, Configuration { method, .. }) in self.configurations.iter().enumerate() {
                    let copy = self.configurations[..index].iter().filter(|earlier| earlier.method == *method).count();
                    trials.push(Trial { subject: &self.subjects[board], method, budget, seed, copy });
                }
            }
        }
        trials
    }

    pub fn run(&self, runner: &Runner) -> Result<Findings, LabError> {
        let mut results = Vec::new();
        let mut rows = Vec::new();
        let mut stopped_early = false;
        let mut interrupted = false;
        for (boards, risk) in looks(self.subjects.len(), self.stop_early) {
            let trials: Vec<Trial> =
                (results.len() / self.trials_a_board()..boards).flat_map(|board| self.trials_of(board)).collect();
            results.extend(runner.run(&trials)?.into_iter().map_while(|measured| measured));
            interrupted = results.len() < boards * self.trials_a_board();
            results.truncate(results.len() / self.trials_a_board() * self.trials_a_board());
            rows = self.rows(&results, risk);
            let mut verdicts = rows.iter().filter_map(|row| Some(row.difference?.verdict)).peekable();
            let is_clear = verdicts.peek().is_some() && verdicts.all(|verdict| verdict != Verdict::Unclear);
            stopped_early = is_clear && !interrupted && boards < self.subjects.len();
            if stopped_early || interrupted {
                break;
            }
        }
        let repeats = !interrupted && self.budgets.iter().all(|budget| budget.time().is_none());
        let signature = repeats.then(|| hash(results.iter().map(|measured| measured.signature.into())) as u32);
        Ok(Findings { rows, stopped_early, interrupted, signature })
    }

    fn rows(&self, results: &[Measured], risk: f64) -> Vec<Row> {
        let stride = self.budgets.len() * self.configurations.len();
        let rules = &self.subjects[0].rules;
        let mut rows: Vec<Row> = Vec::new();
        for column in (0..stride).filter(|_| !results.is_empty()) {
            let index = column % self.configurations.len();
            let of_board = |runs: &[Measured]| runs.iter().skip(column).step_by(stride).cloned().collect();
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
