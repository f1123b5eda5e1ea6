//! Tuning: explore to find good values, confirm what each gains, choose the file, and check it.
//!
//! Each phase has runs of its own, so no figure that is reported has had a part in choosing what it measures.
mod allocation;
mod ascent;
mod axis;
mod basis;
mod check;
mod confirm;
mod evaluator;
mod explore;
mod fidelity;
mod model;
mod search_evaluator;
mod space;
#[cfg(test)]
mod tests;

use super::LabError;
use crate::search::{Method, Settings};
use crate::statistics::{Difference, Verdict};
pub use allocation::{Allocation, PilotEstimate, Scenario, Shortfall};
pub use axis::{Axis, Range};
use basis::Basis;
use check::{Check, Comparison};
use evaluator::Evaluator;
pub use evaluator::Phase;
use explore::Exploration;
pub use explore::Profile;
pub use fidelity::length;
pub use search_evaluator::{Boards, Limit, SearchEvaluator};
pub use space::{Constraints, Space};

pub struct Effect<'a> {
    pub axis: &'a Axis,
    /// The best value that the exploration found.
    pub value: f64,
    /// What it gains over the start, at each of the allocation's confirming budgets. Empty if it is the start.
    pub gains: Vec<Difference>,
    /// If the result has this value in place of the start: what it would lose without it, by the check.
    pub ablation: Option<Difference>,
    pub profiles: Vec<Profile>,
}

impl Effect<'_> {
    /// The figure that the user is given. A mean over other changes would not be true of the file.
    pub fn reported(&self) -> Option<Difference> {
        self.ablation.or(self.gains.first().copied())
    }

    pub fn is_adopted(&self) -> bool {
        self.ablation.is_some()
    }

    fn gain(&self) -> f64 {
        self.gains.first().map_or(0.0, |gain| gain.mean)
    }

    fn is_significant(&self) -> bool {
        self.gains.first().is_some_and(|gain| gain.verdict == Verdict::Better)
    }
}

/// Which values the file gets.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// No change was worth playing.
    NothingProposed,
    /// The changes were not ahead of the start.
    NotConfirmed,
    /// The start, with these axes at their best values.
    Changed(Vec<usize>),
    EarlierFile,
}

pub struct Tuned<'a> {
    pub method: Method,
    pub choice: Choice,
    /// Largest first.
    pub effects: Vec<Effect<'a>>,
    pub check: Option<Check>,
}

pub fn tune<'a>(allocation: &Allocation<'a>, evaluator: &mut dyn Evaluator) -> Result<Tuned<'a>, LabError> {
    let Scenario { space, earlier, .. } = allocation.scenario;
    let basis = Basis::of(space);
    let found = Exploration::run(allocation, &basis, evaluator)?;
    let gains = confirm::effects(allocation, &found, evaluator)?;
    let effect = |(index, gains)| {
        let (value, profiles) = (found.best_value(index), found.profiles(index));
        Effect { axis: &space.axes[index], value, gains, ablation: None, profiles }
    };
    let mut effects: Vec<Effect> = gains.into_iter().enumerate().map(effect).collect();
    let (method, choice) = choose(allocation, &found, &effects, evaluator)?;

    let start = &space.start;
    let defaults = &Method { settings: Settings::default(), ..start.clone() };
    let auto = &Method { kernel: start.kernel, ..Method::default() };
    let earlier = earlier.filter(|earlier| ![&method, start, defaults].contains(earlier));
    let changed = if let Choice::Changed(axes) = &choice { axes.as_slice() } else { &[] };
    let without = |axis| space.method_with(&found.incumbent, changed.iter().copied().filter(|other| other != axis));
    let ablations = Vec::from_iter(changed.iter().map(without));
    let candidates = [&method, start, defaults, auto].into_iter().chain(&ablations).chain(earlier);
    let check = Comparison::play(Phase::Check, candidates, allocation, evaluator)?.map(|comparison| {
        let against = |other: &Method| comparison.difference(&method, other);
        changed.iter().zip(&ablations).for_each(|(&axis, ablation)| effects[axis].ablation = Some(against(ablation)));
        Check {
            boards: comparison.boards,
            against_start: against(start),
            against_defaults: against(defaults),
            start_against_defaults: (start != defaults).then(|| comparison.difference(start, defaults)),
            against_auto: (auto != defaults).then(|| against(auto)),
            against_earlier_file: earlier.map(against),
        }
    });
    let reported = |effect: &Effect| effect.reported().map_or(0.0, |gain| gain.mean);
    effects.sort_by(|a, b| reported(b).total_cmp(&reported(a)));
    Ok(Tuned { method, choice, effects, check })
}

/// Plays the proposals against the start and the earlier file, which stays if it is admitted and not behind.
fn choose(
    allocation: &Allocation,
    found: &Exploration,
    effects: &[Effect],
    evaluator: &mut dyn Evaluator,
) -> Result<(Method, Choice), LabError> {
    let Scenario { situation, space, earlier, .. } = allocation.scenario;
    let earlier = earlier.filter(|earlier| space.admits(earlier, situation));
    let start = &space.start;
    let any_significant = effects.iter().any(Effect::is_significant);
    let mut proposals = proposals(space, found, effects, any_significant);
    let methods = Vec::from_iter(proposals.iter().map(|axes| space.method_with(&found.incumbent, axes.clone())));
    let candidates = std::iter::once(start).chain(&methods).chain(earlier);
    let Some(comparison) = Comparison::play(Phase::Choose, candidates, allocation, evaluator)? else {
        return Ok((start.clone(), Choice::NothingProposed));
    };
    let beats = |own, other| comparison.difference(own, other).verdict == Verdict::Better;
    let best = methods.iter().position(|method| beats(method, &methods[0])).unwrap_or(0);
    let proposal = &methods[best];
    let over_start = comparison.difference(proposal, start);
    let holds = if any_significant { over_start.mean > 0.0 } else { over_start.verdict == Verdict::Better };
    let (method, choice) = match proposals.swap_remove(best) {
        axes if axes.is_empty() => (start, Choice::NothingProposed),
        axes if holds => (proposal, Choice::Changed(axes)),
        _ => (start, Choice::NotConfirmed),
    };
    let stays = |&file: &&Method| file != start && file != method && comparison.difference(method, file).mean <= 0.0;
    Ok(earlier.filter(stays).map_or((method.clone(), choice), |earlier| (earlier.clone(), Choice::EarlierFile)))
}

/// The sets of axes whose changes are played as a whole. A later one must be clearly ahead of the first.
fn proposals(space: &Space, found: &Exploration, effects: &[Effect], any_significant: bool) -> Vec<Vec<usize>> {
    // A default yields only to a significant gain. For a value that was set, the model has an equal say: while other
    // bad values are in place, correcting this one may measure as a loss. If no gain is significant, all of them get
    // one chance together, and then their joint gain must be.
    let is_supported = |&index: &usize| {
        let effect = &effects[index];
        match space.start.settings.get(effect.axis.name()) {
            _ if effect.is_significant() => true,
            Some(_) => effect.gain() + found.expected_gain(index) > 0.0,
            None => effect.gain() > 0.0 && !any_significant,
        }
    };
    let changed = Vec::from_iter((0..effects.len()).filter(|&index| !effects[index].gains.is_empty()));
    let supported = Vec::from_iter(changed.iter().copied().filter(is_supported));
    // A clear gain may need a change that shows none itself. However pairs interact, the effects add up to the gain of all.
    let whole_may_win = any_significant && effects.iter().map(Effect::gain).sum::<f64>() > 0.0;
    if whole_may_win { vec![supported, changed] } else { vec![supported] }
}
