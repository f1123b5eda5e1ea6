//! The patches in and around a proposed board, and a template for each of its colours.
use crate::picture::lattice::{Lattice, Side, Site};
use crate::picture::pixels::{BODY, Patch, Plane, Raster, SAMPLES, SIDE, quantile};
use crate::picture::proposal::Proposal;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The check also examines this many cells around the board.
pub const MARGIN: i32 = 3;
/// Any sample may be off by this much.
const LEAST_TOLERANCE: u8 = 12;
/// A sample may be further off by this many times its spread, which is this quantile of the cells' differences.
const SPREADS: u8 = 3;
pub const SPREAD_QUANTILE: f32 = 0.7;
/// The lines of samples that belong to the cell alone. The outermost ones also show its neighbours.
pub const INNER: Range<usize> = 1..SIDE - 1;
/// A board is nearly full with this many tiles in over this share of its cells, or with half as many in all of them.
const NEARLY_FULL_TILES: usize = 40;
const NEARLY_FULL_RATIO: f32 = 0.85;
/// Two patches whose lightness correlates this well may be one shape in two colours.
pub const CORRELATED: f32 = 0.8;
/// A patch is flat if the standard deviation of its lightness is under this.
const FLAT: f32 = 18.0;

/// A typical cell, and how far each sample of another may be from it.
pub struct Template {
    pub patch: Patch,
    pub tolerance: Plane,
}

impl Template {
    /// The median of `patches`, if there are any. `allowed` maps a sample's index and spread to the spread to tolerate.
    fn fit(patches: Vec<&Patch>, allowed: impl Fn(usize, u8) -> u8) -> Option<Template> {
        let patch = (!patches.is_empty()).then(|| Patch::median(patches.iter().copied()))?;
        let own = pooled_spread(&[patches]);
        let tolerance = |at: usize| allowed(at, own[at]).saturating_mul(SPREADS).saturating_add(LEAST_TOLERANCE);
        Some(Template { patch, tolerance: std::array::from_fn(tolerance) })
    }

    /// For each sample, whether `patch` is outside the tolerance.
    pub fn outliers(&self, patch: &Patch) -> [bool; SAMPLES] {
        let differences = self.patch.differences(patch);
        std::array::from_fn(|at| differences[at] > self.tolerance[at])
    }

    /// The inner samples that distinguish it from `other`.
    pub fn discriminative(&self, other: &Template) -> Vec<usize> {
        let differences = self.patch.differences(&other.patch);
        inner().into_iter().filter(|&at| differences[at] > self.tolerance[at].max(other.tolerance[at])).collect()
    }
}

pub struct Evidence<'a> {
    pub proposal: &'a Proposal,
    /// The board with its margin.
    pub extended: Lattice,
    patches: Vec<Patch>,
    pub colour_at: BTreeMap<Site, usize>,
    /// One for each colour.
    pub templates: Vec<Template>,
    pub highlight: Option<Template>,
    /// The template of the empty cells, if there are any.
    pub empty: Option<Template>,
}

impl<'a> Evidence<'a> {
    pub fn of(raster: &Raster, proposal: &'a Proposal) -> Evidence<'a> {
        let board = proposal.lattice;
        let extended = board.part(-MARGIN..board.rows.cells + MARGIN, -MARGIN..board.columns.cells + MARGIN);
        let (patches, colour_at) = (extended.patches(raster), proposal.colour_at());
        let (templates, highlight, empty) = (Vec::new(), None, None);
        let bare = Evidence { proposal, extended, patches, colour_at, templates, highlight, empty };

        let patches = |sites: &[Site]| Vec::from_iter(sites.iter().map(|&site| bare.patch(site)));
        let is_plain = |site: &Site| !proposal.highlighted.contains(site);
        let plain = |sites: &Vec<Site>| patches(&Vec::from_iter(sites.iter().copied().filter(is_plain)));
        let colours = Vec::from_iter(proposal.colours.iter().map(plain));
        let pooled = pooled_spread(&colours);
        // A colour may vary more than the others where the background shows through it, up to the pooled maximum.
        let most = inner().into_iter().map(|at| pooled[at]).max().unwrap_or(0);
        let allowed = |at: usize, own: u8| own.min(most).max(pooled[at]);
        let is_empty = |site: &Site| bare.colour(*site).is_none() && bare.shows(*site, &inner());
        let mut empty: Vec<Site> = board.sites().filter(is_empty).collect();
        // A single empty cell would always match its own template, so the row above the board is added.
        if empty.len() == 1 {
            empty.extend((0..board.columns.cells).map(|column| Site { row: -1, column }).filter(is_empty));
        }
        Evidence {
            templates: colours.into_iter().filter_map(|colour| Template::fit(colour, allowed)).collect(),
            highlight: Template::fit(patches(&proposal.highlighted), allowed),
            empty: Template::fit(patches(&empty), |_, own| own),
            ..bare
        }
    }

    /// The patch of a site on the board or in its margin.
    pub fn patch(&self, site: Site) -> &Patch {
        &self.patches[self.extended.index(Site { row: site.row + MARGIN, column: site.column + MARGIN })]
    }

    pub fn colour(&self, site: Site) -> Option<usize> {
        self.colour_at.get(&site).copied()
    }

    /// Whether these `samples` of the cell are all in the picture.
    pub fn shows(&self, site: Site, samples: &[usize]) -> bool {
        let Lattice { columns, rows } = self.proposal.lattice;
        let centre = |line: usize| (line as f64 + 0.5) / SIDE as f64;
        let shows =
            |at: &usize| columns.shows(site.column, centre(at % SIDE)) && rows.shows(site.row, centre(at / SIDE));
        samples.iter().all(shows)
    }

    /// The inner samples that distinguish `template` from at least one colour.
    pub fn discriminative(&self, template: &Template) -> BTreeSet<usize> {
        self.templates.iter().flat_map(|other| template.discriminative(other)).collect()
    }

    /// Whether so few tiles are gone that every colour must still be common.
    pub fn is_nearly_full(&self) -> bool {
        let (tiles, cells) = (self.colour_at.len(), self.proposal.lattice.sites().count());
        tiles >= NEARLY_FULL_TILES && tiles as f32 > NEARLY_FULL_RATIO * cells as f32
            || 2 * tiles >= NEARLY_FULL_TILES && tiles == cells
    }
}

/// For each sample, how far patches are from the median of their own set. A set of one has no spread to show.
fn pooled_spread(sets: &[Vec<&Patch>]) -> Plane {
    let mut residuals = Vec::new();
    for patches in sets.iter().filter(|patches| patches.len() > 1) {
        let median = Patch::median(patches.iter().copied());
        residuals.extend(patches.iter().map(|patch| median.differences(patch)));
    }
    std::array::from_fn(|at| quantile(residuals.iter().map(|plane| f32::from(plane[at])), SPREAD_QUANTILE) as u8)
}

/// The samples along `side`, at these `depths` from it.
pub fn strip(side: Side, depths: Range<usize>) -> Vec<usize> {
    let sample = move |depth: usize, along: usize| {
        let depth = if side.is_first() { depth } else { SIDE - 1 - depth };
        if side.is_vertical() { along * SIDE + depth } else { depth * SIDE + along }
    };
    depths.flat_map(|depth| INNER.map(move |along| sample(depth, along))).collect()
}

pub fn inner() -> Vec<usize> {
    strip(Side::Top, INNER)
}

/// The absolute normalized cross-correlation of two bodies' lightness, or `None` if either is flat.
pub fn correlation(a: &Patch, b: &Patch) -> Option<f32> {
    let deviations = |patch: &Patch| BODY.map(|at| patch.sample(at).lightness() - patch.mean(&BODY).lightness());
    let (a, b) = (deviations(a), deviations(b));
    let covariance = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>() / BODY.len() as f32;
    let (of_a, of_b) = (covariance(&a, &a).sqrt(), covariance(&b, &b).sqrt());
    (of_a.min(of_b) >= FLAT).then(|| covariance(&a, &b).abs() / (of_a * of_b))
}
