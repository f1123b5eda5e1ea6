//! From pixels and what the user knows to a board.
use super::colours::Colours;
use super::doubt::{Cause, Doubt};
use super::error::PictureError;
use super::frame::Frame;
use super::lattice::{Axis, Lattice};
use super::locate::{Located, locate};
use super::pile::Pile;
use super::pixels::{Crop, Grid, Pixels};
use super::raster::Raster;
use super::review::Review;
use super::sheet::{Sheet, Spot};
use super::survey::Shuffle;
use super::{pitch, survey};
use crate::game::{Board, MAX_SIDE};

/// Fewer tiles than this are no evidence of a board.
const FEWEST_TILES: usize = 10;

/// What the user knows about a picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints<'a> {
    /// Where to look. With a size, it may be the board's own outline.
    pub crop: Option<Crop>,
    /// Rows and columns, the empty ones too.
    pub size: Option<(usize, usize)>,
    /// The game's usual rows and columns. They settle doubts, and never change what is read.
    pub usual_sizes: &'a [(usize, usize)],
    /// How many colours are on the board.
    pub colours: Option<usize>,
}

/// The best reading of a picture. It is right only if it has no doubts.
#[derive(Clone, Debug)]
pub struct Reading {
    pub board: Board,
    pub grid: Grid,
    pub doubts: Vec<Doubt>,
}

pub fn read(pixels: &Pixels, hints: &Hints) -> Result<Reading, PictureError> {
    let crop = pixels.admit(hints.crop.unwrap_or(pixels.whole()))?;
    let raster = Raster::new(pixels, crop);
    if (raster.width.min(raster.height) as f64) < pitch::SMALLEST {
        return Err(PictureError::NoBoard);
    }
    let attempt = Attempt { raster: &raster, crop, hints };
    let found = survey::best_sheet(&raster).ok_or(PictureError::NoBoard).and_then(|sheet| attempt.read(&sheet, false));
    let Some(lattice) = hints.size.and_then(|size| attempt.placed(size)) else { return found };
    let fills_crop = |grid: &Grid| {
        let is_near = |cell: f64, axis: Axis| {
            (cell / raster.scale as f64 - axis.pitch).abs() * (axis.cells as f64) < axis.pitch / 2.0
        };
        is_near(grid.cell_width, lattice.columns) && is_near(grid.cell_height, lattice.rows)
    };
    match found {
        Ok(found)
            if found.doubts.is_empty() || !fills_crop(&found.grid) && 4 * found.doubts.len() < found.board.tiles() =>
        {
            Ok(found)
        }
        Err(error @ PictureError::Colours { .. }) => Err(error),
        _ => match (attempt.read(&Sheet::new(&raster, lattice), true), found) {
            (Ok(placed), Ok(found)) if placed.doubts.len() >= found.doubts.len() => Ok(found),
            (Err(_), found) => found,
            (placed, _) => placed,
        },
    }
}

struct Attempt<'a> {
    raster: &'a Raster,
    crop: Crop,
    hints: &'a Hints<'a>,
}

impl Attempt<'_> {
    /// The lattice that parts the crop into `rows` and `columns`, unless its cells are too small to read.
    fn placed(&self, (rows, columns): (usize, usize)) -> Option<Lattice> {
        let lattice = Lattice {
            columns: Axis::dividing(self.raster.width, columns),
            rows: Axis::dividing(self.raster.height, rows),
        };
        let is_sound = |axis: Axis| (1..=MAX_SIDE).contains(&axis.cells) && axis.pitch >= pitch::SMALLEST / 2.0;
        (self.hints.crop.is_some() && is_sound(lattice.columns) && is_sound(lattice.rows)).then_some(lattice)
    }

    fn read(&self, sheet: &Sheet, placed: bool) -> Result<Reading, PictureError> {
        let Located { pile, unsure, holes } = locate(sheet, placed).ok_or(PictureError::NoBoard)?;
        let is_board = pile.kinds(sheet).len() <= 4 + pile.tiles() / 3
            && !Shuffle::of(sheet, &pile).splits_tiles
            && !survey::skips_tiles(sheet, &pile);
        let is_large = pile.tiles() >= FEWEST_TILES && pile.rows().len().min(pile.columns().len()) > 1;
        if !(placed || is_board && is_large) {
            return Err(PictureError::NoBoard);
        }
        let frame = Frame::around(sheet, &pile, self.size_of(&pile, placed)?);
        let colours = Colours::of(sheet, &pile, self.hints.colours);
        let found = colours.tiles.len();
        if found < 2 && !placed {
            return Err(PictureError::NoBoard);
        }
        if let Some(given) = self.hints.colours.filter(|&given| given != found) {
            return Err(PictureError::Colours { found, given });
        }
        let unsure = unsure.into_iter().filter(|&spot| !self.rules_out(&pile, spot)).map(|spot| (spot, Cause::Tile));
        let misfits = pile.spots().into_iter().filter(|_| !is_board).map(|spot| (spot, Cause::Grid));
        let holes = holes.into_iter().map(|spot| (spot, Cause::Empty));
        let review = Review { sheet, pile: &pile, colours: &colours };
        let doubts = misfits.chain(unsure).chain(holes).chain(review.doubts(self.hints.colours.is_some()));
        let mut doubts: Vec<Doubt> = doubts.map(|(spot, cause)| Doubt { cell: frame.cell(spot), cause }).collect();
        doubts.sort_by_key(|doubt| (doubt.cell.row, doubt.cell.column));
        doubts.dedup_by_key(|doubt| doubt.cell);
        let grid = frame.grid(sheet.lattice, self.crop, self.raster.scale as f64);
        Ok(Reading { board: frame.board(&colours), grid, doubts })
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
