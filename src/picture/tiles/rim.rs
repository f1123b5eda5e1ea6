//! Growing a pile by the tiles at its rim, which may be rare, highlighted or partly covered.
use super::appearance::{SAME_PAINT, SAME_SHAPE, contrast, is_solid, is_within, likeness, shown};
use super::cells::{ALIKE, Cells, Cluster};
use super::pile::Pile;
use crate::game::MAX_COLOURS;
use crate::picture::lattice::{SIDES, Side, Site};
use crate::picture::pixels::{CORNERS, MIDDLE, Patch, share};
use std::collections::BTreeSet;

/// So much of a known tile makes a cell a tile.
const SHOWN: f32 = 0.4;
/// A tile of an unknown shape hides so much of the backdrop in the middle of its cell, at least.
const LEAST_FIGURE: f32 = 0.35;
/// So many like cells beside the pile are its backdrop.
const LARGEST_REGION: usize = 100;

/// `pile` with the tiles at its rim, of which none is in a cluster of the `backdrop`.
pub fn grown(cells: &Cells, mut pile: Pile, backdrop: &[Cluster]) -> Pile {
    loop {
        let rim = Rim::of(cells, &pile, backdrop);
        let floor = pile.sites().filter(|site| site.row == pile.floor);
        let under: Vec<bool> = floor.map(|site| rim.holds_tile(site.next(Side::Bottom))).collect();
        let deeper = 2 * under.iter().filter(|&&is_tile| is_tile).count() > under.len();
        let columns = if pile.tiles() == 0 { 0..cells.lattice.columns.cells } else { pile.columns() };
        let tops = (columns.start - 1..=columns.end).map(|column| pile.above(column));
        let new = tops.filter(|&site| !deeper && rim.holds_tile(site));
        let larger = Pile::holding(pile.floor + i32::from(deeper), pile.sites().chain(new));
        if larger == pile {
            return pile;
        }
        pile = larger;
    }
}

struct Rim<'a> {
    cells: &'a Cells<'a>,
    pile: &'a Pile,
    backdrop: &'a [Cluster],
    /// The typical cell of each kind of tile that recurs in the pile, and last, that of the empty cells if there are any.
    templates: Vec<Patch>,
    known: usize,
}

impl<'a> Rim<'a> {
    fn of(cells: &'a Cells<'a>, pile: &'a Pile, backdrop: &'a [Cluster]) -> Rim<'a> {
        let recurring = pile.clusters(cells).into_iter().filter(|sites| sites.len() > 1).take(MAX_COLOURS);
        let tiles = recurring.filter(|sites| !cells.is_in(sites[0], backdrop));
        let mut templates = Vec::from_iter(tiles.map(|sites| cells.median(&sites)));
        let known = templates.len();
        let columns = if pile.tiles() == 0 { 0..cells.lattice.columns.cells } else { pile.columns() };
        let over = |column| [pile.above(column)].into_iter().chain(pile.above(column).onwards(Side::Top).take(2));
        let empty: Vec<Site> = columns.flat_map(over).filter(|&site| cells.lattice.has(site)).collect();
        templates.extend((!empty.is_empty()).then(|| cells.median(&empty)));
        Rim { cells, pile, backdrop, templates, known }
    }

    fn holds_tile(&self, site: Site) -> bool {
        let cells = self.cells;
        if !cells.lattice.has(site) || cells.is_in(site, self.backdrop) {
            return false;
        }
        let Some(region) = self.resting_region(site) else { return false };
        let patch = cells.patch(site);
        let is_known = |index: usize| {
            is_within(ALIKE, patch, &self.templates[index]) || shown(patch, &self.templates, index) >= SHOWN
        };
        // Some games draw a group as one shape, with no outlines inside it.
        let is_closed = |site: Site, side: Side| region.contains(&site.next(side)) || cells.is_closed(site, side);
        let is_outlined = || region.iter().all(|&site| SIDES.iter().all(|&side| is_closed(site, side)));
        // No colour is down to a few tiles at the edge of a board that is nearly full.
        let is_inside = self.pile.rows().contains(&site.row) && self.pile.columns().contains(&site.column);
        let may_be_rare = is_inside || !self.pile.is_early();
        let is_new = || self.has_known_shape(patch) || may_be_rare && self.stands_out(patch, is_inside);
        (0..self.known).any(is_known) && region.iter().any(|&site| cells.has_corner(site)) || is_outlined() && is_new()
    }

    /// The cells like `start` that are joined to it off the pile, unless one would hang in the air or lie under the floor.
    fn resting_region(&self, start: Site) -> Option<BTreeSet<Site>> {
        let (cells, floor) = (self.cells, self.pile.floor.max(start.row));
        let mut region = BTreeSet::new();
        let is_like = |site: Site| cells.cluster(site) == cells.cluster(start) && !self.pile.has(site);
        start.flood(|site| is_like(site) && region.len() < LARGEST_REGION && region.insert(site));
        let bears = |site: Site| self.pile.has(site) || region.contains(&site);
        let rests = region.iter().all(|site| site.row == floor || bears(site.next(Side::Bottom)));
        (rests && region.len() < LARGEST_REGION).then_some(region)
    }

    /// Whether it is a known tile in another colour, and not the faint slot that a tile leaves.
    fn has_known_shape(&self, patch: &Patch) -> bool {
        let is_like = |known: &Patch| likeness(known, patch) >= SAME_SHAPE && 2.0 * contrast(patch) > contrast(known);
        self.templates[..self.known].iter().any(is_like)
    }

    /// Whether it is a coloured figure on the backdrop, or a block. Text and pointers are mostly grey.
    fn stands_out(&self, patch: &Patch, is_inside: bool) -> bool {
        let gaps = self.templates.get(self.known).map_or([u8::MAX; _], |empty| patch.gaps(empty));
        let figure: Vec<usize> = MIDDLE.into_iter().filter(|&at| gaps[at] > SAME_PAINT).collect();
        let is_coloured = figure.len() as f32 >= LEAST_FIGURE * MIDDLE.len() as f32 && !patch.mean(&figure).is_grey();
        let is_block = is_solid(patch) && (is_coloured || is_inside && figure.len() == MIDDLE.len());
        is_block || is_coloured && share(&CORNERS, |at| gaps[at] <= SAME_PAINT) > 0.5
    }
}
