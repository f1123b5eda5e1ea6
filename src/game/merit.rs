//! How two finished games compare.
use super::{Board, Rules, Score};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// How good a finished game is under its rules. The greater is the better: where the rules
/// [clear first](Rules::clears_first), fewer tiles left come before a higher score.
///
/// ```
/// use samegame::Rules;
///
/// let [brick_pop, bubblet] = ["brick-pop", "bubblet"].map(|name| Rules::named(name).unwrap());
/// assert!(brick_pop.merit(54, 0) > brick_pop.merit(74, 1));
/// assert!(bubblet.merit(54, 0) < bubblet.merit(74, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredMerit", into = "StoredMerit")]
pub struct Merit {
    pub(crate) score: Score,
    pub(crate) tiles_left: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredMerit {
    Score(Score),
    Uncleared { score: Score, tiles_left: usize },
}

impl From<StoredMerit> for Merit {
    fn from(stored: StoredMerit) -> Merit {
        match stored {
            StoredMerit::Score(score) => Merit::of_score(score),
            StoredMerit::Uncleared { score, tiles_left } => Merit { score, tiles_left },
        }
    }
}

impl From<Merit> for StoredMerit {
    fn from(Merit { score, tiles_left }: Merit) -> StoredMerit {
        if tiles_left == 0 { StoredMerit::Score(score) } else { StoredMerit::Uncleared { score, tiles_left } }
    }
}

impl Ord for Merit {
    fn cmp(&self, other: &Merit) -> Ordering {
        other.tiles_left.cmp(&self.tiles_left).then(self.score.cmp(&other.score))
    }
}

impl PartialOrd for Merit {
    fn partial_cmp(&self, other: &Merit) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Merit {
    /// The tiles left that count before the score: none, unless the rules clear first.
    pub fn tiles_left(self) -> usize {
        self.tiles_left
    }

    /// What the score gained. One that won by leaving fewer tiles has nothing to be measured against.
    pub(crate) fn points_over(self, earlier: Merit) -> Option<Score> {
        (self.tiles_left == earlier.tiles_left).then(|| self.score.saturating_sub(earlier.score))
    }

    /// What a bare score stands for, as a target or in a table: where the rules clear first, a cleared board's.
    pub(crate) fn of_score(score: Score) -> Merit {
        Merit { score, tiles_left: 0 }
    }
}

impl Rules {
    /// The merit of a game that ends with this score and this many tiles.
    pub fn merit(&self, score: i64, tiles_left: usize) -> Merit {
        Merit { score, tiles_left: if self.clears_first() { tiles_left } else { 0 } }
    }
}

/// What a search takes off for each tile left, so that one number orders games as their merits do. Where the rules clear
/// first it is more than any two scores differ, and elsewhere it is nothing.
#[derive(Clone, Copy, Debug)]
pub struct LeftoverPenalty(pub Score);

impl LeftoverPenalty {
    /// The rules must admit the board.
    pub fn of(board: &Board, rules: &Rules) -> LeftoverPenalty {
        LeftoverPenalty(if rules.clears_first() { 2 * rules.score_bound(board.tiles()) as Score + 1 } else { 0 })
    }

    pub fn penalized(self, merit: Merit) -> Score {
        merit.score - self.0 * merit.tiles_left as Score
    }

    /// What a game must reach to leave no more than these tiles. Without a penalty, any game will do.
    pub fn least_leaving(self, tiles: usize) -> Score {
        if self.0 == 0 { Score::MIN } else { -self.0 / 2 - self.0 * tiles as Score }
    }

    pub fn merit_of(self, penalized: Score) -> Merit {
        let tiles_left = (self.0 / 2 - penalized).checked_div(self.0).unwrap_or(0);
        Merit { score: penalized + self.0 * tiles_left, tiles_left: tiles_left as usize }
    }
}
