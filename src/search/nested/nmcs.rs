//! Nested Monte Carlo search, after Cazenave, "Nested Monte-Carlo Search", IJCAI 2009: try each move with a search one
//! level lower, and follow the best game seen. Level 0 is a playout.
use super::player::Player;
use super::playout::Start;
use super::policy::Stage;
use super::saving::Saving;
use crate::game::byte_board::ByteBoard;
use crate::game::kernel::SizeClass;
use crate::game::{Cell, Score, Tile};
use crate::search::workers::{Worker, Workers};
use crate::search::{Game, Problem};

/// Random playouts a second, from the middle of a game on a contest board.
const RATE: f64 = 500_000.0;
/// By how much each level multiplies the playouts on a contest board, with every move tried.
const LEVEL_COST: f64 = 700.0;
/// About how many moves a turn offers there.
const MOVES_A_TURN: f64 = 14.0;
/// The level of a single search, unless `level` sets it.
const USUAL_LEVEL: f64 = 2.0;

/// Every worker searches from the root on its own, again and again, until the budget ends.
/// The first search of the first worker follows the best known game until it finds a better one.
pub fn search<C: SizeClass>(problem: &Problem, player: &dyn Player<C>, workers: &mut Workers) -> Vec<Game> {
    let (level, width) = if workers.is_once() { (USUAL_LEVEL, f64::MAX) } else { suited_size(problem, workers) };
    let level = problem.params.level.unwrap_or(level) as usize;
    let width = problem.params.width.unwrap_or(width) as usize;
    let remembers = problem.params.memory > 0.0;
    let stride = workers.count();
    let bests = workers.run_each(1.0, |worker| {
        let mut best = None;
        for attempt in (worker.index..).step_by(stride) {
            let saving = Saving::new(problem, attempt);
            let mut search =
                Nested { problem, player, worker, saving, remembers, path: Vec::new(), best_seen: Game::NONE };
            let Game { score, mut tiles } =
                problem.known.first().filter(|_| attempt == 0).cloned().unwrap_or(Game::NONE);
            let root = &mut player.start(problem, saving, Stage::Tree);
            let score = search.best_ending(level, width, root, 0, score, &mut tiles);
            // Without memory the result is the game that was played, unless the search was cut short.
            let played = Game { score, tiles };
            let result = if search.worker.must_pause() { played.max(search.best_seen) } else { played };
            worker.offer(result.score, || result.tiles.clone());
            best = best.max(Some(result));
            if !worker.restarts() {
                break;
            }
        }
        best
    });
    bests.into_iter().flatten().collect()
}

/// The level and the width at which one search takes about the whole budget.
fn suited_size(problem: &Problem, workers: &Workers) -> (f64, f64) {
    let playouts = workers.expected(problem.params.search_length, RATE / problem.size()).max(1.0);
    let level_cost = (LEVEL_COST * problem.size() * problem.size()).max(2.0);
    let suited = (libm::log(playouts * MOVES_A_TURN / 2.0) / libm::log(level_cost)).floor().clamp(1.0, 8.0);
    let level = problem.params.level.unwrap_or(suited);
    (level, (MOVES_A_TURN * problem.size() * playouts / libm::pow(level_cost, level)).max(1.0))
}

struct Nested<'a, 'w, C: SizeClass> {
    problem: &'a Problem<'a>,
    player: &'a dyn Player<C>,
    worker: &'a mut Worker<'w>,
    saving: Saving,
    /// The moves that led from the root to the position being searched.
    path: Vec<Tile>,
    remembers: bool,
    /// Kept only without memory.
    best_seen: Game,
}

impl<C: SizeClass> Nested<'_, '_, C> {
    /// Replaces `ending`, whose whole game scores `best`, by any better moves found from `board`, which was reached
    /// with `points`. Returns the whole game's score. Each turn tries at most `width` moves.
    fn best_ending(
        &mut self,
        level: usize,
        width: usize,
        board: &mut ByteBoard<C>,
        mut points: Score,
        mut best: Score,
        ending: &mut Vec<Tile>,
    ) -> Score {
        let mut choices = if level == 0 { Vec::new() } else { self.choices(board, width) };
        if choices.is_empty() {
            return self.playout(board, points, Score::MIN, ending);
        }
        let depth = self.path.len();
        let mut trial = Vec::new();
        'game: while !choices.is_empty() {
            let turn = self.path.len() - depth;
            if !self.remembers {
                best = Score::MIN;
            }
            for cell in choices {
                let mut next = *board;
                let points = points + self.problem.scoring.gain(next.play(cell));
                self.path.push(board.tile(cell));
                let score = match level {
                    1 => self.playout(&next, points, best, &mut trial),
                    _ => self.best_ending(level - 1, usize::MAX, &mut next, points, Score::MIN, &mut trial),
                };
                if score > best {
                    best = score;
                    ending.truncate(turn);
                    ending.extend(self.path.last().into_iter().chain(&trial));
                }
                self.path.pop();
                if self.worker.must_pause() {
                    break 'game;
                }
            }
            let cell = board.cell_of(ending[turn]).expect("the best game takes it next");
            points += self.problem.scoring.gain(board.play(cell));
            self.path.push(ending[turn]);
            choices = self.choices(board, width);
        }
        self.path.truncate(depth);
        best
    }

    /// The score of a random game from `board`, or the lowest of all as soon as it cannot be above `to_beat`.
    fn playout(&mut self, board: &ByteBoard<C>, points: Score, to_beat: Score, ending: &mut Vec<Tile>) -> Score {
        ending.clear();
        let start = &Start::new(self.problem, self.saving, board, self.path.len());
        let rest = self.player.finish_above(start, &mut self.worker.random, ending, to_beat.saturating_sub(points));
        self.worker.spend(1);
        let Some(score) = rest.map(|rest| points + rest) else { return Score::MIN };
        let tiles = || [&self.path[..], ending].concat();
        if self.remembers {
            self.worker.offer(score, tiles);
        } else if score > self.best_seen.score {
            self.best_seen = Game { score, tiles: tiles() };
        }
        score
    }

    fn choices(&mut self, board: &ByteBoard<C>, width: usize) -> Vec<Cell> {
        let mut choices = self.player.choices(board, self.saving, self.path.len());
        while choices.len() > width {
            choices.swap_remove(self.worker.random.below(choices.len()));
        }
        choices
    }
}
