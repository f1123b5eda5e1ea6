//! What a run tells the user while it goes.
use super::job::Job;
use super::plan::Plan;
use super::schedule::Allowance;
use super::slice::Slice;
use crate::game::Score;
use crate::search::Limit;
use std::time::Duration;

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

impl<'a> Status<'a> {
    /// There is none while no slice runs.
    pub(super) fn of(plan: &Plan, jobs: &'a [Job], slices: &[Slice], elapsed: Duration) -> Option<Status<'a>> {
        let shown = slices.first()?;
        let by_time = |left: Duration| (elapsed.div_duration_f64(elapsed + left), Some(left));
        let (done, time_left) = match plan.allowance {
            Allowance::WholeBatch(time) => by_time(time.saturating_sub(elapsed)),
            Allowance::EachBoard(Limit::Time(time)) => {
                let open = jobs.iter().filter(|job| !plan.is_settled(job, Duration::ZERO));
                let owed: Duration = open.map(|job| time.saturating_sub(job.service.this_run)).sum();
                by_time((owed / slices.len() as u32).saturating_sub(shown.started.elapsed()))
            }
            Allowance::EachBoard(Limit::Playouts(count)) => {
                (jobs.iter().map(|job| job.playouts as f64).sum::<f64>() / count as f64 / jobs.len() as f64, None)
            }
        };
        let playouts_a_second =
            slices.iter().map(|slice| slice.playouts as f64 / slice.started.elapsed().as_secs_f64()).sum();
        let job = &jobs[shown.job];
        Some(Status {
            board: &job.puzzle.name,
            score: job.record_score(),
            playouts_a_second,
            done: done.min(1.0),
            time_left,
        })
    }
}
