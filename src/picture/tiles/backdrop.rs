//! Clusters that were taken for tiles, because they recur and have outlines, but are empty cells or a frame.
use super::appearance::{SAME_PAINT, contrast};
use super::cells::{Cells, Cluster};
use super::pile::Pile;
use crate::game::MAX_COLOURS;
use crate::picture::lattice::{SIDES, Side, Site, groups};
use crate::picture::pixels::{Patch, quantile};

/// Below this, a contrast or a chroma is as good as none.
const NEGLIGIBLE: f32 = 8.0;
/// A dull group of fewer cells may be a highlight.
const FEWEST_DULL: usize = 5;
/// In a pile of so few rows, one colour may well fill the floor.
const LOW_PILE: usize = 3;
/// A backdrop lies between tiles in under one in so many of its cells.
const SELDOM_ONE_IN: usize = 8;

/// Such clusters in `pile`, other than those that are `known`.
pub fn find(cells: &Cells, pile: &Pile, known: &[Cluster]) -> Vec<Cluster> {
    let clusters = pile.clusters(cells);
    let unknown = || clusters.iter().take(MAX_COLOURS).filter(|sites| !cells.is_in(sites[0], known));
    let surrounding = unknown().filter(|sites| surrounds(cells, pile, sites));
    let surrounding: Vec<Cluster> = surrounding.filter_map(|sites| cells.cluster(sites[0])).collect();
    if !surrounding.is_empty() {
        return surrounding;
    }
    let mut uppers = unknown().map(|sites| upper(cells, pile, sites[0]));
    uppers.find(|upper| looks_empty(cells, pile, upper)).unwrap_or_default()
}

/// Whether a cluster goes on outside the pile, or frames it, and is seldom found between other clusters.
fn surrounds(cells: &Cells, pile: &Pile, inside: &[Site]) -> bool {
    let cluster = cells.cluster(inside[0]);
    let outside = cluster.map_or(0, |cluster| cells.clusters[cluster].len() - inside.len());
    let fills = |row| inside.iter().filter(|site| site.row == row).count() == pile.columns().len();
    let is_other = |site: Site| pile.has(site) && cells.cluster(site) != cluster;
    let between = inside.iter().filter(|site| is_other(site.next(Side::Top)) && is_other(site.next(Side::Bottom)));
    let is_grey = cells.patch(inside[0]).colour.is_grey();
    let frames = pile.rows().len() > LOW_PILE && fills(pile.floor) && (fills(pile.rows().start) || is_grey);
    frames || outside > 2 && 3 * outside >= inside.len() && SELDOM_ONE_IN * between.count() < inside.len()
}

/// The cluster of `lowest`, those that lie on it, those that lie on them, and so on. Among tiles that is nearly always
/// all of them, but no tile lies on an empty cell.
fn upper(cells: &Cells, pile: &Pile, lowest: Site) -> Vec<Cluster> {
    let (mut upper, mut next) = (Vec::from_iter(cells.cluster(lowest)), 0);
    while let Some(&cluster) = upper.get(next) {
        for above in cells.clusters[cluster].iter().filter(|&&site| pile.has(site)).map(|site| site.next(Side::Top)) {
            upper.extend(cells.cluster(above).filter(|cluster| pile.has(above) && !upper.contains(cluster)));
        }
        next += 1;
    }
    upper
}

/// Whether the `upper` clusters, which bear no others, are fainter or duller than the rest.
fn looks_empty(cells: &Cells, pile: &Pile, upper: &[Cluster]) -> bool {
    let (empty, tiles): (Vec<Site>, Vec<Site>) = pile.sites().partition(|&site| cells.is_in(site, upper));
    if 2 * tiles.len() < pile.columns().len() {
        return false;
    }
    let is_under_half = |value: fn(&Patch) -> f32| {
        let measure = |sites: &[Site], share| quantile(sites.iter().map(|&site| value(cells.patch(site))), share);
        2.0 * measure(&empty, 0.8).max(NEGLIGIBLE) < measure(&tiles, 0.2)
    };
    let is_no_group = empty.len() >= FEWEST_DULL || groups(&empty).len() > 1;
    // A flat cell with an outline is a tile, unless its paint shows around the other tiles.
    let around = cells.median(&tiles).corners();
    let is_open = |site| !SIDES.iter().all(|&side| cells.is_closed(site, side));
    let is_bare = |site| is_open(site) || cells.patch(site).colour.distance(around) < SAME_PAINT.into();
    let is_flat = empty.iter().all(|&site| contrast(cells.patch(site)) < NEGLIGIBLE && is_bare(site));
    let is_outside_too = upper.iter().map(|&cluster| cells.clusters[cluster].len()).sum::<usize>() > empty.len() + 1;
    let is_dull = is_under_half(|patch| patch.colour.chroma());
    let (is_full, is_hole) = (pile.fullness() >= 1.0, is_no_group || is_flat);
    is_under_half(contrast) && (is_hole || !is_full || is_dull) || is_dull && (is_outside_too || is_full && is_hole)
}
