//! What a running search shares with its caller: better games, its work so far, and games to and from other ranks.
use super::{Cancel, Effort, Game};
use crate::game::Score;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// A game that beats all before it, and the work that the search had done by then.
#[derive(Clone, Debug)]
pub struct Improvement {
    pub game: Game,
    pub effort: Effort,
}

/// The leading games of a race, on their way to a race of the same board on another rank.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Migrants {
    pub(super) games: Vec<Game>,
    /// Whether they owe nothing to the archive.
    pub(super) are_unaided: bool,
}

pub struct Progress {
    started: Instant,
    playouts: AtomicU64,
    news: Mutex<News>,
    /// Set once the workers must end.
    pub(super) halt: Cancel,
}

struct News {
    best: Option<Score>,
    improved_at: Instant,
    improvements: Vec<Improvement>,
    arrivals: Option<Migrants>,
    wants_departures: bool,
    departures: Option<Migrants>,
}

impl Progress {
    /// Only games that beat `best` count as improvements.
    pub(super) fn new(best: Option<Score>) -> Progress {
        let started = Instant::now();
        let news = News {
            best,
            improved_at: started,
            improvements: Vec::new(),
            arrivals: None,
            wants_departures: false,
            departures: None,
        };
        Progress { started, playouts: AtomicU64::new(0), news: Mutex::new(news), halt: Cancel::new() }
    }

    fn news(&self) -> MutexGuard<'_, News> {
        self.news.lock().expect("no thread panics with the lock")
    }

    pub fn effort(&self) -> Effort {
        Effort { seconds: self.started.elapsed().as_secs_f64(), playouts: self.playouts.load(Relaxed) }
    }

    /// The improvements since the last call, in order.
    pub fn take_improvements(&self) -> Vec<Improvement> {
        std::mem::take(&mut self.news().improvements)
    }

    /// Hands the search games from elsewhere. Only the latest wait.
    pub fn admit(&self, migrants: Migrants) {
        self.news().arrivals = Some(migrants);
    }

    pub(super) fn take_arrivals(&self) -> Option<Migrants> {
        self.news().arrivals.take()
    }

    /// Asks for the leading games. They are ready after the round that is under way.
    pub fn ask_for_departures(&self) {
        self.news().wants_departures = true;
    }

    pub(super) fn offer_departures(&self, migrants: impl FnOnce() -> Migrants) {
        let mut news = self.news();
        if std::mem::take(&mut news.wants_departures) {
            news.departures = Some(migrants());
        }
    }

    pub fn take_departures(&self) -> Option<Migrants> {
        self.news().departures.take()
    }

    pub(super) fn offer(&self, game: &Game) {
        let mut news = self.news();
        if Some(game.score) > news.best {
            news.best = Some(game.score);
            news.improved_at = Instant::now();
            news.improvements.push(Improvement { game: game.clone(), effort: self.effort() });
        }
    }

    pub(super) fn count(&self, playouts: u64) {
        self.playouts.fetch_add(playouts, Relaxed);
    }

    pub(super) fn time_without_gain(&self) -> Duration {
        self.news().improved_at.elapsed()
    }
}
