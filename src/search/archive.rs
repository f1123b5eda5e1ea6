//! The good games of one board: the best, and the best that are unlike them. Each has been checked.
use super::{Effort, Game};
use crate::game::{Board, Shape, Transcript};
use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// The games kept of a contest board. They grow with the root of the search behind them, so that a run over a thousand
/// boards stays small. Larger boards keep fewer, as their games are slow to replay.
const ROOM: RangeInclusive<f64> = 16.0..=256.0;
const PLAYOUTS_FOR_LEAST_ROOM: f64 = 2e6;
const FEWEST_GAMES: usize = 3;
/// Two games have one plan if their outlines differ by less than this share of the board.
const SAME_PLAN: f64 = 0.05;

/// Up to `count` of the `ranked` games on a board of `tiles`: each that has a plan of its own, and then those that repeat
/// a better one's.
pub fn unlike_first<T: Copy>(ranked: &[T], count: usize, tiles: usize, distance: impl Fn(T, T) -> usize) -> Vec<T> {
    let same_plan = (SAME_PLAN * tiles as f64).ceil() as usize;
    let mut new_plans = Vec::new();
    let mut repeats = Vec::new();
    for &game in ranked {
        if new_plans.len() == count {
            break;
        }
        let is_repeat = new_plans.iter().any(|&better| distance(better, game) < same_plan);
        if is_repeat { repeats.push(game) } else { new_plans.push(game) }
    }
    new_plans.into_iter().chain(repeats).take(count).collect()
}

#[derive(Clone, Debug)]
pub struct Archive {
    /// Best first.
    games: Vec<Transcript>,
    pub(super) room: usize,
    tiles: usize,
}

impl Archive {
    /// An empty archive, with the room that `effort` earns.
    pub fn new(board: &Board, effort: Effort) -> Archive {
        let mut archive = Archive { games: Vec::new(), room: 0, tiles: board.tiles() };
        archive.grow(effort.playouts);
        archive
    }

    /// Makes the room that this many playouts earn.
    pub(super) fn grow(&mut self, playouts: u64) {
        let earned = ROOM.start() * (playouts as f64 / PLAYOUTS_FOR_LEAST_ROOM).sqrt();
        let size = (self.tiles as f64 / Shape::CONTEST.tiles() as f64).max(1.0);
        self.room = self.room.max((earned.clamp(*ROOM.start(), *ROOM.end()) / size) as usize).max(FEWEST_GAMES);
    }

    /// Best first.
    pub fn games(&self) -> &[Transcript] {
        &self.games
    }

    pub fn best(&self) -> Option<&Transcript> {
        self.games.first()
    }

    pub(super) fn holds(&self, game: &Game) -> bool {
        self.games.iter().any(|kept| kept.tiles == game.tiles)
    }

    /// Takes over stored games. They all stay, whatever search lies behind them.
    pub fn restore(&mut self, games: Vec<Transcript>) {
        self.room = self.room.max(games.len().min(*ROOM.end() as usize));
        self.add(games);
    }

    /// Of equal games, the one that came first stays ahead.
    pub fn add(&mut self, games: impl IntoIterator<Item = Transcript>) {
        for game in games {
            let is_reordering = |kept: &Transcript| kept.merit() == game.merit() && kept.outline == game.outline;
            if !self.games.iter().any(is_reordering) {
                self.games.push(game);
            }
        }
        self.games.sort_by_key(|game| Reverse(game.merit()));
        if self.games.len() > self.room {
            let distance = |one: usize, other: usize| self.games[one].outline.distance(&self.games[other].outline);
            let staying = unlike_first(&Vec::from_iter(0..self.games.len()), self.room, self.tiles, distance);
            let mut places = 0..;
            self.games.retain(|_| places.next().is_some_and(|place| staying.contains(&place)));
        }
    }
}
