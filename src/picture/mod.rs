//! A board from pixels: find the grid, then the colours.
//!
//! Edges that repeat suggest a few pitches (`pitch`). Each gives a `lattice`, whose cells fall into kinds (`sheet`),
//! and the one that explains most wins (`survey`). Its recurring cells make a `pile` on a floor (`locate`), which grows
//! by the rare tiles at its `rim` (`style`, `verdict`). Only then are the tiles sorted with care (`colours`, `shade`,
//! `highlight`), and put to `review` along with the picture's `margin`. No step knows any game.
mod assumption;
mod attempt;
mod colours;
mod common;
mod doubt;
mod edges;
mod error;
mod frame;
mod highlight;
mod lattice;
mod locate;
mod look;
mod margin;
mod names;
mod pile;
mod pitch;
mod pixels;
mod raster;
mod reading;
mod review;
mod rgb;
mod rim;
mod second;
mod shade;
mod sheet;
mod shuffle;
mod style;
mod survey;
#[cfg(all(test, feature = "pictures"))]
mod tests;
mod verdict;

pub use doubt::{Cause, Doubt};
pub use error::PictureError;
#[cfg(feature = "pictures")]
pub use pixels::admit_size;
pub use pixels::{Crop, Grid, Pixels};
pub use reading::{Hints, Reading, read};
