//! Finds the cells of a lattice that hold tiles, by seeded region growing.
pub mod appearance;
mod background;
mod border;
mod cells;
mod region;
mod seeds;

use super::lattice::Site;
use appearance::{agreement, saliency};
pub use cells::Cells;
pub use region::Region;

/// A region may have this many recurring clusters before its confidence falls.
const USUAL_CLUSTERS: usize = 4;
/// The confidence falls with this power of the cells' aspect ratio, so that square cells win a tie.
const ASPECT_PENALTY: f32 = 0.3;

/// The region of the cells that look most like tiles. In a grid that was placed by hand, the `floor` is known.
pub fn best_region(cells: &Cells, floor: Option<i32>) -> Option<Region> {
    let recurring = seeds::recurring(cells);
    let seeds = seeds::best_pair(cells, &recurring).map(|pair| seeds::interleaved_with(cells, pair, &recurring));
    seeds.and_then(|seeds| region_from(cells, seeds, floor)).or_else(|| region_from(cells, Vec::new(), floor))
}

/// Grows a region from the `seeds`, and starts again whenever a cluster in it turns out to be background.
fn region_from(cells: &Cells, mut seeds: Vec<Site>, floor: Option<i32>) -> Option<Region> {
    let mut background = Vec::new();
    loop {
        let core =
            floor.map_or_else(|| seeds::region_of(&seeds), |floor| Some(Region::holding(floor, seeds.clone())))?;
        let region = border::grow(cells, core, &background);
        let found = background::find(cells, &region, &background);
        if found.is_empty() {
            return (region.rows().len() > usize::from(floor.is_none())).then_some(region);
        }
        background.extend(found);
        seeds.retain(|&site| !cells.is_in(site, &background));
    }
}

/// The length of the edges that the region explains as repeats, divided by its number of clusters. A wrong lattice has
/// more clusters, made of parts of tiles, pairs of tiles or scenery.
pub fn confidence(cells: &Cells, region: &Region) -> f32 {
    let clusters = region.clusters(cells);
    let explained = |sites: &Vec<Site>| -> f32 {
        // Cells that lie far apart agree only if the pitch is exact.
        let far = sites.iter().cycle().skip(sites.len() / 2).map(|&site| cells.patch(site));
        let repeated =
            |(&site, far)| agreement(cells.patch(site), far).powi(3) * cells.edge_length(site) * saliency(far);
        sites.iter().zip(far).skip(1).map(repeated).sum()
    };
    let recurring = clusters.iter().filter(|sites| sites.len() > 1).count();
    let penalty = libm::powf(cells.lattice.pitch().aspect_ratio() as f32, ASPECT_PENALTY);
    clusters.iter().map(explained).sum::<f32>() * cells.lattice.pitch().shorter() as f32
        / (recurring.max(USUAL_CLUSTERS) as f32 * penalty)
}
