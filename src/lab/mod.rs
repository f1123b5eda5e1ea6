//! Experiments: paired comparisons of search configurations, and tuning.
pub mod anytime;
pub mod bench;
mod error;
mod matrix;
pub mod outside;
pub mod trials;
pub mod tune;

pub use error::{LabError, RunFailure};
