//! A batch of boards over time: scheduling, the answer store, checkpoints, the log and signals.
pub mod batch;
mod checkpoint;
#[cfg(feature = "mpi")]
pub mod cluster;
pub mod crew;
pub mod files;
pub mod inputs;
mod job;
pub mod judge;
pub mod log;
pub mod merge;
pub mod plan;
pub mod schedule;
pub mod signals;
mod slice;
pub mod status;
mod store;
pub mod summary;
