//! The last check: the proposals against the start and the defaults, on boards that had no part in making them.
use super::arena::{Arena, Phase, Run};
use super::plan::Plan;
use crate::lab::LabError;
use crate::lab::statistics::{BOARDS_TO_PAIR_BY, Difference, FALSE_WINS, mean};
use crate::search::{Method, Settings};

/// An interval needs this many pairs, whatever the time.
const FEWEST_PAIRS: usize = 4;

#[derive(serde::Serialize)]
pub struct Check {
    pub boards: usize,
    pub against_start: Difference,
    pub against_defaults: Difference,
    /// Present if the tuner did not start from the defaults.
    pub start_against_defaults: Option<Difference>,
}

/// The scores of the defaults, the start and the proposals on the same boards.
pub struct Standings {
    defaults: Method,
    start: Method,
    contenders: Vec<Method>,
    /// By round and contender.
    scores: Vec<f64>,
    boards: usize,
}

impl Standings {
    /// `unseen` is the number of boards that are kept for the check, unless they are generated. There is no check if
    /// the start and all proposals are the defaults.
    pub fn play(
        start: &Method,
        proposals: &[Method],
        plan: &Plan,
        unseen: Option<usize>,
        arena: &mut impl Arena,
    ) -> Result<Option<Standings>, LabError> {
        let defaults = Method { settings: Settings::default(), ..start.clone() };
        let mut contenders = Vec::from_iter([&defaults, start].into_iter().chain(proposals).cloned());
        contenders.dedup();
        if contenders.len() == 1 {
            return Ok(None);
        }
        let mut scores = Vec::new();
        for first in (0..).step_by(plan.jobs) {
            let run = |board, method: &Method| Run::new(method.clone(), plan.longest, board);
            let of_board = |board| contenders.iter().map(move |method| run(board, method));
            let runs: Vec<Run> = (first..first + plan.jobs).flat_map(of_board).collect();
            if first >= FEWEST_PAIRS && !arena.has_room(Phase::Check, &runs) {
                break;
            }
            scores.extend(arena.play(Phase::Check, &runs)?);
        }
        let rounds = scores.len() / contenders.len();
        let boards = unseen.map_or(rounds, |unseen| unseen.min(rounds));
        Ok(Some(Standings { defaults, start: start.clone(), contenders, scores, boards }))
    }

    pub fn lead(&self, own: &Method, other: &Method) -> Difference {
        let place_of = |method| self.contenders.iter().position(|entry| entry == method).expect("it has played");
        let [own, other] = [own, other].map(place_of);
        let leads = Vec::from_iter(self.scores.chunks(self.contenders.len()).map(|round| round[own] - round[other]));
        let units = if self.boards < BOARDS_TO_PAIR_BY { leads.len() } else { self.boards };
        let of_unit = |unit: usize| mean(&Vec::from_iter(leads.iter().copied().skip(unit).step_by(units)));
        Difference::of(&Vec::from_iter((0..units).map(of_unit)), FALSE_WINS)
    }

    pub fn check_of(&self, proposal: &Method) -> Check {
        let Standings { defaults, start, boards, .. } = self;
        Check {
            boards: *boards,
            against_start: self.lead(proposal, start),
            against_defaults: self.lead(proposal, defaults),
            start_against_defaults: (start != defaults).then(|| self.lead(start, defaults)),
        }
    }
}
