//! A playout policy: which moves are held back, what makes two moves the same, and which are likelier.
mod built_in;
mod views;

use crate::game::groups::MoveCode;
pub use built_in::BuiltIn;
pub use views::{Candidate, CandidateOn, Turn, TurnOn};

/// How a Monte Carlo search picks its moves. Pass one to [`Solver::policy`](crate::Solver::policy).
///
/// | Search | Uses |
/// |---|---|
/// | NMCS, SP-MCTS | the moves that are held back, and [`draws_by_size`](Policy::draws_by_size) |
/// | NRPA | the moves that are held back, and the [`code`](Policy::code) |
/// | GNRPA | those two, and the [`bias`](Policy::bias) |
///
/// A move that is held back is played only if no other is legal. The methods that you leave out are those of the textbook's
/// random playout. All are compiled into the search's inner loop, so they should be short.
///
/// ```
/// use samegame::{Algorithm, Board, Candidate, Policy, Rules, Solver, Stop};
///
/// struct BottomRowLast;
///
/// impl Policy for BottomRowLast {
///     fn held_until(&self, group: &impl Candidate) -> usize {
///         if group.first_cell().y == 0 { 20 } else { 0 }
///     }
/// }
///
/// let solver = Solver::new(&Board::random(15, 15, 5, 1)?, &Rules::contest())?;
/// let answer = solver.algorithm(Algorithm::Nrpa).policy(BottomRowLast).advance(&Stop::playouts(100))?;
/// assert!(answer.moves().len() > 20);
/// # Ok::<(), samegame::Error>(())
/// ```
#[expect(unused_variables, reason = "the names are for the documentation")]
pub trait Policy: Send + Sync + 'static {
    /// The colour to save from here on. It is asked at the root, and again where a playout of NMCS or SP-MCTS starts.
    #[inline(always)]
    fn saved_colour(&self, turn: &impl Turn) -> Option<u8> {
        None
    }

    /// Which groups of the saved colour are held back on this turn. They are skipped all at once, which is far faster
    /// than asking about each.
    #[inline(always)]
    fn hold(&self, turn: &impl Turn) -> Hold {
        Hold::All
    }

    /// The [`Turn::number`] before which this group is held back, whatever its colour. The answer is kept until the group
    /// moves or changes.
    #[inline(always)]
    fn held_until(&self, group: &impl Candidate) -> usize {
        0
    }

    /// Whether a playout draws a group in proportion to its tiles. Otherwise all groups are equally likely.
    #[inline(always)]
    fn draws_by_size(&self) -> bool {
        false
    }

    /// Moves with the same code share one learned weight. The code must be a hash, whose highest bits are well mixed.
    #[inline(always)]
    fn code(&self, group: &impl Candidate) -> u32 {
        group.code(MoveCode::Ends)
    }

    /// A move is drawn with odds e^(weight / temperature + bias). The bias is held between −32 and 32.
    #[inline(always)]
    fn bias(&self, group: &impl Candidate) -> f32 {
        0.0
    }
}

/// Which groups of the saved colour are held back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// None of them.
    Nothing,
    /// Those of more than two tiles.
    AllButPairs,
    /// Every one.
    All,
}

/// The part of a search in which a move is picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A level of NMCS or a node of SP-MCTS, which tries every move that is not held back.
    Tree,
    /// A random playout of NMCS or SP-MCTS.
    Playout,
    /// A playout of NRPA or GNRPA, which draws by the learned weights.
    Rollout,
}
