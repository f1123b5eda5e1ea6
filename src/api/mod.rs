//! The library's public interface. Whatever is public here is promised for good.
mod board;
mod error;
mod formats;
mod news;
mod position;
mod rules;
mod screenshot;
mod solver;

use crate::game::{Answer, Board, Move, Rules};
use crate::search::{Algorithm, Method, Stop, all_cores};
pub use error::{Error, ErrorKind};
pub use formats::{BoardFile, Reader, parse_moves};
pub use news::News;
pub use position::{Group, Outcome, Position};
pub use screenshot::Screenshot;
pub use solver::Solver;
use std::time::Duration;

/// A search's budget and settings. By default it uses all cores and seed 0.
///
/// ```
/// let options = samegame::Options::playouts(10_000).threads(1).seed(7).set("hot", 50.0)?;
/// let board = "abab\naabb\nbaab".parse()?;
/// let rules = samegame::Rules::contest();
/// assert_eq!(samegame::solve(&board, &rules, &options)?, samegame::solve(&board, &rules, &options)?);
/// # Ok::<(), samegame::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Options {
    stop: Stop,
    threads: usize,
    seed: u64,
    method: Method,
}

impl Options {
    fn new(stop: Stop) -> Options {
        Options { stop, threads: all_cores(), seed: 0, method: Method::default() }
    }

    /// Search for this long, and for a year at most.
    pub fn time(time: Duration) -> Options {
        Options::new(Stop::time(time))
    }

    /// Search for this many playouts. With the same seed and threads, the answer is always the same.
    pub fn playouts(count: u64) -> Options {
        Options::new(Stop::playouts(count))
    }

    /// Search on this many threads, held between 1 and 256.
    pub fn threads(self, threads: usize) -> Options {
        Options { threads, ..self }
    }

    /// Search with this algorithm.
    pub fn algorithm(mut self, algorithm: Algorithm) -> Options {
        self.method.algorithm = algorithm;
        self
    }

    /// Seed the random streams.
    pub fn seed(self, seed: u64) -> Options {
        Options { seed, ..self }
    }

    /// Set one of the parameters that `samegame params` lists.
    pub fn set(mut self, name: &str, value: f64) -> Result<Options, Error> {
        self.method.settings.set(name, &value.to_string()).map_err(Error::of_setting)?;
        Ok(self)
    }
}

/// The best finished game that the search finds within the budget.
///
/// It fails only if the rules do not suit the board: a score could overflow, or an empty column should have closed.
pub fn solve(board: &Board, rules: &Rules, options: &Options) -> Result<Answer, Error> {
    let solver = Solver::with_method(board, rules, options.method.clone())?;
    solver.threads(options.threads).seed(options.seed).advance(&options.stop)
}

/// Replays `moves`. They are an answer if each is legal and no group is left after the last.
///
/// ```
/// use samegame::{Move, Rules};
///
/// let board = "aaa\nbbc".parse()?;
/// let rules = Rules::contest();
/// let moves = [Move { row: 1, column: 1 }, Move { row: 2, column: 1 }];
/// assert_eq!(samegame::check(&board, &rules, &moves)?.score(), 0);
/// assert!(samegame::check(&board, &rules, &moves[..1]).unwrap_err().to_string().contains("not finished"));
/// # Ok::<(), samegame::Error>(())
/// ```
pub fn check(board: &Board, rules: &Rules, moves: &[Move]) -> Result<Answer, Error> {
    rules.admit(board).map_err(Error::of_rules)?;
    Answer::check(board, rules, moves).map_err(Error::of_game)
}
