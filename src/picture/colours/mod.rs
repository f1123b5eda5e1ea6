//! Sorting a pile's tiles into colours.
mod highlight;
mod letters;

use super::lattice::{Site, groups, largest_first};
use super::pixels::{Patch, quantile, ranked};
use super::tiles::appearance::{SAME_PAINT, distance, is_within, shown};
use super::tiles::{Cells, Pile};
use crate::game::MAX_COLOURS;
pub use letters::name;

/// Tiles this near are twins, even in a picture without noise.
pub const TWINS: f32 = 7.0;
/// The noise of a picture is judged on so many tiles.
const SAMPLED: usize = 60;
/// So much of a tile must show from under a pointer or a label, and three times as much as of any other.
const UNCOVERED: f32 = 0.3;

pub struct Colours {
    /// The tiles of each colour.
    pub tiles: Vec<Vec<Site>>,
    /// The typical tile of each.
    pub templates: Vec<Patch>,
    /// The group that was taken for a highlighted one.
    pub highlighted: Vec<Site>,
}

impl Colours {
    /// Tiles are `twins` within that distance at least. `count` is the number of colours, if the user gave it.
    pub fn of(cells: &Cells, pile: &Pile, twins: f32, count: Option<usize>) -> Colours {
        let sites: Vec<Site> = pile.sites().collect();
        let reach = (2.0 * noise(cells, &sites)).clamp(twins, f32::from(SAME_PAINT));
        let mut colours = Colours { tiles: Vec::new(), templates: Vec::new(), highlighted: Vec::new() };
        // A cluster in several places is a colour. One in a single place may be another colour, lit or covered.
        let clusters = single_linkage(cells, sites, reach);
        let (scattered, local): (Vec<_>, Vec<_>) = clusters.into_iter().partition(|sites| groups(sites).len() > 1);
        for sites in scattered.into_iter().chain(local) {
            let patch = cells.median(&sites);
            // With every letter taken, the nearest colour must do.
            let nearest = colours.nearest(&patch).first().copied();
            let noisy = nearest.filter(|near| near.1 <= reach || colours.tiles.len() > MAX_COLOURS).map(|near| near.0);
            match noisy.or_else(|| colours.covered_form(&patch, groups(&sites).len() == 1)) {
                Some(colour) => colours.tiles[colour].extend(sites),
                None => {
                    colours.tiles.push(sites);
                    colours.templates.push(patch);
                }
            }
        }
        if count.is_none_or(|count| count < colours.tiles.len())
            && let Some((lit, plain)) = highlight::find(pile, &colours.tiles, &colours.templates, count.is_some())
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

    /// The one colour that shows in `patch`: under a cover, which lies in one place, or on another backdrop.
    fn covered_form(&self, patch: &Patch, is_in_one_place: bool) -> Option<usize> {
        let shown = ranked((0..self.templates.len()).map(|colour| (colour, -shown(patch, &self.templates, colour))));
        let [(colour, most), (_, second), ..] = shown[..] else { return None };
        let backdrop_change = patch.corners().distance(self.templates[colour].corners());
        // A tile's own paint may reach its corners, so they must change far more than it does.
        let least_change = f32::from(SAME_PAINT).max(2.0 * patch.colour.distance(self.templates[colour].colour));
        let is_elsewhere = -most >= 2.0 * UNCOVERED && backdrop_change > least_change;
        (-most >= UNCOVERED && most <= 3.0 * second && (is_in_one_place || is_elsewhere)).then_some(colour)
    }

    fn merge(&mut self, colour: usize, into: usize) {
        let sites = std::mem::take(&mut self.tiles[colour]);
        self.tiles[into].extend(sites);
        self.tiles.remove(colour);
        self.templates.remove(colour);
    }

    /// Merges the colour whose tiles lose least by it.
    fn merge_nearest(&mut self) {
        let cost = |colour: usize| {
            let (into, distance) = self.nearest(&self.templates[colour]).into_iter().find(|near| near.0 != colour)?;
            Some(((colour, into), distance * (self.tiles[colour].len() as f32).sqrt()))
        };
        let (colour, into) = ranked((0..self.tiles.len()).filter_map(cost))[0].0;
        self.merge(colour, into);
    }
}

/// The usual distance from a tile to the one that is most like it.
fn noise(cells: &Cells, sites: &[Site]) -> f32 {
    let to_nearest = |&site: &Site| {
        let others = sites.iter().filter(|&&other| other != site);
        others.map(|&other| distance(cells.patch(site), cells.patch(other))).fold(f32::MAX, f32::min)
    };
    quantile(sites.iter().step_by(sites.len().div_ceil(SAMPLED)).map(to_nearest), 0.5)
}

/// The sets of tiles that chains of twins join, the largest first.
fn single_linkage(cells: &Cells, mut left: Vec<Site>, reach: f32) -> Vec<Vec<Site>> {
    largest_first(std::iter::from_fn(|| {
        let (mut cluster, mut next) = (vec![left.pop()?], 0);
        while let Some(&site) = cluster.get(next) {
            cluster.extend(left.extract_if(.., |other| is_within(reach, cells.patch(site), cells.patch(*other))));
            next += 1;
        }
        Some(cluster)
    }))
}
