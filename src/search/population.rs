//! The games that one search hands to the next.
use super::watch::Game;
use crate::game::Board;

/// The most games kept on a contest board. Larger boards keep fewer, as their games are slow to replay.
const GAMES: usize = 16;
const FEWEST_GAMES: usize = 3;
const USUAL_TILES: usize = 225;

/// The best of `games`, best first. Games with one score are nearly always one plan reordered, so one stays.
pub fn select(board: &Board, mut games: Vec<Game>) -> Vec<Game> {
    games.sort_by(|a, b| b.cmp(a));
    games.dedup_by_key(|game| game.score);
    games.truncate((GAMES * USUAL_TILES / board.tiles().max(1)).clamp(FEWEST_GAMES, GAMES));
    games
}
