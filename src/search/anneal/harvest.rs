//! What the chains of a race have passed through: the best games by their true scores, and patches of all.
use super::chain::Chain;
use super::patchwork::Patches;
use crate::game::kernel::SizeClass;
use crate::game::{Board, Score};
use crate::search::Game;
use crate::search::archive::{Niches, best_first};

/// The harvest is thinned to its room when it holds this many times as much.
const OVERFLOW: usize = 8;

pub struct Harvest<C> {
    games: Vec<(Game, C)>,
    niches: Niches,
    room: usize,
    /// For each worker, if the race makes patchworks.
    pub patches: Vec<Patches>,
}

impl<C: SizeClass> Harvest<C> {
    pub fn new(board: &Board, room: usize, patches: Vec<Patches>) -> Harvest<C> {
        Harvest { games: Vec::new(), niches: Niches::of(board), room, patches }
    }

    pub fn add(&mut self, chain: &Chain<C>) {
        let game = if chain.record.score < chain.score() { chain.game() } else { chain.record.clone() };
        self.keep(game, if chain.record.score > chain.score() { chain.record_outline } else { *chain.outline() });
    }

    /// Takes as many games from `other` as that has room for.
    pub fn join(&mut self, mut other: Harvest<C>) {
        other.thin();
        other.games.into_iter().for_each(|(game, outline)| self.keep(game, outline));
    }

    fn keep(&mut self, game: Game, outline: C) {
        self.games.push((game, outline));
        if self.games.len() >= OVERFLOW * self.room {
            self.thin();
        }
    }

    fn thin(&mut self) {
        self.games = self.places(self.room).into_iter().map(|place| self.games[place].clone()).collect();
    }

    /// Up to `count` games, unlike plans first.
    pub fn best(&self, count: usize) -> Vec<Game> {
        self.places(count).into_iter().map(|place| self.games[place].0.clone()).collect()
    }

    fn places(&self, count: usize) -> Vec<usize> {
        let scores: Vec<Score> = self.games.iter().map(|(game, _)| game.score).collect();
        let distance = |one: usize, other: usize| self.games[one].1.xor(&self.games[other].1).len();
        self.niches.select(&best_first(&scores), count, &distance)
    }
}
