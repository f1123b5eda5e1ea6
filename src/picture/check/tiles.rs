//! Every tile must match its colour's template.
use super::evidence::{Evidence, SPREAD_QUANTILE, Template, strip};
use crate::picture::doubt::Cause;
use crate::picture::lattice::{SIDES, Side, Site, components};
use crate::picture::pixels::{MIDDLE, Patch, SAMPLES, quantile, share};
use std::ops::Range;

/// A tile is compared along each side, a third of the way in.
const DEPTHS: Range<usize> = 1..4;
/// A tile is anomalous if this share of its middle is outside the tolerance, or twice this share along a side.
const ANOMALOUS: f32 = 0.15;
/// A side is occluded if this share of it mismatches, and that is `CLEARER` times the opposite side's share.
const OCCLUDED: f32 = 0.6;
const CLEARER: f32 = 4.0;
/// A sample is foreground at this distance from the colour of the template's corners.
const FOREGROUND: f32 = 60.0;
/// An anomalous tile must match its own colour in this share of the samples that distinguish it from another, and in
/// `CLEAR` times as many as it matches the other in.
const RECOGNISABLE: f32 = 0.15;
const CLEAR: f32 = 2.0;
/// A pointer, a label and an outlined group explain this many blobs of anomalous tiles. A large board may have more.
const MOST_BLOBS: usize = 3;
const TILES_PER_BLOB: usize = 40;
/// Rounding and dithering shift a paint by less than this, and noise by less than `TINT_SPREADS` times the spread.
const LEAST_TINT: f32 = 3.0;
const TINT_SPREADS: f32 = 4.0;
/// A different paint shifts all of the middle except this share, in which thin lines may lie.
const UNTINTED: f32 = 0.15;

pub fn failures(evidence: &Evidence) -> Vec<(Site, Cause)> {
    let tiles = Vec::from_iter(evidence.colour_at.iter().map(|(&site, &colour)| Tile::at(evidence, site, colour)));
    // A highlight may glow, on its own tiles and on those beside them.
    let glows = |tile: &Tile| evidence.proposal.highlighted.iter().any(|highlighted| highlighted.touches(tile.site));
    let anomalous =
        Vec::from_iter(tiles.iter().filter(|tile| tile.is_anomalous() && !(glows(tile) && tile.is_recognisable())));
    let sites: Vec<Site> = anomalous.iter().map(|tile| tile.site).collect();
    let blobs = components(&sites);
    if blobs.len() > MOST_BLOBS + evidence.colour_at.len() / TILES_PER_BLOB {
        return sites.into_iter().map(|site| (site, Cause::Unknown)).collect();
    }
    // An occlusion that ends at a clean tile hides nothing more. One that runs off the board may hide more tiles.
    let is_exposed = |site: Site| evidence.colour(site).is_none() || sites.contains(&site);
    let is_cut = |tile: &Tile| SIDES.iter().any(|&side| is_exposed(tile.site.next(side)) && tile.is_occluded(side));
    // An occlusion does not recur elsewhere, but a second shape of tile does.
    let is_apart = |a: &Tile, b: &Tile| !blobs.iter().any(|blob| blob.contains(&a.site) && blob.contains(&b.site));
    let recurs = |tile: &Tile| anomalous.iter().any(|other| is_apart(tile, other) && tile.shares_anomaly(other));
    let cause = |tile: &Tile| match is_cut(tile) {
        true => Some(Cause::Covered),
        false if tile.looks_empty() => Some(Cause::Empty),
        false => (!tile.is_recognisable() || recurs(tile)).then_some(Cause::Unknown),
    };
    let similar = tinted(&tiles).into_iter().map(|site| (site, Cause::Similar));
    anomalous.iter().filter_map(|tile| Some((tile.site, cause(tile)?))).chain(similar).collect()
}

/// Tiles that differ slightly from their template all over: a similar colour if scattered, or a highlight if joined.
fn tinted(tiles: &[Tile]) -> Vec<Site> {
    let tint = |tile: &Tile| {
        let differences = tile.template.patch.differences(tile.patch);
        quantile(MIDDLE.map(|at| f32::from(differences[at])), UNTINTED)
    };
    let limit = LEAST_TINT + TINT_SPREADS * quantile(tiles.iter().map(tint), SPREAD_QUANTILE);
    let beyond = |limit: f32, colour: usize| {
        let is_tinted = |tile: &&Tile| tile.colour == colour && tint(tile) >= limit && !tile.is_anomalous();
        components(&Vec::from_iter(tiles.iter().filter(is_tinted).map(|tile| tile.site)))
    };
    let colours = || 0..tiles[0].evidence.templates.len();
    let scattered = colours().map(|colour| beyond(limit, colour)).filter(|blobs| blobs.len() > MOST_BLOBS).flatten();
    let highlighted = colours().flat_map(|colour| beyond(2.0 * limit, colour)).filter(|group| group.len() > 1);
    scattered.chain(highlighted).flatten().collect()
}

struct Tile<'a> {
    evidence: &'a Evidence<'a>,
    site: Site,
    colour: usize,
    patch: &'a Patch,
    template: &'a Template,
    outliers: [bool; SAMPLES],
}

impl<'a> Tile<'a> {
    fn at(evidence: &'a Evidence<'a>, site: Site, colour: usize) -> Tile<'a> {
        let highlighted = evidence.highlight.as_ref().filter(|_| evidence.proposal.highlighted.contains(&site));
        let (patch, template) = (evidence.patch(site), highlighted.unwrap_or(&evidence.templates[colour]));
        Tile { evidence, site, colour, patch, template, outliers: template.outliers(patch) }
    }

    /// The share of `samples` that are outside the tolerance of its template.
    fn mismatch(&self, samples: &[usize]) -> f32 {
        share(samples, |at| self.outliers[at])
    }

    fn is_anomalous(&self) -> bool {
        let is_anomalous_along = |&side: &Side| self.mismatch(&strip(side, DEPTHS)) > 2.0 * ANOMALOUS;
        self.mismatch(&MIDDLE) > ANOMALOUS || SIDES.iter().any(is_anomalous_along)
    }

    /// Only discriminative samples count, since an occlusion may be invisible against the background.
    fn is_occluded(&self, side: Side) -> bool {
        let discriminative = self.evidence.discriminative(self.template);
        let samples = |side| Vec::from_iter(strip(side, DEPTHS).into_iter().filter(|at| discriminative.contains(at)));
        let (near, far) = (self.mismatch(&samples(side)), self.mismatch(&samples(side.opposite())));
        near > OCCLUDED && CLEARER * far < near
    }

    /// Whether the paint of its corners fills it. A thin tile is mostly background, so an empty cell nearly matches it.
    fn looks_empty(&self) -> bool {
        let corners = self.template.patch.corners();
        let foreground = |patch: &Patch| share(&MIDDLE, |at| patch.sample(at).distance(corners) > FOREGROUND);
        CLEARER * foreground(self.patch) < foreground(&self.template.patch)
    }

    fn is_recognisable(&self) -> bool {
        let stands_out_from = |rival: &Template, margin: f32| {
            let (samples, outliers) = (self.template.discriminative(rival), rival.outliers(self.patch));
            let (own, other) = (1.0 - self.mismatch(&samples), 1.0 - share(&samples, |at| outliers[at]));
            samples.is_empty() || own >= RECOGNISABLE && own >= margin * other
        };
        let mut others = self.evidence.templates.iter().enumerate().filter(|(other, _)| *other != self.colour);
        others.all(|(_, other)| stands_out_from(other, CLEAR))
            && self.evidence.empty.iter().all(|empty| stands_out_from(empty, 0.0))
    }

    fn shares_anomaly(&self, other: &Tile) -> bool {
        let unlike = Template { patch: other.patch.clone(), tolerance: self.template.tolerance }.outliers(self.patch);
        let shared = share(&MIDDLE, |at| self.outliers[at] && other.outliers[at]);
        self.colour == other.colour && shared > ANOMALOUS && share(&MIDDLE, |at| unlike[at]) < ANOMALOUS / 2.0
    }
}
