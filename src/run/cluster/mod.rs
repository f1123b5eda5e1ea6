//! The ranks that searches run on: this process alone, or those of an MPI job.
pub mod local;
#[cfg(feature = "mpi")]
pub mod mpi;

use crate::search::{Game, Migrants, Patience, SearchError, Solver, Stop};
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank(pub usize);

/// Asks a rank to advance a solver, and to hand it back.
#[derive(Serialize, Deserialize)]
pub struct Request {
    pub solver: Solver,
    pub stop: Stop,
    pub threads: usize,
    /// How often to report migrants, if other ranks race on the same board.
    pub migration_gap: Option<Duration>,
}

/// What happened on a rank since its last report.
#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    pub playouts: u64,
    pub better: Option<Game>,
    pub migrants: Option<Migrants>,
    pub patience: Option<Patience>,
    /// Present in the last report on a request.
    pub end: Option<Result<Solver, SearchError>>,
}

impl Report {
    /// Whether another rank or board is waiting for it.
    fn is_urgent(&self) -> bool {
        self.end.is_some() || self.migrants.is_some()
    }

    /// One report for this and the `later` one.
    fn and(self, later: Report) -> Report {
        Report {
            playouts: self.playouts + later.playouts,
            better: later.better.or(self.better),
            migrants: later.migrants.or(self.migrants),
            patience: later.patience.or(self.patience),
            end: later.end.or(self.end),
        }
    }
}

pub trait Cluster {
    fn size(&self) -> usize;
    fn start(&mut self, rank: Rank, request: Request);
    /// Passes games found elsewhere to the search on `rank`.
    fn share(&mut self, rank: Rank, migrants: Migrants);
    fn cancel(&mut self, rank: Rank);
    /// Waits until a search ends or has migrants, but for `wait` at most, and returns the ranks' news.
    fn reports(&mut self, wait: Duration) -> Vec<(Rank, Report)>;
}
