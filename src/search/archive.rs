//! The good games of one board: the best, and the best that are unlike them. Each has been checked.
use super::{Effort, Game};
use crate::game::{Board, Score, Shape, Transcript};
use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// The games kept of a contest board. They grow with the root of the search behind them, so that a run over a thousand
/// boards stays small. Larger boards keep fewer, as their games are slow to replay.
const ROOM: RangeInclusive<f64> = 16.0..=256.0;
const PLAYOUTS_FOR_LEAST_ROOM: f64 = 2e6;
const FEWEST_GAMES: usize = 3;
/// Two games have one plan if their outlines differ by less than this share of the board.
const SAME_PLAN: f64 = 0.05;

/// Tells plans apart on one board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Niches {
    same_plan: usize,
}

impl Niches {
    pub fn of(board: &Board) -> Niches {
        Niches { same_plan: (SAME_PLAN * board.tiles() as f64).ceil() as usize }
    }

    /// Up to `count` of the `ranked` places: each that has a plan of its own, and then those that repeat a better one's.
    pub fn select(self, ranked: &[usize], count: usize, distance: &dyn Fn(usize, usize) -> usize) -> Vec<usize> {
        let mut new_plans: Vec<usize> = Vec::new();
        let mut repeats = Vec::new();
        for &place in ranked {
            if new_plans.len() == count {
                break;
            }
            let is_repeat = new_plans.iter().any(|&better| distance(better, place) < self.same_plan);
            if is_repeat { repeats.push(place) } else { new_plans.push(place) }
        }
        new_plans.into_iter().chain(repeats).take(count).collect()
    }
}

/// The places of `scores`, highest first. Of equal ones, the earlier stays ahead.
pub(super) fn best_first(scores: &[Score]) -> Vec<usize> {
    let mut places: Vec<usize> = (0..scores.len()).collect();
    places.sort_by_key(|&place| Reverse(scores[place]));
    places
}

#[derive(Clone, Debug)]
pub struct Archive {
    /// Best first.
    games: Vec<Transcript>,
    room: usize,
    tiles: usize,
    niches: Niches,
}

impl Archive {
    /// An empty archive, with the room that `effort` earns.
    pub fn new(board: &Board, effort: Effort) -> Archive {
        let mut archive = Archive { games: Vec::new(), room: 0, tiles: board.tiles(), niches: Niches::of(board) };
        archive.grow(effort.playouts);
        archive
    }

    /// Makes the room that this many playouts earn, and returns it.
    pub(super) fn grow(&mut self, playouts: u64) -> usize {
        let earned = ROOM.start() * (playouts as f64 / PLAYOUTS_FOR_LEAST_ROOM).sqrt();
        let size = (self.tiles as f64 / Shape::CONTEST.tiles() as f64).max(1.0);
        self.room = self.room.max((earned.clamp(*ROOM.start(), *ROOM.end()) / size) as usize).max(FEWEST_GAMES);
        self.room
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
            let staying = self.niches.select(&Vec::from_iter(0..self.games.len()), self.room, &distance);
            let mut places = 0..;
            self.games.retain(|_| places.next().is_some_and(|place| staying.contains(&place)));
        }
    }
}
