//! Finished games, as a search knows them.
use crate::game::{LeftoverPenalty, Score, Tile, Transcript};

/// One tile of each group, in order. Nothing of it has been checked.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Game {
    /// Less the [`LeftoverPenalty`], as is every score inside a search.
    pub score: Score,
    pub tiles: Vec<Tile>,
}

impl Game {
    /// Worse than any game.
    pub(super) const NONE: Game = Game { score: Score::MIN, tiles: Vec::new() };

    pub(super) fn of(transcript: &Transcript, penalty: LeftoverPenalty) -> Game {
        Game { score: penalty.penalized(transcript.merit()), tiles: transcript.tiles.clone() }
    }
}

/// What a race leaves.
#[derive(Default)]
pub struct Finish {
    /// The games worth going on from. The best of the race is among them.
    pub games: Vec<Game>,
    /// The optimal score, if the race has shown that it reached it.
    pub optimum: Option<Score>,
    /// The best score that owes nothing to the archive.
    pub unaided_score: Option<Score>,
}

impl Finish {
    pub fn proved(optimum: Score) -> Finish {
        Finish { optimum: Some(optimum), ..Finish::default() }
    }
}
