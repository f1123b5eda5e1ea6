//! Whole configurations side by side: first to choose the file, and then, on other boards, to measure it.
use super::allocation::{Allocation, Scenario};
use super::evaluator::{Evaluator, Phase, Run};
use crate::lab::LabError;
use crate::search::Method;
use crate::statistics::{Difference, mean};

/// An interval needs this many pairs, whatever the time.
const FEWEST_PAIRS: usize = 4;

/// The file's difference from each configuration that it could have been.
#[derive(serde::Serialize)]
pub struct Check {
    pub boards: usize,
    pub against_start: Difference,
    pub against_defaults: Difference,
    /// Present if the tuner did not start from the defaults.
    pub start_against_defaults: Option<Difference>,
    /// Present if the file is for another search than the default one.
    pub against_auto: Option<Difference>,
    /// Present if the file replaces one with values of its own.
    pub against_earlier_file: Option<Difference>,
}

/// The scores of several configurations on the same boards.
pub struct Comparison {
    candidates: Vec<Method>,
    /// By round and candidate.
    scores: Vec<f64>,
    pub boards: usize,
}

impl Comparison {
    /// The check goes through any held-out boards in order. Equal `methods` play once, and one alone not at all.
    pub fn play<'m>(
        phase: Phase,
        methods: impl IntoIterator<Item = &'m Method>,
        allocation: &Allocation,
        evaluator: &mut dyn Evaluator,
    ) -> Result<Option<Comparison>, LabError> {
        let Scenario { jobs, held_out, .. } = allocation.scenario;
        let mut candidates: Vec<Method> = Vec::new();
        for method in methods {
            candidates.extend((!candidates.contains(method)).then(|| method.clone()));
        }
        if candidates.len() == 1 {
            return Ok(None);
        }
        let mut scores = Vec::new();
        for first in (0..).step_by(jobs) {
            let run = |board, method: &Method| Run::new(method.clone(), allocation.longest, board);
            let of_board = |board| candidates.iter().map(move |method| run(board, method));
            let runs: Vec<Run> = (first..first + jobs).flat_map(of_board).collect();
            if first >= FEWEST_PAIRS && !evaluator.has_room(phase, &runs) {
                break;
            }
            scores.extend(evaluator.play(phase, &runs)?);
        }
        let rounds = scores.len() / candidates.len();
        let boards = held_out.filter(|_| phase == Phase::Check).map_or(rounds, |boards| boards.min(rounds));
        Ok(Some(Comparison { candidates, scores, boards }))
    }

    /// The rounds on one board are averaged first, since they are not independent.
    pub fn difference(&self, own: &Method, other: &Method) -> Difference {
        let index_of = |method| self.candidates.iter().position(|entry| entry == method).expect("it has played");
        let [own, other] = [own, other].map(index_of);
        let by_round = self.scores.chunks(self.candidates.len()).map(|round| round[own] - round[other]);
        let of_board = |board: usize| mean(&Vec::from_iter(by_round.clone().skip(board).step_by(self.boards)));
        Difference::paired(&Vec::from_iter((0..self.boards).map(of_board)))
    }
}
