//! Grows a region by the tiles on its border, which may be rare, highlighted or partly occluded.
use super::appearance::{SAME_PAINT, SAME_SHAPE, contrast, is_solid, is_within, shape_similarity, visible_share};
use super::cells::{CLUSTER_RADIUS, Cells, Cluster};
use super::region::Region;
use crate::game::MAX_COLOURS;
use crate::picture::lattice::{SIDES, Side, Site};
use crate::picture::pixels::{CORNERS, MIDDLE, Patch, share};
use std::collections::BTreeSet;

/// A cell holds a tile if this share of a known template is visible in it.
const LEAST_VISIBLE: f32 = 0.4;
/// A tile of an unknown shape differs from the background in at least this share of its middle.
const LEAST_FOREGROUND: f32 = 0.35;
/// A component of this many similar cells beside the region is background.
const LARGEST_COMPONENT: usize = 100;

/// Adds the tiles on the border of `region` until there are no more. Cells of the `background` are never added.
pub fn grow(cells: &Cells, mut region: Region, background: &[Cluster]) -> Region {
    loop {
        let border = Border::of(cells, &region, background);
        let floor = region.sites().filter(|site| site.row == region.floor);
        let under: Vec<bool> = floor.map(|site| border.holds_tile(site.next(Side::Bottom))).collect();
        let deeper = 2 * under.iter().filter(|&&is_tile| is_tile).count() > under.len();
        let columns = if region.tiles() == 0 { 0..cells.lattice.columns.cells } else { region.columns() };
        let tops = (columns.start - 1..=columns.end).map(|column| region.above(column));
        let new = tops.filter(|&site| !deeper && border.holds_tile(site));
        let larger = Region::holding(region.floor + i32::from(deeper), region.sites().chain(new));
        if larger == region {
            return region;
        }
        region = larger;
    }
}

struct Border<'a> {
    cells: &'a Cells<'a>,
    region: &'a Region,
    background: &'a [Cluster],
    /// One template for each of the `known` clusters of tiles, and then one for the empty cells if there are any.
    templates: Vec<Patch>,
    known: usize,
}

impl<'a> Border<'a> {
    fn of(cells: &'a Cells<'a>, region: &'a Region, background: &'a [Cluster]) -> Border<'a> {
        let recurring = region.clusters(cells).into_iter().filter(|sites| sites.len() > 1).take(MAX_COLOURS);
        let tiles = recurring.filter(|sites| !cells.is_in(sites[0], background));
        let mut templates = Vec::from_iter(tiles.map(|sites| cells.median(&sites)));
        let known = templates.len();
        let columns = if region.tiles() == 0 { 0..cells.lattice.columns.cells } else { region.columns() };
        let over = |column| [region.above(column)].into_iter().chain(region.above(column).onwards(Side::Top).take(2));
        let empty: Vec<Site> = columns.flat_map(over).filter(|&site| cells.lattice.has(site)).collect();
        templates.extend((!empty.is_empty()).then(|| cells.median(&empty)));
        Border { cells, region, background, templates, known }
    }

    fn holds_tile(&self, site: Site) -> bool {
        let cells = self.cells;
        if !cells.lattice.has(site) || cells.is_in(site, self.background) {
            return false;
        }
        let Some(component) = self.supported_component(site) else { return false };
        let patch = cells.patch(site);
        let is_known = |index: usize| {
            is_within(CLUSTER_RADIUS, patch, &self.templates[index])
                || visible_share(patch, &self.templates, index) >= LEAST_VISIBLE
        };
        // Some games draw a group as one shape, with no outlines inside it.
        let has_edge = |site: Site, side: Side| component.contains(&site.next(side)) || cells.has_edge(site, side);
        let is_outlined = || component.iter().all(|&site| SIDES.iter().all(|&side| has_edge(site, side)));
        // On a nearly full board, no colour is down to a few tiles outside the bounding box.
        let is_inside = self.region.rows().contains(&site.row) && self.region.columns().contains(&site.column);
        let may_be_rare = is_inside || !self.region.is_nearly_full();
        let is_new = || self.has_known_shape(patch) || may_be_rare && self.stands_out(patch, is_inside);
        (0..self.known).any(is_known) && component.iter().any(|&site| cells.has_corner(site))
            || is_outlined() && is_new()
    }

    /// The component of `start` in its cluster, outside the region, unless it is too large or hangs in the air.
    fn supported_component(&self, start: Site) -> Option<BTreeSet<Site>> {
        let (cells, floor) = (self.cells, self.region.floor.max(start.row));
        let mut component = BTreeSet::new();
        let is_like = |site: Site| cells.cluster(site) == cells.cluster(start) && !self.region.has(site);
        start.flood_fill(|site| is_like(site) && component.len() < LARGEST_COMPONENT && component.insert(site));
        let supports = |site: Site| self.region.has(site) || component.contains(&site);
        let rests = component.iter().all(|site| site.row == floor || supports(site.next(Side::Bottom)));
        (rests && component.len() < LARGEST_COMPONENT).then_some(component)
    }

    /// Whether it is a known tile in another colour, and not the faint slot that a tile leaves.
    fn has_known_shape(&self, patch: &Patch) -> bool {
        let is_like =
            |known: &Patch| shape_similarity(known, patch) >= SAME_SHAPE && 2.0 * contrast(patch) > contrast(known);
        self.templates[..self.known].iter().any(is_like)
    }

    /// Whether it is a coloured shape on the background, or a solid block. Text and pointers are mostly grey.
    fn stands_out(&self, patch: &Patch, is_inside: bool) -> bool {
        let differences = self.templates.get(self.known).map_or([u8::MAX; _], |empty| patch.differences(empty));
        let foreground: Vec<usize> = MIDDLE.into_iter().filter(|&at| differences[at] > SAME_PAINT).collect();
        let is_coloured =
            foreground.len() as f32 >= LEAST_FOREGROUND * MIDDLE.len() as f32 && !patch.mean(&foreground).is_grey();
        let is_block = is_solid(patch) && (is_coloured || is_inside && foreground.len() == MIDDLE.len());
        is_block || is_coloured && share(&CORNERS, |at| differences[at] <= SAME_PAINT) > 0.5
    }
}
