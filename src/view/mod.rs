//! Boards, games, tables and curves as text, SVG and HTML.
pub mod frames;
#[cfg(feature = "cli")]
pub mod painter;
pub mod palette;
pub mod picture;
#[cfg(feature = "cli")]
mod playback;
#[cfg(feature = "cli")]
pub mod plot;
#[cfg(feature = "cli")]
pub mod report;
#[cfg(feature = "cli")]
pub mod table;
#[cfg(feature = "cli")]
pub mod time;
