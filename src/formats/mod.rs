//! Boards, answers and tables, to and from bytes.
pub mod answer;
pub mod assignments;
#[cfg(feature = "cli")]
pub mod best_scores;
mod bgf;
mod board_file;
mod boards;
mod error;
mod flags;
mod grid;
mod json;
mod move_list;
pub mod note;
pub mod numbered;
mod options;
pub mod picture_file;
#[cfg(feature = "cli")]
pub mod protocol;
mod reason;
pub mod rules_file;
pub mod screenshot;
mod tatham;
#[cfg(test)]
mod tests;
pub mod text;
mod write;

pub use board_file::*;
pub use boards::*;
pub use error::*;
pub use note::{Note, NoteKind};
pub use options::*;
pub use reason::*;
pub use write::*;
