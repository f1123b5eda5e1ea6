//! The pixels of a picture, and what can be measured on them.
mod edges;
mod patch;
mod raster;
mod rgb;

use super::error::{MAX_PIXELS, PictureError};
use super::grid::Crop;
pub use patch::{BODY, CENTRE, CORNERS, MIDDLE, Patch, Plane, SAMPLES, SIDE, share};
pub use raster::Raster;
pub use rgb::{Rgb, SAME_HUE, quantile, ranked};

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

    /// The pixel, composited over white.
    fn at(&self, x: usize, y: usize) -> [u32; 3] {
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
