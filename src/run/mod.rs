//! A run over a batch of boards: which is next and for how long, where it is searched, and what is stored.
pub mod analysis;
pub mod batch;
mod board_run;
pub mod bot;
pub mod cluster;
mod edits;
mod error;
pub mod found_by;
pub mod inputs;
pub mod listing;
pub mod merge;
pub mod options;
mod prefix;
pub mod progress;
pub mod reader;
pub mod row;
pub mod schedule;
pub mod signals;
pub mod status;
pub mod store;
mod stored_rules;
pub mod summary;
#[cfg(test)]
mod tests;
pub mod verify;

pub use error::RunError;
