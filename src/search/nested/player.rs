//! The inner loops with a policy compiled in. The searches call them through a pointer, and so are compiled only once.
use super::playout::{Start, finish_above};
use super::policy::{CandidateOn, Policy, Stage, TurnOn};
use super::rollout::{self, Chooser, Rollout, Root};
use super::saving::Saving;
use super::urn::Urn;
use super::weights::Weights;
use crate::game::byte_board::ByteBoard;
use crate::game::cells::{Large, Medium, Small, Wide};
use crate::game::groups::Groups;
use crate::game::kernel::{SizeClass, in_kernel};
use crate::game::{Cell, Random, Score, Tile};
use crate::search::Problem;
use crate::search::smoothing::Smoothing;

pub trait Player<C: SizeClass>: Send + Sync {
    /// The starting board, with the colour that the policy saves.
    fn start(&self, problem: &Problem, saving: Saving, stage: Stage) -> ByteBoard<C>;

    /// The first cells of the groups that are not held back on `turn`, or of all if there are no others.
    fn choices(&self, board: &ByteBoard<C>, saving: Saving, turn: usize) -> Vec<Cell>;

    /// See [`finish_above`].
    fn finish_above(&self, start: &Start<C>, random: &mut Random, tiles: &mut Vec<Tile>, floor: Score)
    -> Option<Score>;

    /// The start of NRPA's games, with the moves that are on offer there.
    fn root<'a>(&self, weights: &Weights, smoothing: Smoothing<'a>, saving: Saving) -> Root<'a, C>;

    /// Plays one of NRPA's games into `rollout`.
    fn roll_out(&self, root: &Root<C>, weights: &Weights, urn: &mut Urn<C>, chooser: Chooser, rollout: &mut Rollout);
}

impl<P: Policy, C: SizeClass> Player<C> for P {
    fn start(&self, problem: &Problem, saving: Saving, stage: Stage) -> ByteBoard<C> {
        let (kernel, mut board) = (C::plain(), problem.start::<C>(saving.main));
        board.save(kernel, TurnOn { kernel, board: &board, saving, stage, number: 0 }.saved_colour(self));
        board
    }

    fn choices(&self, board: &ByteBoard<C>, saving: Saving, number: usize) -> Vec<Cell> {
        let [all, held] = in_kernel!(board.level, C, |kernel| {
            [board.corners(kernel), TurnOn { kernel, board, saving, stage: Stage::Tree, number }.held(self)]
        });
        let mut groups = Groups::list(board, &all.without(&held));
        groups.retain(|(group, cells)| self.held_until(&CandidateOn { board, group: *group, cells }) <= number);
        if groups.is_empty() {
            groups = Groups::list(board, &all);
        }
        groups.iter().map(|(group, _)| group.cell).collect()
    }

    fn finish_above(
        &self,
        start: &Start<C>,
        random: &mut Random,
        tiles: &mut Vec<Tile>,
        floor: Score,
    ) -> Option<Score> {
        finish_above(self, start, random, tiles, floor)
    }

    fn root<'a>(&self, weights: &Weights, smoothing: Smoothing<'a>, saving: Saving) -> Root<'a, C> {
        Root::new(self, weights, smoothing, saving)
    }

    fn roll_out(&self, root: &Root<C>, weights: &Weights, urn: &mut Urn<C>, chooser: Chooser, rollout: &mut Rollout) {
        in_kernel!(root.problem.level, C, |kernel| rollout::play(kernel, self, root, weights, urn, chooser, rollout));
    }
}

/// A player for boards of every size.
pub trait AnyPlayer: Player<Small> + Player<Wide> + Player<Medium> + Player<Large> {}

impl<P: Policy> AnyPlayer for P {}

impl std::fmt::Debug for dyn AnyPlayer {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a policy")
    }
}
