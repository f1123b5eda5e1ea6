//! Boards written as text: rows of letters, digits, numbers, words or symbols, on lines or in a list.
//!
//! A reading accounts for every line. `list`, or else `split`, `role` and `block`, find the blocks of rows. `layout` takes
//! their `labels` off and holds them against their `size`, and `cells` makes boards of them. Where the file leaves the layout
//! open, a reading stops with a question, and `choice` tries each answer.
mod block;
mod cells;
mod choice;
mod labels;
mod layout;
mod list;
mod role;
mod size;
mod split;
mod symbol;

pub use layout::{read, read_cells};
