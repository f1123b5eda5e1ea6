//! The search for the best point: all parameters vary at once around the incumbent, and a model is fitted to every run.
//!
//! Each value is drawn as often as the model finds it promising, so a flat axis is tried widely and a cliff is soon
//! left alone. Only the end depends on the tuning budget, so a rerun finds its runs in the journal.
use super::allocation::{Allocation, Scenario};
use super::ascent::CoordinateAscent;
use super::axis::Axis;
use super::basis::Basis;
use super::evaluator::{Evaluator, Phase, Run};
use super::fidelity::{RUNGS_IN_USE, length};
use super::model::{Gain, Model, Posterior};
use super::space::{Point, Space};
use crate::game::Random;
use crate::lab::LabError;
use crate::search::Budget;
use std::ops::Range;

/// The runs that share a board.
const BLOCK: usize = 8;
/// The exploration is promoted to a rung once the runs so far have cost this many of its own.
const PROMOTION_COST: f64 = 80.0;
/// Where the model sees no loss, a value this share of the range from the incumbent is drawn half as often.
const CAUCHY_SCALE: f64 = 0.25;
/// The incumbent moves by at most this share of a range at a time. The model knows little about the far ends.
const TRUST_RADIUS: f64 = 0.12;
/// The loss on one axis that makes a value e times rarer, in standard deviations of the noise.
const TEMPERATURE: f64 = 1.2;
/// The model is fitted again whenever the runs have grown by this factor.
const REFIT: f64 = 1.15;

pub struct Exploration<'a> {
    space: &'a Space,
    /// The best point so far.
    pub incumbent: Point,
    /// Those of the last rungs, shortest first.
    posteriors: Vec<(Budget, Posterior<'a>)>,
    /// For each axis, the levels from the lowest that was tried to the highest.
    tried: Vec<Range<usize>>,
}

/// The model's gain over the start along one axis, with the others at the incumbent.
pub struct Profile {
    pub budget: Budget,
    /// By level, from the lowest that was tried to the highest.
    pub gains: Vec<(usize, Gain)>,
}

impl<'a> Exploration<'a> {
    pub fn run(allocation: &Allocation<'a>, basis: &'a Basis, evaluator: &mut dyn Evaluator) -> Result<Self, LabError> {
        let (Scenario { space, jobs, seed, .. }, budgets) = (allocation.scenario, &allocation.rungs);
        let random = &mut Random::new(seed);
        let mut model = Model::new(basis, budgets.len());
        let tried = space.axes.iter().map(|axis| axis.levels.len()..0).collect();
        let mut found = Exploration { space, incumbent: space.origin(), posteriors: Vec::new(), tried };
        let mut weights = found.cumulative_weights();
        // Enough blocks at a time to keep every job busy.
        let copies = jobs.div_ceil(BLOCK);
        let (mut spent, mut boards, mut fitted_at) = (0.0, 0, 0);
        let mut played = 0..0;
        loop {
            let is_reached = |&budget: &Budget| spent >= PROMOTION_COST * copies as f64 * length(budget);
            let top = budgets.iter().rposition(is_reached).unwrap_or(0);
            let in_use = (top + 1).saturating_sub(RUNGS_IN_USE)..(top + 1).min(played.end + 1);
            let rungs = rungs_of_round(in_use.clone(), copies);
            let blocks: Vec<Vec<Point>> = rungs.iter().map(|_| draw_block(&weights, random)).collect();
            let mut runs = Vec::new();
            for (board, (&rung, block)) in (boards..).zip(rungs.iter().zip(&blocks)) {
                runs.extend(block.iter().map(|point| Run::new(space.method_at(point), budgets[rung], board)));
            }
            if boards > 0 && !evaluator.has_room(Phase::Explore, &runs) {
                break;
            }
            let scores = evaluator.play(Phase::Explore, &runs)?;
            for ((&rung, block), scores) in rungs.iter().zip(&blocks).zip(scores.chunks(BLOCK)) {
                model.add_block(rung, block, scores);
            }
            for (axis, &level) in blocks.iter().flatten().flat_map(|point| point.iter().enumerate()) {
                found.tried[axis] = found.tried[axis].start.min(level)..found.tried[axis].end.max(level + 1);
            }
            spent += runs.iter().map(|run| length(run.budget)).sum::<f64>();
            boards += rungs.len();
            played = in_use;
            if boards as f64 >= REFIT * fitted_at as f64 {
                found.refit(budgets, &mut model, played.clone());
                weights = found.cumulative_weights();
                fitted_at = boards;
            }
        }
        let maximum = found.refit(budgets, &mut model, played);
        found.shrink_towards_defaults();
        // Where no step is safe, the rest of the time measures the likeliest one.
        if found.incumbent == space.origin() {
            found.incumbent = maximum;
        }
        Ok(found)
    }

    /// Fits the model, and moves the incumbent as far as that is safe. Returns the maximum within the trust region.
    fn refit(&mut self, budgets: &[Budget], model: &mut Model<'a>, rungs: Range<usize>) -> Point {
        self.posteriors = budgets[rungs.clone()].iter().copied().zip(model.fit(rungs)).collect();
        let levels = &Vec::from_iter((0..self.space.axes.len()).map(|axis| self.trust_region(axis)));
        let ascent = CoordinateAscent { posterior: self.top(), baseline: &self.incumbent, levels };
        // Along a ridge no single step is safe, though the whole way may be. So one ascent starts from the maximum.
        let maximum = ascent.maximum();
        self.incumbent = ascent.best_lower_bound_from([self.incumbent.clone(), maximum.clone()]);
        maximum
    }

    /// The defaults were fitted to far more runs. So the incumbent keeps only as much of its distance from them as the
    /// model can vouch for.
    fn shrink_towards_defaults(&mut self) {
        let axes = self.space.axes.iter().zip(&self.incumbent);
        let defaults = Point::from_iter(axes.map(|(axis, &best)| axis.default.unwrap_or(best)));
        let between = |(&default, &best): (&usize, &usize)| Vec::from_iter(default.min(best)..=default.max(best));
        let levels = &Vec::from_iter(defaults.iter().zip(&self.incumbent).map(between));
        let ascent = CoordinateAscent { posterior: self.top(), baseline: &defaults, levels };
        self.incumbent = ascent.best_lower_bound_from([defaults.clone(), self.incumbent.clone()]);
    }

    /// The tried levels to which the incumbent may move. Its neighbours count, however few levels the axis has.
    fn trust_region(&self, axis: usize) -> Vec<usize> {
        let is_neighbour = |level: usize| level.abs_diff(self.incumbent[axis]) <= 1;
        let is_near = |&level: &usize| is_neighbour(level) || self.distance(axis, level) <= TRUST_RADIUS;
        self.tried[axis].clone().filter(is_near).collect()
    }

    /// From the incumbent, as a share of the range.
    fn distance(&self, axis: usize, level: usize) -> f64 {
        let levels = &self.space.axes[axis].levels;
        (levels[level].coordinate - levels[self.incumbent[axis]].coordinate).abs()
    }

    /// The incumbent, with one axis at another level.
    fn moved(&self, axis: usize, level: usize) -> Point {
        let mut point = self.incumbent.clone();
        point[axis] = level;
        point
    }

    /// For each axis, the running sums of the weights with which its levels are drawn.
    fn cumulative_weights(&self) -> Vec<Vec<f64>> {
        let of_axis = |(axis, Axis { levels, .. }): (usize, &Axis)| {
            let mut sum = 0.0;
            let running_sum = |level: usize| {
                let distance = self.distance(axis, level) / CAUCHY_SCALE;
                let gain = self.posteriors.last().map_or(0.0, |(_, top)| {
                    (top.mean_at(&self.moved(axis, level)) - top.mean_at(&self.incumbent)) / (TEMPERATURE * top.noise)
                });
                // A level stands for the stretch of the range that is nearest to it.
                let (below, above) = (levels[level.saturating_sub(1)], levels[(level + 1).min(levels.len() - 1)]);
                let width = above.coordinate - below.coordinate;
                sum += f64::exp(gain.min(0.0) - (distance * distance).ln_1p() + width.ln());
                sum
            };
            (0..levels.len()).map(running_sum).collect()
        };
        self.space.axes.iter().enumerate().map(of_axis).collect()
    }

    /// The posterior of the highest rung.
    fn top(&self) -> &Posterior<'a> {
        &self.posteriors.last().expect("the first round is always played").1
    }

    pub fn best_value(&self, axis: usize) -> f64 {
        self.space.axes[axis].levels[self.incumbent[axis]].value
    }

    /// What the model expects the incumbent to lose if `axis` goes back to its start.
    pub fn expected_gain(&self, axis: usize) -> f64 {
        self.top().gain(&self.moved(axis, self.space.axes[axis].origin), &self.incumbent).mean
    }

    /// The same in standard deviations of the noise.
    pub fn effect_size(&self, axis: usize) -> f64 {
        self.expected_gain(axis) / self.top().noise
    }

    pub fn profiles(&self, axis: usize) -> Vec<Profile> {
        let start = self.moved(axis, self.space.axes[axis].origin);
        let profile = |(budget, posterior): &(Budget, Posterior)| {
            let gain = |level| (level, posterior.gain(&start, &self.moved(axis, level)));
            Profile { budget: *budget, gains: self.tried[axis].clone().map(gain).collect() }
        };
        self.posteriors.iter().map(profile).collect()
    }
}

/// The rung of each block, longest first. Each rung has twice the blocks of the one above, in half the time.
fn rungs_of_round(in_use: Range<usize>, copies: usize) -> Vec<usize> {
    in_use.rev().enumerate().flat_map(|(depth, rung)| std::iter::repeat_n(rung, copies << depth)).collect()
}

/// A Latin hypercube: on each axis, the block has one level from each eighth of the weight.
fn draw_block(cumulative_weights: &[Vec<f64>], random: &mut Random) -> Vec<Point> {
    let mut points = vec![Point::new(); BLOCK];
    for sums in cumulative_weights {
        let mut strata = Vec::from_iter(0..BLOCK);
        for point in &mut points {
            let stratum = strata.swap_remove(random.below(strata.len()));
            let drawn = (stratum as f64 + random.unit()) / BLOCK as f64 * sums[sums.len() - 1];
            point.push(sums.partition_point(|&sum| sum < drawn));
        }
    }
    points
}
