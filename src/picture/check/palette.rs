//! The colours must be ones that a game would have: distinct, common, and shuffled.
use super::evidence::{CORRELATED, Evidence, Template, correlation, inner, strip};
use crate::picture::doubt::Cause;
use crate::picture::lattice::{SIDES, Side, Site, components};
use crate::picture::pixels::{BODY, Patch, SAME_HUE, SAMPLES, SIDE, quantile, share};

/// Two colours must differ by more than `DISTINCT` in this share of their inner samples.
const DIFFERING: f32 = 0.04;
const DISTINCT: u8 = 18;
/// On a nearly full board, a colour is rare if the average colour has over this many times as many tiles.
const RARE_ONE_IN: usize = 5;
/// On any board, a colour with no other on top of it is suspect if it has under one in this many of the tiles.
const STRAY_ONE_IN: usize = 60;
/// A bar occludes a tile if its paint fills this share of the nearest third, and under `OPEN` of the opposite third.
const OCCLUDED: f32 = 0.95;
const OPEN: f32 = 0.7;
/// A picture with less chroma than this is in greyscale.
const COLOURLESS: f32 = 6.0;

pub fn failures(evidence: &Evidence) -> Vec<(Site, Cause)> {
    let is_greyscale = is_greyscale(evidence);
    let failures = |(colour, sites): (usize, &Vec<Site>)| {
        let cause = if is_greyscale { Some(Cause::Greyscale) } else { doubt_about(evidence, colour) };
        sites.iter().filter_map(|&site| Some((site, cause?))).collect::<Vec<_>>()
    };
    let hole = lone_hole(evidence).into_iter().flatten().map(|site| (site, Cause::Tile));
    evidence.proposal.colours.iter().enumerate().flat_map(failures).chain(hole).collect()
}

/// The empty cells, if they could be a highlighted group: few, joined, and in a paint that no tile has around it.
fn lone_hole(evidence: &Evidence) -> Option<Vec<Site>> {
    let paint = evidence.empty.as_ref()?.patch.colour;
    let hole = Vec::from_iter(evidence.proposal.lattice.sites().filter(|&site| evidence.colour(site).is_none()));
    let above = hole.iter().filter(|site| site.row == 0).map(|site| evidence.patch(site.next(Side::Top)));
    let tiles = evidence.templates.iter().map(|template| &template.patch);
    let mut around = above.chain(tiles.filter(|tile| tile.colour.distance(paint) >= (2 * DISTINCT).into()));
    let shows = |patch: &Patch| (0..SAMPLES).any(|at| patch.sample(at).distance(paint) < (2 * DISTINCT).into());
    let is_small = RARE_ONE_IN * hole.len() < evidence.colour_at.len();
    (is_small && components(&hole).len() == 1 && !around.any(shows)).then(|| hole.clone())
}

/// Why `colour` may not be a real colour of the game.
fn doubt_about(evidence: &Evidence, colour: usize) -> Option<Cause> {
    let (colours, own) = (&evidence.proposal.colours, &evidence.templates[colour]);
    let sites = &colours[colour];
    let others = || (0..colours.len()).filter(move |&other| other != colour);
    let is_near = |other: &Template| {
        let (differences, discriminative) = (own.patch.differences(&other.patch), own.discriminative(other));
        share(&inner(), |at| differences[at] > DISTINCT && discriminative.contains(&at)) < DIFFERING
    };
    if others().any(|other| colours[other].len() >= sites.len() && is_near(&evidence.templates[other])) {
        return Some(Cause::Similar);
    }

    let half = |side| strip(side, 1..SIDE / 2 - 1);
    // Where each cell holds two tiles, two colours share one half and differ all over the other.
    let shares_half = |other: usize, side: Side| {
        let discriminative = own.discriminative(&evidence.templates[other]);
        let differing = |side| share(&half(side), |at| discriminative.contains(&at));
        differing(side) < DIFFERING && differing(side.opposite()) > OPEN
    };
    let mut more_common = others().filter(|&other| (2..=colours[other].len()).contains(&sites.len()));
    if more_common.any(|other| SIDES.iter().any(|&side| shares_half(other, side))) {
        return Some(Cause::Grid);
    }

    // A highlighted group touches no tile of its own colour.
    let touches = |tile: &Site| sites.len() > 1 && sites.iter().any(|own| own.touches(*tile));
    let plain = Vec::from_iter(others().filter(|&it| components(sites).len() == 1 && !colours[it].iter().any(touches)));
    let is_shade_of = |&other: &usize| {
        let (other, discriminative) = (&evidence.templates[other], own.discriminative(&evidence.templates[other]));
        let (paint, others) = (own.patch.mean(&discriminative), other.patch.mean(&discriminative));
        paint.hue_angle(others).map_or(paint.is_grey(), |angle| angle < sites.len().min(2) as f32 * SAME_HUE)
    };
    if plain.iter().any(is_shade_of) || !plain.is_empty() && sites.len() > 1 && evidence.is_nearly_full() {
        return Some(Cause::Highlight);
    }

    // Tiles that a bar partly hides form a cluster too, but all of them lie along the bar.
    let is_under_bar = |site: Site, side: Side| {
        let (patch, bar) = (evidence.patch(site), evidence.patch(site.next(side)).mean(&strip(side.opposite(), 0..2)));
        let filled = |side| share(&strip(side, 0..SIDE / 3), |at| patch.sample(at).distance(bar) < DISTINCT.into());
        evidence.colour(site.next(side)).is_none() && filled(side) > OCCLUDED && filled(side.opposite()) < OPEN
    };
    if SIDES.iter().any(|&side| sites.iter().all(|&site| is_under_bar(site, side))) {
        return Some(Cause::Covered);
    }

    // A colour may be empty cells if half of it looks like one, or if it is suspect and no other colour lies on it.
    let (tiles, is_nearly_full) = (evidence.colour_at.len(), evidence.is_nearly_full());
    let supports = |site: &Site| evidence.colour(site.next(Side::Top)).is_some_and(|above| above != colour);
    let is_suspect = is_nearly_full || tiles > STRAY_ONE_IN * sites.len() || is_colourless(&own.patch, DISTINCT.into());
    let is_like = |outliers: [bool; _]| SIDES.iter().any(|&side| share(&half(side), |at| outliers[at]) < DIFFERING);
    let looks_empty = evidence.empty.iter().any(|empty| is_like(own.outliers(&empty.patch)));
    if looks_empty || is_suspect && !sites.iter().any(supports) {
        return Some(Cause::Empty);
    }
    (is_nearly_full && RARE_ONE_IN * sites.len() * colours.len() < tiles).then_some(Cause::Unknown)
}

fn is_colourless(patch: &Patch, limit: f32) -> bool {
    quantile(BODY.map(|at| patch.sample(at).chroma()), 0.9) < limit
}

/// Whether the tiles have no colour, and differ in lightness alone. Then two that differed in hue may now be alike,
/// and no pixel would show it. Tiles that each have a shape of their own are safe.
fn is_greyscale(evidence: &Evidence) -> bool {
    let patches: Vec<&Patch> = evidence.templates.iter().map(|template| &template.patch).collect();
    let are_alike = |a: &Patch, b: &Patch| correlation(a, b).is_none_or(|found| found >= CORRELATED);
    let has_like = |index: usize| patches[..index].iter().any(|other| are_alike(other, patches[index]));
    patches.iter().all(|patch| is_colourless(patch, COLOURLESS)) && (0..patches.len()).any(has_like)
}
