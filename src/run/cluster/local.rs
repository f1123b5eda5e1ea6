//! This process as a cluster of one rank. A thread of its own calls the solver, so a slow disk never holds the search up.
use super::{Cluster, Rank, Report, Request};
use crate::search::{Cancel, Migrants, SearchError};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Local(Option<Running>);

struct Running {
    cancel: Cancel,
    arrivals: Sender<Migrants>,
    reports: Receiver<Report>,
}

fn search(request: Request, arrivals: &Receiver<Migrants>, reports: &Sender<Report>) {
    let Request { mut solver, stop, threads, migration_gap } = request;
    let mut reported_playouts = 0;
    let mut patience = stop.patience;
    let mut asked_at = Instant::now();
    let searched = solver.advance(&stop, threads, &mut |progress| {
        arrivals.try_iter().for_each(|migrants| progress.admit(migrants));
        if migration_gap.is_some_and(|gap| asked_at.elapsed() >= gap) {
            progress.ask_for_departures();
            asked_at = Instant::now();
        }
        patience = progress.patience();
        let playouts = progress.effort().playouts;
        let _ = reports.send(Report {
            playouts: playouts - std::mem::replace(&mut reported_playouts, playouts),
            better: progress.take_improvements().pop().map(|improvement| improvement.game),
            migrants: progress.take_departures(),
            ..Report::default()
        });
    });
    let _ = reports.send(Report { end: Some(searched.map(|()| solver)), patience, ..Report::default() });
}

impl Cluster for Local {
    fn size(&self) -> usize {
        1
    }

    fn start(&mut self, _: Rank, request: Request) {
        let (send_arrivals, arrivals) = channel();
        let (send_reports, reports) = channel();
        self.0 = Some(Running { cancel: request.stop.cancel.clone(), arrivals: send_arrivals, reports });
        std::thread::spawn(move || search(request, &arrivals, &send_reports));
    }

    fn share(&mut self, _: Rank, migrants: Migrants) {
        if let Some(running) = &self.0 {
            let _ = running.arrivals.send(migrants);
        }
    }

    fn cancel(&mut self, _: Rank) {
        self.0.iter().for_each(|running| running.cancel.cancel());
    }

    fn reports(&mut self, wait: Duration) -> Vec<(Rank, Report)> {
        let Some(running) = &self.0 else {
            std::thread::sleep(wait);
            return Vec::new();
        };
        let started = Instant::now();
        let mut report = Report::default();
        while !report.is_urgent() {
            match running.reports.recv_timeout(wait.saturating_sub(started.elapsed())) {
                Ok(later) => report = report.and(later),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => report.end = Some(Err(SearchError::Crashed)),
            }
        }
        if report.end.is_some() {
            self.0 = None;
        }
        vec![(Rank(0), report)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rules, Shape};
    use crate::search::{Method, Patience, Solver, Stop};

    /// A time slice reads it there alone, and that report may arrive apart from all others.
    #[test]
    fn the_last_report_has_the_patience_that_is_left() {
        let solver = Solver::new(&Shape::CONTEST.generate(1, 1), &Rules::contest(), Method::default(), 1).unwrap();
        let stop = Stop { patience: Some(Patience::new(Duration::from_secs(3600))), ..Stop::playouts(10) };
        let (sender, reports) = channel();
        search(Request { solver, stop, threads: 1, migration_gap: None }, &channel().1, &sender);
        assert!(reports.try_iter().last().unwrap().patience.is_some());
    }
}
