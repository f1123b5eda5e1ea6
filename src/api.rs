//! The library's public functions.
use crate::formats;
use crate::game::{Answer, Board, Move, Random, Replay, Rules};
use crate::search::{Budget, Limit, MAX_THREADS, MAX_TIME, Method, Task, Watch, all_cores};
use std::time::Duration;

/// Why a board, a list of moves or an option was refused. The message says where and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

fn refusal(cause: impl ToString) -> Error {
    Error(cause.to_string())
}

/// Reads rows of letters or digits, top row first, with `-` or `.` for an empty cell.
///
/// ```
/// let board: samegame::Board = "a-\nab\nbb".parse()?;
/// assert_eq!((board.rows(), board.columns(), board.tiles()), (3, 2, 5));
/// assert!("ab\na?".parse::<samegame::Board>().unwrap_err().to_string().starts_with("line 2, column 2"));
/// # Ok::<(), samegame::Error>(())
/// ```
impl std::str::FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board, Error> {
        formats::parse_grid(&formats::text::decode(text.as_bytes())).map_err(refusal)
    }
}

/// The text of a `.out` file.
impl std::fmt::Display for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&formats::answer::write(self.moves()))
    }
}

/// A search's budget and settings. By default it uses all cores and seed 0.
///
/// ```
/// let options = samegame::Options::playouts(10_000).threads(1).seed(7).set("hot", 50.0)?;
/// let (board, rules) = ("abab\naabb\nbaab".parse()?, samegame::Rules::contest());
/// assert_eq!(samegame::solve(&board, &rules, &options)?, samegame::solve(&board, &rules, &options)?);
/// # Ok::<(), samegame::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Options {
    limit: Limit,
    threads: usize,
    seed: u64,
    method: Method,
}

impl Options {
    fn new(limit: Limit) -> Options {
        Options { limit, threads: all_cores(), seed: 0, method: Method::default() }
    }

    /// Search for this long, and for a year at most.
    pub fn time(time: Duration) -> Options {
        Options::new(Limit::Time(time.min(MAX_TIME)))
    }

    /// Search for this many playouts. With the same seed and threads, the answer is always the same.
    pub fn playouts(count: u64) -> Options {
        Options::new(Limit::Playouts(count))
    }

    /// Search on this many threads, held between 1 and 256.
    pub fn threads(self, threads: usize) -> Options {
        Options { threads: threads.clamp(1, MAX_THREADS), ..self }
    }

    /// Seed the random streams.
    pub fn seed(self, seed: u64) -> Options {
        Options { seed, ..self }
    }

    /// Set one of the parameters that `samegame solve --help` lists.
    pub fn set(mut self, name: &str, value: f64) -> Result<Options, Error> {
        self.method.settings.set(name, &value.to_string()).map_err(refusal)?;
        Ok(self)
    }
}

/// The best finished game that the default search finds within the budget.
///
/// It fails only if the rules do not suit the board: a score could overflow, or an empty column should have closed.
pub fn solve(board: &Board, rules: &Rules, options: &Options) -> Result<Answer, Error> {
    rules.admit(board).map_err(refusal)?;
    let (budget, watch) = (Budget { limit: options.limit, target: None }, &Watch::default());
    let (method, threads, seed) = (&options.method, options.threads, Random::mix(options.seed, 0));
    Task { board, rules, method, budget, threads, seed, known: &[], watch }.run();
    let mut replay = Replay::new(board, rules);
    replay.play_tiles(&watch.best().expect("every search finds a game").tiles).map_err(refusal)?;
    replay.finish().map_err(refusal)
}

/// Replays `moves`. They are an answer if each is legal and no group is left after the last.
///
/// ```
/// use samegame::{Move, Rules};
///
/// let (board, rules) = ("aaa\nbbc".parse()?, Rules::contest());
/// let moves = [Move { row: 1, column: 1 }, Move { row: 2, column: 1 }];
/// assert_eq!(samegame::check(&board, &rules, &moves)?.score(), 0);
/// assert!(samegame::check(&board, &rules, &moves[..1]).unwrap_err().to_string().contains("not finished"));
/// # Ok::<(), samegame::Error>(())
/// ```
pub fn check(board: &Board, rules: &Rules, moves: &[Move]) -> Result<Answer, Error> {
    rules.admit(board).map_err(refusal)?;
    Answer::check(board, rules, moves).map_err(refusal)
}

/// Reads the text of a `.out` file: the number of moves, then a line `row column` for each.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, Error> {
    formats::answer::parse(&formats::text::decode(text.as_bytes())).map_err(refusal)
}
