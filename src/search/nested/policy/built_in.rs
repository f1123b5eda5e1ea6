//! Our own playouts and move codes, as a policy.
use super::{Candidate, Hold, Policy, Stage, Turn};
use crate::game::groups::MoveCode;
use crate::search::Playout;

/// The bias grows with a group up to this size.
const LARGEST_BIASED: usize = 10;

/// The policy of `--playout`, `--move-code` and the parameter `bias`. A policy of your own can pass calls on to it.
#[derive(Clone, Copy, Debug, Default)]
pub struct BuiltIn {
    playout: Playout,
    move_code: MoveCode,
    bias: f32,
}

impl BuiltIn {
    /// A move's bias is `bias` times min(size − 2, 8), less one `bias` for a pair of the saved colour.
    pub fn new(playout: Playout, move_code: MoveCode, bias: f32) -> BuiltIn {
        BuiltIn { playout, move_code, bias }
    }
}

impl Policy for BuiltIn {
    #[inline(always)]
    fn saved_colour(&self, turn: &impl Turn) -> Option<u8> {
        match self.playout {
            Playout::Saving => turn.main_colour(),
            Playout::Random => None,
            Playout::Tabu => Some(turn.commonest()),
        }
    }

    #[inline(always)]
    fn hold(&self, turn: &impl Turn) -> Hold {
        match (self.playout, turn.stage()) {
            // Random playouts save no colour, so it is all one to them.
            (Playout::Saving | Playout::Tabu | Playout::Random, Stage::Playout) => Hold::All,
            (Playout::Saving, Stage::Tree | Stage::Rollout) => {
                let until_gathered = if turn.number() < turn.pairs_from() { Hold::All } else { Hold::AllButPairs };
                if turn.is_gathered() { Hold::Nothing } else { until_gathered }
            }
            (Playout::Tabu | Playout::Random, Stage::Rollout) => Hold::All,
            // The published searches try every move.
            (Playout::Tabu | Playout::Random, Stage::Tree) => Hold::Nothing,
        }
    }

    #[inline(always)]
    fn draws_by_size(&self) -> bool {
        match self.playout {
            Playout::Saving => true,
            Playout::Random | Playout::Tabu => false,
        }
    }

    #[inline(always)]
    fn code(&self, group: &impl Candidate) -> u32 {
        group.code(self.move_code)
    }

    #[inline(always)]
    fn bias(&self, group: &impl Candidate) -> f32 {
        let is_saved_pair = (group.size() == 2) & group.is_saved();
        self.bias * (group.size().min(LARGEST_BIASED) as i32 - 2 - i32::from(is_saved_pair)) as f32
    }
}
