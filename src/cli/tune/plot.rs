//! The score against each parameter, as the tuner's model has it.
use crate::lab::tune::{Axis, Effect, Profile};
use crate::view::plot::{self, Curve, Panel, Point};

/// A band of this many deviations holds 95%.
const BAND: f64 = 1.96;

fn curve(axis: &Axis, profile: &Profile, has_band: bool) -> Curve {
    let points = profile.gains.iter().map(|&(level, gain)| Point {
        x: axis.levels[level].coordinate,
        score: gain.mean,
        interval: has_band.then_some((gain.mean - BAND * gain.deviation, gain.mean + BAND * gain.deviation)),
    });
    Curve { label: profile.budget.to_string(), points: points.collect() }
}

pub fn svg(effects: &[Effect]) -> String {
    let panel = |Effect { axis, value, profiles, .. }: &Effect| Panel {
        title: axis.name().into(),
        curves: profiles.iter().rev().enumerate().map(|(rank, profile)| curve(axis, profile, rank == 0)).collect(),
        ticks: axis.levels.iter().map(|level| (level.coordinate, level.value.to_string())).collect(),
        mark: axis.range.coordinate_of(*value),
    };
    plot::panels(&Vec::from_iter(effects.iter().map(panel)), "gain over the start")
}
