//! What the report is told of each board.
use crate::game::{Board, Objective, Replay, Rules, Score};

pub struct Entry<'a> {
    pub name: &'a str,
    pub game: Result<Played<'a>, String>,
    pub objective: Objective,
    pub best: Option<Score>,
    pub search: Option<Search>,
}

/// The search that lies behind a game.
pub struct Search {
    pub seconds: f64,
    /// Search seconds and the best score by then.
    pub gains: Vec<(f64, Score)>,
    pub last_gain_points: Option<Score>,
    pub races: usize,
    pub verdict: &'static str,
    /// That more time brings a gain.
    pub chance: f64,
    /// The algorithm, and what was changed in it.
    pub found_by: Option<String>,
}

/// A legal game, finished or not.
pub struct Played<'a> {
    pub board: &'a Board,
    pub rules: &'a Rules,
    pub rules_name: String,
    pub end: Replay<'a>,
}

impl Entry<'_> {
    /// Only a finished game has a score.
    pub(super) fn score(&self) -> Option<Score> {
        self.game.as_ref().ok().filter(|game| game.end.is_over()).map(|game| game.end.score())
    }
}
