//! The workers of one race. Each has its own random stream and its own share of the budget.
mod budget;
mod cancel;
mod patience;
mod pool;
mod progress;
mod watch;
mod worker;

use super::Game;
use crate::game::{Random, Score};
pub use budget::{Budget, Effort, MAX_TIME};
pub use cancel::Cancel;
pub use patience::Patience;
use pool::Job;
pub use pool::{MAX_THREADS, Pool, all_cores};
pub use progress::{Improvement, Migrants, Progress};
use watch::Watch;
pub use watch::watch;
use web_time::Instant;
use worker::Resting;
pub use worker::Worker;

/// What the races of one budget share.
#[derive(Clone, Copy)]
pub struct Crew<'a> {
    pub workers: usize,
    /// Without one, the workers take turns on the caller's thread.
    pub pool: Option<&'a Pool>,
    pub progress: &'a Progress,
    pub watch: Option<Watch<'a>>,
}

impl<'a> Crew<'a> {
    /// One worker that nobody watches.
    pub fn of_one(progress: &'a Progress) -> Crew<'a> {
        Crew { workers: 1, pool: None, progress, watch: None }
    }
}

/// One worker's piece of work. Boxed, it lets the threads' code be compiled once, and not for every caller.
type Task<'t, 'a> = Box<dyn FnOnce(&mut Worker<'a>) + Send + 't>;

pub struct Workers<'a> {
    members: Vec<Resting<'a>>,
    crew: Crew<'a>,
    pub budget: Budget,
    start: Instant,
    /// The share of the budget that has been handed out.
    spent: f64,
}

impl<'a> Workers<'a> {
    pub fn new(crew: Crew<'a>, budget: Budget, seed: u64) -> Workers<'a> {
        let start = Instant::now();
        let mut streams = Random::new(seed);
        let worker = |index| Worker {
            index,
            random: streams.split(),
            best: Game::NONE,
            playouts: 0,
            reported: 0,
            start,
            allowed: budget.part(0.0, crew.workers),
            target: Score::MAX,
            progress: crew.progress,
            watch: (),
        };
        Workers { members: (0..crew.workers).map(worker).collect(), crew, budget, start, spent: 0.0 }
    }

    /// Makes all that `worker` has left before its pause the whole budget of `work`, which has that worker alone.
    pub fn of_one<R>(worker: &mut Worker<'a>, work: impl FnOnce(&mut Workers<'a>) -> R) -> R {
        let used = Effort { seconds: worker.start.elapsed().as_secs_f64(), playouts: worker.playouts };
        let crew = Crew { watch: worker.watch, ..Crew::of_one(worker.progress) };
        let mut workers = Workers::new(crew, worker.allowed.less(used), 0);
        workers.aim_at(worker.target);
        std::mem::swap(&mut workers.leader().random, &mut worker.random);
        let result = work(&mut workers);
        let Worker { random, best, playouts, reported, .. } = workers.members.swap_remove(0);
        worker.random = random;
        worker.playouts += playouts;
        worker.reported += reported;
        worker.offer(best.score, || best.tiles);
        result
    }

    /// Ends all work once a game has this score, or one that was aimed at before.
    pub fn aim_at(&mut self, target: Score) {
        self.members.iter_mut().for_each(|worker| worker.target = worker.target.min(target));
    }

    pub fn count(&self) -> usize {
        self.members.len()
    }

    pub fn leader(&mut self) -> &mut Resting<'a> {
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
        self.budget.time().is_some_and(|time| self.start.elapsed() >= time) || self.members.iter().any(Resting::is_done)
    }

    /// Gives the next `share` of the budget to `work`, which runs once on each worker with one of `inputs`.
    pub fn run<I: Send, R: Send>(
        &mut self,
        share: f64,
        inputs: Vec<I>,
        work: impl Fn(&mut Worker<'a>, I) -> R + Sync,
    ) -> Vec<R> {
        self.spent = (self.spent + share).min(1.0);
        let work = &work;
        let mut results: Vec<Option<R>> = inputs.iter().map(|_| None).collect();
        let mut tasks: Vec<Task> = Vec::new();
        for (input, result) in inputs.into_iter().zip(&mut results) {
            tasks.push(Box::new(move |worker| *result = Some(work(worker, input))));
        }
        self.run_tasks(tasks);
        results.into_iter().flatten().collect()
    }

    /// Like `run`, with nothing to hand out.
    pub fn run_each<R: Send>(&mut self, share: f64, work: impl Fn(&mut Worker<'a>) -> R + Sync) -> Vec<R> {
        self.run(share, vec![(); self.count()], |worker, ()| work(worker))
    }

    /// Runs a short piece of `work` on each worker. It has no share, and pauses only when the whole budget ends.
    pub fn prepare<R: Send>(&mut self, work: impl Fn(&mut Worker<'a>) -> R + Sync) -> Vec<R> {
        let spent = self.spent;
        let results = self.run_each(1.0, work);
        self.spent = spent;
        results
    }

    fn run_tasks(&mut self, tasks: Vec<Task<'_, 'a>>) {
        let allowed = self.budget.part(self.spent, self.count());
        let Crew { pool, watch, .. } = self.crew;
        let mut duties = self.members.iter_mut().zip(tasks);
        let Some(pool) = pool else { return duties.for_each(|(worker, task)| worker.work(allowed, watch, task)) };
        let Some((leader, own_task)) = duties.next() else { return };
        let jobs = duties.map(|(worker, task)| Box::new(move || worker.work(allowed, None, task)) as Job).collect();
        let keep_watch = || watch.iter().for_each(|watch| watch(Instant::now()));
        pool.run(|| leader.work(allowed, watch, own_task), jobs, watch::PERIOD, keep_watch);
    }

    /// Gives one worker up to `share` of the budget. What it leaves goes to later work.
    pub fn run_alone<R>(&mut self, share: f64, work: impl FnOnce(&mut Worker<'a>) -> R) -> R {
        let allowed = self.budget.part(self.spent + share, self.count());
        let result = self.members[0].work(allowed, self.crew.watch, work);
        self.spent = self.used();
        result
    }

    pub fn progress(&self) -> &'a Progress {
        self.crew.progress
    }
}
