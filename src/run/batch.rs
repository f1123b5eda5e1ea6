//! A run over many boards: hands out slices, replays what comes back, and keeps the disk up to date.
use super::crew::{Crew, Report};
use super::files::{folder_of, shown};
use super::inputs::{Input, Puzzle, Rejected};
use super::job::Job;
use super::log::{self, Entry};
use super::plan::Plan;
use super::schedule::Schedule;
use super::signals::Interrupt;
use super::slice::Slice;
use super::status::{Observer, Status};
use super::summary::BoardSummary;
use crate::search::{Budget, Limit, Method, Task, Watch};
use std::collections::HashSet;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(100);
/// Improvements, and saves that failed, wait this long at most.
const SAVE_EVERY: Duration = Duration::from_millis(300);
/// The search for a board's first answer, before any board gets a real slice.
const FIRST_LOOK: Limit = Limit::Playouts(500);
/// A batch that is over this soon needs no first looks.
const SHORT_RUN: Duration = Duration::from_secs(2);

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
            && let Err(cause) = log::append(&puzzle.answer, &plan.log_entry(puzzle))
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

    fn search(&mut self) {
        let mut saved_at = Instant::now();
        while self.hand_out() {
            for (seat, report) in self.crew.reports(POLL) {
                self.receive(seat, report);
            }
            for slice in &mut self.slices {
                slice.steer(&self.jobs[slice.job], self.plan, self.interrupt, self.crew);
            }
            if saved_at.elapsed() >= SAVE_EVERY {
                self.save_all();
                saved_at = Instant::now();
            }
            self.tell_notes();
            if let Some(status) = Status::of(self.plan, &self.jobs, &self.slices, self.started.elapsed()) {
                self.observer.status(&status);
            }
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

    /// Starts slices in the idle seats. Returns whether any slice is running.
    fn hand_out(&mut self) -> bool {
        let busy: HashSet<usize> = self.slices.iter().flat_map(|slice| slice.seats.iter().copied()).collect();
        let mut idle: Vec<usize> = (0..self.crew.seats()).rev().filter(|seat| !busy.contains(seat)).collect();
        while !idle.is_empty() && !self.interrupt.has_come() {
            let is_free = |&(index, job): &(usize, &Job)| {
                !self.plan.is_settled(job, Duration::ZERO) && self.slices.iter().all(|slice| slice.job != index)
            };
            let elapsed = self.started.elapsed();
            let offer = |(index, job): (usize, &Job)| {
                let slice = self.schedule.slice(&job.service, job.record_score().is_some(), elapsed)?;
                Some((self.schedule.rank(&job.service), index, slice))
            };
            let mut waiting: Vec<(f64, usize, Limit)> =
                self.jobs.iter().enumerate().filter(is_free).filter_map(offer).collect();
            // Within a tenth of a second, the order in which the boards were given decides.
            waiting.sort_by_key(|&(rank, index, _)| ((rank * 10.0) as u64, index));
            let Some(&(_, job, limit)) = waiting.first() else { break };
            let alone = waiting.len() + self.slices.len() > self.crew.seats() || self.schedule.share().is_none();
            let seats = idle.split_off(if alone { idle.len() - 1 } else { 0 });
            self.slices.push(Slice::start(job, &self.jobs[job], self.plan, limit, seats, self.crew));
        }
        !self.slices.is_empty()
    }

    fn receive(&mut self, seat: usize, report: Report) {
        let Some(place) = self.slices.iter().position(|slice| slice.seats.contains(&seat)) else { return };
        let job = &mut self.jobs[self.slices[place].job];
        self.slices[place].receive(seat, report, job);
        if self.slices[place].seats.is_empty() {
            self.slices.swap_remove(place).end(job, &mut self.notes);
        }
    }

    fn tell_notes(&mut self) {
        self.notes.drain(..).for_each(|note| self.observer.note(&note));
    }
}
