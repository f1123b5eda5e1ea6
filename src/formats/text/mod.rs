//! From a file to its lines, and from a line to its words.
mod decode;
mod file;
mod line;
mod printable;

pub use decode::*;
pub use file::*;
pub use line::*;
pub use printable::*;
