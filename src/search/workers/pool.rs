//! The threads of all workers but the first, which runs on the caller's own.
use std::time::Duration;

pub const MAX_THREADS: usize = 256;

/// The cores that a search can use.
pub fn all_cores() -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
    if cfg!(feature = "parallel") { cores } else { 1 }
}

pub type Job<'j> = Box<dyn FnOnce() + Send + 'j>;

/// It lasts for all races of one budget. One that stayed on would be dead in the child of a `fork`.
#[cfg(feature = "parallel")]
pub struct Pool(rayon::ThreadPool);

#[cfg(feature = "parallel")]
impl Pool {
    /// There is none for one worker, or if the system gives no threads.
    pub fn for_workers(workers: usize) -> Option<Pool> {
        let builder = (workers > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(workers - 1))?;
        builder.build().ok().map(Pool)
    }

    /// Runs each of `jobs` on its own thread and `own` on this one, which then calls `watch` after each `period` until
    /// all are done.
    pub fn run(&self, own: impl FnOnce(), jobs: Vec<Job>, period: Duration, watch: impl Fn()) {
        use std::sync::Mutex;
        use std::sync::mpsc::{RecvTimeoutError, channel};

        let jobs: Vec<Mutex<Option<Job>>> = jobs.into_iter().map(|job| Mutex::new(Some(job))).collect();
        let job_of = |thread: usize| jobs.get(thread)?.lock().ok()?.take();
        self.0.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, thread| job_of(thread.index()).map_or((), |job| job()));
            // This follows the job on each thread, so the scope is left with nothing to wait for. A caller on another
            // rayon pool would otherwise take up that pool's work meanwhile, in the middle of this budget.
            let (running, ended) = channel::<()>();
            self.0.spawn_broadcast(move |_| {
                let _keep_open = &running;
            });
            own();
            while ended.recv_timeout(period) == Err(RecvTimeoutError::Timeout) {
                watch();
            }
        });
    }
}

#[cfg(not(feature = "parallel"))]
pub enum Pool {}

#[cfg(not(feature = "parallel"))]
impl Pool {
    pub fn for_workers(_: usize) -> Option<Pool> {
        None
    }

    pub fn run(&self, _: impl FnOnce(), _: Vec<Job>, _: Duration, _: impl Fn()) {
        match *self {}
    }
}
