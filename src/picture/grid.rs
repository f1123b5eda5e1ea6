//! Rectangles and grids, in a picture's pixels.

/// A part of a picture, in pixels from its top left. As text it is `X,Y,WIDTH,HEIGHT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crop {
    /// The left edge.
    pub x: u32,
    /// The top edge.
    pub y: u32,
    /// The extent to the right.
    pub width: u32,
    /// The extent downwards.
    pub height: u32,
}

impl Crop {
    pub(super) fn has(&self, x: usize, y: usize) -> bool {
        x.wrapping_sub(self.x as usize) < self.width as usize && y.wrapping_sub(self.y as usize) < self.height as usize
    }

    /// The part of it that is in `outer`.
    pub(super) fn within(self, outer: Crop) -> Crop {
        let (x, y) = (self.x.max(outer.x), self.y.max(outer.y));
        let right = self.x.saturating_add(self.width).min(outer.x + outer.width);
        let bottom = self.y.saturating_add(self.height).min(outer.y + outer.height);
        Crop { x, y, width: right.saturating_sub(x), height: bottom.saturating_sub(y) }
    }
}

impl std::fmt::Display for Crop {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{},{},{},{}", self.x, self.y, self.width, self.height)
    }
}

/// Where a board lies in a picture, in pixels from its top left.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grid {
    /// The left edge of the first column.
    pub x: f64,
    /// The top edge of the first row.
    pub y: f64,
    /// From one column to the next.
    pub cell_width: f64,
    /// From one row to the next.
    pub cell_height: f64,
    /// The board's height in cells.
    pub rows: usize,
    /// The board's width in cells.
    pub columns: usize,
}

impl Grid {
    /// The whole pixels that the board covers.
    pub fn crop(&self) -> Crop {
        let (x, y) = (self.x.round() as u32, self.y.round() as u32);
        let right = (self.x + self.cell_width * self.columns as f64).round() as u32;
        let bottom = (self.y + self.cell_height * self.rows as f64).round() as u32;
        Crop { x, y, width: right.saturating_sub(x), height: bottom.saturating_sub(y) }
    }

    /// Its crop, with a margin of this many `cells` on each side.
    pub(super) fn with_margin(&self, cells: f64) -> Crop {
        let (across, down) = ((cells * self.cell_width) as u32, (cells * self.cell_height) as u32);
        let Crop { x, y, width, height } = self.crop();
        let (width, height) = (width.saturating_add(across + across.min(x)), height.saturating_add(down + down.min(y)));
        Crop { x: x.saturating_sub(across), y: y.saturating_sub(down), width, height }
    }
}
