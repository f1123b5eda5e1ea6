//! A SameGame optimizer: read a board, solve it within a budget, check an answer.
//!
//! ```
//! use samegame::{Board, Options, Rules};
//! use std::time::Duration;
//!
//! let board: Board = "aab\nabb\nccb\n".parse()?;
//! let rules = Rules::standard();
//! let answer = samegame::solve(&board, &rules, &Options::time(Duration::from_millis(50)))?;
//! assert_eq!((answer.score(), answer.tiles_left()), (1005, 0));
//!
//! // An answer prints as the text of a `.out` file.
//! let moves = samegame::parse_moves(&answer.to_string())?;
//! assert_eq!(samegame::check(&board, &rules, &moves)?, answer);
//! # Ok::<(), samegame::Error>(())
//! ```
mod api;
mod cli;
mod formats;
mod game;
mod lab;
mod run;
mod search;
mod view;

pub use api::{Error, Options, check, parse_moves, solve};
pub use game::{Answer, Board, Move, Rules};

/// What this package's own programs and benchmarks need. It is no part of the library, and changes freely.
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::{jawbreaker::main as jawbreaker, main as samegame};
    pub use crate::search::workloads::{Workload, time_workload};
}
