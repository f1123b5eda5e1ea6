//! From pixels and what the user knows to a board.
use super::assumption::Assumption;
use super::attempt::Attempt;
use super::doubt::Doubt;
use super::error::PictureError;
use super::lattice::Axis;
use super::pitch;
use super::pixels::{Crop, Grid, Pixels};
use super::raster::Raster;
use super::second;
use super::sheet::Sheet;
use super::survey;
use crate::game::Board;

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
    pub assumptions: Vec<Assumption>,
}

pub fn read(pixels: &Pixels, hints: &Hints) -> Result<Reading, PictureError> {
    let crop = pixels.admit(hints.crop.unwrap_or(pixels.whole()))?;
    let reading = first_board(pixels, crop, hints)?;
    match reading.doubts.is_empty().then(|| second::board(pixels, crop, reading.grid)).flatten() {
        Some(second) => Err(PictureError::TwoBoards(reading.grid.crop().within(crop), second)),
        None => Ok(reading),
    }
}

/// The board on the lattice that was found, or on the one that a crop and a size place, whichever is in less doubt.
fn first_board(pixels: &Pixels, crop: Crop, hints: &Hints) -> Result<Reading, PictureError> {
    let raster = Raster::new(pixels, crop, None);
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
