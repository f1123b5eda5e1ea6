//! The rounds of a race: the chains breed, anneal and are ranked, and the worst drop out.
use super::chain::Chain;
use super::energy::Landscape;
use super::harvest::Harvest;
use super::pace::{millions, replays};
use super::patchwork::{self, Patches};
use super::step::Stepper;
use super::{cross, migration, rank};
use crate::game::Score;
use crate::game::kernel::SizeClass;
use crate::search::Problem;
use crate::search::workers::{Worker, Workers};
use std::ops::RangeInclusive;

/// The replays that a chain gets in a row on a contest board, between looks at the clock and cuts into patches.
const VISIT: f64 = 100.0;
/// The rounds at a million replays, and the most. They grow with the budget, since each is a generation of children.
const ROUNDS: RangeInclusive<f64> = 80.0..=400.0;
const ROUNDS_GROWTH: f64 = 0.4;
/// With fewer replays a round for each worker, ranking and breeding would take most of the time.
const FEWEST_REPLAYS_A_ROUND: f64 = 100.0;
/// Above 1, the early rounds drop fewer chains and the late ones more.
const LATE_DROPPING: f64 = 1.5;

/// What the chains of a stage come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Nothing,
    Archive,
}

/// One cooling of a set of chains.
pub struct Stage<'a, C: SizeClass> {
    pub land: &'a Landscape<'a, C>,
    /// Of the whole budget.
    pub share: f64,
    pub rounds: usize,
    /// Where the temperature starts, from 0 for `hot` to 1 for `cold`.
    pub cooled: f64,
    pub children: f64,
    pub origin: Origin,
    /// The score that ends the stage early.
    pub enough: Score,
}

impl<'a, C: SizeClass> Stage<'a, C> {
    pub fn new(land: &'a Landscape<'a, C>, workers: &Workers, share: f64, cooled: f64) -> Stage<'a, C> {
        let params = land.problem.params;
        let suited = ROUNDS.start() * libm::pow(millions(land.problem, workers, share).max(1.0), ROUNDS_GROWTH);
        let suited = suited.min(*ROUNDS.end()).min(affordable_rounds(land.problem, workers, share));
        let rounds = params.rounds.unwrap_or((suited * params.round_scale).max(2.0)) as usize;
        Stage { land, share, rounds, cooled, children: params.children, origin: Origin::Nothing, enough: Score::MAX }
    }

    /// The best game of every chain goes to `harvest`.
    pub fn run(&self, workers: &mut Workers, mut chains: Vec<Chain<C>>, harvest: &mut Harvest<C>) {
        let land = self.land;
        let count = chains.len() as f64;
        let finalists = land.problem.params.finalists.max(workers.count() as f64).min(count);
        for round in 0..self.rounds {
            if workers.is_done() || chains.is_empty() || workers.best().score >= self.enough {
                break;
            }
            if round > 0 {
                match &land.window {
                    Some(window) => window.reframe(land, &mut chains, &mut workers.leader().random),
                    None => migration::exchange(land, workers, &mut chains, self.origin == Origin::Nothing),
                }
                let children = cross::breed(land, workers, &chains, self.children);
                // A stage may value games otherwise than the one before, and its last patches must not go unused.
                let needed_now = round == 1 || round == self.rounds - 1;
                let patchworks = patchwork::breed(land, workers, &mut harvest.patches, &chains, needed_now);
                chains.extend(children.into_iter().chain(patchworks));
            }

            let progress = round as f64 / (self.rounds - 1) as f64;
            let cooled = self.cooled + (1.0 - self.cooled) * progress;
            let mut hands: Vec<Vec<_>> = (0..workers.count()).map(|_| Vec::new()).collect();
            chains.iter_mut().enumerate().for_each(|(rank, chain)| hands[rank % workers.count()].push(chain));
            let share = self.share / self.rounds as f64;
            let mut patches = harvest.patches.iter_mut();
            let hands = hands.into_iter().map(|hand| (hand, patches.next())).collect();
            workers.run(share, hands, |worker, (hand, patches)| anneal_in_turn(land, worker, hand, patches, cooled));

            rank::rank(land, workers, &mut chains);
            let staying = count * libm::pow(finalists / count, libm::pow(progress, LATE_DROPPING));
            chains.drain(chains.len().min(staying.round() as usize)..).for_each(|chain| harvest.add(&chain));
        }
        chains.iter().for_each(|chain| harvest.add(chain));
    }
}

/// The most rounds that `share` of the budget is worth. A cooling has a first and a last one.
pub fn affordable_rounds(problem: &Problem, workers: &Workers, share: f64) -> f64 {
    (replays(problem, workers, share) / FEWEST_REPLAYS_A_ROUND).max(2.0)
}

fn anneal_in_turn<C: SizeClass>(
    land: &Landscape<C>,
    worker: &mut Worker,
    mut hand: Vec<&mut Chain<C>>,
    mut patches: Option<&mut Patches>,
    cooled: f64,
) {
    let mut stepper = Stepper::new(land, cooled);
    let replays = (VISIT / land.problem.size().max(1.0)).ceil() as u64;
    hand.iter_mut().for_each(|chain| chain.peak = chain.smoothed());
    for visit in (0..hand.len()).cycle() {
        if worker.must_pause() {
            break;
        }
        let chain = &mut *hand[visit];
        stepper.anneal(chain, worker.affordable(replays), worker);
        chain.peak = chain.peak.max(chain.smoothed());
        if let Some(patches) = &mut patches {
            patches.add(land, chain);
        }
    }
    hand.iter_mut().for_each(|chain| chain.fitness = chain.peak);
}
