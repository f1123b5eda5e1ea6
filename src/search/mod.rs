//! The solver of one board, its archive, and each algorithm. All are anytime: they report each better game, and end
//! when they are told to.
mod anneal;
mod archive;
mod auto;
mod beam;
mod budget;
mod confirmations;
mod exact;
mod game;
mod keyed;
mod method;
mod nmcs;
mod nrpa;
pub mod params;
mod playout;
mod policy;
mod problem;
mod progress;
mod race;
pub mod schedule;
mod solver;
mod state;
mod stop;
#[cfg(test)]
mod tests;
mod uct;
mod workers;
#[cfg(feature = "cli")]
pub mod workloads;

pub use archive::Archive;
pub use budget::{Budget, Effort, MAX_TIME};
pub use confirmations::Confirmations;
pub use game::Game;
pub use method::{Algorithm, Method};
pub use params::{Params, Settings};
pub use playout::Playout;
pub use progress::{Improvement, Migrants, Progress};
pub use solver::{SearchError, Solver};
pub use state::CHECKPOINT_VERSION;
pub use stop::{Cancel, Stop};
pub use workers::{MAX_THREADS, all_cores};
