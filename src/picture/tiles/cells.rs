//! The cells of a lattice, in rough clusters.
use super::appearance::is_within;
use crate::picture::lattice::{Lattice, Side, Site};
use crate::picture::pixels::{Patch, Raster, Rgb, SAMPLES, SIDE};
use std::ops::Range;

/// Cells this near are of one cluster, as far as finding the board goes.
pub const ALIKE: f32 = 18.0;
/// A cell is compared with so many clusters, the last seen first. A photograph has thousands.
const REMEMBERED: usize = 200;
/// The least step in colour that is a tile's outline.
const OUTLINE: f32 = 24.0;
/// Where an outline may lie, from the cell's border inwards.
const OUTLINE_DEPTH: Range<f64> = -0.2..0.4;
/// An outline is sought in the mean of this band through the cell, which evens out grain.
const BAND: [f64; 2] = [0.32, 0.68];

/// A cluster's place in [`Cells::clusters`].
pub type Cluster = usize;

pub struct Cells<'a> {
    raster: &'a Raster,
    pub lattice: Lattice,
    patches: Vec<Patch>,
    cluster_of: Vec<Cluster>,
    /// The cells of each cluster.
    pub clusters: Vec<Vec<Site>>,
}

impl<'a> Cells<'a> {
    /// Each cell joins a cluster whose first cell it is like.
    pub fn new(raster: &'a Raster, lattice: Lattice) -> Cells<'a> {
        let patches = lattice.patches(raster);
        let (mut cluster_of, mut clusters) = (Vec::new(), Vec::new());
        let mut recent: Vec<(Cluster, &Patch)> = Vec::new();
        for (site, patch) in lattice.sites().zip(&patches) {
            let known = recent.iter().position(|(_, first)| is_within(ALIKE, patch, first));
            let (cluster, first) = known.map_or((clusters.len(), patch), |at| recent.remove(at));
            recent.truncate(REMEMBERED);
            recent.insert(0, (cluster, first));
            clusters.resize(clusters.len().max(cluster + 1), Vec::new());
            clusters[cluster].push(site);
            cluster_of.push(cluster);
        }
        Cells { raster, lattice, patches, cluster_of, clusters }
    }

    pub fn patch(&self, site: Site) -> &Patch {
        &self.patches[self.lattice.index(site)]
    }

    /// None, off the lattice.
    pub fn cluster(&self, site: Site) -> Option<Cluster> {
        self.lattice.has(site).then(|| self.cluster_of[self.lattice.index(site)])
    }

    pub fn is_in(&self, site: Site, clusters: &[Cluster]) -> bool {
        self.cluster(site).is_some_and(|cluster| clusters.contains(&cluster))
    }

    pub fn median(&self, sites: &[Site]) -> Patch {
        Patch::median(sites.iter().map(|&site| self.patch(site)))
    }

    /// Whether an edge runs along `side`, where a tile's outline would, or the picture ends there.
    pub fn is_closed(&self, site: Site, side: Side) -> bool {
        let (columns, rows) = ((self.lattice.columns, site.column), (self.lattice.rows, site.row));
        let ((axis, cell), (other_axis, other_cell)) =
            if side.is_upright() { (columns, rows) } else { (rows, columns) };
        let depth = if side.is_first() { OUTLINE_DEPTH } else { 1.0 - OUTLINE_DEPTH.end..1.0 - OUTLINE_DEPTH.start };
        if !(axis.shows(cell, depth.start) && axis.shows(cell, depth.end)) {
            return true;
        }
        let [from, to] = [depth.start, depth.end].map(|share| axis.at(f64::from(cell) + share));
        let lines: Vec<f64> = (from as u32..=to.ceil() as u32).map(f64::from).collect();
        let band = BAND.map(|share| other_axis.at(f64::from(other_cell) + share));
        let colours =
            if side.is_upright() { self.raster.boxes(&lines, &band) } else { self.raster.boxes(&band, &lines) };
        // An enlarged picture spreads its edges over more pixels.
        let blur = 3 + colours.len() / 12;
        colours.windows(blur).any(|near: &[Rgb]| near.iter().any(|next| next.distance(near[0]) > OUTLINE))
    }

    /// Whether the cell has edges both ways, as most tiles do, and a window's frame does not.
    pub fn has_corner(&self, site: Site) -> bool {
        let either = |side: Side| self.is_closed(site, side) || self.is_closed(site, side.opposite());
        either(Side::Left) && either(Side::Top)
    }

    /// The length of the cell's edges in samples. Corners count most, since a window's frame has edges one way only.
    pub fn detail(&self, site: Site) -> f32 {
        let edges = |side: Side, step: usize| {
            let next = if self.lattice.has(site.next(side)) { site.next(side) } else { site };
            let after = |at: usize| match at / step % SIDE {
                line if line + 1 < SIDE => self.patch(site).sample(at + step),
                line => self.patch(next).sample(at - line * step),
            };
            (0..SAMPLES).filter(|&at| self.patch(site).sample(at).distance(after(at)) > OUTLINE).count() as f32
        };
        let (across, down) = (edges(Side::Right, 1), edges(Side::Bottom, SIDE));
        across.min(down) + (across + down) / 8.0
    }
}
