//! Why a picture gave no reading at all.
use super::grid::Crop;
use crate::game::MAX_SIDE;

/// The most pixels that a picture may have.
pub const MAX_PIXELS: u64 = 50_000_000;

/// Why a picture gave no board. Each size is rows, then columns.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// It has too many pixels.
    #[error("the picture has {width}x{height} pixels, and the limit is {} megapixels", MAX_PIXELS / 1_000_000)]
    TooLarge { width: u32, height: u32 },
    /// It is a file, and only pixels can be read without the crate's feature `pictures`.
    #[error("this is a picture's file, and this build reads only pixels")]
    NoDecoder,
    /// The number of bytes does not suit the width and the height.
    #[error("{bytes} bytes are not {width}x{height} pixels of RGB or RGBA")]
    Length { width: u32, height: u32, bytes: usize },
    /// The crop goes past the picture, and what is left of it holds no board.
    #[error("the crop is not within the picture, which is {width} pixels wide and {height} high")]
    CropOutside { width: u32, height: u32 },
    /// Nothing in it looks like a board. A crop and a size can place one by hand.
    #[error("found no board in the picture")]
    NoBoard,
    /// It shows two boards, at these crops.
    #[error("the picture shows two boards")]
    TwoBoards(Crop, Crop),
    /// It shows two boards on one floor, or one that empty columns part. A crop or a size says which.
    #[error("empty columns part the tiles, which may be two boards")]
    Parted(Crop, Crop),
    /// The board is larger than any that can be played.
    #[error("the board in the picture is {rows}x{columns}, and the limit is {MAX_SIDE}x{MAX_SIDE}")]
    TooManyCells { rows: usize, columns: usize },
    /// The tiles do not fit the size that was given.
    #[error("the tiles in the picture span {}x{}, and the given size is {}x{}", found.0, found.1, given.0, given.1)]
    Size { found: (usize, usize), given: (usize, usize) },
    /// The tiles fill a rectangle that is smaller than the game's boards, or on its side. A size overrules the game.
    #[error(
        "the tiles in the picture fill {}x{}, and this game's boards are {}x{}: a part is hidden, or the picture is on its side",
        found.0, found.1, usual.0, usual.1
    )]
    GameSize { found: (usize, usize), usual: (usize, usize) },
    /// The board has another number of colours than was given.
    #[error("the picture shows {found} colours, not the {given} that were given")]
    Colours { found: usize, given: usize },
}
