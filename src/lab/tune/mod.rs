//! Tuning: explore to find good values, confirm what each gains, and check those that hold up as a whole.
//!
//! Each phase has runs of its own, so no figure that is reported has had a part in choosing what it measures.
mod arena;
mod axis;
mod basis;
mod check;
mod climb;
mod confirm;
mod explore;
mod ladder;
mod model;
mod plan;
mod searches;
mod space;
#[cfg(test)]
mod tests;

use super::LabError;
use super::statistics::{Difference, Verdict};
use crate::search::Method;
use arena::Arena;
pub use arena::Phase;
pub use axis::{Axis, Range};
pub use check::Check;
use check::Standings;
use explore::Exploration;
pub use explore::Profile;
pub use plan::{Forecast, Plan, Task};
pub use searches::{Allowance, Boards, Searches};
pub use space::{Space, Wishes};

pub struct Effect<'a> {
    pub axis: &'a Axis,
    /// The best value that the exploration found.
    pub value: f64,
    /// What it gains over the start, at each of the plan's confirming budgets. Empty if it is the start.
    pub gains: Vec<Difference>,
    /// Whether the result has this value in place of the start.
    pub is_adopted: bool,
    pub profiles: Vec<Profile>,
}

impl Effect<'_> {
    pub fn gain(&self) -> f64 {
        self.gains.first().map_or(0.0, |gain| gain.mean)
    }

    fn is_clear(&self) -> bool {
        self.gains.first().is_some_and(|gain| gain.verdict == Verdict::Better)
    }
}

pub struct Tuned<'a> {
    pub method: Method,
    /// Largest first.
    pub effects: Vec<Effect<'a>>,
    /// How many changes went to the check.
    pub proposed: usize,
    pub check: Option<Check>,
}

/// `unseen` is the number of boards that are kept for the check, unless they are generated.
pub fn tune<'a>(
    space: &'a Space,
    plan: &Plan,
    seed: u64,
    unseen: Option<usize>,
    arena: &mut impl Arena,
) -> Result<Tuned<'a>, LabError> {
    let found = Exploration::run(space, plan, seed, arena)?;
    let gains = confirm::effects(space, plan, &found, seed, arena)?;
    let effect = |(index, (axis, gains)): (usize, (&'a Axis, _))| Effect {
        axis,
        value: axis.levels[found.best[index]].value,
        gains,
        is_adopted: false,
        profiles: found.profiles(space, index),
    };
    let mut effects: Vec<Effect> = space.axes.iter().zip(gains).enumerate().map(effect).collect();

    let any_is_clear = effects.iter().any(Effect::is_clear);
    let mut proposals = proposals(space, &found, &effects);
    let methods = Vec::from_iter(proposals.iter().map(|axes| space.method_with(&found.best, axes.iter().copied())));
    let standings = Standings::play(&space.start, &methods, plan, unseen, arena)?;
    let beats_first = |method: &Method| {
        standings.as_ref().is_some_and(|standings| standings.lead(method, &methods[0]).verdict == Verdict::Better)
    };
    let chosen = methods.iter().position(beats_first).unwrap_or(0);
    let (proposed, proposal) = (proposals.swap_remove(chosen), &methods[chosen]);
    let check = standings.map(|standings| standings.check_of(proposal));
    let lead = check.as_ref().map(|check| check.against_start);
    let holds = lead.is_some_and(|lead| if any_is_clear { lead.mean > 0.0 } else { lead.verdict == Verdict::Better });
    proposed.iter().for_each(|&index| effects[index].is_adopted = holds);
    effects.sort_by(|a, b| b.gain().total_cmp(&a.gain()));
    Ok(Tuned { method: if holds { proposal } else { &space.start }.clone(), effects, proposed: proposed.len(), check })
}

/// The sets of axes whose changes go to the check. A later one must be clearly ahead of the first.
fn proposals(space: &Space, found: &Exploration, effects: &[Effect]) -> Vec<Vec<usize>> {
    // A default yields only to a clear gain. For a value that was set, the model has an equal say: while other bad values
    // are in place, mending this one may measure as a loss. If no gain is clear, all of them get one chance together,
    // and then it is the check that must be clear.
    let any_is_clear = effects.iter().any(Effect::is_clear);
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
