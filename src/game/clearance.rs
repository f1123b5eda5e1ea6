//! Whether a board can be cleared.
use super::{Board, Objective, Rules};
use std::fmt;

/// What is known about clearing a board. It prints as "cleared", "cannot be cleared" or "not cleared so far".
///
/// ```
/// use samegame::{Clearance, Rules, Solver, Stop};
///
/// let mut solver = Solver::new(&"aab\nacb".parse()?, &Rules::named("tatham").unwrap())?;
/// solver.advance(&Stop::playouts(100))?;
/// assert_eq!(solver.clearance(), Clearance::Impossible);
/// assert_eq!(solver.clearance().to_string(), "cannot be cleared");
/// # Ok::<(), samegame::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Clearance {
    /// The answer leaves no tile.
    Cleared,
    /// It is proved that every game leaves tiles.
    Impossible,
    /// The answer leaves tiles, and another might not.
    NotYet,
}

impl Clearance {
    /// After a game on `board` that ends with `tiles_left`, and that may have been proved optimal.
    pub fn of(board: &Board, rules: &Rules, tiles_left: usize, is_optimal: bool) -> Clearance {
        if tiles_left == 0 {
            Clearance::Cleared
        } else if rules.unremovable_tiles(board) > 0 || is_optimal && rules.is_won_by_clearing() {
            Clearance::Impossible
        } else {
            Clearance::NotYet
        }
    }
}

impl fmt::Display for Clearance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Clearance::Cleared => "cleared",
            Clearance::Impossible => "cannot be cleared",
            Clearance::NotYet => "not cleared so far",
        })
    }
}

impl Rules {
    /// Whether the game is about clearing the board: it [clears first](Rules::clears_first), or counts only the tiles left.
    pub fn is_won_by_clearing(&self) -> bool {
        self.clears_first() || self.objective() == Objective::FewestTiles
    }

    /// Whether the last tile is worth far more than the others.
    pub(crate) fn rewards_clearing(&self) -> bool {
        self.clear_bonus > 0 || self.clears_first()
    }

    /// The tiles of the colours that have too few for a group.
    pub(crate) fn unremovable_tiles(&self, board: &Board) -> usize {
        board.colour_counts().into_iter().map(|(_, count)| count).filter(|&count| count < self.min_group).sum()
    }
}
