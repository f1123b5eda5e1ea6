//! The best point of a fitted posterior, found an axis at a time.
use super::model::Posterior;
use super::space::Point;

/// A gain's lower confidence bound lies this many standard deviations below its mean.
const BOUND_DEVIATIONS: f64 = 1.0;
const MOST_SWEEPS: usize = 5;

pub struct CoordinateAscent<'a> {
    pub posterior: &'a Posterior<'a>,
    /// The point over which gains are measured.
    pub baseline: &'a Point,
    /// By axis, the levels that may be taken.
    pub levels: &'a [Vec<usize>],
}

impl CoordinateAscent<'_> {
    /// The point with the largest mean gain.
    pub fn maximum(&self) -> Point {
        self.ascend(self.baseline.clone(), 0.0).0
    }

    /// The point with the largest lower confidence bound. A tie goes to the first start.
    pub fn best_lower_bound_from(&self, starts: [Point; 2]) -> Point {
        let [first, second] = starts.map(|start| self.ascend(start, BOUND_DEVIATIONS));
        if second.1 > first.1 { second.0 } else { first.0 }
    }

    /// Raises the mean gain less so many standard `deviations`, and returns that too.
    fn ascend(&self, mut point: Point, deviations: f64) -> (Point, f64) {
        let CoordinateAscent { posterior, baseline, levels } = *self;
        let objective = |point: &Point| {
            let gain = posterior.gain(baseline, point);
            gain.mean - deviations * gain.deviation
        };
        let baseline_mean = posterior.mean_at(baseline);
        let mut highest = objective(&point);
        for _ in 0..MOST_SWEEPS {
            let before = highest;
            for (axis, levels) in levels.iter().enumerate() {
                let mut next = point.clone();
                for &level in levels {
                    next[axis] = level;
                    // The mean is far cheaper than the deviation, and rules most levels out.
                    if posterior.mean_at(&next) - baseline_mean > highest && objective(&next) > highest {
                        (point[axis], highest) = (level, objective(&next));
                    }
                }
            }
            if highest == before {
                break;
            }
        }
        (point, highest)
    }
}
