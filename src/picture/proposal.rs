//! A board that the detector proposes, for the check to verify.
use super::lattice::{Lattice, Site};
use super::pixels::Rgb;
use crate::game::paints::Paints;
use crate::game::{Board, Cell, Colour};
use std::collections::BTreeMap;
use std::ops::Range;

/// A claim about a picture: these cells hold these tiles, and no others hold any.
#[derive(Clone, Debug)]
pub struct Proposal {
    /// The board's cells, the empty ones too.
    pub lattice: Lattice,
    /// The tiles of each colour.
    pub colours: Vec<Vec<Site>>,
    /// The letter and the paint of each colour.
    pub names: Vec<(Colour, Rgb)>,
    /// A group that is drawn differently from the rest of its colour.
    pub highlighted: Vec<Site>,
    /// How much of the picture it explains. Only its ratio to another proposal's has meaning.
    pub confidence: f32,
    /// Whether it lies on a grid that the user placed. Any number of tiles then counts as a board.
    pub is_placed: bool,
}

impl Proposal {
    pub fn tiles(&self) -> usize {
        self.colours.iter().map(Vec::len).sum()
    }

    /// The index in `colours` of each tile.
    pub fn colour_at(&self) -> BTreeMap<Site, usize> {
        let colours = self.colours.iter().enumerate();
        colours.flat_map(|(colour, sites)| sites.iter().map(move |&site| (site, colour))).collect()
    }

    /// The rows or the columns that hold tiles.
    pub fn span(&self, line: fn(&Site) -> i32) -> Range<i32> {
        let lines = || self.colours.iter().flatten().map(line);
        lines().min().unwrap_or(0)..lines().max().map_or(0, |last| last + 1)
    }

    /// How many rows and columns the tiles span.
    pub fn extent(&self) -> (usize, usize) {
        (self.span(|site| site.row).len(), self.span(|site| site.column).len())
    }

    pub fn board(&self) -> Board {
        let (colour_at, rows) = (self.colour_at(), self.lattice.rows.cells);
        let colour = |Cell { x, y }| colour_at.get(&Site { row: rows - 1 - i32::from(y), column: x.into() });
        let paints = self.names.iter().map(|(letter, paint)| (letter.0, paint.bytes())).collect();
        Board::from_fn(rows as usize, self.lattice.columns.cells as usize, |cell| Some(self.names[*colour(cell)?].0))
            .painted(Paints::new(paints, true))
    }
}
