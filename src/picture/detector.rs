//! Proposes a board on each of a few lattices.
use super::colours::{self, Colours, LEAST_THRESHOLD};
use super::hints::Hints;
use super::lattice::pitch::{self, Pitch};
use super::lattice::{Lattice, Site, phase};
use super::pixels::{Raster, ranked};
use super::proposal::Proposal;
use super::tiles::{self, Cells, Region};
use crate::game::MAX_SIDE;

/// If the user gave the number of colours, this lower threshold is tried too, to separate very near ones.
const COUNTED_THRESHOLD: f32 = 1.0;
/// A pitch within this share of a better one is an inexact copy. It is dropped, as its blurred tiles pass any check.
const SAME_PITCH: f64 = 0.05;

/// The boards on the `pitches` and on the grid that the `hints` place, the likeliest first.
pub fn proposals<'a>(raster: &'a Raster, pitches: Vec<Pitch>, hints: &'a Hints) -> impl Iterator<Item = Proposal> + 'a {
    let segmented = move |(lattice, is_placed): (Lattice, bool)| {
        let cells = Cells::new(raster, lattice);
        let region = tiles::best_region(&cells, is_placed.then_some(lattice.rows.cells - 1))?;
        Some((cells, region, is_placed))
    };
    let found = pitches.into_iter().map(|pitch| phase::aligned(raster, Lattice::covering(raster, pitch, (0.0, 0.0))));
    let placed = hints.placed_grid().map(|grid| Lattice::through(raster, grid));
    let placed = placed.filter(|lattice| lattice.pitch().shorter() >= pitch::SMALLEST / 2.0);
    let lattices = found.map(|lattice| (lattice, false)).chain(placed.map(|lattice| (lattice, true)));
    // The rest of the picture biased the first alignment, so each lattice is aligned again on its region alone.
    let around = |(cells, region, is_placed): (Cells, Region, bool)| {
        let (rows, columns, confidence) = (region.rows(), region.columns(), tiles::confidence(&cells, &region));
        ((cells.lattice.part(rows.start - 1..rows.end + 1, columns.start - 1..columns.end + 1), is_placed), -confidence)
    };
    let mut best_first = ranked(lattices.filter_map(segmented).map(around));
    best_first.dedup_by(|(next, _), (best, _)| !next.1 && next.0.pitch().is_within(SAME_PITCH, best.0.pitch()));
    let realigned = best_first.into_iter().map(|((around, is_placed), _)| (phase::aligned(raster, around), is_placed));
    let regions = realigned.chain(placed.map(|lattice| (lattice, true))).filter_map(segmented);
    regions.flat_map(move |(cells, region, is_placed)| {
        let thresholds = [LEAST_THRESHOLD].into_iter().chain(hints.colours.map(|_| COUNTED_THRESHOLD));
        thresholds.map(move |least| propose(&cells, &region, is_placed, least, hints))
    })
}

/// A given size adds empty rows on top, and empty columns to the right as far as the picture has room for them.
fn propose(cells: &Cells, region: &Region, is_placed: bool, least_threshold: f32, hints: &Hints) -> Proposal {
    let given = hints.size.unwrap_or_default();
    let side = |found: usize, given: usize| found.max(given).min(MAX_SIDE + 1) as i32;
    let (rows, columns) = (side(region.rows().len(), given.0), side(region.columns().len(), given.1));
    let (top, left) =
        (region.floor + 1 - rows, region.columns().start.min((cells.lattice.columns.cells - columns).max(0)));
    let on_board = |site: &Site| Site { row: site.row - top, column: site.column - left };
    let colours = Colours::of(cells, region, least_threshold, hints.colours);
    Proposal {
        lattice: cells.lattice.part(top..top + rows, left..left + columns),
        colours: colours.tiles.iter().map(|sites| sites.iter().map(on_board).collect()).collect(),
        names: colours::name(&colours.templates),
        highlighted: colours.highlighted.iter().map(on_board).collect(),
        confidence: tiles::confidence(cells, region),
        is_placed,
    }
}
