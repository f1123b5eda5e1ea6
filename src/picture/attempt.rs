//! Reading the board off one lattice.
use super::assumption::Assumption;
use super::colours::Colours;
use super::doubt::{Cause, Doubt};
use super::error::PictureError;
use super::frame::Frame;
use super::lattice::{Axis, Lattice};
use super::locate::{Located, locate};
use super::margin::Margin;
use super::pile::Pile;
use super::pitch;
use super::pixels::{Crop, Grid};
use super::raster::Raster;
use super::reading::{Hints, Reading};
use super::review::Review;
use super::second;
use super::sheet::{Sheet, Side, Spot};
use super::shuffle::{Shuffle, skips_tiles};
use crate::game::{MAX_SIDE, Move};

/// Fewer tiles than this are no evidence of a board.
const FEWEST_TILES: usize = 10;

pub struct Attempt<'a> {
    pub raster: &'a Raster,
    pub crop: Crop,
    pub hints: &'a Hints<'a>,
}

impl Attempt<'_> {
    /// The lattice that parts the crop into `rows` and `columns`, unless its cells are too small to read.
    pub fn placed(&self, (rows, columns): (usize, usize)) -> Option<Lattice> {
        let lattice = Lattice {
            columns: Axis::dividing(self.raster.width, columns),
            rows: Axis::dividing(self.raster.height, rows),
        };
        let is_sound = |axis: Axis| (1..=MAX_SIDE).contains(&axis.cells) && axis.pitch >= pitch::SMALLEST / 2.0;
        (self.hints.crop.is_some() && is_sound(lattice.columns) && is_sound(lattice.rows)).then_some(lattice)
    }

    pub fn read(&self, sheet: &Sheet, placed: bool) -> Result<Reading, PictureError> {
        let Located { pile, unsure, holes } = locate(sheet, placed).ok_or(PictureError::NoBoard)?;
        let is_board = pile.kinds(sheet).len() <= 4 + pile.tiles() / 3
            && !Shuffle::of(sheet, &pile).splits_tiles
            && !skips_tiles(sheet, &pile);
        let is_large = pile.tiles() >= FEWEST_TILES && pile.rows().len().min(pile.columns().len()) > 1;
        if !(placed || is_board && is_large) {
            return Err(PictureError::NoBoard);
        }
        self.refuse_neighbours(sheet, &pile)?;
        let size = self.size_of(&pile, placed)?;
        let frame = Frame::around(sheet, &pile, size);
        let colours = Colours::of(sheet, &pile, self.hints.colours);
        let found = colours.tiles.len();
        if found < 2 && !placed {
            return Err(PictureError::NoBoard);
        }
        if let Some(given) = self.hints.colours.filter(|&given| given != found) {
            return Err(PictureError::Colours { found, given });
        }
        let review = Review { sheet, pile: &pile, colours: &colours };
        let margins = Margin::all(sheet, &pile);
        let are_counted = self.hints.colours.is_some();

        let in_cell = |(spot, cause): (Spot, Cause)| Doubt { cell: frame.cell(spot), cause };
        let misfits = pile.spots().into_iter().filter(|_| !is_board).map(|spot| (spot, Cause::Grid));
        let unsure = unsure.into_iter().filter(|&spot| !self.rules_out(&pile, spot)).map(|spot| (spot, Cause::Tile));
        let holes = holes.into_iter().map(|spot| (spot, Cause::Empty));
        let mut doubts: Vec<Doubt> =
            misfits.chain(unsure).chain(holes).chain(review.doubts(are_counted)).map(in_cell).collect();
        for margin in &margins {
            let beyond = |tile: Spot| Doubt { cell: next_cell(frame.cell(tile), margin.side), cause: Cause::CutOff };
            let is_cut_off = |tile: &Spot| !self.rules_out(&pile, tile.next(margin.side));
            doubts.extend(margin.continued(size).into_iter().filter(is_cut_off).map(beyond));
        }
        doubts.sort_by_key(|doubt| (doubt.cell.row, doubt.cell.column));
        doubts.dedup_by_key(|doubt| doubt.cell);

        let mut assumptions = Vec::new();
        if !are_counted {
            assumptions.extend(colours.highlighted.map(|spot| Assumption::Highlighted(frame.cell(spot))));
            let last_groups = review.last_groups().filter(|_| colours.highlighted.is_none());
            assumptions.extend(last_groups.map(|spot| Assumption::LastOfItsColour(frame.cell(spot))));
        }
        if self.hints.size.is_none() && margins.iter().any(Margin::is_blind) {
            assumptions.push(Assumption::NothingBeyondEdge);
        }
        if self.hints.crop.is_none() && frame.padding(&pile) > 0 {
            assumptions.push(Assumption::EmptyOnTheRight(frame.padding(&pile)));
        }
        Ok(Reading { board: frame.board(&colours), grid: self.grid(sheet, &frame), doubts, assumptions })
    }

    fn grid(&self, sheet: &Sheet, frame: &Frame) -> Grid {
        frame.grid(sheet.lattice, self.crop, self.raster.scale as f64)
    }

    /// Refuses two boards that share a floor. They look like one whose empty columns stay open, until a size says so.
    fn refuse_neighbours(&self, sheet: &Sheet, pile: &Pile) -> Result<(), PictureError> {
        let is_board = |part: &Pile| part.tiles() >= second::FEWEST_TILES && part.columns().len() > 3;
        let outline = |part: Pile| {
            let frame = Frame::around(sheet, &part, (part.rows().len(), part.columns().len()));
            self.grid(sheet, &frame).crop().within(self.crop)
        };
        match pile.parts().into_iter().filter(is_board).map(outline).collect::<Vec<_>>()[..] {
            [first, second, ..] if self.hints.size.is_none() => Err(PictureError::Parted(first, second)),
            _ => Ok(()),
        }
    }

    /// A given size adds empty rows and columns, but not to a board that looks unplayed: there, tiles were missed.
    fn size_of(&self, pile: &Pile, placed: bool) -> Result<(usize, usize), PictureError> {
        let found = (pile.rows().len(), pile.columns().len());
        let given = self.hints.size.unwrap_or(found);
        let (rows, columns) = (found.0.max(given.0), found.1.max(given.1));
        if rows.max(columns) > MAX_SIDE {
            Err(PictureError::TooManyCells { rows, columns })
        } else if (rows, columns) != given || found != given && pile.is_full() && !placed {
            Err(PictureError::Size { found, given })
        } else {
            Ok(given)
        }
    }

    /// Whether a tile at `spot` would make the board larger than it is known to be.
    fn rules_out(&self, pile: &Pile, spot: Spot) -> bool {
        let (rows, columns) = (pile.rows(), pile.columns());
        let (is_beyond_rows, is_beyond_columns) = (!rows.contains(&spot.row), !columns.contains(&spot.column));
        match self.hints.size {
            Some(size) => rows.len() == size.0 && is_beyond_rows || columns.len() == size.1 && is_beyond_columns,
            None => {
                self.hints.usual_sizes.contains(&(rows.len(), columns.len())) && (is_beyond_rows || is_beyond_columns)
            }
        }
    }
}

fn next_cell(Move { row, column }: Move, side: Side) -> Move {
    match side {
        Side::Left => Move { row, column: column - 1 },
        Side::Right => Move { row, column: column + 1 },
        Side::Top => Move { row: row - 1, column },
        Side::Bottom => Move { row: row + 1, column },
    }
}
