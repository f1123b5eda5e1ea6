//! Boards from pictures, with what an editor needs to correct them.
use super::error::Error;
use super::formats::Reader;
use crate::formats::screenshot;
use crate::game::Board;
use crate::picture::{Crop, Doubt, Grid, Pixels, Reading};

impl Reader {
    /// Look in this part of a picture, in pixels from its top left. With [`Reader::size`], a crop around the board's
    /// cells places the grid by hand.
    pub fn crop(mut self, x: u32, y: u32, width: u32, height: u32) -> Reader {
        self.0.crop = Some(Crop { x, y, width, height });
        self
    }

    /// The board has just so many colours.
    pub fn colours(mut self, colours: usize) -> Reader {
        self.0.colours = Some(colours);
        self
    }

    /// Finds the board in a picture, whose `bytes` are RGB or RGBA, row after row from the top left.
    ///
    /// ```
    /// let rows = ["rgbbg", "ggrbr", "brrgb", "rbgrr", "gbrgb"].map(str::as_bytes);
    /// let tile = |x: usize, y: usize| rows[y / 20][x / 20];
    /// let pixel = |at: usize| b"rgb".map(|channel| if tile(at % 100, at / 100) == channel { 220 } else { 40 });
    /// let bytes: Vec<u8> = (0..100 * 100).flat_map(pixel).collect();
    ///
    /// let screenshot = samegame::Reader::new().read_pixels(100, 100, &bytes)?;
    /// assert_eq!(screenshot.board()?.to_string(), "rgbbg\nggrbr\nbrrgb\nrbgrr\ngbrgb\n");
    /// assert_eq!(screenshot.grid().cell_width.round(), 20.0);
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn read_pixels(&self, width: u32, height: u32, bytes: &[u8]) -> Result<Screenshot, Error> {
        let pixels = Pixels::new(width, height, bytes).map_err(|error| Error::of_text(error.into()))?;
        screenshot::read_pixels(&pixels, &self.0).map(Screenshot).map_err(Error::of_text)
    }

    /// Finds the board in a PNG or JPEG file. [`Reader::read`] takes these too, but refuses one that is in doubt.
    #[cfg(feature = "pictures")]
    pub fn read_picture(&self, bytes: &[u8]) -> Result<Screenshot, Error> {
        screenshot::read_picture(bytes, &self.0).map(Screenshot).map_err(Error::of_text)
    }
}

/// What a [`Reader`] found in a picture.
#[derive(Clone, Debug)]
pub struct Screenshot(Reading);

impl Screenshot {
    /// The board. If any cell is in doubt, it fails with [`Ambiguous`](super::ErrorKind::Ambiguous) and names them.
    pub fn board(&self) -> Result<Board, Error> {
        screenshot::sure_board(&self.0).map_err(Error::of_text)
    }

    /// The likeliest board, for a person to check against [`Screenshot::doubts`].
    pub fn guess(&self) -> &Board {
        &self.0.board
    }

    /// The cells that may have been misread, in reading order.
    pub fn doubts(&self) -> &[Doubt] {
        &self.0.doubts
    }

    /// Why the board does not look just like its picture, such as that a lighter group is highlighted. Show these
    /// sentences to whoever took the picture.
    pub fn assumptions(&self) -> Vec<String> {
        self.0.assumptions.iter().map(ToString::to_string).collect()
    }

    /// Where the board lies in the picture.
    pub fn grid(&self) -> Grid {
        self.0.grid
    }
}

impl Board {
    /// The red, green and blue in which `colour` is drawn, numbered as by [`Board::colour_at`]. It is the true colour if
    /// the board came from a picture, from names, from emoji or in the initials of colours.
    ///
    /// ```
    /// let board: samegame::Board = "green red\nred red".parse()?;
    /// let [red, green, _] = board.paint(board.colour_at(samegame::Move { row: 1, column: 1 }).unwrap());
    /// assert!(green > 2 * red);
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn paint(&self, colour: u8) -> [u8; 3] {
        crate::view::palette::Palette::of(self).paint(crate::game::Colour(colour.saturating_add(1))).rgb().into()
    }
}
