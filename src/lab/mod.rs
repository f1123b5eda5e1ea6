//! Experiments: paired comparisons of search configurations, and tuning.
pub mod bench;
pub mod space;
pub mod statistics;
pub mod trials;
pub mod tune;
