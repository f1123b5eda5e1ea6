//! The game itself: rules, boards, groups and checked replay.
mod board;
pub mod byte_board;
mod ceiling;
pub mod cells;
mod clearance;
mod generate;
pub mod greedy;
pub mod groups;
pub mod kernel;
pub mod layout;
mod merit;
#[cfg(test)]
pub mod naive;
pub mod named;
mod objective;
pub mod paints;
mod points;
mod polynomial;
mod presets;
mod random;
mod replay;
pub mod rows;
mod rules;
mod scoring;
#[cfg(test)]
mod tests;
mod tracker;
mod transcript;

pub use board::{Board, Cell, Colour, MAX_COLOURS, MAX_SIDE, Move, Tile};
pub use clearance::Clearance;
pub use generate::Shape;
pub use merit::{LeftoverPenalty, Merit};
pub use objective::Objective;
pub use polynomial::{BadPolynomial, Polynomial};
pub use presets::{Preset, UnnamedGame};
pub use random::Random;
pub use replay::{Answer, BadGame, Fault, Removal, Replay};
pub use rules::{Closing, MAX_MIN_GROUP, Rules, Score, Unplayable};
pub use scoring::Scoring;
pub use transcript::Transcript;
