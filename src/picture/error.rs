//! Why a picture gave no reading at all.
use super::pixels::Crop;
use crate::game::MAX_SIDE;

/// The most pixels that a picture may have.
pub const MAX_PIXELS: u64 = 50_000_000;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("the picture has {width}x{height} pixels, and the limit is {} megapixels", MAX_PIXELS / 1_000_000)]
    TooLarge { width: u32, height: u32 },
    #[error("{bytes} bytes are not {width}x{height} pixels of RGB or RGBA")]
    Length { width: u32, height: u32, bytes: usize },
    #[error("the crop is not within the picture, which is {width} pixels wide and {height} high")]
    CropOutside { width: u32, height: u32 },
    #[error(
        "found no board in the picture; if there is one, place it with --crop X,Y,WIDTH,HEIGHT and --size ROWSxCOLUMNS"
    )]
    NoBoard,
    #[error("the picture shows two boards; choose one with --crop {0} or --crop {1}")]
    TwoBoards(Crop, Crop),
    #[error("empty columns part the tiles; give --size if they are one board, or else --crop {0} or --crop {1}")]
    Parted(Crop, Crop),
    #[error("the board in the picture is {rows}x{columns}, and the limit is {MAX_SIDE}x{MAX_SIDE}")]
    TooManyCells { rows: usize, columns: usize },
    #[error("the tiles in the picture span {}x{}, and --size says {}x{}", found.0, found.1, given.0, given.1)]
    Size { found: (usize, usize), given: (usize, usize) },
    #[error("the picture shows {found} colours, not the {given} of --colours")]
    Colours { found: usize, given: usize },
}
