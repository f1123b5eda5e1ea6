//! The boards that a few lattices suggest.
use super::colours::{self, Colours, TWINS};
use super::hints::Hints;
use super::lattice::pitch::{self, Pitch};
use super::lattice::{Lattice, Site, phase};
use super::pixels::{Raster, ranked};
use super::proposal::Proposal;
use super::tiles::{self, Cells, Pile};
use crate::game::MAX_SIDE;

/// Colours that the user counted may differ by a few steps only.
const COUNTED_TWINS: f32 = 1.0;
/// A pitch within this share of a better one is that one, drifting. Its blurred tiles would pass any check.
const SLOPPY: f64 = 0.05;

/// The boards on the `pitches` and on the grid that the `hints` place, the likeliest first.
pub fn proposals<'a>(raster: &'a Raster, pitches: Vec<Pitch>, hints: &'a Hints) -> impl Iterator<Item = Proposal> + 'a {
    let piled = move |(lattice, is_placed): (Lattice, bool)| {
        let cells = Cells::new(raster, lattice);
        let pile = tiles::best_pile(&cells, is_placed.then_some(lattice.rows.cells - 1))?;
        Some((cells, pile, is_placed))
    };
    let found = pitches.into_iter().map(|pitch| phase::aligned(raster, Lattice::covering(raster, pitch, (0.0, 0.0))));
    let placed = hints.placed_grid().map(|grid| Lattice::through(raster, grid));
    let placed = placed.filter(|lattice| lattice.pitch().shorter() >= pitch::SMALLEST / 2.0);
    let lattices = found.map(|lattice| (lattice, false)).chain(placed.map(|lattice| (lattice, true)));
    // The rest of the picture pulled at the first alignment, so each is aligned again on its pile.
    let around = |(cells, pile, is_placed): (Cells, Pile, bool)| {
        let (rows, columns, merit) = (pile.rows(), pile.columns(), tiles::merit(&cells, &pile));
        ((cells.lattice.part(rows.start - 1..rows.end + 1, columns.start - 1..columns.end + 1), is_placed), -merit)
    };
    let mut best_first = ranked(lattices.filter_map(piled).map(around));
    best_first.dedup_by(|(next, _), (best, _)| !next.1 && next.0.pitch().is_within(SLOPPY, best.0.pitch()));
    let realigned = best_first.into_iter().map(|((around, is_placed), _)| (phase::aligned(raster, around), is_placed));
    let piles = realigned.chain(placed.map(|lattice| (lattice, true))).filter_map(piled);
    piles.flat_map(move |(cells, pile, is_placed)| {
        let twins = [TWINS].into_iter().chain(hints.colours.map(|_| COUNTED_TWINS));
        twins.map(move |twins| propose(&cells, &pile, is_placed, twins, hints))
    })
}

/// A given size adds empty rows on top, and empty columns to the right as far as the picture has room for them.
fn propose(cells: &Cells, pile: &Pile, is_placed: bool, twins: f32, hints: &Hints) -> Proposal {
    let given = hints.size.unwrap_or_default();
    let side = |found: usize, given: usize| found.max(given).min(MAX_SIDE + 1) as i32;
    let (rows, columns) = (side(pile.rows().len(), given.0), side(pile.columns().len(), given.1));
    let (top, left) = (pile.floor + 1 - rows, pile.columns().start.min((cells.lattice.columns.cells - columns).max(0)));
    let on_board = |site: &Site| Site { row: site.row - top, column: site.column - left };
    let colours = Colours::of(cells, pile, twins, hints.colours);
    Proposal {
        lattice: cells.lattice.part(top..top + rows, left..left + columns),
        colours: colours.tiles.iter().map(|sites| sites.iter().map(on_board).collect()).collect(),
        names: colours::name(&colours.templates),
        highlighted: colours.highlighted.iter().map(on_board).collect(),
        merit: tiles::merit(cells, pile),
        is_placed,
    }
}
