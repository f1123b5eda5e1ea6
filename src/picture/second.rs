//! Another board in the same picture.
use super::attempt::Attempt;
use super::pitch::Pitch;
use super::pixels::{Crop, Grid, Pixels};
use super::raster::Raster;
use super::reading::Hints;
use super::survey;
use crate::game::{Board, Cell};

/// A second board has so many, at least. Fewer may be a legend, or the tiles that come next.
pub const FEWEST_TILES: usize = 20;

/// Where it lies, once the `first` is hidden.
pub fn board(pixels: &Pixels, crop: Crop, first: Grid) -> Option<Crop> {
    let raster = Raster::new(pixels, crop, Some(first.crop()));
    let scale = raster.scale as f64;
    let sheet = survey::quick_sheet(&raster, Pitch { x: first.cell_width / scale, y: first.cell_height / scale })?;
    let second = Attempt { raster: &raster, crop, hints: &Hints::default() }.read(&sheet, false).ok()?;
    let is_board = second.board.tiles() >= FEWEST_TILES.max(4 * second.doubts.len()) && is_shuffled(&second.board);
    // The patch that hides the first board looks like tiles itself.
    let (outline, Crop { x, y, width, height }) = (second.grid.crop().within(crop), first.crop());
    let is_apart = !outline.has((x + width / 2) as usize, (y + height / 2) as usize);
    (is_board && is_apart).then_some(outline)
}

/// What the first board leaves is often plain or chequered, and so the same along its diagonals.
fn is_shuffled(board: &Board) -> bool {
    let next = |cell: Cell| board.colour(Cell { x: cell.x + 1, y: cell.y + 1 });
    let changes: Vec<bool> = board.occupied().filter_map(|(cell, colour)| Some(next(cell)? != colour)).collect();
    5 * changes.iter().filter(|&&changes| changes).count() > 2 * changes.len()
}
