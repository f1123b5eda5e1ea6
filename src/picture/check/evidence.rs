//! The cells in and around a proposed board, and what each of its colours should look like.
use crate::picture::lattice::{Lattice, Side, Site};
use crate::picture::pixels::{BODY, Patch, Plane, Raster, SAMPLES, SIDE, quantile};
use crate::picture::proposal::Proposal;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// So many cells around the board are looked at.
pub const MARGIN: i32 = 3;
/// Any sample may be off by this much.
const LEAST_TOLERANCE: u8 = 12;
/// A sample may be further off by so many times the gap that `USUAL` of the cells stay within.
const SPREADS: u8 = 3;
pub const USUAL: f32 = 0.7;
/// The lines of samples that a cell has to itself. The outermost show what its neighbours are.
pub const INNER: Range<usize> = 1..SIDE - 1;
/// A board is still early with so many tiles in this share of its cells, or with half as many in all of them.
const EARLY_TILES: usize = 40;
const EARLY_FULLNESS: f32 = 0.85;
/// Two drawings whose lightness correlates this well may be one shape in two colours.
pub const CORRELATED: f32 = 0.8;
/// A cell whose lightness has a smaller standard deviation is no drawing.
const FLAT: f32 = 18.0;

/// A typical cell, and how far each sample of another may be from it.
pub struct Template {
    pub patch: Patch,
    pub tolerance: Plane,
}

impl Template {
    /// For each sample, whether `patch` is too far off.
    pub fn misses(&self, patch: &Patch) -> [bool; SAMPLES] {
        let gaps = self.patch.gaps(patch);
        std::array::from_fn(|at| gaps[at] > self.tolerance[at])
    }

    /// The inner samples that tell it from `other`.
    pub fn telling(&self, other: &Template) -> Vec<usize> {
        let gaps = self.patch.gaps(&other.patch);
        inner().into_iter().filter(|&at| gaps[at] > self.tolerance[at].max(other.tolerance[at])).collect()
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
    /// Of the empty cells, if there are any.
    pub empty: Option<Template>,
}

impl<'a> Evidence<'a> {
    pub fn of(raster: &Raster, proposal: &'a Proposal) -> Evidence<'a> {
        let board = proposal.lattice;
        let extended = board.part(-MARGIN..board.rows.cells + MARGIN, -MARGIN..board.columns.cells + MARGIN);
        let (patches, colour_at) = (extended.patches(raster), proposal.colour_at());
        let (templates, highlight, empty) = (Vec::new(), None, None);
        let bare = Evidence { proposal, extended, patches, colour_at, templates, highlight, empty };

        let is_plain = |site: &Site| !proposal.highlighted.contains(site);
        let plain = |sites: &Vec<Site>| sites.iter().copied().filter(is_plain).collect();
        let colours: Vec<Scatter> = proposal.colours.iter().filter_map(|sites| bare.scatter(plain(sites))).collect();
        let pooled = spread(colours.iter().filter(|colour| colour.gaps.len() > 1).flat_map(|colour| &colour.gaps));
        // One colour may vary more than the others where the backdrop shows through it, but no more than that does.
        let most = inner().into_iter().map(|at| pooled[at]).max().unwrap_or(0);
        let template = |scatter: Scatter| scatter.template(|at, own| own.min(most).max(pooled[at]));
        let is_empty = |site: &Site| bare.colour(*site).is_none() && bare.shows(*site, &inner());
        let mut empty: Vec<Site> = board.sites().filter(is_empty).collect();
        // A lone empty cell would vouch for itself.
        if empty.len() == 1 {
            empty.extend((0..board.columns.cells).map(|column| Site { row: -1, column }).filter(is_empty));
        }
        Evidence {
            templates: colours.into_iter().map(template).collect(),
            highlight: bare.scatter(proposal.highlighted.clone()).map(template),
            empty: bare.scatter(empty).map(|scatter| scatter.template(|_, own| own)),
            ..bare
        }
    }

    fn scatter(&self, sites: Vec<Site>) -> Option<Scatter> {
        let median = (!sites.is_empty()).then(|| Patch::median(sites.iter().map(|&site| self.patch(site))))?;
        Some(Scatter { gaps: sites.iter().map(|&site| median.gaps(self.patch(site))).collect(), median })
    }

    /// Of a site on the board or in its margin.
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

    /// The inner samples that tell `template` from any colour.
    pub fn telling(&self, template: &Template) -> BTreeSet<usize> {
        self.templates.iter().flat_map(|other| template.telling(other)).collect()
    }

    /// Whether so few tiles are gone that every colour must still be common.
    pub fn is_early(&self) -> bool {
        let (tiles, cells) = (self.colour_at.len(), self.proposal.lattice.sites().count());
        tiles >= EARLY_TILES && tiles as f32 > EARLY_FULLNESS * cells as f32
            || 2 * tiles >= EARLY_TILES && tiles == cells
    }
}

/// Some cells, as their median and each one's gaps from it.
struct Scatter {
    median: Patch,
    gaps: Vec<Plane>,
}

impl Scatter {
    /// `allowed` turns a sample's own spread into the one that is allowed for.
    fn template(self, allowed: impl Fn(usize, u8) -> u8) -> Template {
        let own = spread(&self.gaps);
        let tolerance =
            std::array::from_fn(|at| allowed(at, own[at]).saturating_mul(SPREADS).saturating_add(LEAST_TOLERANCE));
        Template { patch: self.median, tolerance }
    }
}

fn spread<'a>(gaps: impl IntoIterator<Item = &'a Plane> + Clone) -> Plane {
    std::array::from_fn(|at| quantile(gaps.clone().into_iter().map(|gaps| f32::from(gaps[at])), USUAL) as u8)
}

/// The samples along `side`, at these `depths` from it.
pub fn strip(side: Side, depths: Range<usize>) -> Vec<usize> {
    let sample = move |depth: usize, along: usize| {
        let depth = if side.is_first() { depth } else { SIDE - 1 - depth };
        if side.is_upright() { along * SIDE + depth } else { depth * SIDE + along }
    };
    depths.flat_map(|depth| INNER.map(move |along| sample(depth, along))).collect()
}

pub fn inner() -> Vec<usize> {
    strip(Side::Top, INNER)
}

/// How well the lightness of one body follows from the other's, up to 1. None, if either is flat.
pub fn correlation(a: &Patch, b: &Patch) -> Option<f32> {
    let deviations = |patch: &Patch| BODY.map(|at| patch.sample(at).lightness() - patch.mean(&BODY).lightness());
    let (a, b) = (deviations(a), deviations(b));
    let covariance = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>() / BODY.len() as f32;
    let (of_a, of_b) = (covariance(&a, &a).sqrt(), covariance(&b, &b).sqrt());
    (of_a.min(of_b) >= FLAT).then(|| covariance(&a, &b).abs() / (of_a * of_b))
}
