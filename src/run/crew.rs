//! The seats that searches run in: this process alone, or one for each MPI rank.
use crate::game::{Board, Rules};
use crate::search::{Budget, Game, Method, Outcome, Task, Watch};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// One slice of search.
#[derive(Clone)]
pub struct Order {
    pub board: Board,
    pub rules: Rules,
    pub method: Method,
    pub budget: Budget,
    pub threads: usize,
    pub seed: u64,
    pub known: Vec<Game>,
}

/// What happened in a seat since its last report. None of it has been checked.
#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    pub playouts: u64,
    pub better: Option<Game>,
    /// Present in the last report on an order.
    pub outcome: Option<Outcome>,
    /// The search ended without finishing its order.
    pub crashed: bool,
}

pub trait Crew {
    fn seats(&self) -> usize;
    fn start(&mut self, seat: usize, order: Order);
    /// Passes a game found elsewhere to the search in `seat`.
    fn share(&mut self, seat: usize, game: &Game);
    fn stop(&mut self, seat: usize);
    /// Waits until a search ends, but for `wait` at most, and returns the seats' news.
    fn reports(&mut self, wait: Duration) -> Vec<(usize, Report)>;
}

struct Running {
    watch: Arc<Watch>,
    done: Receiver<Outcome>,
    playouts: u64,
    best: Option<Game>,
}

/// The one seat of this process. Its search runs on threads of its own, so saving never holds it up.
#[derive(Default)]
pub struct Local(Option<Running>);

impl Crew for Local {
    fn seats(&self) -> usize {
        1
    }

    fn start(&mut self, _: usize, order: Order) {
        let (watch, (sender, done)) = (Arc::new(Watch::default()), channel());
        self.0 = Some(Running { watch: watch.clone(), done, playouts: 0, best: None });
        std::thread::spawn(move || {
            let Order { ref board, ref rules, ref method, budget, threads, seed, ref known } = order;
            sender.send(Task { board, rules, method, budget, threads, seed, known, watch: &watch }.run())
        });
    }

    fn share(&mut self, _: usize, game: &Game) {
        self.0.iter().for_each(|running| running.watch.send(game.clone()));
    }

    fn stop(&mut self, _: usize) {
        self.0.iter().for_each(|running| running.watch.stop());
    }

    fn reports(&mut self, wait: Duration) -> Vec<(usize, Report)> {
        let Some(running) = &mut self.0 else {
            std::thread::sleep(wait);
            return Vec::new();
        };
        let received = running.done.recv_timeout(wait);
        // A search that panics has said so itself. What it found before still counts.
        let crashed = matches!(received, Err(RecvTimeoutError::Disconnected));
        let outcome = received.ok().or(crashed.then(Outcome::default));
        let (playouts, best) = (running.watch.playouts(), running.watch.best());
        let report = Report {
            playouts: playouts - running.playouts,
            better: best.clone().filter(|_| best > running.best),
            outcome,
            crashed,
        };
        (running.playouts, running.best) = (playouts, best);
        if report.outcome.is_some() {
            self.0 = None;
        }
        vec![(0, report)]
    }
}
