//! The cells that are surely tiles: their clusters recur, and are shuffled with one another.
use super::appearance::{distance, vividness};
use super::cells::{Cells, Cluster};
use super::pile::Pile;
use crate::picture::lattice::{SIDES, Side, Site, groups};
use crate::picture::pixels::ranked;

/// So many recurring clusters are weighed, the largest first.
const WEIGHED: usize = 60;
/// So many cells of a cluster show whether it has outlines.
const SAMPLED: usize = 24;
/// Two clusters differ enough at this distance, and more is no better.
const CLEARLY_APART: f32 = 75.0;
/// A cluster is of tiles if one of its cells in so many lies between tiles.
const BETWEEN_ONE_IN: usize = 6;

/// The clusters that may be tiles. A plain backdrop has no outlines, and a frame has them one way only.
pub fn recurring(cells: &Cells) -> Vec<Cluster> {
    let by_size = ranked(cells.clusters.iter().enumerate().map(|(cluster, sites)| (cluster, -(sites.len() as f32))));
    let recurs = |&cluster: &Cluster| {
        let sites = &cells.clusters[cluster];
        let some = || sites.iter().step_by(sites.len().div_ceil(SAMPLED));
        sites.len() > 1 && 3 * some().filter(|&&site| cells.has_corner(site)).count() > some().count()
    };
    by_size.into_iter().map(|(cluster, _)| cluster).take(WEIGHED).filter(recurs).collect()
}

/// The two `clusters` that differ much, and meet most often from every side.
pub fn best_pair(cells: &Cells, clusters: &[Cluster]) -> Option<[Cluster; 2]> {
    let shuffling = |pair @ [a, b]: [Cluster; 2]| {
        let (own, other) = (&cells.clusters[a], &cells.clusters[b]);
        let meetings = |side| own.iter().filter(|site| cells.cluster(site.next(side)) == Some(b)).count() as f32;
        let [left, right, top, bottom] = SIDES.map(meetings);
        // A backdrop lies on tiles, but no tile lies on it except at the floor. So meeting both ways counts most.
        let both_ways = left.min(right) + 2.0 * top.min(bottom) + (left + right + top + bottom) / 8.0;
        let (first, second) = (cells.patch(own[0]), cells.patch(other[0]));
        let apart = distance(first, second).min(CLEARLY_APART);
        let vividness = vividness(first).min(vividness(second));
        let size = own.len().max(other.len()) as f32;
        (both_ways > 0.0).then(|| (pair, -both_ways * apart * apart * vividness / size.sqrt()))
    };
    // The smaller cluster comes first, since it is the one that is walked.
    let pairs = clusters.iter().enumerate().flat_map(|(index, &a)| clusters[..index].iter().map(move |&b| [a, b]));
    ranked(pairs.filter_map(shuffling)).first().map(|best| best.0)
}

/// The cells of `pair`, and of those `clusters` that lie between them. A frame or a backdrop lies over tiles, under
/// them or beside them, but not between them.
pub fn shuffled_with(cells: &Cells, pair: [Cluster; 2], clusters: &[Cluster]) -> Vec<Site> {
    let mut sure = pair.to_vec();
    loop {
        let sites: Vec<Site> = sure.iter().flat_map(|&cluster| cells.clusters[cluster].iter().copied()).collect();
        let mut is_level = vec![false; cells.lattice.rows.cells as usize];
        sites.iter().for_each(|site| is_level[site.row as usize] = true);
        let meets = |site: Site, side: Side| {
            site.onwards(side).take_while(|&next| cells.is_in(next, clusters)).any(|next| cells.is_in(next, &sure))
        };
        let is_between =
            |site: &&Site| meets(**site, Side::Top) && (is_level[site.row as usize] || meets(**site, Side::Bottom));
        let joins = |cluster: &&Cluster| {
            let sites = &cells.clusters[**cluster];
            !sure.contains(cluster) && BETWEEN_ONE_IN * sites.iter().filter(is_between).count() >= sites.len()
        };
        let joining: Vec<Cluster> = clusters.iter().filter(joins).copied().collect();
        if joining.is_empty() {
            return sites;
        }
        sure.extend(joining);
    }
}

/// The pile that the largest group of `seeds` stands in. Its floor is the lowest row that is over half as wide as the
/// widest, so that a legend which touches the board does not count.
pub fn pile_of(seeds: &[Site]) -> Option<Pile> {
    let groups = groups(seeds);
    let largest = groups.first()?;
    let mut widths = vec![0; largest.iter().map(|site| site.row).max()? as usize + 1];
    largest.iter().for_each(|site| widths[site.row as usize] += 1);
    let widest = *widths.iter().max()?;
    let floor = widths.iter().rposition(|width| 2 * width > widest)? as i32;
    // Where empty columns stay open, a board is in several parts.
    let standing = groups[1..].iter().filter(|group| group.iter().map(|site| site.row).max() == Some(floor));
    Some(Pile::holding(floor, standing.flatten().chain(largest).copied()))
}
