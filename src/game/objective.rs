//! What a game is played for. Inside, more is always better: the fewest moves or tiles are minus their number.
use super::named::named_enum;
use super::{Merit, Rules, Score};

named_enum! {
    /// What a game is played for.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Objective {
        /// The highest score
        #[default]
        Score = "score",
        /// The fewest tiles left; the score is minus their number
        FewestTiles = "fewest-tiles",
        /// Clearing the board in the fewest moves; the score is minus their number
        FewestMoves = "fewest-moves",
    }
}

impl Rules {
    /// What these rules are played for.
    ///
    /// ```
    /// use samegame::{Objective, Rules};
    ///
    /// assert_eq!(Rules::named("former").map(|rules| rules.objective()), Some(Objective::FewestMoves));
    /// ```
    pub fn objective(&self) -> Objective {
        let scoring = Rules { clear_first: false, ..self.clone() };
        if scoring == self.clone().for_fewest_tiles() {
            Objective::FewestTiles
        } else if scoring == self.clone().for_fewest_moves() {
            Objective::FewestMoves
        } else {
            Objective::Score
        }
    }

    /// Whether fewer tiles left come before a higher score. They always do where moves are counted, since a game that
    /// gets stuck early has won nothing. They never need to where a lone tile may go, or where the score counts only them.
    pub fn clears_first(&self) -> bool {
        self.min_group > 1
            && match self.objective() {
                Objective::Score => self.clear_first,
                Objective::FewestTiles => false,
                Objective::FewestMoves => true,
            }
    }
}

impl Objective {
    /// The score that a user means by `number`: 13 moves may be written as 13 or as −13.
    pub(crate) fn score_meant_by(self, number: Score) -> Score {
        if self == Objective::Score { number } else { number.min(number.saturating_neg()) }
    }

    /// A score as its players say it: `4127`, `13 moves`, `2 left`.
    pub(crate) fn words(self, score: impl Into<i128>) -> String {
        match (self, score.into()) {
            (Objective::Score, score) => score.to_string(),
            (Objective::FewestTiles, score) => format!("{} left", -score),
            (Objective::FewestMoves, -1) => "1 move".into(),
            (Objective::FewestMoves, score) => format!("{} moves", -score),
        }
    }

    /// Like [`Objective::words`], with any tiles left that count first: `74 with 1 left`.
    pub(crate) fn merit_words(self, Merit { score, tiles_left }: Merit) -> String {
        if tiles_left == 0 { self.words(score) } else { format!("{} with {tiles_left} left", self.words(score)) }
    }

    /// Like [`Objective::words`], for a mean.
    pub(crate) fn mean_words(self, mean: f64, decimals: usize) -> String {
        match self {
            Objective::Score => format!("{mean:.decimals$}"),
            Objective::FewestTiles => format!("{:.decimals$} left", mean.abs()),
            Objective::FewestMoves => format!("{:.decimals$} moves", mean.abs()),
        }
    }

    /// A difference of scores: `+36`, `1 fewer`, `2 more`.
    pub(crate) fn change(self, gain: impl Into<i128>) -> String {
        match (self, gain.into()) {
            (Objective::Score, gain) => format!("{gain:+}"),
            (_, 0) => "same".into(),
            (_, gain @ 1..) => format!("{gain} fewer"),
            (_, gain) => format!("{} more", -gain),
        }
    }

    /// The contest's points, which only a game that is played for its score has.
    pub(crate) fn points(self, score: Option<Score>, best: Score) -> Option<u32> {
        (self == Objective::Score).then(|| score.map_or(0, |score| super::points::contest_points(score, best)))
    }
}
