//! Simon Tatham's Same Game: its game IDs and its saved games.
pub mod id;
pub mod save;
