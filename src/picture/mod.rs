//! A board from pixels: propose one, then check it against the picture.
//!
//! The proposer works in stages, a folder each. It lays a few `lattice`s over the `pixels`, finds the pile of `tiles`
//! on each, and sorts those into `colours`. It may be bold, because the `check` sees only its `proposal` and the pixels,
//! and shares none of its judgements. `reading` takes the first proposal that holds. No stage knows any game.

mod check;
mod colours;
mod doubt;
mod error;
mod grid;
mod hints;
mod lattice;
mod pixels;
mod proposal;
mod proposer;
mod reading;
#[cfg(all(test, feature = "pictures"))]
mod tests;
mod tiles;

pub use doubt::{Cause, Doubt};
pub use error::PictureError;
pub use grid::{Crop, Grid};
pub use hints::Hints;
pub use pixels::Pixels;
#[cfg(feature = "pictures")]
pub use pixels::admit_size;
pub use reading::{Reading, read};
