//! The last check: the whole proposal against the start and the defaults, on boards that had no part in choosing it.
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

impl Check {
    /// `unseen` is the number of boards that are kept for the check, unless they are generated. There is no check if
    /// both the start and the proposal are the defaults.
    pub fn run(
        start: &Method,
        proposal: &Method,
        plan: &Plan,
        unseen: Option<usize>,
        arena: &mut impl Arena,
    ) -> Result<Option<Check>, LabError> {
        let defaults = Method { settings: Settings::default(), ..start.clone() };
        let mut contenders = vec![&defaults, start, proposal];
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
        let units = if boards < BOARDS_TO_PAIR_BY { rounds } else { boards };
        let difference = |own: &Method, other: &Method| {
            let [own, other] = [own, other].map(|method| contenders.iter().position(|&entry| entry == method));
            let lead = |round: &[f64]| own.zip(other).map_or(0.0, |(own, other)| round[own] - round[other]);
            let leads: Vec<f64> = scores.chunks(contenders.len()).map(lead).collect();
            let of_unit = |unit: usize| mean(&Vec::from_iter(leads.iter().copied().skip(unit).step_by(units)));
            Difference::of(&Vec::from_iter((0..units).map(of_unit)), FALSE_WINS)
        };
        Ok(Some(Check {
            boards,
            against_start: difference(proposal, start),
            against_defaults: difference(proposal, &defaults),
            start_against_defaults: (*start != defaults).then(|| difference(start, &defaults)),
        }))
    }
}
