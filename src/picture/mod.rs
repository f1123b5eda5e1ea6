//! Reads a board from pixels, by proposing boards and checking each against the picture.
//!
//! The `detector` has a folder for each stage. It lays a few `lattice`s over the `pixels`, finds the region of `tiles`
//! on each, and clusters those into `colours`. Its mistakes are left to the `check`, which sees only the `proposal` and
//! the pixels, and has measures of its own. `reading` takes the first proposal that passes. No stage knows any game.

mod check;
mod colours;
mod detector;
mod doubt;
mod error;
mod grid;
mod hints;
mod lattice;
mod pixels;
mod proposal;
mod reading;
#[cfg(all(test, feature = "pictures"))]
mod tests;
mod tiles;

pub use doubt::{Cause, Doubt};
pub use error::PictureError;
pub use grid::{Crop, Grid};
pub use hints::Hints;
pub use pixels::{Pixels, admit_size};
pub use reading::{Reading, read};
