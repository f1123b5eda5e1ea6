//! One stretch of search on one board, in one or more seats.
use super::crew::{Crew, Order, Report};
use super::job::Job;
use super::plan::Plan;
use super::signals::Interrupt;
use super::store::Effort;
use crate::game::Random;
use crate::search::{Budget, Game, Limit};
use std::time::{Duration, Instant};

/// Seats on one board pass their best game around this many times a slice, but not more than once a second.
const SHARES_A_SLICE: u32 = 8;

pub struct Slice {
    /// The board's place among the jobs.
    pub job: usize,
    /// The seats that have not finished.
    pub seats: Vec<usize>,
    pub started: Instant,
    pub playouts: u64,
    limit: Limit,
    games: Vec<Game>,
    gained: bool,
    unshared: Option<Game>,
    shared_at: Instant,
    stopping: bool,
}

impl Slice {
    pub fn start(place: usize, job: &Job, plan: &Plan, limit: Limit, seats: Vec<usize>, crew: &mut dyn Crew) -> Slice {
        let (started, target) = (Instant::now(), plan.target.map(|target| target.saturating_sub(job.start.points())));
        for (stream, &seat) in (0..).zip(&seats) {
            let order = Order {
                board: job.start.board().clone(),
                rules: job.puzzle.rules.clone(),
                method: plan.method.clone(),
                budget: Budget { limit: job.less_time_to_save(limit), target },
                threads: plan.threads,
                seed: Random::mix(Random::mix(plan.seed, job.service.slices), stream),
                known: job.population.clone(),
            };
            crew.start(seat, order);
        }
        let (games, unshared, shared_at) = (Vec::new(), None, started);
        Slice {
            job: place,
            seats,
            started,
            playouts: 0,
            limit,
            games,
            gained: false,
            unshared,
            shared_at,
            stopping: false,
        }
    }

    pub fn receive(&mut self, seat: usize, report: Report, job: &mut Job) {
        self.playouts += report.playouts;
        job.playouts += report.playouts;
        if let Some(game) = report.better {
            match job.take(&game, self.started.elapsed()) {
                Ok(true) => (self.gained, self.unshared) = (true, Some(game)),
                Ok(false) => {}
                Err(cause) => job.failure = Some(cause),
            }
        }
        if report.crashed {
            job.failure = Some("the search crashed; its best answer so far is kept".into());
        }
        if let Some(mut outcome) = report.outcome {
            job.optimal |= outcome.proven.is_some_and(|best| job.score() == best.checked_add(job.start.points()));
            self.games.append(&mut outcome.population);
            self.seats.retain(|&other| other != seat);
        }
    }

    /// Stops the slice if it has lost its purpose, and passes good games among its seats.
    pub fn steer(&mut self, job: &Job, plan: &Plan, interrupt: &Interrupt, crew: &mut dyn Crew) {
        // A count meets its target by itself, at a point that repeats.
        let is_settled = matches!(self.limit, Limit::Time(_)) && plan.is_settled(job, self.started.elapsed());
        if (is_settled || interrupt.has_come()) && !std::mem::replace(&mut self.stopping, true) {
            self.seats.iter().for_each(|&seat| crew.stop(seat));
        }
        if let Limit::Time(time) = self.limit
            && self.seats.len() > 1
            && self.shared_at.elapsed() >= (time / SHARES_A_SLICE).max(Duration::from_secs(1))
            && let Some(game) = self.unshared.take()
        {
            self.seats.iter().for_each(|&seat| crew.share(seat, &game));
            self.shared_at = Instant::now();
        }
    }

    pub fn end(self, job: &mut Job, notes: &mut Vec<String>) {
        let effort = Effort { seconds: self.started.elapsed().as_secs_f64(), playouts: self.playouts };
        job.end_slice(self.games, effort, self.gained, notes);
        job.service.this_run += self.started.elapsed();
    }
}
