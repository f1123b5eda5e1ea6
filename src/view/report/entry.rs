//! What the report is told of each board.
use crate::game::{Board, Clearance, Merit, Replay, Rules, Score};
use crate::view::table::Table;

pub struct Entry<'a> {
    pub name: &'a str,
    pub game: Result<Played<'a>, String>,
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

/// The runs that made the answers, and what they show.
pub struct Runs {
    pub table: Table,
    pub sentences: Vec<String>,
}

/// A legal game, finished or not.
pub struct Played<'a> {
    pub board: &'a Board,
    pub rules: &'a Rules,
    pub rules_name: String,
    pub end: Replay<'a>,
    pub clearance: Clearance,
    pub best_known: Option<Score>,
}

impl Played<'_> {
    /// Only a finished game has one.
    fn merit(&self) -> Option<Merit> {
        self.end.is_over().then(|| self.end.merit())
    }

    /// The score to compare with the best known one, which is that of a game that was won.
    pub(super) fn winning_score(&self) -> Option<Score> {
        self.merit().filter(|merit| merit.tiles_left == 0).map(|merit| merit.score)
    }

    pub(super) fn result(&self) -> String {
        self.merit().map_or("unfinished".into(), |merit| self.rules.objective().merit_words(merit))
    }
}

impl Entry<'_> {
    pub fn is_finished(&self) -> bool {
        self.game.as_ref().is_ok_and(|game| game.end.is_over())
    }
}
