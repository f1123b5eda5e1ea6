//! From a file to its lines, and from a line to its words.
mod decode;
#[cfg(feature = "cli")]
mod file;
mod line;

pub use super::error::ReadError;
pub use super::printable::*;
pub use decode::*;
#[cfg(feature = "cli")]
pub use file::*;
pub use line::*;
