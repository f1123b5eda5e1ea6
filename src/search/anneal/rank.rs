//! The order of a race: by fitness, less a charge for being like a fitter chain.
//!
//! Children take after their parents. By fitness alone, one family would fill the race within a few rounds.
use super::chain::Chain;
use super::energy::Landscape;
use crate::game::kernel::{Level, SizeClass, in_kernel};
use crate::search::workers::Workers;
use std::cmp::Reverse;

/// Fewer chains are compared sooner than the workers wake.
const SHARED_FROM: usize = 200;

/// The charge for a plan whose outline differs from another's by `distance` tiles.
pub fn likeness_cost<C: SizeClass>(land: &Landscape<C>, distance: usize) -> f64 {
    let params = land.problem.params;
    let size = land.problem.size();
    params.likeness_cost * land.unit * (1.0 - distance as f64 / (params.likeness_reach * size)).max(0.0)
}

/// Sorts `chains`, best first. Comparing all pairs is the costly part, so the workers share it.
pub fn rank<C: SizeClass>(land: &Landscape<C>, workers: &mut Workers, chains: &mut [Chain<C>]) {
    sort_by_fitness(chains);
    let outlines: Vec<C> = chains.iter().map(|chain| *chain.outline()).collect();
    let stride = if chains.len() < SHARED_FROM { 1 } else { workers.count() };
    let distances = match stride {
        1 => vec![distances_to_fitter(land.problem.level, &outlines, 0, 1)],
        _ => workers.prepare(|worker| distances_to_fitter(land.problem.level, &outlines, worker.index, stride)),
    };
    for (place, chain) in chains.iter_mut().enumerate() {
        chain.fitness -= likeness_cost(land, distances[place % stride][place / stride]);
    }
    sort_by_fitness(chains);
}

/// For every `stride`th outline from the `first`, the distance to the nearest before it.
fn distances_to_fitter<C: SizeClass>(level: Level, outlines: &[C], first: usize, stride: usize) -> Vec<usize> {
    let mut distances = Vec::new();
    in_kernel!(level, C, |_kernel| {
        for place in (first..outlines.len()).step_by(stride) {
            let mut nearest = usize::MAX;
            for fitter in &outlines[..place] {
                nearest = nearest.min(fitter.xor(&outlines[place]).len());
            }
            distances.push(nearest);
        }
    });
    distances
}

/// Sorting by a key of one type, the sort is compiled once and not for every size class.
fn sort_by_fitness<C>(chains: &mut [Chain<C>]) {
    chains.sort_by_cached_key(|chain| {
        // The bits of negative numbers count backwards.
        let bits = chain.fitness.to_bits();
        Reverse(if chain.fitness.is_sign_negative() { !bits } else { bits | 1 << 63 })
    });
}
