//! The workers of one search. Each has its own random stream and its own share of the budget.
use super::budget::{Budget, Limit, Mark};
use super::watch::{Game, Watch};
use crate::game::{Random, Score, Tile};
use rayon::prelude::*;
use std::time::Instant;

/// Workers report their count in batches, to keep off each other's cache lines.
const REPORT_EVERY: u64 = 256;

#[repr(align(128))]
pub struct Worker<'a> {
    pub index: usize,
    pub random: Random,
    best_score: Score,
    playouts: u64,
    reported: u64,
    mark: Mark,
    target: Score,
    watch: &'a Watch,
}

impl Worker<'_> {
    #[inline(always)]
    pub fn spend(&mut self, playouts: u64) {
        self.playouts += playouts;
        if self.playouts - self.reported >= REPORT_EVERY {
            self.report();
        }
    }

    fn report(&mut self) {
        self.watch.count(self.playouts - self.reported);
        self.reported = self.playouts;
    }

    pub fn must_pause(&self) -> bool {
        self.watch.is_stopped()
            || self.best_score >= self.target
            || match self.mark {
                Mark::At(deadline) => Instant::now() >= deadline,
                Mark::After(count) => self.playouts >= count,
            }
    }

    /// As many of `wanted` playouts as come before the mark.
    pub fn affordable(&self, wanted: u64) -> u64 {
        match self.mark {
            Mark::At(_) => wanted,
            Mark::After(count) => wanted.min(count.saturating_sub(self.playouts)),
        }
    }

    /// Reports a finished game. `tiles` is called only if the game is this worker's best.
    #[inline(always)]
    pub fn offer(&mut self, score: Score, tiles: impl FnOnce() -> Vec<Tile>) {
        if score > self.best_score {
            self.improve(Game { score, tiles: tiles() });
        }
    }

    #[cold]
    fn improve(&mut self, game: Game) {
        self.best_score = game.score;
        self.watch.offer(&game);
        // Under a count the others run on to their mark: when they heard of it would depend on timing.
        if game.score >= self.target && matches!(self.mark, Mark::At(_)) {
            self.watch.stop();
        }
    }
}

pub struct Team<'a> {
    workers: Vec<Worker<'a>>,
    /// Missing for one thread, or if the system gave none; the workers then take turns.
    pool: Option<rayon::ThreadPool>,
    pub limit: Limit,
    start: Instant,
    /// The share of the budget that has been handed out.
    spent: f64,
}

impl<'a> Team<'a> {
    pub fn new(budget: Budget, start: Instant, threads: usize, seed: u64, watch: &'a Watch) -> Team<'a> {
        let mut streams = Random::new(seed);
        let worker = |index| Worker {
            index,
            random: streams.split(),
            best_score: Score::MIN,
            playouts: 0,
            reported: 0,
            mark: budget.limit.mark(start, 0.0, threads),
            target: budget.target.unwrap_or(Score::MAX),
            watch,
        };
        let pool = (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok()).flatten();
        Team { workers: (0..threads).map(worker).collect(), pool, limit: budget.limit, start, spent: 0.0 }
    }

    pub fn size(&self) -> usize {
        self.workers.len()
    }

    pub fn leader(&mut self) -> &mut Worker<'a> {
        &mut self.workers[0]
    }

    /// The share of the budget that is not yet handed out.
    pub fn remaining(&self) -> f64 {
        1.0 - self.spent
    }

    /// How many playouts each worker can expect from `share` of the budget, at `rate` a second.
    pub fn expected(&self, share: f64, rate: f64) -> f64 {
        self.limit.expected(rate, self.size()) * share
    }

    /// Whether the search was stopped, has met its target, or has run out of time.
    pub fn is_done(&self) -> bool {
        let late = matches!(self.limit, Limit::Time(time) if self.start.elapsed() >= time);
        late || self.workers.iter().any(|worker| worker.watch.is_stopped() || worker.best_score >= worker.target)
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

    fn run_until<I: Send, R: Send>(
        &mut self,
        share: f64,
        inputs: Vec<I>,
        work: impl Fn(&mut Worker<'a>, I) -> R + Sync,
    ) -> Vec<R> {
        let mark = self.limit.mark(self.start, share, self.size());
        let turn = |(worker, input): (&mut Worker<'a>, I)| {
            worker.mark = mark;
            let result = work(worker, input);
            worker.report();
            result
        };
        match &self.pool {
            Some(pool) => pool.install(|| self.workers.par_iter_mut().zip(inputs).map(turn).collect()),
            None => self.workers.iter_mut().zip(inputs).map(turn).collect(),
        }
    }

    /// Runs a short piece of `work` on each worker. It has no share, and pauses only when the whole budget ends.
    pub fn prepare<R: Send>(&mut self, work: impl Fn(&mut Worker<'a>) -> R + Sync) -> Vec<R> {
        self.run_until(1.0, vec![(); self.size()], |worker, ()| work(worker))
    }

    /// Gives one worker up to `share` of the budget. What it leaves goes to later work.
    pub fn run_alone<R>(&mut self, share: f64, work: impl FnOnce(&mut Worker<'a>) -> R) -> R {
        self.workers[0].mark = self.limit.mark(self.start, self.spent + share, self.size());
        let result = work(&mut self.workers[0]);
        self.workers[0].report();
        let used = match self.limit {
            Limit::Time(time) => self.start.elapsed().div_duration_f64(time),
            Limit::Playouts(count) => self.workers[0].playouts as f64 * self.size() as f64 / count as f64,
        };
        self.spent = used.min(1.0);
        result
    }

    /// The games that were sent in from other searches since the last call.
    pub fn take_arrivals(&self) -> Vec<Game> {
        self.workers[0].watch.take_arrivals()
    }

    /// [`Team::run`] with nothing to hand out.
    pub fn run_each<R: Send>(&mut self, share: f64, work: impl Fn(&mut Worker<'a>) -> R + Sync) -> Vec<R> {
        self.run(share, vec![(); self.size()], |worker, ()| work(worker))
    }
}
