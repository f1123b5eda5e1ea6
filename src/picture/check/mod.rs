//! Verifies a proposal against the pixels, with none of the detector's measures.
//!
//! It builds a template for each proposed colour (`evidence`). Then every tile must match its template (`tiles`), no
//! other cell may show a part of a tile (`surroundings`), the colours must be plausible for a game (`palette`), and the
//! cells must be whole tiles (`oversegmentation`).
mod evidence;
mod oversegmentation;
mod palette;
mod surroundings;
mod tiles;

use super::doubt::Cause;
use super::lattice::Site;
use super::pixels::Raster;
use super::proposal::Proposal;
use evidence::Evidence;
pub use oversegmentation::is_oversegmented;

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
