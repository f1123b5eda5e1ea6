//! Boards written as text: rows of letters, digits, numbers, words or emoji, on lines or in a list.
//!
//! A *reading* accounts for every line of a file. `reading` makes one, and stops at any `doubt` that the options leave
//! open; `enumerate` then tries each flag that settles it. So a flag always gives the reading shown beside it.
//!
//! Within a reading, `list` or else `split`, `role` and `block` find blocks of rows; `parting` says which blocks make
//! a board; `labels` takes labels off; `table` lays the cells out; `colours` reads them; and `size` holds the board
//! against the numbers above it.
mod block;
mod colours;
mod doubt;
mod enumerate;
mod labels;
mod list;
mod parting;
mod reading;
mod role;
mod row;
mod size;
mod split;
mod symbol;
mod table;

pub use enumerate::read;
