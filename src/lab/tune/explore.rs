//! The search for the best point: all parameters vary at once around it, and a model is fitted to every run.
//!
//! Each value is drawn as often as the model finds it promising, so a flat axis is tried widely and a cliff is soon left
//! alone. Nothing here depends on the allowance but the end, so a rerun finds its runs in the journal.
use super::allocation::Allocation;
use super::ascent::CoordinateAscent;
use super::basis::Basis;
use super::evaluator::{Evaluator, Phase, Run};
use super::ladder::{RUNGS_IN_USE, length};
use super::model::{Gain, Model, Posterior};
use super::space::{Point, Space};
use crate::game::Random;
use crate::lab::LabError;
use crate::search::Budget;
use std::ops::Range;

/// The runs that share a board.
const BLOCK: usize = 8;
/// A rung is taken once the runs so far have cost this many of its own.
const CLIMB: f64 = 80.0;
/// Where the model sees no loss, a value this share of the range from the best one is drawn half as often.
const REACH: f64 = 0.25;
/// The best point moves by at most this share of a range at a time. The model knows little about the far ends.
const STRIDE: f64 = 0.12;
/// The loss on one axis that makes a value e times rarer, in deviations of the noise.
const TOLERANCE: f64 = 1.2;
/// The model is fitted again whenever the runs have grown by this factor.
const REFIT: f64 = 1.15;

pub struct Exploration {
    pub best: Point,
    basis: Basis,
    /// Those of the last rungs, shortest first.
    posteriors: Vec<(Budget, Posterior)>,
    /// How often each level of each axis was tried.
    visits: Vec<Vec<usize>>,
}

/// The model's gain over the start along one axis, with the others at the best point.
pub struct Profile {
    pub budget: Budget,
    /// By level, from the lowest that was tried to the highest.
    pub gains: Vec<(usize, Gain)>,
}

fn moved(point: &Point, axis: usize, level: usize) -> Point {
    let mut point = point.clone();
    point[axis] = level;
    point
}

impl Exploration {
    pub fn run(
        space: &Space,
        allocation: &Allocation,
        seed: u64,
        evaluator: &mut impl Evaluator,
    ) -> Result<Exploration, LabError> {
        let random = &mut Random::new(seed);
        let mut model = Model::new(Basis::of(space), allocation.rungs.len());
        let visits = space.axes.iter().map(|axis| vec![0; axis.levels.len()]).collect();
        let mut found = Exploration { best: space.origin(), basis: Basis::of(space), posteriors: Vec::new(), visits };
        let mut odds = found.odds(space);
        // Enough blocks at a time to keep every job busy.
        let copies = allocation.jobs.div_ceil(BLOCK);
        let (mut spent, mut boards, mut fitted_at) = (0.0, 0, 0);
        let mut played = 0..0;
        loop {
            let top =
                allocation.rungs.iter().rposition(|&rung| spent >= CLIMB * copies as f64 * length(rung)).unwrap_or(0);
            let in_use = (top + 1).saturating_sub(RUNGS_IN_USE)..(top + 1).min(played.end + 1);
            let rungs = rungs_of_round(in_use.clone(), copies);
            let blocks: Vec<Vec<Point>> = rungs.iter().map(|_| draw_block(&odds, random)).collect();
            let mut runs = Vec::new();
            for (board, (&rung, block)) in (boards..).zip(rungs.iter().zip(&blocks)) {
                let budget = allocation.rungs[rung];
                runs.extend(block.iter().map(|point| Run::new(space.method_at(point), budget, board)));
            }
            if boards > 0 && !evaluator.has_room(Phase::Explore, &runs) {
                break;
            }
            let scores = evaluator.play(Phase::Explore, &runs)?;
            for ((&rung, block), scores) in rungs.iter().zip(&blocks).zip(scores.chunks(BLOCK)) {
                model.add_block(rung, block, scores);
                block.iter().for_each(|point| found.count_visit(point));
            }
            spent += runs.iter().map(|run| length(run.budget)).sum::<f64>();
            boards += rungs.len();
            played = in_use;
            if boards as f64 >= REFIT * fitted_at as f64 {
                found.refit(space, allocation, &mut model, played.clone());
                odds = found.odds(space);
                fitted_at = boards;
            }
        }
        let maximum = found.refit(space, allocation, &mut model, played);
        found.lean_on_defaults(space);
        // Where no step is safe, the rest of the time measures the likeliest one.
        if found.best == space.origin() {
            found.best = maximum;
        }
        Ok(found)
    }

    fn count_visit(&mut self, point: &Point) {
        self.visits.iter_mut().zip(point).for_each(|(visits, &level)| visits[level] += 1);
    }

    /// Fits the model, and moves the best point as far as that is safe. Returns the maximum within a stride.
    fn refit(&mut self, space: &Space, allocation: &Allocation, model: &mut Model, rungs: Range<usize>) -> Point {
        self.posteriors = allocation.rungs[rungs.clone()].iter().copied().zip(model.fit(rungs)).collect();
        let strides = Vec::from_iter((0..space.axes.len()).map(|axis| self.within_stride(space, axis).collect()));
        let ascent =
            CoordinateAscent { posterior: self.top(), basis: &self.basis, baseline: &self.best, levels: &strides };
        // Along a ridge no single step is safe, though the whole way may be. So one climb starts from the maximum.
        let maximum = ascent.maximum();
        self.best = ascent.best_lower_bound_from([self.best.clone(), maximum.clone()]);
        maximum
    }

    /// The defaults were fitted to far more runs. So the best point keeps only as much of its distance from them as the
    /// model can vouch for.
    fn lean_on_defaults(&mut self, space: &Space) {
        let defaults =
            Point::from_iter(space.axes.iter().zip(&self.best).map(|(axis, &best)| axis.default.unwrap_or(best)));
        let between = |(&default, &best): (&usize, &usize)| Vec::from_iter(default.min(best)..=default.max(best));
        let levels = &Vec::from_iter(defaults.iter().zip(&self.best).map(between));
        let ascent = CoordinateAscent { posterior: self.top(), basis: &self.basis, baseline: &defaults, levels };
        self.best = ascent.best_lower_bound_from([defaults.clone(), self.best.clone()]);
    }

    /// The tried levels to which the best point may move. Its neighbours count, however few levels the axis has.
    fn within_stride(&self, space: &Space, axis: usize) -> impl Iterator<Item = usize> {
        let (levels, best) = (&space.axes[axis].levels, self.best[axis]);
        self.tried(axis).filter(move |&level| {
            level.abs_diff(best) <= 1 || (levels[level].place - levels[best].place).abs() <= STRIDE
        })
    }

    fn tried(&self, axis: usize) -> Range<usize> {
        let visits = &self.visits[axis];
        let is_tried = |count: &usize| *count > 0;
        visits.iter().position(is_tried).unwrap_or(0)..visits.iter().rposition(is_tried).map_or(0, |last| last + 1)
    }

    /// For each axis, the running sums of its levels' odds.
    fn odds(&self, space: &Space) -> Vec<Vec<f64>> {
        let of_axis = |axis: usize| {
            let levels = &space.axes[axis].levels;
            let log_odds = |level: usize| {
                let distance = (levels[level].place - levels[self.best[axis]].place) / REACH;
                let lead = self.posteriors.last().map_or(0.0, |(_, top)| {
                    let mean_at = |point| top.mean_at(&self.basis, point);
                    (mean_at(&moved(&self.best, axis, level)) - mean_at(&self.best)) / (TOLERANCE * top.noise)
                });
                // A level stands for the stretch of the range that is nearest to it.
                let width = levels[(level + 1).min(levels.len() - 1)].place - levels[level.saturating_sub(1)].place;
                lead.min(0.0) - (distance * distance).ln_1p() + width.ln()
            };
            let running_sum = |sum: &mut f64, level| {
                *sum += f64::exp(log_odds(level));
                Some(*sum)
            };
            (0..levels.len()).scan(0.0, running_sum).collect()
        };
        (0..space.axes.len()).map(of_axis).collect()
    }

    /// On the highest rung.
    fn gain(&self, from: &Point, to: &Point) -> Gain {
        self.top().gain(&self.basis, from, to)
    }

    fn top(&self) -> &Posterior {
        &self.posteriors.last().expect("the first round is always played").1
    }

    /// What the model expects the best point to lose if `axis` goes back to its start.
    pub fn expected_gain(&self, space: &Space, axis: usize) -> f64 {
        self.gain(&moved(&self.best, axis, space.axes[axis].origin), &self.best).mean
    }

    /// The same in deviations of the noise.
    pub fn weight_of(&self, space: &Space, axis: usize) -> f64 {
        self.expected_gain(space, axis) / self.top().noise
    }

    pub fn profiles(&self, space: &Space, axis: usize) -> Vec<Profile> {
        let at = |level| moved(&self.best, axis, level);
        let start = at(space.axes[axis].origin);
        let profile = |(budget, posterior): &(Budget, Posterior)| Profile {
            budget: *budget,
            gains: self.tried(axis).map(|level| (level, posterior.gain(&self.basis, &start, &at(level)))).collect(),
        };
        self.posteriors.iter().map(profile).collect()
    }
}

/// The rung of each block, longest first. Each rung has twice the blocks of the one above, in half the time.
fn rungs_of_round(in_use: Range<usize>, copies: usize) -> Vec<usize> {
    in_use.rev().enumerate().flat_map(|(depth, rung)| std::iter::repeat_n(rung, copies << depth)).collect()
}

/// A Latin hypercube: on each axis, the block has one level from each eighth of the odds.
fn draw_block(odds: &[Vec<f64>], random: &mut Random) -> Vec<Point> {
    let mut points = vec![Point::new(); BLOCK];
    for sums in odds {
        let mut strata = Vec::from_iter(0..BLOCK);
        for point in &mut points {
            let stratum = strata.swap_remove(random.below(strata.len()));
            let drawn = (stratum as f64 + random.unit()) / BLOCK as f64 * sums[sums.len() - 1];
            point.push(sums.partition_point(|&sum| sum < drawn));
        }
    }
    points
}
