//! Detects a lattice whose cells are parts of tiles. Whole tiles lie at random, while parts form a periodic pattern.
use crate::picture::lattice::{Side, Site};
use crate::picture::proposal::Proposal;
use std::collections::{BTreeMap, BTreeSet};

/// Critical values of the G statistic per degree of freedom: chance seldom reaches the first, and never the second.
const SIGNIFICANT: f64 = 4.0;
const BEYOND_DOUBT: f64 = 15.0;
/// On a large board even a slight pattern is significant. So a cell's phase must also share this much information, in
/// nats, with its colour or with whether its neighbour repeats it.
const ORDERED_COLOURS: f64 = 0.2;
const ORDERED_REPEATS: f64 = 0.05;
/// The parts of a plain tile are alike in this share of the tiles. A pointer may cover the rest.
const UNIFORM: f64 = 0.93;

pub fn is_oversegmented(proposal: &Proposal) -> bool {
    let colour_at = proposal.colour_at();
    // The G-test needs many tiles. But if a few are quartered, their columns come in pairs of one even height.
    let height = |column: i32| colour_at.keys().filter(|site| site.column == column).count();
    let heights = Vec::from_iter(proposal.span(|site| site.column).map(height));
    let are_paired = heights.chunks(2).all(|pair| matches!(pair, [a, b] if a == b && a % 2 == 0));
    // Where the cells are parts of tiles, every second or third line differs from the others.
    let is_periodic = |(side, period): (Side, i32)| {
        let phase = |site: &Site| (if side.is_vertical() { site.column } else { site.row }) % period;
        let colours: Vec<(i32, usize)> = colour_at.iter().map(|(site, &colour)| (phase(site), colour)).collect();
        let pairs = proposal.lattice.sites().filter(|site| proposal.lattice.has(site.next(side)));
        let pairs = pairs.map(|site| (phase(&site), colour_at.get(&site), colour_at.get(&site.next(side))));
        let repeats = Vec::from_iter(pairs.filter_map(|(phase, a, b)| a.or(b).map(|_| (phase, a == b))));
        let only_changes_at = |boundary: i32| {
            let within = || repeats.iter().filter(|(phase, _)| *phase != boundary);
            within().filter(|(_, is_alike)| *is_alike).count() as f64 >= UNIFORM * within().count() as f64
        };
        let critical_value = if (0..period).any(only_changes_at) { SIGNIFICANT } else { BEYOND_DOUBT };
        let never_changes = !repeats.is_empty() && repeats.iter().all(|(_, is_alike)| *is_alike);
        never_changes
            || are_dependent(&colours, ORDERED_COLOURS, SIGNIFICANT)
            || are_dependent(&repeats, ORDERED_REPEATS, critical_value)
    };
    let periods = [(Side::Right, 2), (Side::Right, 3), (Side::Bottom, 2), (Side::Bottom, 3)];
    are_paired && BTreeSet::from_iter(&heights).len() > 2 || periods.into_iter().any(is_periodic)
}

/// A G-test of independence, which also requires this much mutual `information`.
fn are_dependent<T: Ord + Copy>(pairs: &[(i32, T)], information: f64, critical_value: f64) -> bool {
    let (firsts, first_entropy) = entropy(pairs.iter().map(|pair| pair.0));
    let (seconds, second_entropy) = entropy(pairs.iter().map(|pair| pair.1));
    let mutual = first_entropy + second_entropy - entropy(pairs.iter()).1;
    let degrees_of_freedom = (firsts - 1.0) * (seconds - 1.0);
    mutual > information && 2.0 * pairs.len() as f64 * mutual > critical_value * (1.0 + degrees_of_freedom)
}

/// The number of distinct `items`, and their entropy.
fn entropy<T: Ord>(items: impl ExactSizeIterator<Item = T>) -> (f64, f64) {
    let (total, mut counts) = (items.len() as f64, BTreeMap::new());
    items.for_each(|item| *counts.entry(item).or_insert(0.0) += 1.0);
    (counts.len() as f64, counts.values().map(|count| -count / total * libm::log(count / total)).sum())
}
