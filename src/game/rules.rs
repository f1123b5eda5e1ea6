//! What a move and an ending are worth, and which moves are legal.
use super::named::named_enum;
use super::polynomial::SCORE_LIMIT;
use super::{Board, Polynomial, Preset};
use serde::{Deserialize, Serialize};

/// Points. Every score that a rule set can give on a board is checked to stay below 2⁵³.
pub type Score = i64;

pub const MAX_MIN_GROUP: usize = 5;

named_enum! {
    /// What becomes of a column that has lost its last tile.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(from = "StoredClosing", into = "StoredClosing")]
    #[non_exhaustive]
    pub enum Closing {
        /// The columns right of it move left.
        Left = "left",
        /// The columns left of it move right.
        Right = "right",
        /// It stays.
        Never = "never",
    }
}

/// `true` and `false`, as version 1 files have it, or `"right"`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredClosing {
    Right,
    #[serde(untagged)]
    Left(bool),
}

impl From<StoredClosing> for Closing {
    fn from(stored: StoredClosing) -> Closing {
        match stored {
            StoredClosing::Right => Closing::Right,
            StoredClosing::Left(true) => Closing::Left,
            StoredClosing::Left(false) => Closing::Never,
        }
    }
}

impl From<Closing> for StoredClosing {
    fn from(closing: Closing) -> StoredClosing {
        if closing == Closing::Right { StoredClosing::Right } else { StoredClosing::Left(closing == Closing::Left) }
    }
}

/// A rule set: the scoring, the smallest group, whether empty columns close, and whether clearing comes first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub(crate) move_score: Polynomial,
    pub(crate) clear_bonus: Score,
    /// Taken off for the tiles left: once for them all, even for none, or once for each colour present.
    pub(crate) deduction: Polynomial,
    pub(crate) deduct_per_colour: bool,
    pub(crate) min_group: usize,
    pub(crate) close_columns: Closing,
    /// Added for the tiles left, where it is above zero.
    #[serde(default, skip_serializing_if = "Polynomial::is_zero")]
    pub(crate) end_bonus: Polynomial,
    /// As it was set. [`Rules::clears_first`] says whether it holds.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) clear_first: bool,
}

/// Why a board cannot be played under a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("a score under these rules could overflow the limit of 2^53 on this board; use smaller coefficients")]
    Overflow,
    #[error(
        "column {column} is empty and has tiles to its {side}, but these rules close empty columns; \
         delete the column or pass --close-columns false"
    )]
    OpenColumn { column: usize, side: &'static str },
    #[error("the smallest group is a whole number from 1 to {MAX_MIN_GROUP}")]
    MinGroup,
}

impl Rules {
    /// (k−2)² a move, less (r−2)² for the r tiles left.
    pub fn contest() -> Rules {
        Rules { deduction: Polynomial::square(2), ..Rules::moves_only(Polynomial::square(2)) }
    }

    /// (k−2)² a move, 1000 for clearing the board, less (n−2)² for each colour with n tiles left.
    pub fn standard() -> Rules {
        Rules { clear_bonus: 1000, deduct_per_colour: true, ..Rules::contest() }
    }

    pub(crate) fn moves_only(move_score: Polynomial) -> Rules {
        Rules {
            move_score,
            clear_bonus: 0,
            deduction: Polynomial::default(),
            deduct_per_colour: false,
            min_group: 2,
            close_columns: Closing::Left,
            end_bonus: Polynomial::default(),
            clear_first: false,
        }
    }

    /// The built-in rule set that `--rules` knows by this name.
    pub fn named(name: &str) -> Option<Rules> {
        Preset::named(name).map(Preset::rules)
    }

    /// The names that [`Rules::named`] knows.
    pub fn preset_names() -> Vec<&'static str> {
        Preset::all().map(Preset::name).collect()
    }

    /// The same moves, scored as minus the number of tiles left.
    pub(crate) fn for_fewest_tiles(self) -> Rules {
        Rules { deduction: Polynomial::of(&[0, 1]), ..self.scored_by(Polynomial::default()) }
    }

    /// The same moves, scored as minus their number.
    pub(crate) fn for_fewest_moves(self) -> Rules {
        self.scored_by(Polynomial::of(&[-1]))
    }

    fn scored_by(self, move_score: Polynomial) -> Rules {
        Rules { min_group: self.min_group, close_columns: self.close_columns, ..Rules::moves_only(move_score) }
    }

    pub(crate) fn gain(&self, group_size: usize) -> Score {
        self.move_score.at(group_size)
    }

    /// What is added for ending with `left` tiles.
    pub(crate) fn bonus(&self, left: usize) -> Score {
        self.end_bonus.at(left).max(0) + if left == 0 { self.clear_bonus } else { 0 }
    }

    /// The points for ending on `board`.
    pub(crate) fn ending(&self, board: &Board) -> Score {
        let deduction = if self.deduct_per_colour {
            board.colour_counts().iter().map(|&(_, count)| self.deduction.at(count)).sum()
        } else {
            self.deduction.at(board.tiles())
        };
        self.bonus(board.tiles()) - deduction
    }

    /// No score on a board of this many tiles is further from zero.
    pub(super) fn score_bound(&self, tiles: usize) -> i128 {
        let parts = [&self.move_score, &self.deduction, &self.end_bonus].map(|terms| terms.bound(tiles));
        parts.into_iter().chain([self.clear_bonus.into()]).map(i128::saturating_abs).fold(0, i128::saturating_add)
    }

    pub(crate) fn admit(&self, board: &Board) -> Result<(), Unplayable> {
        if !(1..=MAX_MIN_GROUP).contains(&self.min_group) {
            return Err(Unplayable::MinGroup);
        }
        // A search takes twice the bound off for each tile left.
        let multiple = if self.clears_first() { 2 * board.tiles() as i128 + 2 } else { 1 };
        if self.score_bound(board.tiles()).saturating_mul(multiple) >= SCORE_LIMIT {
            return Err(Unplayable::Overflow);
        }
        let side = if self.close_columns == Closing::Left { "right" } else { "left" };
        board.open_column(self.close_columns).map_or(Ok(()), |x| Err(Unplayable::OpenColumn { column: x + 1, side }))
    }
}
