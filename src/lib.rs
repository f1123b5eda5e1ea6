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
//!
//! [`Solver`] is a search that can be advanced again and again, watched, cancelled and saved. [`Position`] steps through
//! a game. Depend on the crate with `default-features = false` to leave out the two programs and their dependencies, and
//! add the feature `parallel` to search on more than one thread. Without it, the library also runs in a browser. The
//! feature `pictures` lets a [`Reader`] read PNG and JPEG screenshots.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, reason = "some items serve only the programs"))]
mod api;
#[cfg(feature = "cli")]
mod cli;
mod formats;
mod game;
#[cfg(feature = "cli")]
mod lab;
mod picture;
#[cfg(feature = "cli")]
mod run;
mod search;
mod statistics;
mod view;

pub use api::{
    BoardFile, Error, ErrorKind, Group, News, Options, Outcome, Position, Reader, Screenshot, Solver, check,
    parse_moves, solve,
};
pub use formats::answer::Notation;
pub use formats::{Cells, ColumnOrder, Format, Heading, Note, NoteKind, ReadOption, Reading, Reason};
pub use game::groups::MoveCode;
pub use game::named::{Named, UnknownName};
pub use game::{Answer, Board, Cell, Clearance, Closing, Merit, Move, Objective, Preset, Random, Rules, Tile};
pub use picture::{Cause, Crop, Doubt, Grid, PictureError};
pub use search::nested::policy::{BuiltIn, Candidate, Hold, Policy, Stage, Turn};
pub use search::{Algorithm, Cancel, Playout, Stop};
pub use statistics::{Difference, Verdict};

/// What this package's own programs and benchmarks need. It is no part of the library, and changes freely.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::{jawbreaker::main as jawbreaker, main as samegame};
    #[cfg(feature = "bench")]
    pub use crate::{
        game::kernel::{Kernel, KernelChoice, KernelUser, SizeClass},
        game::{groups::Groups, layout::Layout},
        search::{Method, Problem, Solver, nested::playout::finish_at_random},
    };
}
