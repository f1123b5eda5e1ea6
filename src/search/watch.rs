//! What a running search shares with the outside: its best game, its work so far, and a way to stop it.
use crate::game::{Score, Tile};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A finished game as a search knows it: one tile of each group, in order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Game {
    pub score: Score,
    pub tiles: Vec<Tile>,
}

impl Game {
    /// Worse than any game.
    pub(super) const NONE: Game = Game { score: Score::MIN, tiles: Vec::new() };
}

#[derive(Default)]
pub struct Watch {
    best: Mutex<Option<Game>>,
    arrivals: Mutex<Vec<Game>>,
    playouts: AtomicU64,
    stopped: AtomicBool,
}

impl Watch {
    pub fn best(&self) -> Option<Game> {
        self.best.lock().expect("no thread panics with the lock").clone()
    }

    /// Ties go by the moves, so that the order in which threads report cannot matter.
    pub(super) fn offer(&self, game: &Game) {
        let mut best = self.best.lock().expect("no thread panics with the lock");
        if best.as_ref().is_none_or(|best| game > best) {
            *best = Some(game.clone());
        }
    }

    /// Hands the search a game from elsewhere. Only the latest waits.
    pub fn send(&self, game: Game) {
        *self.arrivals.lock().expect("no thread panics with the lock") = vec![game];
    }

    pub(super) fn take_arrivals(&self) -> Vec<Game> {
        std::mem::take(&mut self.arrivals.lock().expect("no thread panics with the lock"))
    }

    pub fn playouts(&self) -> u64 {
        self.playouts.load(Relaxed)
    }

    pub(super) fn count(&self, playouts: u64) {
        self.playouts.fetch_add(playouts, Relaxed);
    }

    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }
}
