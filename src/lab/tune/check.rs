//! Whole configurations side by side: first to choose the file, and then, on other boards, to measure it.
use super::allocation::Allocation;
use super::evaluator::{Evaluator, Phase, Run};
use crate::lab::LabError;
use crate::search::Method;
use crate::statistics::{Difference, mean};

/// An interval needs this many pairs, whatever the time.
const FEWEST_PAIRS: usize = 4;

/// The file's lead over each configuration that it could have been.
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
pub struct Standings {
    contenders: Vec<Method>,
    /// By round and contender.
    scores: Vec<f64>,
    pub boards: usize,
}

impl Standings {
    /// The rounds go through `boards` in order, if there are only so many. Equal `methods` play once, and one alone not at all.
    pub fn play<'m>(
        phase: Phase,
        methods: impl IntoIterator<Item = &'m Method>,
        allocation: &Allocation,
        boards: Option<usize>,
        evaluator: &mut impl Evaluator,
    ) -> Result<Option<Standings>, LabError> {
        let mut contenders: Vec<Method> = Vec::new();
        for method in methods {
            contenders.extend((!contenders.contains(method)).then(|| method.clone()));
        }
        if contenders.len() == 1 {
            return Ok(None);
        }
        let mut scores = Vec::new();
        for first in (0..).step_by(allocation.jobs) {
            let run = |board, method: &Method| Run::new(method.clone(), allocation.longest, board);
            let of_board = |board| contenders.iter().map(move |method| run(board, method));
            let runs: Vec<Run> = (first..first + allocation.jobs).flat_map(of_board).collect();
            if first >= FEWEST_PAIRS && !evaluator.has_room(phase, &runs) {
                break;
            }
            scores.extend(evaluator.play(phase, &runs)?);
        }
        let rounds = scores.len() / contenders.len();
        Ok(Some(Standings { contenders, scores, boards: boards.map_or(rounds, |boards| boards.min(rounds)) }))
    }

    /// The rounds on one board are averaged first, since they are not independent.
    pub fn lead(&self, own: &Method, other: &Method) -> Difference {
        let place_of = |method| self.contenders.iter().position(|entry| entry == method).expect("it has played");
        let [own, other] = [own, other].map(place_of);
        let leads = Vec::from_iter(self.scores.chunks(self.contenders.len()).map(|round| round[own] - round[other]));
        let of_board = |board: usize| mean(&Vec::from_iter(leads.iter().copied().skip(board).step_by(self.boards)));
        Difference::paired(&Vec::from_iter((0..self.boards).map(of_board)))
    }
}
