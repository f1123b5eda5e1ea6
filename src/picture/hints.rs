//! What the user knows about a picture.
use super::grid::{Crop, Grid};
use crate::game::MAX_SIDE;

#[derive(Clone, Copy, Debug, Default)]
pub struct Hints<'a> {
    /// Where to look. With a size, it may be the board's own outline.
    pub crop: Option<Crop>,
    /// Rows and columns, the empty ones too.
    pub size: Option<(usize, usize)>,
    /// The rows and columns of the game's boards, if it has only these sizes.
    pub fixed_sizes: &'a [(usize, usize)],
    /// How many colours are on the board.
    pub colours: Option<usize>,
}

impl Hints<'_> {
    /// The grid that a crop and a size place by hand.
    pub(super) fn placed_grid(&self) -> Option<Grid> {
        let (rows, columns) = self.size.filter(|size| size.0.min(size.1) > 0 && size.0.max(size.1) <= MAX_SIDE)?;
        let Crop { x, y, width, height } = self.crop?;
        let (cell_width, cell_height) = (f64::from(width) / columns as f64, f64::from(height) / rows as f64);
        Some(Grid { x: x.into(), y: y.into(), cell_width, cell_height, rows, columns })
    }
}
