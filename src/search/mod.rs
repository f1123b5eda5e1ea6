//! The solver of one board, its archive, and each algorithm. All are anytime: they report each better game, and end
//! when they are told to.
mod algorithm;
mod anneal;
mod archive;
mod auto;
mod beam;
mod game;
mod keyed;
mod method;
pub mod nested;
pub mod params;
mod problem;
mod proof;
mod smoothing;
mod solver;
#[cfg(test)]
mod tests;
mod workers;

pub use algorithm::{Algorithm, Part};
pub use archive::Archive;
pub use game::Game;
pub use method::{Method, Playout};
pub use params::{Params, Settings};
pub use problem::Problem;
pub use solver::situation::{Idle, Situation};
pub use solver::{Confirmations, SearchError, Solver, Stop, schedule, state};
pub use workers::{
    Budget, Cancel, Effort, Improvement, MAX_THREADS, MAX_TIME, Migrants, Patience, Progress, all_cores,
};
