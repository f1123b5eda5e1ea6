//! How many replays a budget buys, and how many a board can use.
use crate::game::Board;
use crate::search::Problem;
use crate::search::workers::Workers;

/// Replays a second on a contest board.
pub const RATE: f64 = 1_000_000.0;

/// The replays past which one race has little more to gain: 750,000 on 11×11, and five times as many on 12×12.
pub fn ripe_replays(board: &Board) -> f64 {
    750_000.0 * libm::exp(0.07 * (board.tiles() as f64 - 121.0))
}

/// The replays at which to end a race. A board of under 100 tiles is left one long race, whose try at a proof may succeed.
pub fn ripe_race(board: &Board) -> Option<f64> {
    (board.tiles() >= 100).then(|| ripe_replays(board))
}

/// The replays that one worker makes in `share` of the budget.
pub fn replays(problem: &Problem, workers: &Workers, share: f64) -> f64 {
    workers.expected(share, RATE / work(problem))
}

/// The replays of all workers in `share` of the budget, in millions, for a contest board with as much to search.
pub fn millions(problem: &Problem, workers: &Workers, share: f64) -> f64 {
    replays(problem, workers, share) * workers.count() as f64 / work(problem) / 1e6
}

fn work(problem: &Problem) -> f64 {
    libm::pow(problem.size().max(1.0), 2.0)
}
