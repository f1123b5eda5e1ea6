//! From a file to its lines, and from a line to its words.
mod decode;
#[cfg(feature = "cli")]
mod file;
mod line;
mod printable;

pub use decode::*;
#[cfg(feature = "cli")]
pub use file::*;
pub use line::*;
pub use printable::*;
