//! Which cells of a lattice hold tiles.
pub mod appearance;
mod backdrop;
mod cells;
mod pile;
mod rim;
mod seeds;

use super::lattice::Site;
use appearance::{agreement, vividness};
pub use cells::Cells;
pub use pile::Pile;

/// A board may have so many kinds of tile at no cost.
const USUAL_KINDS: usize = 4;
/// Between equals, square cells win: the merit falls with this power of a cell's stretch.
const STRETCH_PENALTY: f32 = 0.3;

/// The pile of the cells that look most like tiles. In a grid that was placed by hand, the `floor` is known.
pub fn best_pile(cells: &Cells, floor: Option<i32>) -> Option<Pile> {
    let recurring = seeds::recurring(cells);
    let seeds = seeds::best_pair(cells, &recurring).map(|pair| seeds::shuffled_with(cells, pair, &recurring));
    seeds.and_then(|seeds| pile_from(cells, seeds, floor)).or_else(|| pile_from(cells, Vec::new(), floor))
}

/// The pile of the `seeds`, with the rare tiles at its rim and without empty cells.
fn pile_from(cells: &Cells, mut seeds: Vec<Site>, floor: Option<i32>) -> Option<Pile> {
    let mut backdrop = Vec::new();
    loop {
        let core = floor.map_or_else(|| seeds::pile_of(&seeds), |floor| Some(Pile::holding(floor, seeds.clone())))?;
        let pile = rim::grown(cells, core, &backdrop);
        let found = backdrop::find(cells, &pile, &backdrop);
        if found.is_empty() {
            return (pile.rows().len() > usize::from(floor.is_none())).then_some(pile);
        }
        backdrop.extend(found);
        seeds.retain(|&site| !cells.is_in(site, &backdrop));
    }
}

/// How much of the picture's detail the pile explains as repeats, with how few kinds of cell. Parts of tiles, pairs of
/// tiles and scenery all add kinds.
pub fn merit(cells: &Cells, pile: &Pile) -> f32 {
    let clusters = pile.clusters(cells);
    let explained = |sites: &Vec<Site>| -> f32 {
        // Cells that lie far apart agree only if the pitch is exact.
        let far = sites.iter().cycle().skip(sites.len() / 2).map(|&site| cells.patch(site));
        let repeated = |(&site, far)| agreement(cells.patch(site), far).powi(3) * cells.detail(site) * vividness(far);
        sites.iter().zip(far).skip(1).map(repeated).sum()
    };
    let recurring = clusters.iter().filter(|sites| sites.len() > 1).count();
    let stretch = libm::powf(cells.lattice.pitch().stretch() as f32, STRETCH_PENALTY);
    clusters.iter().map(explained).sum::<f32>() * cells.lattice.pitch().shorter() as f32
        / (recurring.max(USUAL_KINDS) as f32 * stretch)
}
