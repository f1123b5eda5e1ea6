//! Every tile must look like its colour's typical cell.
use super::evidence::{Evidence, Template, USUAL, strip};
use crate::picture::doubt::Cause;
use crate::picture::lattice::{SIDES, Side, Site, groups};
use crate::picture::pixels::{MIDDLE, Patch, quantile, share};
use std::ops::Range;

/// A tile is compared along each side, a third of the way in.
const DEPTHS: Range<usize> = 1..4;
/// A tile is marred if this share of its middle is off, or twice that along a side.
const MARRED: f32 = 0.15;
/// A side is hidden if this share of it is off, and the opposite side is so many times clearer.
const HIDDEN: f32 = 0.6;
const CLEARER: f32 = 4.0;
/// A tile stands out from its corners by this much.
const FIGURE: f32 = 60.0;
/// A marred tile must match its own colour in this share of the samples that tell it from another, and in
/// `CLEAR` times as many as it matches the other in.
const RECOGNISABLE: f32 = 0.15;
const CLEAR: f32 = 2.0;
/// A pointer, a label and an outlined group mar tiles in so many places, and in one more for `TILES_A_PLACE`.
const PLACES: usize = 3;
const TILES_A_PLACE: usize = 40;
/// Rounding and dithering move a paint by less than this, and noise by less than `TINT_SPREADS` times the usual.
const LEAST_TINT: f32 = 3.0;
const TINT_SPREADS: f32 = 4.0;
/// Another paint moves all of the middle but for this share, in which thin lines may lie.
const UNTINTED: f32 = 0.15;

pub fn failures(evidence: &Evidence) -> Vec<(Site, Cause)> {
    let tiles = || evidence.colour_at.iter().map(|(&site, &colour)| Tile::at(evidence, site, colour));
    // A highlight may glow, on its own tiles and on those beside them.
    let glows = |tile: &Tile| evidence.proposal.highlighted.iter().any(|lit| lit.touches(tile.site));
    let marred = Vec::from_iter(tiles().filter(|tile| tile.is_marred() && !(glows(tile) && tile.is_recognisable())));
    let sites: Vec<Site> = marred.iter().map(|tile| tile.site).collect();
    let places = groups(&sites);
    if places.len() > PLACES + evidence.colour_at.len() / TILES_A_PLACE {
        return sites.into_iter().map(|site| (site, Cause::Unknown)).collect();
    }
    // A cover with a clean tile behind it hides nothing more. One that runs off the pile may.
    let is_exposed = |site: Site| evidence.colour(site).is_none() || sites.contains(&site);
    let is_cut = |tile: &Tile| SIDES.iter().any(|&side| is_exposed(tile.site.next(side)) && tile.is_hidden(side));
    // A cover does not recur, but a second shape does.
    let is_apart = |a: &Tile, b: &Tile| !places.iter().any(|place| place.contains(&a.site) && place.contains(&b.site));
    let recurs = |tile: &Tile| marred.iter().any(|other| is_apart(tile, other) && tile.is_twin_of(other));
    let cause = |tile: &Tile| match is_cut(tile) {
        true => Some(Cause::Covered),
        false if tile.is_gone() => Some(Cause::Empty),
        false => (!tile.is_recognisable() || recurs(tile)).then_some(Cause::Unknown),
    };
    let similar = tinted(&Vec::from_iter(tiles())).into_iter().map(|site| (site, Cause::Similar));
    marred.iter().filter_map(|tile| Some((tile.site, cause(tile)?))).chain(similar).collect()
}

/// Tiles of one colour that are a little off all over: a near colour in many places, or a highlight in one.
fn tinted(tiles: &[Tile]) -> Vec<Site> {
    let tint = |tile: &Tile| {
        let gaps = tile.template.patch.gaps(tile.evidence.patch(tile.site));
        quantile(MIDDLE.map(|at| f32::from(gaps[at])), UNTINTED)
    };
    let limit = LEAST_TINT + TINT_SPREADS * quantile(tiles.iter().map(tint), USUAL);
    let beyond = |limit: f32, colour: usize| {
        let is_tinted = |tile: &&Tile| tile.colour == colour && tint(tile) >= limit && !tile.is_marred();
        groups(&Vec::from_iter(tiles.iter().filter(is_tinted).map(|tile| tile.site)))
    };
    let colours = || 0..tiles[0].evidence.templates.len();
    let scattered = colours().map(|colour| beyond(limit, colour)).filter(|places| places.len() > PLACES).flatten();
    let lit = colours().flat_map(|colour| beyond(2.0 * limit, colour)).filter(|group| group.len() > 1);
    scattered.chain(lit).flatten().collect()
}

struct Tile<'a> {
    evidence: &'a Evidence<'a>,
    site: Site,
    colour: usize,
    template: &'a Template,
}

impl<'a> Tile<'a> {
    fn at(evidence: &'a Evidence<'a>, site: Site, colour: usize) -> Tile<'a> {
        let lit = evidence.highlight.as_ref().filter(|_| evidence.proposal.highlighted.contains(&site));
        Tile { evidence, site, colour, template: lit.unwrap_or(&evidence.templates[colour]) }
    }

    /// The share of `samples` that are too far from `template`.
    fn off(&self, template: &Template, samples: &[usize]) -> f32 {
        let misses = template.misses(self.evidence.patch(self.site));
        share(samples, |at| misses[at])
    }

    fn is_marred(&self) -> bool {
        let along = |&side: &Side| self.off(self.template, &strip(side, DEPTHS));
        self.off(self.template, &MIDDLE) > MARRED || SIDES.iter().map(along).any(|off| off > 2.0 * MARRED)
    }

    /// Only the samples that tell colours apart count, since a cover over the backdrop may go unseen.
    fn is_hidden(&self, side: Side) -> bool {
        let telling = self.evidence.telling(self.template);
        let off = |side: Side| {
            let mut samples = strip(side, DEPTHS);
            samples.retain(|at| telling.contains(at));
            self.off(self.template, &samples)
        };
        off(side) > HIDDEN && CLEARER * off(side.opposite()) < off(side)
    }

    /// Whether the paint of its corners fills it. A thin tile is mostly backdrop, and so an empty cell is much like it.
    fn is_gone(&self) -> bool {
        let corners = self.template.patch.corners();
        let figure = |patch: &Patch| share(&MIDDLE, |at| patch.sample(at).distance(corners) > FIGURE);
        CLEARER * figure(self.evidence.patch(self.site)) < figure(&self.template.patch)
    }

    fn is_recognisable(&self) -> bool {
        let matches = |template: &Template, rival| 1.0 - self.off(template, &self.template.telling(rival));
        let shows = |rival| self.template.telling(rival).is_empty() || matches(self.template, rival) >= RECOGNISABLE;
        let beats = |rival| {
            self.template.telling(rival).is_empty() || matches(self.template, rival) >= CLEAR * matches(rival, rival)
        };
        let mut others = self.evidence.templates.iter().enumerate().filter(|(other, _)| *other != self.colour);
        others.all(|(_, other)| shows(other) && beats(other)) && self.evidence.empty.iter().all(shows)
    }

    fn is_twin_of(&self, other: &Tile) -> bool {
        let twin = Template { patch: self.evidence.patch(other.site).clone(), tolerance: self.template.tolerance };
        let both_off = |at: usize| [self, other].iter().all(|tile| tile.off(tile.template, &[at]) > 0.0);
        self.colour == other.colour && share(&MIDDLE, both_off) > MARRED && self.off(&twin, &MIDDLE) < MARRED / 2.0
    }
}
