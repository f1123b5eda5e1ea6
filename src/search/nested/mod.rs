//! The Monte Carlo searches, on the u8 board with its incremental groups. Each worker searches from the root alone.
pub mod nmcs;
pub mod nrpa;
pub mod player;
pub mod playout;
pub mod policy;
mod rollout;
pub mod saving;
pub mod uct;
mod urn;
mod weights;
