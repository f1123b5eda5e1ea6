//! The seeds of a region: cells that are surely tiles, because their clusters recur and are interleaved.
use super::appearance::{distance, saliency};
use super::cells::{Cells, Cluster};
use super::region::Region;
use crate::picture::lattice::{SIDES, Side, Site, components};
use crate::picture::pixels::ranked;

/// Only this many of the largest clusters are considered.
const MOST_CLUSTERS: usize = 60;
/// This many cells of a cluster are sampled for outlines.
const SAMPLED: usize = 24;
/// Two clusters are clearly different at this distance, and a greater one counts no more.
const CLEARLY_APART: f32 = 75.0;
/// A cluster holds tiles if one in this many of its cells lies between tiles.
const BETWEEN_ONE_IN: usize = 6;

/// The clusters that may be tiles. A plain background has no outlines, and a frame has them in one direction only.
pub fn recurring(cells: &Cells) -> Vec<Cluster> {
    let by_size = ranked(cells.clusters.iter().enumerate().map(|(cluster, sites)| (cluster, -(sites.len() as f32))));
    let recurs = |&cluster: &Cluster| {
        let sites = &cells.clusters[cluster];
        let some = || sites.iter().step_by(sites.len().div_ceil(SAMPLED));
        sites.len() > 1 && 3 * some().filter(|&&site| cells.has_corner(site)).count() > some().count()
    };
    by_size.into_iter().map(|(cluster, _)| cluster).take(MOST_CLUSTERS).filter(recurs).collect()
}

/// The two `clusters` that differ clearly, and are most often adjacent on every side.
pub fn best_pair(cells: &Cells, clusters: &[Cluster]) -> Option<[Cluster; 2]> {
    let interleaving = |pair @ [a, b]: [Cluster; 2]| {
        let (own, other) = (&cells.clusters[a], &cells.clusters[b]);
        let adjacent = |side| own.iter().filter(|site| cells.cluster(site.next(side)) == Some(b)).count() as f32;
        let [left, right, top, bottom] = SIDES.map(adjacent);
        // The background lies above tiles, but below them only at the floor. So adjacency in both orders counts most.
        let both_ways = left.min(right) + 2.0 * top.min(bottom) + (left + right + top + bottom) / 8.0;
        let (first, second) = (cells.patch(own[0]), cells.patch(other[0]));
        let apart = distance(first, second).min(CLEARLY_APART);
        let saliency = saliency(first).min(saliency(second));
        let size = own.len().max(other.len()) as f32;
        (both_ways > 0.0).then(|| (pair, -both_ways * apart * apart * saliency / size.sqrt()))
    };
    // The smaller cluster comes first, since its cells are the ones iterated over.
    let pairs = clusters.iter().enumerate().flat_map(|(index, &a)| clusters[..index].iter().map(move |&b| [a, b]));
    ranked(pairs.filter_map(interleaving)).first().map(|best| best.0)
}

/// The cells of `pair`, and of those `clusters` that lie between them. A frame or a background lies above, below or
/// beside tiles, but not between them.
pub fn interleaved_with(cells: &Cells, pair: [Cluster; 2], clusters: &[Cluster]) -> Vec<Site> {
    let mut sure = pair.to_vec();
    loop {
        let sites: Vec<Site> = sure.iter().flat_map(|&cluster| cells.clusters[cluster].iter().copied()).collect();
        let mut row_has_seed = vec![false; cells.lattice.rows.cells as usize];
        sites.iter().for_each(|site| row_has_seed[site.row as usize] = true);
        let meets = |site: Site, side: Side| {
            site.onwards(side).take_while(|&next| cells.is_in(next, clusters)).any(|next| cells.is_in(next, &sure))
        };
        let is_between =
            |site: &&Site| meets(**site, Side::Top) && (row_has_seed[site.row as usize] || meets(**site, Side::Bottom));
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

/// The region around the largest component of `seeds`. Its floor is the lowest row that is over half as wide as the
/// widest, so that a legend which touches the board does not count.
pub fn region_of(seeds: &[Site]) -> Option<Region> {
    let components = components(seeds);
    let largest = components.first()?;
    let mut widths = vec![0; largest.iter().map(|site| site.row).max()? as usize + 1];
    largest.iter().for_each(|site| widths[site.row as usize] += 1);
    let widest = *widths.iter().max()?;
    let floor = widths.iter().rposition(|width| 2 * width > widest)? as i32;
    // Where empty columns stay open, a board is in several parts.
    let standing = components[1..].iter().filter(|part| part.iter().map(|site| site.row).max() == Some(floor));
    Some(Region::holding(floor, standing.flatten().chain(largest).copied()))
}
