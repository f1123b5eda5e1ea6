//! One worker: its random stream, its count, its best game, and when it must pause.
use super::watch::Watch;
use super::{Budget, Progress};
use crate::game::{Random, Score, Tile};
use crate::search::Game;
use web_time::Instant;

/// Workers report their count in batches, to keep off each other's cache lines.
const REPORT_EVERY: u64 = 256;

#[derive(Clone)]
pub struct Worker<'a, W = Option<Watch<'a>>> {
    pub index: usize,
    pub random: Random,
    pub(super) best: Game,
    pub(super) playouts: u64,
    pub(super) reported: u64,
    pub(super) start: Instant,
    /// What this worker may have used since the `start` before it must pause.
    pub(super) allowed: Budget,
    pub(super) target: Score,
    pub(super) progress: &'a Progress,
    pub(super) watch: W,
}

/// A worker between two tasks. It holds nothing of the caller's thread, so it can be sent to another.
pub type Resting<'a> = Worker<'a, ()>;

impl<'a, W> Worker<'a, W> {
    fn with_watch<V>(self, watch: V) -> Worker<'a, V> {
        let Worker { index, random, best, playouts, reported, start, allowed, target, progress, .. } = self;
        Worker { index, random, best, playouts, reported, start, allowed, target, progress, watch }
    }

    pub(super) fn is_done(&self) -> bool {
        self.progress.halt.is_cancelled() || self.best.score >= self.target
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

impl<'a> Resting<'a> {
    /// Does `task`, which may go on until the worker has used what is `allowed`.
    pub(super) fn work<R>(
        &mut self,
        allowed: Budget,
        watch: Option<Watch<'a>>,
        task: impl FnOnce(&mut Worker<'a>) -> R,
    ) -> R {
        let mut worker = Worker { allowed, ..self.clone().with_watch(watch) };
        let result = task(&mut worker);
        worker.report();
        *self = worker.with_watch(());
        result
    }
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
        self.progress.count(self.playouts - self.reported);
        self.reported = self.playouts;
    }

    /// Asking this is also what lets the caller watch.
    pub fn must_pause(&self) -> bool {
        let now = Instant::now();
        self.watch.inspect(|watch| watch(now));
        self.is_done()
            || match self.allowed {
                Budget::Time(time) => now.duration_since(self.start) >= time,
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
}
