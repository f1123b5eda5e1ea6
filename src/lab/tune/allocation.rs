//! What a tuning budget can buy: the longest runs, and the smallest effect that they show.
use super::evaluator::{Evaluator, Phase, Run};
use super::fidelity::{RUNG_RATIO, RUNGS_IN_USE, fidelities, length, scaled};
use super::space::{Point, Space};
use crate::game::Shape;
use crate::lab::LabError;
use crate::search::{Budget, Method, Situation};
use crate::statistics::{ALPHA, standard_deviation, t_quantile};
use std::time::Duration;

/// A shorter search of a contest board is mostly setting up, and says little about a longer one.
const SHORTEST_RUN: Duration = Duration::from_millis(4);
/// The tuning budget must hold this many of the longest runs: in all, for each parameter, and for each job.
const FEWEST_RUNS: usize = 200;
const FEWEST_RUNS_A_PARAMETER: usize = 25;
const FEWEST_RUNS_A_JOB: usize = 40;
/// The longest runs may fall short of the budget that is asked for by this many halvings.
const MOST_HALVINGS: usize = 4;
/// A rare failure to gather makes much of the noise, so the pilot takes as many boards as its share pays for.
const FEWEST_PILOT_BOARDS: usize = 16;
const MOST_PILOT_BOARDS: usize = 64;
/// The pilot's runs are at most this many times as long as the shortest, so that it ends in seconds.
const PILOT_MULTIPLE: f64 = 40.0;

/// What is asked of the tuner.
#[derive(Clone, Copy)]
pub struct Scenario<'a> {
    pub situation: Situation<'a>,
    pub space: &'a Space,
    /// The tuner's own time or playouts.
    pub tuning_budget: Budget,
    pub jobs: usize,
    pub seed: u64,
    /// The number of boards that are kept for the check, unless they are generated.
    pub held_out: Option<usize>,
    /// The method of the parameter file that the tuning will replace.
    pub earlier: Option<&'a Method>,
}

impl Scenario<'_> {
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

pub struct Allocation<'a> {
    pub scenario: Scenario<'a>,
    /// The rungs that the exploration climbs, shortest first. They do not depend on the tuning budget, so a larger one
    /// extends a finished tuning.
    pub rungs: Vec<Budget>,
    /// The budget at which effects are confirmed and the result is checked.
    pub longest: Budget,
    /// The effects are also measured here, to show which of them fade.
    pub shorter: Option<Budget>,
    /// The least tuning budget with which `longest` is the budget that was asked for.
    pub needed: Budget,
    pilot: Budget,
}

/// The tuning budget is too small.
#[derive(Debug)]
pub struct Shortfall {
    /// The tuning budget that would do.
    pub needed: Budget,
    /// The longest budget that this one would serve.
    pub served: Option<Budget>,
}

/// What the pilot predicts.
pub struct PilotEstimate {
    pub budget: Budget,
    /// The standard deviation of the score on one board, at that budget.
    pub noise: f64,
    /// Half the width of an effect's interval.
    pub resolution: f64,
}

impl<'a> Allocation<'a> {
    pub fn new(scenario: Scenario<'a>, evaluator: &dyn Evaluator) -> Result<Allocation<'a>, Shortfall> {
        let Scenario { situation: Situation { budget, .. }, space, tuning_budget, jobs, .. } = scenario;
        let useful = |budget| scenario.can_use(budget);
        let fewest = FEWEST_RUNS.max(FEWEST_RUNS_A_PARAMETER * space.axes.len()).max(FEWEST_RUNS_A_JOB * jobs) as f64;
        let fits = |budget: &Budget| evaluator.capacity(*budget) >= fewest;
        // The margin covers the rounding to two digits.
        let needed = scaled(tuning_budget, 1.06 * fewest / evaluator.capacity(budget));
        let Some(longest) = fidelities(budget, 2.0, useful).take(MOST_HALVINGS + 1).find(fits) else {
            return Err(Shortfall { needed, served: fidelities(budget, 2.0, useful).find(fits) });
        };
        let mut rungs = Vec::from_iter(fidelities(budget, RUNG_RATIO, useful));
        rungs.reverse();
        let shorter = fidelities(longest, RUNG_RATIO, useful).take(RUNGS_IN_USE).skip(1).last();
        let is_quick = |budget: &Budget| {
            affordable_pilot_boards(*budget, evaluator) >= FEWEST_PILOT_BOARDS
                && length(*budget) <= PILOT_MULTIPLE * scenario.shortest()
        };
        let pilots = Vec::from_iter(fidelities(longest, 2.0, |budget| length(budget) >= scenario.shortest()));
        let pilot = pilots.iter().copied().find(is_quick).unwrap_or(pilots[pilots.len() - 1]);
        Ok(Allocation { scenario, rungs, longest, shorter, needed, pilot })
    }

    /// Searches a few boards twice, to learn the noise. The second search has all values a step lower, since some
    /// searches owe little to their seed.
    pub fn estimate(&self, evaluator: &mut dyn Evaluator) -> Result<PilotEstimate, LabError> {
        let space = self.scenario.space;
        let origin = &space.origin();
        let nearby: Point = origin.iter().map(|level| level.saturating_sub(1)).collect();
        let run = |point, board, replicate| Run { replicate, ..Run::new(space.method_at(point), self.pilot, board) };
        let pilot_boards = affordable_pilot_boards(self.pilot, evaluator).clamp(FEWEST_PILOT_BOARDS, MOST_PILOT_BOARDS);
        let runs = (0..pilot_boards).flat_map(|board| [run(origin, board, 0), run(&nearby, board, 1)]);
        let scores = evaluator.play(Phase::Pilot, &Vec::from_iter(runs))?;
        let noise = standard_deviation(&Vec::from_iter(scores.chunks(2).map(|pair| pair[0] - pair[1]))) / 2f64.sqrt();
        let boards = self.confirming_boards(evaluator);
        // The difference of two opposite runs holds each effect once, and the noise twice.
        let resolution = t_quantile(boards as usize, ALPHA) * noise * (2.0 / boards).sqrt();
        Ok(PilotEstimate { budget: self.pilot, noise, resolution })
    }

    /// The budgets at which effects are measured, longest first.
    pub fn confirming(&self) -> impl Iterator<Item = Budget> + use<> {
        std::iter::once(self.longest).chain(self.shorter)
    }

    pub fn confirming_boards(&self, evaluator: &dyn Evaluator) -> f64 {
        let share_a_board: f64 = self.confirming().map(|budget| 2.0 / evaluator.capacity(budget)).sum();
        (Phase::Confirm.end() - Phase::Explore.end()) / share_a_board
    }
}

fn affordable_pilot_boards(budget: Budget, evaluator: &dyn Evaluator) -> usize {
    (Phase::Pilot.end() * evaluator.capacity(budget) / 2.0) as usize
}
