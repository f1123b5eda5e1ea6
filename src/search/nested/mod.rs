//! The Monte Carlo searches, on the u8 board with its incremental groups. Each worker searches from the root alone.
pub mod nmcs;
pub mod nrpa;
pub mod playout;
mod policy;
mod rollout;
pub mod uct;
mod urn;

pub use playout::finish_at_random;
