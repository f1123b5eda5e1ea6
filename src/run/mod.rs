//! A run over a batch of boards: which is next and for how long, where it is searched, and what is stored.
pub mod batch;
mod board_run;
pub mod bot;
pub mod cluster;
mod error;
pub mod inputs;
pub mod judge;
pub mod options;
pub mod progress;
pub mod schedule;
pub mod signals;
pub mod status;
pub mod store;
pub mod summary;
#[cfg(test)]
mod tests;

pub use error::RunError;
