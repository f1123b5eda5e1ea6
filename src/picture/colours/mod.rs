//! Clusters a region's tiles into colours.
mod highlight;
mod letters;

use super::lattice::{Site, components, largest_first};
use super::pixels::{Patch, quantile, ranked};
use super::tiles::appearance::{SAME_PAINT, distance, is_within, visible_share};
use super::tiles::{Cells, Region};
use crate::game::MAX_COLOURS;
pub use letters::name;

/// Tiles within this distance have one colour, even in a picture without noise. Noise raises the threshold.
pub const LEAST_THRESHOLD: f32 = 7.0;
/// The noise of a picture is estimated from this many tiles.
const SAMPLED: usize = 60;
/// This share of a template must show from under a pointer or a label, and three times as much as of any other.
const LEAST_VISIBLE: f32 = 0.3;

pub struct Colours {
    /// The tiles of each colour.
    pub tiles: Vec<Vec<Site>>,
    /// The typical tile of each.
    pub templates: Vec<Patch>,
    /// The group that was taken for a highlighted one.
    pub highlighted: Vec<Site>,
}

impl Colours {
    /// `count` is the number of colours, if the user gave it.
    pub fn of(cells: &Cells, region: &Region, least_threshold: f32, count: Option<usize>) -> Colours {
        let sites: Vec<Site> = region.sites().collect();
        let threshold = (2.0 * noise(cells, &sites)).clamp(least_threshold, f32::from(SAME_PAINT));
        let mut colours = Colours { tiles: Vec::new(), templates: Vec::new(), highlighted: Vec::new() };
        // A scattered cluster is a colour. A connected one may be another colour, highlighted or occluded.
        let clusters = single_linkage(cells, sites, threshold);
        let (scattered, local): (Vec<_>, Vec<_>) = clusters.into_iter().partition(|sites| components(sites).len() > 1);
        for sites in scattered.into_iter().chain(local) {
            let patch = cells.median(&sites);
            // Once there are more colours than letters, a cluster joins the nearest one.
            let joins = |near: &&(usize, f32)| near.1 <= threshold || colours.tiles.len() > MAX_COLOURS;
            let nearest = colours.nearest(&patch).first().filter(joins).map(|near| near.0);
            match nearest.or_else(|| colours.occluded_colour(&patch, components(&sites).len() == 1)) {
                Some(colour) => colours.tiles[colour].extend(sites),
                None => {
                    colours.tiles.push(sites);
                    colours.templates.push(patch);
                }
            }
        }
        if count.is_none_or(|count| count < colours.tiles.len())
            && let Some((lit, plain)) = highlight::find(region, &colours.tiles, &colours.templates, count.is_some())
        {
            colours.highlighted = colours.tiles[lit].clone();
            colours.merge(lit, plain);
        }
        while colours.tiles.len() > count.unwrap_or(MAX_COLOURS).max(1) {
            colours.merge_nearest();
        }
        colours
    }

    /// The colours by their distance from `patch`, the nearest first.
    fn nearest(&self, patch: &Patch) -> Vec<(usize, f32)> {
        ranked(self.templates.iter().map(|template| distance(template, patch)).enumerate())
    }

    /// The only colour that shows in `patch`, which is either occluded in one place or drawn on another background.
    fn occluded_colour(&self, patch: &Patch, is_connected: bool) -> Option<usize> {
        let shares = (0..self.templates.len()).map(|colour| (colour, -visible_share(patch, &self.templates, colour)));
        let [(colour, most), (_, second), ..] = ranked(shares)[..] else { return None };
        let background_change = patch.corners().distance(self.templates[colour].corners());
        // A tile's own paint may reach its corners, so they must change far more than its middle does.
        let least_change = f32::from(SAME_PAINT).max(2.0 * patch.colour.distance(self.templates[colour].colour));
        let is_elsewhere = -most >= 2.0 * LEAST_VISIBLE && background_change > least_change;
        (-most >= LEAST_VISIBLE && most <= 3.0 * second && (is_connected || is_elsewhere)).then_some(colour)
    }

    fn merge(&mut self, colour: usize, into: usize) {
        let sites = std::mem::take(&mut self.tiles[colour]);
        self.tiles[into].extend(sites);
        self.tiles.remove(colour);
        self.templates.remove(colour);
    }

    /// Merges one colour into its nearest, choosing the pair that adds the least error.
    fn merge_nearest(&mut self) {
        let cost = |colour: usize| {
            let (into, distance) = self.nearest(&self.templates[colour]).into_iter().find(|near| near.0 != colour)?;
            Some(((colour, into), distance * (self.tiles[colour].len() as f32).sqrt()))
        };
        let (colour, into) = ranked((0..self.tiles.len()).filter_map(cost))[0].0;
        self.merge(colour, into);
    }
}

/// The median distance from a tile to its nearest neighbour in appearance.
fn noise(cells: &Cells, sites: &[Site]) -> f32 {
    let to_nearest = |&site: &Site| {
        let others = sites.iter().filter(|&&other| other != site);
        others.map(|&other| distance(cells.patch(site), cells.patch(other))).fold(f32::MAX, f32::min)
    };
    quantile(sites.iter().step_by(sites.len().div_ceil(SAMPLED)).map(to_nearest), 0.5)
}

/// The single-linkage clusters of the tiles, the largest first.
fn single_linkage(cells: &Cells, mut left: Vec<Site>, threshold: f32) -> Vec<Vec<Site>> {
    largest_first(std::iter::from_fn(|| {
        let (mut cluster, mut next) = (vec![left.pop()?], 0);
        while let Some(&site) = cluster.get(next) {
            cluster.extend(left.extract_if(.., |other| is_within(threshold, cells.patch(site), cells.patch(*other))));
            next += 1;
        }
        Some(cluster)
    }))
}
