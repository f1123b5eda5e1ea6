//! Finds clusters that were taken for tiles, because they recur and have outlines, but are empty cells or a frame.
use super::appearance::{SAME_PAINT, contrast};
use super::cells::{Cells, Cluster};
use super::region::Region;
use crate::game::MAX_COLOURS;
use crate::picture::lattice::{SIDES, Side, Site, components};
use crate::picture::pixels::{Patch, quantile};

/// A smaller contrast or chroma counts as none.
const NEGLIGIBLE: f32 = 8.0;
/// A connected set of fewer dull cells may be a highlighted group.
const FEWEST_DULL: usize = 5;
/// In a region with only this many rows, one colour may well fill the floor.
const FEW_ROWS: usize = 3;
/// Fewer than one in this many cells of a background lie between tiles.
const SELDOM_ONE_IN: usize = 8;

/// The background clusters in `region`, other than those already `known`.
pub fn find(cells: &Cells, region: &Region, known: &[Cluster]) -> Vec<Cluster> {
    let clusters = region.clusters(cells);
    let unknown = || clusters.iter().take(MAX_COLOURS).filter(|sites| !cells.is_in(sites[0], known));
    let surrounding = unknown().filter(|sites| surrounds(cells, region, sites));
    let surrounding: Vec<Cluster> = surrounding.filter_map(|sites| cells.cluster(sites[0])).collect();
    if !surrounding.is_empty() {
        return surrounding;
    }
    let mut stacks = unknown().map(|sites| stacked(cells, region, sites[0]));
    stacks.find(|stacked| looks_empty(cells, region, stacked)).unwrap_or_default()
}

/// Whether a cluster frames the region, or continues outside it and seldom lies between other clusters.
fn surrounds(cells: &Cells, region: &Region, inside: &[Site]) -> bool {
    let cluster = cells.cluster(inside[0]);
    let outside = cluster.map_or(0, |cluster| cells.clusters[cluster].len() - inside.len());
    let fills = |row| inside.iter().filter(|site| site.row == row).count() == region.columns().len();
    let is_other = |site: Site| region.has(site) && cells.cluster(site) != cluster;
    let between = inside.iter().filter(|site| is_other(site.next(Side::Top)) && is_other(site.next(Side::Bottom)));
    let is_grey = cells.patch(inside[0]).colour.is_grey();
    let frames = region.rows().len() > FEW_ROWS && fills(region.floor) && (fills(region.rows().start) || is_grey);
    frames || outside > 2 && 3 * outside >= inside.len() && SELDOM_ONE_IN * between.count() < inside.len()
}

/// The cluster of `lowest`, the clusters that lie on it, those that lie on them, and so on. From a tile this reaches
/// nearly every cluster. From an empty cell it reaches no tile, since tiles fall.
fn stacked(cells: &Cells, region: &Region, lowest: Site) -> Vec<Cluster> {
    let (mut stacked, mut next) = (Vec::from_iter(cells.cluster(lowest)), 0);
    while let Some(&cluster) = stacked.get(next) {
        for above in cells.clusters[cluster].iter().filter(|&&site| region.has(site)).map(|site| site.next(Side::Top)) {
            stacked.extend(cells.cluster(above).filter(|cluster| region.has(above) && !stacked.contains(cluster)));
        }
        next += 1;
    }
    stacked
}

/// Whether the `stacked` clusters, on which no others lie, have less contrast or chroma than the rest.
fn looks_empty(cells: &Cells, region: &Region, stacked: &[Cluster]) -> bool {
    let (empty, tiles): (Vec<Site>, Vec<Site>) = region.sites().partition(|&site| cells.is_in(site, stacked));
    if 2 * tiles.len() < region.columns().len() {
        return false;
    }
    let is_under_half = |value: fn(&Patch) -> f32| {
        let measure = |sites: &[Site], share| quantile(sites.iter().map(|&site| value(cells.patch(site))), share);
        2.0 * measure(&empty, 0.8).max(NEGLIGIBLE) < measure(&tiles, 0.2)
    };
    let is_no_highlight = empty.len() >= FEWEST_DULL || components(&empty).len() > 1;
    // A flat cell with an outline is a tile, unless its paint shows around the other tiles.
    let around = cells.median(&tiles).corners();
    let is_open = |site| !SIDES.iter().all(|&side| cells.has_edge(site, side));
    let is_bare = |site| is_open(site) || cells.patch(site).colour.distance(around) < SAME_PAINT.into();
    let is_flat = empty.iter().all(|&site| contrast(cells.patch(site)) < NEGLIGIBLE && is_bare(site));
    let is_outside_too = stacked.iter().map(|&cluster| cells.clusters[cluster].len()).sum::<usize>() > empty.len() + 1;
    let is_dull = is_under_half(|patch| patch.colour.chroma());
    let (is_full, is_hole) = (region.fill_ratio() >= 1.0, is_no_highlight || is_flat);
    is_under_half(contrast) && (is_hole || !is_full || is_dull) || is_dull && (is_outside_too || is_full && is_hole)
}
