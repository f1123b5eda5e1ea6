//! What a running search shares with its caller: better games, its work so far, and games to and from other ranks.
use super::{Cancel, Effort, Patience};
use crate::game::Score;
use crate::search::Game;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;
use web_time::Instant;

/// A game that beats all before it, and the work that the search had done by then.
#[derive(Clone, Debug)]
pub struct Improvement {
    pub game: Game,
    pub effort: Effort,
}

/// The leading games of a race, on their way to a race of the same board on another rank.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Migrants {
    pub games: Vec<Game>,
    /// Whether they owe nothing to the archive.
    pub are_unaided: bool,
}

pub struct Progress {
    started: Instant,
    patience: Option<Patience>,
    playouts: AtomicU64,
    news: Mutex<News>,
    /// Set once the workers must end.
    pub halt: Cancel,
}

#[derive(Default)]
struct News {
    best: Option<Score>,
    last_gain: Option<Duration>,
    improvements: Vec<Improvement>,
    arrivals: Option<Migrants>,
    wants_departures: bool,
    departures: Option<Migrants>,
}

impl Progress {
    /// Only games that beat `best` count as improvements.
    pub fn new(best: Option<Score>, patience: Option<Patience>) -> Progress {
        let started = Instant::now();
        let news = News { best, ..News::default() };
        Progress { started, patience, playouts: AtomicU64::new(0), news: Mutex::new(news), halt: Cancel::new() }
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

    pub fn take_arrivals(&self) -> Option<Migrants> {
        self.news().arrivals.take()
    }

    /// Asks for the leading games. They are ready after the round that is under way.
    pub fn ask_for_departures(&self) {
        self.news().wants_departures = true;
    }

    pub fn offer_departures(&self, migrants: impl FnOnce() -> Migrants) {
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
            news.last_gain = Some(self.started.elapsed());
            news.improvements.push(Improvement { game: game.clone(), effort: self.effort() });
        }
    }

    pub(super) fn count(&self, playouts: u64) {
        self.playouts.fetch_add(playouts, Relaxed);
    }

    /// What is left of the search's patience.
    pub fn patience(&self) -> Option<Patience> {
        self.patience.map(|patience| patience.after(self.started.elapsed(), self.news().last_gain))
    }
}
