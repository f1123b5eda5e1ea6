//! The best score over the course of a run, and its mean over many runs.
use crate::game::Merit;
use crate::search::{Budget, Effort};
use crate::statistics::{Difference, mean};
use serde::{Deserialize, Serialize};

/// A trace keeps a gain only if the next one comes later by this factor.
const RESOLUTION: f64 = 1.03;
/// A curve has this many points, over the last three powers of ten of its runs.
const POINTS: u32 = 40;
const SPAN: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    #[serde(flatten)]
    pub effort: Effort,
    #[serde(rename = "score")]
    pub merit: Merit,
}

/// The gains of one run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Trace(pub Vec<Sample>);

impl Trace {
    pub fn add(&mut self, sample: Sample) {
        if let [.., before, last] = &mut self.0[..]
            && sample.effort.seconds < before.effort.seconds * RESOLUTION
        {
            *last = sample;
        } else {
            self.0.push(sample);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// How far a search has come, in the unit of its budget.
pub fn progress_of(effort: Effort, budget: Budget) -> f64 {
    if matches!(budget, Budget::Playouts(_)) { effort.playouts as f64 } else { effort.seconds }
}

/// The mean best score, with its interval, from when every run has one up to `end`. Each of `units` holds the runs that
/// are averaged first, such as a board's.
pub fn mean_curve(units: &[Vec<&Trace>], budget: Budget, end: f64) -> Vec<(f64, Difference)> {
    let firsts = units.iter().flatten().filter_map(|trace| trace.0.first());
    let start = firsts.map(|first| progress_of(first.effort, budget)).fold(end / SPAN, f64::max);
    let point = |step: u32| {
        let at = start * (end / start).max(1.0).powf(f64::from(step) / f64::from(POINTS));
        // Rounding must not leave out a run's last gain.
        let at = if step == POINTS { end.max(start) } else { at };
        let latest = |trace: &&Trace| trace.0.iter().copied().rfind(|sample| progress_of(sample.effort, budget) <= at);
        let score = |trace| latest(trace).map_or(0.0, |sample| sample.merit.score as f64);
        let means = units.iter().map(|runs| mean(&Vec::from_iter(runs.iter().map(score))));
        (at, Difference::paired(&Vec::from_iter(means)))
    };
    (0..=POINTS).map(point).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_starts_when_every_run_has_a_score_and_holds_each_score_until_the_next() {
        let sample =
            |(seconds, score)| Sample { effort: Effort { seconds, playouts: 0 }, merit: Merit::of_score(score) };
        let traces = [[(0.1, 10), (5.0, 30)], [(1.0, 20), (100.0, 50)]].map(|gains| Trace(gains.map(sample).into()));
        let curve = mean_curve(&[vec![&traces[0]], vec![&traces[1]]], Budget::Once, 100.0);
        let points = [0, 20, 40].map(|step| (curve[step].0.round(), curve[step].1.mean));
        assert_eq!(points, [(1.0, 15.0), (10.0, 25.0), (100.0, 40.0)]);
    }
}
