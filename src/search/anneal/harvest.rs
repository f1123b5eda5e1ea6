//! What the chains of a race have passed through: the best games by their true scores, and patches of all.
use super::chain::Chain;
use super::patchwork::Patches;
use crate::game::Board;
use crate::game::kernel::SizeClass;
use crate::search::Game;
use crate::search::archive::unlike_first;
use std::cmp::Reverse;

/// The harvest is thinned to its room when it holds this many times as much.
const OVERFLOW: usize = 8;

pub struct Harvest<C> {
    games: Vec<(Game, C)>,
    tiles: usize,
    room: usize,
    /// For each worker, if the race makes patchworks.
    pub patches: Vec<Patches>,
}

impl<C: SizeClass> Harvest<C> {
    pub fn new(board: &Board, room: usize, patches: Vec<Patches>) -> Harvest<C> {
        Harvest { games: Vec::new(), tiles: board.tiles(), room, patches }
    }

    pub fn add(&mut self, chain: &Chain<C>) {
        let game = if chain.record.score < chain.score() { chain.game() } else { chain.record.clone() };
        self.keep(game, if chain.record.score > chain.score() { chain.record_outline } else { *chain.outline() });
    }

    /// Takes as many games from `other` as that has room for.
    pub fn join(&mut self, other: Harvest<C>) {
        other.select(other.room).into_iter().for_each(|(game, outline)| self.keep(game, outline));
    }

    fn keep(&mut self, game: Game, outline: C) {
        self.games.push((game, outline));
        if self.games.len() >= OVERFLOW * self.room {
            self.games = self.select(self.room);
        }
    }

    /// Up to `count` games, unlike plans first.
    pub fn best(&self, count: usize) -> Vec<Game> {
        self.select(count).into_iter().map(|(game, _)| game).collect()
    }

    fn select(&self, count: usize) -> Vec<(Game, C)> {
        let mut ranked = Vec::from_iter(&self.games);
        ranked.sort_by_cached_key(|(game, _)| Reverse(game.score));
        unlike_first(&ranked, count, self.tiles, |one, other| one.1.xor(&other.1).len()).into_iter().cloned().collect()
    }
}
