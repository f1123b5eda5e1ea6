//! The best point of a fitted posterior, found an axis at a time.
use super::basis::Basis;
use super::model::Posterior;
use super::space::Point;

/// A gain is safe as far as it exceeds this many of its own deviations.
const CAUTION: f64 = 1.0;
const MOST_SWEEPS: usize = 5;

pub struct CoordinateAscent<'a> {
    pub posterior: &'a Posterior,
    pub basis: &'a Basis,
    /// The point over which gains are measured.
    pub baseline: &'a Point,
    /// By axis, the levels that may be taken.
    pub levels: &'a [Vec<usize>],
}

impl CoordinateAscent<'_> {
    /// The point with the largest gain, however doubtful.
    pub fn maximum(&self) -> Point {
        self.from(self.baseline.clone(), 0.0).0
    }

    /// The point with the largest safe gain. A tie goes to the first start.
    pub fn best_lower_bound_from(&self, starts: [Point; 2]) -> Point {
        let [first, second] = starts.map(|start| self.from(start, CAUTION));
        if second.1 > first.1 { second.0 } else { first.0 }
    }

    /// Raises the gain less `caution` deviations, and returns that too.
    fn from(&self, mut point: Point, caution: f64) -> (Point, f64) {
        let CoordinateAscent { posterior, basis, baseline, levels } = *self;
        let worth = |point: &Point| {
            let gain = posterior.gain(basis, baseline, point);
            gain.mean - caution * gain.deviation
        };
        let baseline_mean = posterior.mean_at(basis, baseline);
        let mut highest = worth(&point);
        for _ in 0..MOST_SWEEPS {
            let before = highest;
            for (axis, levels) in levels.iter().enumerate() {
                let mut next = point.clone();
                for &level in levels {
                    next[axis] = level;
                    // The mean is far cheaper than the deviation, and rules most levels out.
                    if posterior.mean_at(basis, &next) - baseline_mean > highest && worth(&next) > highest {
                        (point[axis], highest) = (level, worth(&next));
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
