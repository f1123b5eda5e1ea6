//! The worth of an ending to a search that climbs. The clearing bonus is a cliff that would freeze it, and a deduction
//! is too steep far from its foot, so a slope stands in for both.
use super::Problem;
use crate::game::{Colour, Score};

/// What the tiles left at the end are worth.
#[derive(Clone, Copy, Default)]
pub struct Ending {
    pub points: Score,
    pub smoothed: f64,
}

#[derive(Clone, Copy)]
pub struct Smoothing<'a> {
    pub problem: &'a Problem<'a>,
    cleared_gain: f64,
    deduction_weight: f64,
    leftover_cost: f64,
}

impl<'a> Smoothing<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Smoothing<'a> {
        let params = problem.params;
        Smoothing {
            problem,
            cleared_gain: params.cleared_gain * problem.unit(),
            // With no group to gather, the deduction is the whole aim and is not smoothed away.
            deduction_weight: if problem.main(0).is_some() { params.deduction_weight } else { 1.0 },
            // Without a limit, a tile left costs its whole penalty.
            leftover_cost: match params.leftover_cost {
                f64::INFINITY => problem.scoring.penalty.0 as f64,
                cost => cost * problem.open_unit(),
            },
        }
    }

    /// Every ending is worth its points.
    pub fn none(problem: &'a Problem<'a>) -> Smoothing<'a> {
        let leftover_cost = problem.scoring.penalty.0 as f64;
        Smoothing { problem, cleared_gain: f64::INFINITY, deduction_weight: 1.0, leftover_cost }
    }

    /// The ending with `left` tiles, of which `left_of` counts each colour's.
    #[inline(always)]
    pub fn ending(&self, left: usize, left_of: impl Fn(Colour) -> usize) -> Ending {
        let Problem { scoring, rules, .. } = self.problem;
        let deduction = scoring.deduction(left, left_of);
        let bonus = scoring.bonus(left);
        let penalty = scoring.penalty.0;
        let cliff = if left == 0 { rules.clear_bonus } else { 0 };
        let smoothed = (if left == 0 { cliff + penalty } else { 0 } as f64).min(self.cleared_gain)
            - self.deduction_weight * (deduction + cliff - bonus) as f64
            - self.leftover_cost * left as f64;
        Ending { points: bonus - deduction - penalty * left as Score, smoothed }
    }
}
