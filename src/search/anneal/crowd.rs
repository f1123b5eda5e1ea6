//! How many chains race.
use super::pace::millions;
use super::patchwork;
use super::turn::Turn;
use crate::game::kernel::SizeClass;
use crate::search::Problem;
use crate::search::workers::Workers;

/// A race has `crowd` chains at a million replays, and more by this power of them.
const CROWD_GROWTH: f64 = 0.7;
/// Where gathering a colour may fail, even the shortest race gains by a choice of starts. It has the chains of this
/// many millions.
const SHORT_RACE: f64 = 0.03;
/// Patchwork makes use of chains that would not win alone, so a race with it has this many times as many.
const PATCHWORK_CROWD: f64 = 2.5;
/// On a board of more than this many contest boards, any one chain gathers its colour, so fewer are needed.
const ROOMY: f64 = 2.0;
const CHAIN_MEMORY: usize = 96 << 20;

/// How many chains suit `share` of the budget.
pub fn chain_count<C: SizeClass>(problem: &Problem, workers: &Workers, share: f64) -> usize {
    let crowd = problem.params.crowd * if patchwork::is_used(problem, workers) { PATCHWORK_CROWD } else { 1.0 };
    let gathering_may_fail = problem.main(0).is_some() && problem.size() <= ROOMY;
    let length = millions(problem, workers, share).max(if gathering_may_fail { SHORT_RACE } else { 0.0 });
    let suited = crowd * libm::pow(length, CROWD_GROWTH) / (problem.size() / ROOMY).max(1.0);
    (problem.params.chains.unwrap_or(suited) as usize).max(workers.count()).min(fitting_chains::<C>(problem))
}

/// A chain keeps room for about as many turns as a game can have.
pub fn fitting_chains<C: SizeClass>(problem: &Problem) -> usize {
    let chain_bytes = size_of::<Turn<C>>() * (problem.board.tiles() / problem.rules.min_group + 1);
    (problem.memory_for(CHAIN_MEMORY) / chain_bytes).max(1)
}
