//! The Monte Carlo searches, on the u8 board with its incremental groups. Each worker searches from the root alone.
pub mod nmcs;
pub mod nrpa;
pub mod playout;
mod policy;
pub mod uct;

pub use playout::finish_at_random;
