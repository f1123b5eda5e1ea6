//! The workers of one race. Each has its own random stream and its own share of the budget.
use super::{Budget, Effort, Game, Progress};
use crate::game::{Random, Score, Tile};
use rayon::prelude::*;
use std::time::Instant;

pub const MAX_THREADS: usize = 256;
/// Workers report their count in batches, to keep off each other's cache lines.
const REPORT_EVERY: u64 = 256;

pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS)
}

#[repr(align(128))]
pub struct Worker<'a> {
    pub index: usize,
    pub random: Random,
    best: Game,
    playouts: u64,
    reported: u64,
    start: Instant,
    /// What this worker may have used since the `start` before it must pause.
    allowed: Budget,
    target: Score,
    progress: &'a Progress,
}

impl<'a> Worker<'a> {
    #[inline(always)]
    pub fn spend(&mut self, playouts: u64) {
        self.playouts += playouts;
        if self.playouts - self.reported >= REPORT_EVERY {
            self.report();
        }
    }

    fn report(&mut self) {
        self.progress.count(self.playouts - self.reported);
        self.reported = self.playouts;
    }

    fn is_done(&self) -> bool {
        self.progress.halt.is_cancelled() || self.best.score >= self.target
    }

    pub fn must_pause(&self) -> bool {
        self.is_done()
            || match self.allowed {
                Budget::Time(time) => self.start.elapsed() >= time,
                Budget::Playouts(count) => self.playouts >= count,
                Budget::Once => false,
            }
    }

    /// Whether a search that has come to its end should start again.
    pub fn restarts(&self) -> bool {
        self.allowed != Budget::Once && !self.must_pause()
    }

    /// As many of `wanted` playouts as come before the pause.
    pub fn affordable(&self, wanted: u64) -> u64 {
        match self.allowed {
            Budget::Time(_) | Budget::Once => wanted,
            Budget::Playouts(count) => wanted.min(count.saturating_sub(self.playouts)),
        }
    }

    /// Makes all that is left before the pause the whole budget of `work`, which has this worker alone.
    pub fn alone<R>(&mut self, work: &mut dyn FnMut(&mut Workers<'a>) -> R) -> R {
        let used = Effort { seconds: self.start.elapsed().as_secs_f64(), playouts: self.playouts };
        let mut workers = Workers::new(self.allowed.less(used), 1, 0, self.progress);
        workers.aim_at(self.target);
        std::mem::swap(&mut workers.leader().random, &mut self.random);
        let result = work(&mut workers);
        let Worker { random, best, playouts, reported, .. } = workers.members.swap_remove(0);
        self.random = random;
        self.playouts += playouts;
        self.reported += reported;
        self.offer(best.score, || best.tiles);
        result
    }

    /// Reports a finished game. `tiles` is called only if the game is this worker's best.
    #[inline(always)]
    pub fn offer(&mut self, score: Score, tiles: impl FnOnce() -> Vec<Tile>) {
        if score > self.best.score {
            self.improve(Game { score, tiles: tiles() });
        }
    }

    #[cold]
    fn improve(&mut self, game: Game) {
        self.progress.offer(&game);
        // Under a count the others run on to their pause: when they heard of it would depend on timing.
        if game.score >= self.target && matches!(self.allowed, Budget::Time(_)) {
            self.progress.halt.cancel();
        }
        self.best = game;
    }
}

/// One worker's piece of work. Boxed, it lets rayon be compiled once, and not for every caller and kernel.
type Task<'t, 'a> = Box<dyn FnOnce(&mut Worker<'a>) + Send + 't>;

pub struct Workers<'a> {
    members: Vec<Worker<'a>>,
    /// Missing for one thread, or if the system gave none; the workers then take turns.
    pool: Option<rayon::ThreadPool>,
    pub budget: Budget,
    start: Instant,
    /// The share of the budget that has been handed out.
    spent: f64,
}

impl<'a> Workers<'a> {
    pub fn new(budget: Budget, threads: usize, seed: u64, progress: &'a Progress) -> Workers<'a> {
        let start = Instant::now();
        let mut streams = Random::new(seed);
        let worker = |index| Worker {
            index,
            random: streams.split(),
            best: Game::NONE,
            playouts: 0,
            reported: 0,
            start,
            allowed: budget.part(0.0, threads),
            target: Score::MAX,
            progress,
        };
        let pool = (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok()).flatten();
        Workers { members: (0..threads).map(worker).collect(), pool, budget, start, spent: 0.0 }
    }

    /// Ends all work once a game has this score.
    pub fn aim_at(&mut self, target: Score) {
        self.members.iter_mut().for_each(|worker| worker.target = target);
    }

    pub fn count(&self) -> usize {
        self.members.len()
    }

    pub fn leader(&mut self) -> &mut Worker<'a> {
        &mut self.members[0]
    }

    /// The best game that any worker was offered. Ties go by the moves, so that timing cannot matter.
    pub fn best(&self) -> &Game {
        self.members.iter().map(|worker| &worker.best).max().expect("there is a worker")
    }

    /// The share of the budget that is not yet handed out.
    pub fn remaining(&self) -> f64 {
        1.0 - self.spent
    }

    pub fn is_once(&self) -> bool {
        self.budget == Budget::Once
    }

    /// The share of the budget that the busiest worker has used.
    pub fn used(&self) -> f64 {
        let most = self.members.iter().map(|worker| worker.playouts).max().unwrap_or(0);
        match self.budget {
            Budget::Time(time) => self.start.elapsed().div_duration_f64(time).min(1.0),
            Budget::Playouts(count) => (most as f64 * self.count() as f64 / count as f64).min(1.0),
            Budget::Once => 0.0,
        }
    }

    /// How many playouts each worker can expect from `share` of the budget, at `rate` a second.
    pub fn expected(&self, share: f64, rate: f64) -> f64 {
        self.budget.expected(rate, self.count()) * share
    }

    /// Whether the search was stopped, has met its target, or has run out of time.
    pub fn is_done(&self) -> bool {
        self.budget.time().is_some_and(|time| self.start.elapsed() >= time) || self.members.iter().any(Worker::is_done)
    }

    /// Gives the next `share` of the budget to `work`, which runs once on each worker with one of `inputs`.
    pub fn run<I: Send, R: Send>(
        &mut self,
        share: f64,
        inputs: Vec<I>,
        work: impl Fn(&mut Worker<'a>, I) -> R + Sync,
    ) -> Vec<R> {
        self.spent = (self.spent + share).min(1.0);
        self.run_until(self.spent, inputs, work)
    }

    /// Like `run`, with nothing to hand out.
    pub fn run_each<R: Send>(&mut self, share: f64, work: impl Fn(&mut Worker<'a>) -> R + Sync) -> Vec<R> {
        self.run(share, vec![(); self.count()], |worker, ()| work(worker))
    }

    /// Runs a short piece of `work` on each worker. It has no share, and pauses only when the whole budget ends.
    pub fn prepare<R: Send>(&mut self, work: impl Fn(&mut Worker<'a>) -> R + Sync) -> Vec<R> {
        self.run_until(1.0, vec![(); self.count()], |worker, ()| work(worker))
    }

    fn run_until<I: Send, R: Send>(
        &mut self,
        share: f64,
        inputs: Vec<I>,
        work: impl Fn(&mut Worker<'a>, I) -> R + Sync,
    ) -> Vec<R> {
        let work = &work;
        let mut results: Vec<Option<R>> = inputs.iter().map(|_| None).collect();
        let mut tasks: Vec<Task> = Vec::new();
        for (input, result) in inputs.into_iter().zip(&mut results) {
            tasks.push(Box::new(move |worker| *result = Some(work(worker, input))));
        }
        self.run_tasks(share, tasks);
        results.into_iter().flatten().collect()
    }

    fn run_tasks(&mut self, share: f64, tasks: Vec<Task<'_, 'a>>) {
        let allowed = self.budget.part(share, self.count());
        let turn = |(worker, task): (&mut Worker<'a>, Task<'_, 'a>)| {
            worker.allowed = allowed;
            task(worker);
            worker.report();
        };
        match &self.pool {
            Some(pool) => pool.install(|| self.members.par_iter_mut().zip(tasks).for_each(turn)),
            None => self.members.iter_mut().zip(tasks).for_each(turn),
        }
    }

    /// Gives one worker up to `share` of the budget. What it leaves goes to later work.
    pub fn run_alone<R>(&mut self, share: f64, work: impl FnOnce(&mut Worker<'a>) -> R) -> R {
        self.members[0].allowed = self.budget.part(self.spent + share, self.count());
        let result = work(&mut self.members[0]);
        self.members[0].report();
        self.spent = self.used();
        result
    }

    pub fn progress(&self) -> &'a Progress {
        self.members[0].progress
    }
}
