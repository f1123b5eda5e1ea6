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
mod ladder;
mod model;
mod searches;
mod space;
#[cfg(test)]
mod tests;

use super::LabError;
use crate::search::{Method, Settings};
use crate::statistics::{Difference, Verdict};
pub use allocation::{Allocation, PilotEstimate, Task};
pub use axis::{Axis, Range};
pub use check::Check;
use check::Standings;
use evaluator::Evaluator;
pub use evaluator::Phase;
use explore::Exploration;
pub use explore::Profile;
pub use searches::{Allowance, Boards, Searches};
pub use space::{Constraints, Space};

pub struct Effect<'a> {
    pub axis: &'a Axis,
    /// The best value that the exploration found.
    pub value: f64,
    /// What it gains over the start, at each of the allocation's confirming budgets. Empty if it is the start.
    pub gains: Vec<Difference>,
    /// If the result has this value in place of the start: what it would lose without it, by the check.
    pub in_file: Option<Difference>,
    pub profiles: Vec<Profile>,
}

impl Effect<'_> {
    /// The figure that the user is given. A mean over other changes would not be true of the file.
    pub fn reported(&self) -> Option<Difference> {
        self.in_file.or(self.gains.first().copied())
    }

    pub fn is_adopted(&self) -> bool {
        self.in_file.is_some()
    }

    fn gain(&self) -> f64 {
        self.gains.first().map_or(0.0, |gain| gain.mean)
    }

    fn is_clear(&self) -> bool {
        self.gains.first().is_some_and(|gain| gain.verdict == Verdict::Better)
    }
}

/// Which values the file gets.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// No change was worth playing.
    NothingProposed,
    /// The changes were not ahead of the start.
    NotBorneOut,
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

/// The parameter file that a tuning will replace.
pub struct EarlierFile {
    pub method: Method,
    /// Whether its values may stay.
    pub meets_constraints: bool,
}

/// `unseen` is the number of boards that are kept for the check, unless they are generated.
pub fn tune<'a>(
    space: &'a Space,
    allocation: &Allocation,
    seed: u64,
    unseen: Option<usize>,
    earlier: Option<&EarlierFile>,
    evaluator: &mut impl Evaluator,
) -> Result<Tuned<'a>, LabError> {
    let found = Exploration::run(space, allocation, seed, evaluator)?;
    let gains = confirm::effects(space, allocation, &found, seed, evaluator)?;
    let effect = |(index, (axis, gains)): (usize, (&'a Axis, _))| Effect {
        axis,
        value: axis.levels[found.best[index]].value,
        gains,
        in_file: None,
        profiles: found.profiles(space, index),
    };
    let mut effects: Vec<Effect> = space.axes.iter().zip(gains).enumerate().map(effect).collect();

    let rival = earlier.filter(|earlier| earlier.meets_constraints).map(|earlier| &earlier.method);
    let (method, choice) = choose(space, allocation, &found, &effects, rival, evaluator)?;

    let start = &space.start;
    let defaults = &Method { settings: Settings::default(), ..start.clone() };
    let auto = &Method { kernel: start.kernel, ..Method::default() };
    let earlier =
        earlier.map(|earlier| &earlier.method).filter(|earlier| ![&method, start, defaults].contains(earlier));
    let changed = if let Choice::Changed(axes) = &choice { axes.as_slice() } else { &[] };
    let without =
        |&axis: &usize| space.method_with(&found.best, changed.iter().copied().filter(|&other| other != axis));
    let ablations = Vec::from_iter(changed.iter().map(without));
    let contenders = [&method, start, defaults, auto].into_iter().chain(&ablations).chain(earlier);
    let check = Standings::play(Phase::Check, contenders, allocation, unseen, evaluator)?.map(|standings| {
        let lead = |other: &Method| standings.lead(&method, other);
        changed.iter().zip(&ablations).for_each(|(&axis, ablation)| effects[axis].in_file = Some(lead(ablation)));
        Check {
            boards: standings.boards,
            against_start: lead(start),
            against_defaults: lead(defaults),
            start_against_defaults: (start != defaults).then(|| standings.lead(start, defaults)),
            against_auto: (auto != defaults).then(|| lead(auto)),
            against_earlier_file: earlier.map(lead),
        }
    });
    let reported = |effect: &Effect| effect.reported().map_or(0.0, |gain| gain.mean);
    effects.sort_by(|a, b| reported(b).total_cmp(&reported(a)));
    Ok(Tuned { method, choice, effects, check })
}

/// Plays the proposals against the start and the earlier file, which stays unless it is behind.
fn choose(
    space: &Space,
    allocation: &Allocation,
    found: &Exploration,
    effects: &[Effect],
    earlier: Option<&Method>,
    evaluator: &mut impl Evaluator,
) -> Result<(Method, Choice), LabError> {
    let start = &space.start;
    let any_is_clear = effects.iter().any(Effect::is_clear);
    let mut proposals = proposals(space, found, effects, any_is_clear);
    let methods = Vec::from_iter(proposals.iter().map(|axes| space.method_with(&found.best, axes.iter().copied())));
    let contenders = std::iter::once(start).chain(&methods).chain(earlier);
    let Some(standings) = Standings::play(Phase::Choose, contenders, allocation, None, evaluator)? else {
        return Ok((start.clone(), Choice::NothingProposed));
    };
    let beats = |own, other| standings.lead(own, other).verdict == Verdict::Better;
    let best = methods.iter().position(|method| beats(method, &methods[0])).unwrap_or(0);
    let proposal = &methods[best];
    let holds = if any_is_clear { standings.lead(proposal, start).mean > 0.0 } else { beats(proposal, start) };
    let (method, choice) = match proposals.swap_remove(best) {
        axes if axes.is_empty() => (start, Choice::NothingProposed),
        axes if holds => (proposal, Choice::Changed(axes)),
        _ => (start, Choice::NotBorneOut),
    };
    let stays =
        |&earlier: &&Method| earlier != start && earlier != method && standings.lead(method, earlier).mean <= 0.0;
    Ok(earlier.filter(stays).map_or((method.clone(), choice), |earlier| (earlier.clone(), Choice::EarlierFile)))
}

/// The sets of axes whose changes are played as a whole. A later one must be clearly ahead of the first.
fn proposals(space: &Space, found: &Exploration, effects: &[Effect], any_is_clear: bool) -> Vec<Vec<usize>> {
    // A default yields only to a clear gain. For a value that was set, the model has an equal say: while other bad values
    // are in place, mending this one may measure as a loss. If no gain is clear, all of them get one chance together,
    // and then their lead must be clear.
    let is_supported = |&index: &usize| {
        let effect = &effects[index];
        match space.start.settings.get(effect.axis.name()) {
            _ if effect.is_clear() => true,
            Some(_) => effect.gain() + found.expected_gain(space, index) > 0.0,
            None => effect.gain() > 0.0 && !any_is_clear,
        }
    };
    let changed = Vec::from_iter((0..effects.len()).filter(|&index| !effects[index].gains.is_empty()));
    let supported = Vec::from_iter(changed.iter().copied().filter(is_supported));
    // A clear gain may need a change that shows none itself. However pairs interact, the effects add up to the gain of all.
    let whole_may_win = any_is_clear && effects.iter().map(Effect::gain).sum::<f64>() > 0.0;
    if whole_may_win { vec![supported, changed] } else { vec![supported] }
}
