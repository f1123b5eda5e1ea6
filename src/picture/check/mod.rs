//! Comparing a proposal with the pixels.
//!
//! It takes each colour's typical cell from the proposal (`evidence`). Then every tile must look like its colour's
//! (`tiles`), no other cell may show a part of a tile (`surroundings`), the colours must be ones that a game would have
//! (`palette`), and the cells must be whole tiles (`splits`). It uses none of the proposer's measures.
mod evidence;
mod palette;
mod splits;
mod surroundings;
mod tiles;

use super::doubt::Cause;
use super::lattice::Site;
use super::pixels::Raster;
use super::proposal::Proposal;
use evidence::Evidence;
pub use splits::splits_tiles;

/// The cells that fail, in reading order. `are_counted` says that the user gave the number of colours.
pub fn failures(raster: &Raster, proposal: &Proposal, are_counted: bool) -> Vec<(Site, Cause)> {
    let evidence = Evidence::of(raster, proposal);
    let mut failures = if are_counted { Vec::new() } else { palette::failures(&evidence) };
    failures.extend(tiles::failures(&evidence));
    failures.extend(surroundings::failures(&evidence));
    failures.sort_by_key(|&(site, _)| site);
    failures.dedup_by_key(|&mut (site, _)| site);
    failures
}
