//! The cells of a lattice, in rough clusters.
use super::appearance::is_within;
use crate::picture::lattice::{Lattice, Side, Site};
use crate::picture::pixels::{Patch, Raster, Rgb, SAMPLES, SIDE};
use std::ops::Range;

/// A cell joins a cluster within this distance of its first cell. These clusters serve only to find the board.
pub const CLUSTER_RADIUS: f32 = 18.0;
/// A cell is compared with only this many clusters, the most recent first, since a photograph has thousands.
const RECENT_CLUSTERS: usize = 200;
/// The least step in colour that is a tile's outline.
const OUTLINE: f32 = 24.0;
/// Where an outline may lie, in cells from the cell's boundary inwards.
const OUTLINE_DEPTH: Range<f64> = -0.2..0.4;
/// An outline is sought in the mean of this band through the cell, which averages out noise.
const BAND: [f64; 2] = [0.32, 0.68];

/// An index into [`Cells::clusters`].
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
    /// Samples the cells, and groups them in one pass by leader clustering.
    pub fn new(raster: &'a Raster, lattice: Lattice) -> Cells<'a> {
        let patches = lattice.patches(raster);
        let (mut cluster_of, mut clusters) = (Vec::new(), Vec::new());
        let mut recent: Vec<(Cluster, &Patch)> = Vec::new();
        for (site, patch) in lattice.sites().zip(&patches) {
            let known = recent.iter().position(|(_, first)| is_within(CLUSTER_RADIUS, patch, first));
            let (cluster, first) = known.map_or((clusters.len(), patch), |at| recent.remove(at));
            recent.truncate(RECENT_CLUSTERS);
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

    /// The cluster of `site`, or `None` if it is off the lattice.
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
    pub fn has_edge(&self, site: Site, side: Side) -> bool {
        let (columns, rows) = ((self.lattice.columns, site.column), (self.lattice.rows, site.row));
        let ((axis, cell), (other_axis, other_cell)) =
            if side.is_vertical() { (columns, rows) } else { (rows, columns) };
        let depth = if side.is_first() { OUTLINE_DEPTH } else { 1.0 - OUTLINE_DEPTH.end..1.0 - OUTLINE_DEPTH.start };
        if !(axis.shows(cell, depth.start) && axis.shows(cell, depth.end)) {
            return true;
        }
        let [from, to] = [depth.start, depth.end].map(|share| axis.at(f64::from(cell) + share));
        let lines: Vec<f64> = (from as u32..=to.ceil() as u32).map(f64::from).collect();
        let band = BAND.map(|share| other_axis.at(f64::from(other_cell) + share));
        let colours = if side.is_vertical() {
            self.raster.box_means(&lines, &band)
        } else {
            self.raster.box_means(&band, &lines)
        };
        // An enlarged picture spreads its edges over more pixels.
        let blur = 3 + colours.len() / 12;
        colours.windows(blur).any(|near: &[Rgb]| near.iter().any(|next| next.distance(near[0]) > OUTLINE))
    }

    /// Whether the cell has both a horizontal and a vertical edge, as most tiles do and a window's frame does not.
    pub fn has_corner(&self, site: Site) -> bool {
        let either = |side: Side| self.has_edge(site, side) || self.has_edge(site, side.opposite());
        either(Side::Left) && either(Side::Top)
    }

    /// The length of the cell's edges in samples. The rarer direction counts most, since a window's frame has only one.
    pub fn edge_length(&self, site: Site) -> f32 {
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
