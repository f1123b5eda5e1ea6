//! A run over many boards: hands out slices, replays what comes back, and keeps the disk up to date.
use super::crew::{Crew, Order, Report};
use super::files::{folder_of, shown};
use super::inputs::{Input, Puzzle, Rejected};
use super::job::Job;
use super::log::{self, Entry};
use super::schedule::{Allowance, Schedule};
use super::signals::Interrupt;
use super::store::Effort;
use super::summary::BoardSummary;
use crate::game::{Move, Random, Score};
use crate::search::{Budget, Game, Limit, Method, Task, Watch};
use std::collections::HashSet;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(100);
/// Improvements, and saves that failed, wait this long at most.
const SAVE_EVERY: Duration = Duration::from_millis(300);
/// Ranks on one board pass their best game around this many times a slice, but not more than once a second.
const SHARES_A_SLICE: u32 = 8;
/// The search for a board's first answer, before any board gets a real slice.
const FIRST_LOOK: Limit = Limit::Playouts(500);
/// A batch that is over this soon needs no first looks.
const SHORT_RUN: Duration = Duration::from_secs(2);

pub struct Plan {
    pub method: Method,
    pub allowance: Allowance,
    pub target: Option<Score>,
    pub patience: Option<Duration>,
    pub threads: usize,
    pub seed: u64,
    pub fresh: bool,
    pub opening: Vec<Move>,
}

pub struct Status<'a> {
    pub board: &'a str,
    pub score: Option<Score>,
    pub playouts_a_second: f64,
    /// From 0 to 1, over the whole run.
    pub done: f64,
    pub time_left: Option<Duration>,
}

pub trait Observer {
    fn note(&mut self, note: &str);
    fn error(&mut self, cause: &str);
    fn status(&mut self, status: &Status);
}

/// A slice that some seats are working on.
struct Slice {
    job: usize,
    seats: Vec<usize>,
    limit: Limit,
    started: Instant,
    playouts: u64,
    games: Vec<Game>,
    gained: bool,
    unshared: Option<Game>,
    shared_at: Instant,
    stopping: bool,
}

struct Batch<'a> {
    plan: &'a Plan,
    schedule: Schedule,
    crew: &'a mut dyn Crew,
    observer: &'a mut dyn Observer,
    interrupt: &'a Interrupt,
    started: Instant,
    jobs: Vec<Job<'a>>,
    slices: Vec<Slice>,
    notes: Vec<String>,
}

/// Solves every board that can be solved. There is one summary for each input, in order.
pub fn run(
    inputs: &[Input],
    plan: &Plan,
    crew: &mut dyn Crew,
    interrupt: &Interrupt,
    observer: &mut dyn Observer,
) -> Vec<BoardSummary> {
    let boards = inputs.iter().flatten().count();
    let schedule = Schedule { allowance: plan.allowance, patience: plan.patience, boards, seats: crew.seats() };
    let (jobs, slices, notes) = (Vec::new(), Vec::new(), Vec::new());
    let mut batch = Batch { plan, schedule, crew, observer, interrupt, started: Instant::now(), jobs, slices, notes };
    let mut logged_folders = HashSet::new();
    let mut places = Vec::new();
    for input in inputs {
        let place = input.as_ref().map_err(Rejected::clone).and_then(|puzzle| {
            let opened = batch.open(puzzle, logged_folders.insert(folder_of(&puzzle.answer)));
            opened.map_err(|cause| Rejected { name: puzzle.name.clone(), cause })
        });
        batch.tell_notes();
        if let Err(Rejected { cause, .. }) = &place {
            batch.observer.error(cause);
        }
        places.push(place);
    }
    batch.search();
    let summary = |place: Result<Option<usize>, Rejected>, input: &Input| match (place, input) {
        (Ok(Some(job)), _) => BoardSummary::of(&batch.jobs[job]),
        (Ok(None), Ok(puzzle)) => BoardSummary::without_answer(&puzzle.name, None),
        (Err(rejected), _) => BoardSummary::without_answer(&rejected.name, Some(rejected.cause)),
        (Ok(None), Err(_)) => unreachable!("a rejected input is never opened"),
    };
    places.into_iter().zip(inputs).map(|(place, input)| summary(place, input)).collect()
}

impl<'a> Batch<'a> {
    /// Returns the board's place among the jobs, or none if a signal came first.
    fn open(&mut self, puzzle: &'a Puzzle, first_in_folder: bool) -> Result<Option<usize>, String> {
        if self.interrupt.has_come() {
            return Ok(None);
        }
        let (plan, started) = (self.plan, Instant::now());
        let resumes = !plan.fresh && self.schedule.share().is_some();
        let opened = Job::open(puzzle, &plan.opening, resumes, &mut self.notes);
        if first_in_folder
            && let Err(cause) = log::append(&puzzle.answer, &self.run_entry(puzzle))
            && opened.is_ok()
        {
            self.notes.push(cause);
        }
        let mut job = opened?;
        let (board, rules, seconds) = (&puzzle.name, &puzzle.rules, job.service.total().as_secs_f64());
        let _ = log::append(&puzzle.answer, &Entry::Board { board, rules, score: job.previous, seconds });
        let waits = self.schedule.share().is_some_and(|share| share.mul_f64(self.schedule.boards as f64) > SHORT_RUN);
        if waits && self.schedule.boards > 1 && job.record_score().is_none() {
            let (method, watch) = (&Method::quickest(plan.method.kernel), &Watch::default());
            let budget = Budget { limit: FIRST_LOOK, target: None };
            Task { board: job.start.board(), rules, method, budget, threads: 1, seed: plan.seed, known: &[], watch }
                .run();
            watch.best().map(|game| job.take(&game, started.elapsed())).transpose()?;
        }
        job.save(&mut self.notes);
        job.service.this_run = started.elapsed();
        self.jobs.push(job);
        Ok(Some(self.jobs.len() - 1))
    }

    fn run_entry(&self, puzzle: &Puzzle) -> Entry<'static> {
        let Plan { method, seed, threads, allowance, .. } = self.plan;
        Entry::Run {
            log_version: log::VERSION,
            version: env!("CARGO_PKG_VERSION"),
            seed: *seed,
            algorithm: method.algorithm,
            kernel: method.kernel.name(),
            threads: *threads,
            budget: allowance.to_string(),
            parameters: method.settings.resolve(&puzzle.rules),
        }
    }

    fn search(&mut self) {
        let mut saved_at = Instant::now();
        while self.hand_out() {
            for (seat, report) in self.crew.reports(POLL) {
                self.receive(seat, report);
            }
            self.steer();
            if saved_at.elapsed() >= SAVE_EVERY {
                self.save_all();
                saved_at = Instant::now();
            }
            self.tell_notes();
            self.tell_status();
        }
        self.save_all();
        self.tell_notes();
        for job in &self.jobs {
            let failure = job.failure.as_ref().map(|cause| format!("{}: {cause}", shown(&job.puzzle.source)));
            failure.iter().chain(&job.save_error).for_each(|cause| self.observer.error(cause));
        }
    }

    fn save_all(&mut self) {
        self.jobs.iter_mut().filter(|job| job.has_unsaved()).for_each(|job| job.save(&mut self.notes));
    }

    /// Whether the board needs no more search, `running` into a slice.
    fn is_settled(&self, job: &Job, running: Duration) -> bool {
        let waited = (job.service.this_run + running).saturating_sub(job.improved_at);
        job.optimal
            || job.failure.is_some()
            || self.plan.target.is_some_and(|target| job.score() >= Some(target))
            || job.best.is_some() && self.plan.patience.is_some_and(|patience| waited >= patience)
    }

    /// Starts slices in the idle seats. Returns whether any slice is running.
    fn hand_out(&mut self) -> bool {
        let busy: HashSet<usize> = self.slices.iter().flat_map(|slice| slice.seats.iter().copied()).collect();
        let mut idle: Vec<usize> = (0..self.crew.seats()).rev().filter(|seat| !busy.contains(seat)).collect();
        while !idle.is_empty() && !self.interrupt.has_come() {
            let is_free = |&(index, job): &(usize, &Job)| {
                !self.is_settled(job, Duration::ZERO) && self.slices.iter().all(|slice| slice.job != index)
            };
            let elapsed = self.started.elapsed();
            let offer = |(index, job): (usize, &Job)| {
                Some((self.schedule.rank(&job.service), index, self.schedule.slice(&job.service, elapsed)?))
            };
            let mut waiting: Vec<(f64, usize, Limit)> =
                self.jobs.iter().enumerate().filter(is_free).filter_map(offer).collect();
            // Within a tenth of a second, the order in which the boards were given decides.
            waiting.sort_by_key(|&(rank, index, _)| ((rank * 10.0) as u64, index));
            let Some(&(_, job, limit)) = waiting.first() else { break };
            let alone = waiting.len() + self.slices.len() > self.crew.seats() || self.schedule.share().is_none();
            let seats = idle.split_off(if alone { idle.len() - 1 } else { 0 });
            self.start(job, limit, seats);
        }
        !self.slices.is_empty()
    }

    fn start(&mut self, index: usize, limit: Limit, seats: Vec<usize>) {
        let (job, plan, started) = (&self.jobs[index], self.plan, Instant::now());
        let target = plan.target.map(|target| target.saturating_sub(job.start.points()));
        for (place, &seat) in (0..).zip(&seats) {
            let order = Order {
                board: job.start.board().clone(),
                rules: job.puzzle.rules.clone(),
                method: plan.method.clone(),
                budget: Budget { limit: job.less_time_to_save(limit), target },
                threads: plan.threads,
                seed: Random::mix(Random::mix(plan.seed, job.service.slices), place),
                known: job.population.clone(),
            };
            self.crew.start(seat, order);
        }
        let (games, unshared, shared_at) = (Vec::new(), None, started);
        self.slices.push(Slice {
            job: index,
            seats,
            limit,
            started,
            playouts: 0,
            games,
            gained: false,
            unshared,
            shared_at,
            stopping: false,
        });
    }

    fn receive(&mut self, seat: usize, report: Report) {
        let Some(place) = self.slices.iter().position(|slice| slice.seats.contains(&seat)) else { return };
        let slice = &mut self.slices[place];
        let job = &mut self.jobs[slice.job];
        slice.playouts += report.playouts;
        job.playouts += report.playouts;
        if let Some(game) = report.better {
            match job.take(&game, slice.started.elapsed()) {
                Ok(true) => (slice.gained, slice.unshared) = (true, Some(game)),
                Ok(false) => {}
                Err(cause) => job.failure = Some(cause),
            }
        }
        let Some(mut outcome) = report.outcome else { return };
        if report.crashed {
            job.failure = Some("the search crashed; its best answer so far is kept".into());
        }
        job.optimal |= outcome.proven.is_some_and(|best| job.score() == best.checked_add(job.start.points()));
        slice.games.append(&mut outcome.population);
        slice.seats.retain(|&other| other != seat);
        if slice.seats.is_empty() {
            let Slice { games, started, playouts, gained, .. } = self.slices.swap_remove(place);
            job.end_slice(
                games,
                Effort { seconds: started.elapsed().as_secs_f64(), playouts },
                gained,
                &mut self.notes,
            );
            job.service.this_run += started.elapsed();
        }
    }

    /// Stops the slices that have lost their purpose, and passes good games among the seats of the others.
    fn steer(&mut self) {
        for place in 0..self.slices.len() {
            let slice = &self.slices[place];
            let counted = matches!(slice.limit, Limit::Playouts(_));
            // A count meets its target by itself, at a point that repeats.
            let stops = self.interrupt.has_come()
                || !counted && self.is_settled(&self.jobs[slice.job], slice.started.elapsed());
            let slice = &mut self.slices[place];
            if stops && !std::mem::replace(&mut slice.stopping, true) {
                slice.seats.iter().for_each(|&seat| self.crew.stop(seat));
            }
            if let Limit::Time(time) = slice.limit
                && slice.seats.len() > 1
                && slice.shared_at.elapsed() >= (time / SHARES_A_SLICE).max(Duration::from_secs(1))
                && let Some(game) = slice.unshared.take()
            {
                slice.seats.iter().for_each(|&seat| self.crew.share(seat, &game));
                slice.shared_at = Instant::now();
            }
        }
    }

    fn tell_notes(&mut self) {
        self.notes.drain(..).for_each(|note| self.observer.note(&note));
    }

    fn tell_status(&mut self) {
        let Some(slice) = self.slices.first() else { return };
        let (job, elapsed) = (&self.jobs[slice.job], self.started.elapsed());
        let open = || self.jobs.iter().filter(|job| !self.is_settled(job, Duration::ZERO));
        let time_left = match self.plan.allowance {
            Allowance::WholeBatch(time) => Some(time.saturating_sub(elapsed)),
            Allowance::EachBoard(Limit::Playouts(_)) => None,
            Allowance::EachBoard(Limit::Time(time)) => {
                let owed: Duration = open().map(|job| time.saturating_sub(job.service.this_run)).sum();
                Some((owed / self.slices.len() as u32).saturating_sub(slice.started.elapsed()))
            }
        };
        let done = match (time_left, slice.limit) {
            (Some(left), _) => elapsed.div_duration_f64(elapsed + left),
            (None, Limit::Playouts(count)) => {
                self.jobs.iter().map(|job| job.playouts).sum::<u64>() as f64 / count as f64 / self.jobs.len() as f64
            }
            (None, Limit::Time(_)) => 0.0,
        };
        let playouts_a_second =
            self.slices.iter().map(|slice| slice.playouts as f64 / slice.started.elapsed().as_secs_f64()).sum();
        let status = Status {
            board: &job.puzzle.name,
            score: job.record_score(),
            playouts_a_second,
            done: done.min(1.0),
            time_left,
        };
        self.observer.status(&status);
    }
}
