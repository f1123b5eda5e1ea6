//! What comes in: pixels, and places among them.
use super::error::{MAX_PIXELS, PictureError};

/// A picture in memory, row after row from the top left.
#[derive(Clone, Copy, Debug)]
pub struct Pixels<'a> {
    width: u32,
    height: u32,
    channels: usize,
    bytes: &'a [u8],
}

impl<'a> Pixels<'a> {
    /// `bytes` hold red, green and blue for each pixel, or those and alpha.
    pub fn new(width: u32, height: u32, bytes: &'a [u8]) -> Result<Pixels<'a>, PictureError> {
        admit_size(width, height)?;
        let count = width as usize * height as usize;
        let channels = [3, 4].into_iter().find(|channels| count > 0 && count * channels == bytes.len());
        let channels = channels.ok_or(PictureError::Length { width, height, bytes: bytes.len() })?;
        Ok(Pixels { width, height, channels, bytes })
    }

    pub(super) fn whole(&self) -> Crop {
        Crop { x: 0, y: 0, width: self.width, height: self.height }
    }

    pub(super) fn admit(&self, crop: Crop) -> Result<Crop, PictureError> {
        let fits =
            |start: u32, length: u32, limit| length > 0 && start.checked_add(length).is_some_and(|end| end <= limit);
        let inside = fits(crop.x, crop.width, self.width) && fits(crop.y, crop.height, self.height);
        inside.then_some(crop).ok_or(PictureError::CropOutside { width: self.width, height: self.height })
    }

    /// The pixel as it looks on white.
    pub(super) fn at(&self, x: usize, y: usize) -> [u32; 3] {
        let pixel = &self.bytes[(y * self.width as usize + x) * self.channels..][..self.channels];
        let alpha = pixel.get(3).map_or(255, |&alpha| u32::from(alpha));
        let on_white = |value: u8| 255 - (255 - u32::from(value)) * alpha / 255;
        [on_white(pixel[0]), on_white(pixel[1]), on_white(pixel[2])]
    }
}

/// Refuses a picture of over [`MAX_PIXELS`].
pub fn admit_size(width: u32, height: u32) -> Result<(), PictureError> {
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        Err(PictureError::TooLarge { width, height })
    } else {
        Ok(())
    }
}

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
        let right = (self.x + self.width).min(outer.x + outer.width);
        let bottom = (self.y + self.height).min(outer.y + outer.height);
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
}
