//! Nested rollout policy adaptation: playouts draw moves from a policy, which each level bends to its best game. After
//! Rosin, "Nested Rollout Policy Adaptation for Monte Carlo Tree Search", IJCAI 2011, and for the bias and the
//! temperature Cazenave, "Generalized Nested Rollout Policy Adaptation" (2020).
use super::playout::Saving;
pub use super::policy::Weighing;
use super::policy::{Choice, Policy, Rollout};
use crate::game::byte_board::ByteBoard;
use crate::game::cells::Small;
use crate::game::groups::Groups;
use crate::game::kernel::{Kernel, Level, SizeClass, in_kernel};
use crate::search::workers::{Worker, Workers};
use crate::search::{Game, Problem};

/// Playouts a second on a contest board, adaptation included.
pub const RATE: f64 = 22_000.0;
/// The size of a single search, unless the parameters set them.
const USUAL_LEVEL: f64 = 2.0;
const USUAL_ITERATIONS: f64 = 100.0;

/// Every worker makes `runs` searches from the root, or more if they end early. Returns each one's best game.
/// The first search of the first worker starts with the best `known` game as its own.
pub fn search<C: SizeClass>(
    problem: &Problem,
    workers: &mut Workers,
    weighing: Weighing,
    share: f64,
    runs: usize,
    known: &[Game],
) -> Vec<Game> {
    let playouts = (workers.expected(share, RATE / libm::pow(problem.size(), 1.5)) / runs as f64).max(2.0);
    let planned = (playouts * problem.params.search_length).max(2.0);
    let suited_level = (libm::log(planned) / libm::log(problem.params.level_iterations)).round().clamp(1.0, 8.0);
    let level = problem.params.level.unwrap_or(if workers.is_once() { USUAL_LEVEL } else { suited_level });
    let suited_iterations = if workers.is_once() { USUAL_ITERATIONS } else { libm::pow(planned, 1.0 / level).ceil() };
    let iterations = if level == 0.0 { 1 } else { problem.params.iterations.unwrap_or(suited_iterations) as usize };
    let stride = workers.count();
    let games = workers.run_each(share, |worker| {
        let mut games = Vec::new();
        for attempt in (worker.index..).step_by(stride) {
            let saving = Saving::new(problem, attempt);
            let board = problem.start::<C>(saving.main);
            let groups = Groups::coded(&board, problem.move_code);
            let scratch = Groups::default();
            let mut search = Nested {
                problem,
                worker,
                saving,
                weighing,
                board,
                groups,
                scratch,
                iterations,
                free: vec![0; problem.board.tiles()],
                sums: vec![0.0; problem.board.tiles()],
                factors: Vec::new(),
            };
            let policy = Policy::uniform(playouts * problem.size());
            let mut first = Rollout::none();
            if let Some(game) = known.first().filter(|_| attempt == 0) {
                search.follow(game, &policy, &mut first);
            }
            let best = search.best_rollout(level as usize, &policy, first);
            if games.len() < 2 * runs {
                games.push(Game { score: best.score, tiles: best.tiles });
            }
            if !worker.restarts() {
                break;
            }
        }
        games
    });
    games.concat()
}

/// It reads no board, so the kernels of one size class serve all.
fn adapt(level: Level, policy: &mut Policy, best: &Rollout, rate: f32, weighing: &Weighing, factors: &mut Vec<f32>) {
    in_kernel!(level, Small, |_kernel| policy.adapt(best, rate, weighing, factors));
}

struct Nested<'a, 'w, C: SizeClass> {
    problem: &'a Problem<'a>,
    worker: &'a mut Worker<'w>,
    saving: Saving,
    weighing: Weighing,
    board: ByteBoard<C>,
    groups: Groups,
    scratch: Groups,
    iterations: usize,
    /// Room for a number for each group: the places of those that may be played, and the running sums of their odds.
    free: Vec<u16>,
    sums: Vec<f32>,
    factors: Vec<f32>,
}

impl<C: SizeClass> Nested<'_, '_, C> {
    fn best_rollout(&mut self, level: usize, policy: &Policy, mut best: Rollout) -> Rollout {
        let instructions = self.problem.level;
        let rate = self.problem.params.learning_rate as f32;
        let mut policy = policy.clone();
        let mut latest = Rollout::none();
        for _ in 0..self.iterations {
            if level > 1 {
                latest = self.best_rollout(level - 1, &policy, Rollout::none());
            } else {
                in_kernel!(instructions, C, |kernel| self.play(kernel, &policy, &mut latest));
            }
            if latest.score >= best.score {
                std::mem::swap(&mut best, &mut latest);
            }
            if self.worker.must_pause() {
                break;
            }
            adapt(instructions, &mut policy, &best, rate, &self.weighing, &mut self.factors);
        }
        best
    }

    /// Records a known game as if a playout had found it.
    fn follow(&self, game: &Game, policy: &Policy, rollout: &mut Rollout) {
        let mut board = self.board;
        let mut groups = self.groups.clone();
        for &tile in &game.tiles {
            let listed = groups.list().to_vec();
            let group = groups.play_tile(&mut board, tile);
            let chosen = rollout.offered.len();
            let others = listed.iter().filter(|other| **other != group);
            rollout
                .offered
                .extend(std::iter::once(&group).chain(others).map(|offered| policy.offer(offered, self.saving.main)));
            rollout.choices.push(Choice { chosen, offered_end: rollout.offered.len() });
        }
        rollout.score = game.score;
        rollout.tiles = game.tiles.clone();
    }

    #[inline(always)]
    fn play(&mut self, kernel: impl Kernel<Cells = C>, policy: &Policy, rollout: &mut Rollout) {
        let mut board = self.board;
        let mut points = 0;
        let groups = &mut self.scratch;
        groups.copy_from(&self.groups);
        rollout.tiles.clear();
        rollout.choices.clear();
        rollout.offered.clear();
        while !groups.list().is_empty() {
            let list = groups.list();
            let hold = self.saving.hold(&board, list, rollout.tiles.len());
            let mut count = 0;
            for (place, group) in list.iter().enumerate() {
                self.free[count] = place as u16;
                count += usize::from(!hold.covers(group));
            }
            let start = rollout.offered.len();
            let main = self.saving.main;
            rollout
                .offered
                .extend(self.free[..count].iter().map(|&place| policy.offer(&list[usize::from(place)], main)));
            let pick = policy.draw(&rollout.offered[start..], &self.weighing, &mut self.sums, &mut self.worker.random);
            let group = list[usize::from(self.free[pick])];
            rollout.choices.push(Choice { chosen: start + pick, offered_end: start + count });
            rollout.tiles.push(board.tile(group.cell));
            points += self.problem.scoring.gain(group.size.into());
            groups.play(kernel, &mut board, group);
        }
        rollout.score = points + self.problem.scoring.ending(board.left(), |colour| board.left_of(colour));
        self.worker.spend(1);
        self.worker.offer(rollout.score, || rollout.tiles.clone());
    }
}
