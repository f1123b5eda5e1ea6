//! Which parameters are tuned.
use super::axis::{Axis, Range};
use crate::lab::LabError;
use crate::search::params::{DECLARED, Declared, Unset};
use crate::search::{Method, Situation};

/// What the user said about the parameters, besides where they start.
#[derive(Default)]
pub struct Constraints {
    pub only: Vec<&'static Declared>,
    pub fixed: Vec<&'static Declared>,
    pub ranges: Vec<Range>,
}

/// A level of each axis.
pub type Point = Vec<usize>;

pub struct Space {
    pub start: Method,
    pub axes: Vec<Axis>,
    constraints: Constraints,
}

impl Space {
    /// The parameters that are named, or else those that matter or are set; with any that have a range. Under a
    /// count, one that buys uncounted work must be named: it would win by making each run a thousand times slower.
    pub fn new(situation: Situation, constraints: Constraints) -> Result<Space, LabError> {
        let is_set = |declared: &Declared| situation.method.settings.get(declared.name).is_some();
        let range_of =
            |declared: &Declared| constraints.ranges.iter().rfind(|range| range.declared == declared).copied();
        let mut named = Vec::from_iter(constraints.ranges.iter().map(|range| range.declared));
        for &declared in &constraints.only {
            match declared.unset {
                Unset::FollowsBudget(steering) if !is_set(declared) && range_of(declared).is_none() => {
                    named.extend(steering_that_acts(situation, declared, steering)?);
                }
                _ => named.push(declared),
            }
        }
        if let Some(both) = named.iter().find(|declared| constraints.fixed.contains(declared)) {
            return Err(LabError::FixedAndTuned(both.name));
        }
        let is_usual = |declared: &Declared| {
            let is_fair = situation.budget.time().is_some() || !declared.is_uncounted;
            constraints.only.is_empty() && is_fair && (situation.matters(declared) || is_set(declared))
        };
        let wanted = DECLARED.iter().filter(|declared| named.contains(declared) || is_usual(declared));
        let ranges = wanted.filter(|declared| !constraints.fixed.contains(declared));
        let ranges: Vec<Range> = ranges.map(|declared| range_of(declared).unwrap_or(Range::whole(declared))).collect();

        let moved = moved(situation.method, ranges.iter().copied());
        let mut space = Space { start: situation.method.clone(), axes: Vec::new(), constraints };
        for range in ranges {
            match (Situation { method: &moved, ..situation }).idleness(range.declared) {
                Some(idle) if named.contains(&range.declared) => return Err(idle.into()),
                Some(_) => {}
                None => space.add(range, situation),
            }
        }
        if space.axes.is_empty() { Err(LabError::NothingToTune) } else { Ok(space) }
    }

    fn add(&mut self, range: Range, situation: Situation) {
        let value = situation.value_of(range.declared);
        let within = value.map(|value| value.clamp(range.low, range.high));
        if let Some(within) = within.filter(|_| within != value) {
            self.start.settings.put(range.declared, within);
        }
        self.axes.push(Axis::new(range, within, situation.default_of(range.declared)));
    }

    /// Whether `method` is the search of `start`, with every fixed value, and within every range that the user gave.
    pub fn admits(&self, method: &Method, start: Situation) -> bool {
        let situation = Situation { method, ..start };
        let is_within = |range: &Range| {
            situation.value_of(range.declared).is_some_and(|value| (range.low..=range.high).contains(&value))
        };
        *method == Method { settings: method.settings.clone(), ..start.method.clone() }
            && self.constraints.fixed.iter().all(|declared| situation.value_of(declared) == start.value_of(declared))
            && self.constraints.ranges.iter().all(is_within)
    }

    pub fn acts_in(&self, situation: Situation) -> bool {
        let method = &moved(&self.start, self.axes.iter().map(|axis| axis.range));
        self.axes.iter().all(|axis| Situation { method, ..situation }.idleness(axis.range.declared).is_none())
    }

    pub fn origin(&self) -> Point {
        self.axes.iter().map(|axis| axis.origin).collect()
    }

    pub fn method_at(&self, point: &Point) -> Method {
        self.method_with(point, 0..self.axes.len())
    }

    /// The start, with the axes that are `moved` at their levels of `point`.
    pub fn method_with(&self, point: &Point, moved: impl IntoIterator<Item = usize>) -> Method {
        let mut method = self.start.clone();
        for index in moved {
            let axis = &self.axes[index];
            method.settings.put(axis.range.declared, axis.levels[point[index]].value);
        }
        method
    }
}

/// Parameters are conditional: one can activate another, or take its place, once the tuner moves it.
fn moved(start: &Method, ranges: impl Iterator<Item = Range>) -> Method {
    let mut method = start.clone();
    ranges.for_each(|range| method.settings.put(range.declared, range.high));
    method
}

/// What is tuned in place of a parameter that follows the budget, so that it still does.
fn steering_that_acts(
    situation: Situation,
    declared: &'static Declared,
    steering: &[&str],
) -> Result<Vec<&'static Declared>, LabError> {
    if let Some(idle) = situation.idleness(declared) {
        return Err(idle.into());
    }
    let acts = |other: &&'static Declared| steering.contains(&other.name) && situation.idleness(other).is_none();
    let acting: Vec<_> = DECLARED.iter().filter(acts).collect();
    if acting.is_empty() { Err(LabError::NeedsRange(declared.name)) } else { Ok(acting) }
}
