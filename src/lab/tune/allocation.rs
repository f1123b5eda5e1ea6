//! What an allowance can buy: the longest runs, and the smallest effect that they show.
use super::evaluator::{Evaluator, Phase, Run};
use super::ladder::{RUNG_RATIO, RUNGS_IN_USE, descent, length, scaled};
use super::space::{Point, Space};
use crate::game::Shape;
use crate::lab::{LabError, Shortfall};
use crate::search::{Budget, Situation};
use crate::statistics::{ALPHA, deviation, t_quantile};
use std::ops::RangeInclusive;
use std::time::Duration;

/// A shorter search of a contest board is mostly setting up, and says little about a longer one.
const SHORTEST_RUN: Duration = Duration::from_millis(4);
/// The allowance must hold this many of the longest runs: in all, for each parameter, and for each job.
const FEWEST_RUNS: usize = 200;
const FEWEST_RUNS_A_PARAMETER: usize = 25;
const FEWEST_RUNS_A_JOB: usize = 40;
/// The longest runs may fall short of the budget that is asked for by this many halvings.
const MOST_HALVINGS: usize = 4;
/// A rare failure to gather makes much of the noise, so the pilot takes as many boards as its share pays for.
const PILOT_BOARDS: RangeInclusive<usize> = 16..=64;
/// The pilot's runs are at most this many times as long as the shortest, so that it ends in seconds.
const PILOT_REACH: f64 = 40.0;

/// What is asked of the tuner.
pub struct Task<'a> {
    pub situation: Situation<'a>,
    pub space: &'a Space,
    /// The tuner's own time or playouts.
    pub allowance: Budget,
    pub jobs: usize,
}

impl Task<'_> {
    /// The length of the shortest run that is of use.
    pub fn shortest(&self) -> f64 {
        let Situation { board, budget, .. } = self.situation;
        let seconds = SHORTEST_RUN.as_secs_f64() * (board.tiles() as f64 / Shape::CONTEST.tiles() as f64).max(1.0);
        if budget.time().is_some() { seconds } else { seconds * self.situation.usual_rate() }
    }

    /// Whether runs of a shorter budget can tell anything about each parameter.
    fn can_use(&self, budget: Budget) -> bool {
        length(budget) >= self.shortest() && self.space.acts_in(Situation { budget, ..self.situation })
    }
}

pub struct Allocation {
    /// The rungs that the exploration climbs, shortest first. They do not depend on the allowance, so a larger one
    /// extends a finished tuning.
    pub rungs: Vec<Budget>,
    /// The budget at which effects are confirmed and the result is checked.
    pub longest: Budget,
    /// The effects are also measured here, to show which of them fade.
    pub shorter: Option<Budget>,
    /// The least allowance with which `longest` is the budget that was asked for.
    pub needed: Budget,
    pub jobs: usize,
    pilot: Budget,
}

/// What the pilot foretells.
pub struct PilotEstimate {
    pub budget: Budget,
    /// The standard deviation of the score on one board, at that budget.
    pub noise: f64,
    /// Half the width of an effect's interval.
    pub resolution: f64,
}

impl Allocation {
    pub fn new(task: &Task, evaluator: &impl Evaluator) -> Result<Allocation, LabError> {
        let Task { situation: Situation { budget, .. }, space, allowance, jobs } = *task;
        let useful = |budget| task.can_use(budget);
        let fewest = FEWEST_RUNS.max(FEWEST_RUNS_A_PARAMETER * space.axes.len()).max(FEWEST_RUNS_A_JOB * jobs) as f64;
        let fits = |budget: &Budget| evaluator.capacity(*budget) >= fewest;
        // The margin covers the rounding to two digits.
        let needed = scaled(allowance, 1.06 * fewest / evaluator.capacity(budget));
        let Some(longest) = descent(budget, 2.0, useful).take(MOST_HALVINGS + 1).find(fits) else {
            let served = descent(budget, 2.0, useful).find(fits);
            return Err(LabError::TooShort(Shortfall { budget, allowance, needed, served }));
        };
        let mut rungs = Vec::from_iter(descent(budget, RUNG_RATIO, useful));
        rungs.reverse();
        let shorter = descent(longest, RUNG_RATIO, useful).take(RUNGS_IN_USE).skip(1).last();
        let is_quick = |budget: &Budget| {
            affordable_pilot_boards(*budget, evaluator) >= *PILOT_BOARDS.start()
                && length(*budget) <= PILOT_REACH * task.shortest()
        };
        let pilots = Vec::from_iter(descent(longest, 2.0, |budget| length(budget) >= task.shortest()));
        let pilot = pilots.iter().copied().find(is_quick).unwrap_or(pilots[pilots.len() - 1]);
        Ok(Allocation { rungs, longest, shorter, needed, jobs, pilot })
    }

    /// Searches a few boards twice, to learn the noise. The second search has all values a step lower, since some
    /// searches owe little to their seed.
    pub fn estimate(&self, space: &Space, evaluator: &mut impl Evaluator) -> Result<PilotEstimate, LabError> {
        let nearby: Point = space.origin().iter().map(|level| level.saturating_sub(1)).collect();
        let run = |point, board, repeat| Run { repeat, ..Run::new(space.method_at(point), self.pilot, board) };
        let origin = &space.origin();
        let pilot_boards =
            affordable_pilot_boards(self.pilot, evaluator).clamp(*PILOT_BOARDS.start(), *PILOT_BOARDS.end());
        let runs = (0..pilot_boards).flat_map(|board| [run(origin, board, 0), run(&nearby, board, 1)]);
        let scores = evaluator.play(Phase::Pilot, &Vec::from_iter(runs))?;
        let noise = deviation(&Vec::from_iter(scores.chunks(2).map(|pair| pair[0] - pair[1]))) / 2f64.sqrt();
        let boards = self.confirming_boards(evaluator);
        // The difference of two opposite runs holds each effect once, and the noise twice.
        let resolution = t_quantile(boards as usize, ALPHA) * noise * (2.0 / boards).sqrt();
        Ok(PilotEstimate { budget: self.pilot, noise, resolution })
    }

    /// The budgets at which effects are measured, longest first.
    pub fn confirming(&self) -> impl Iterator<Item = Budget> + use<> {
        std::iter::once(self.longest).chain(self.shorter)
    }

    pub fn confirming_boards(&self, evaluator: &impl Evaluator) -> f64 {
        let share_a_board: f64 = self.confirming().map(|budget| 2.0 / evaluator.capacity(budget)).sum();
        (Phase::Confirm.end() - Phase::Explore.end()) / share_a_board
    }
}

fn affordable_pilot_boards(budget: Budget, evaluator: &impl Evaluator) -> usize {
    (Phase::Pilot.end() * evaluator.capacity(budget) / 2.0) as usize
}
