//! Random games under a policy.
use super::policy::{BuiltIn, CandidateOn, Policy, Stage, TurnOn};
use super::saving::Saving;
use crate::game::byte_board::ByteBoard;
use crate::game::groups::Group;
use crate::game::kernel::{Kernel, SizeClass, in_kernel, nth};
use crate::game::{Random, Score, Scoring, Tile};
use crate::search::Problem;

/// Where a playout begins, and what it is scored by.
#[derive(Clone, Copy)]
pub struct Start<'a, C: SizeClass> {
    pub board: &'a ByteBoard<C>,
    pub turn: usize,
    pub saving: Saving,
    pub scoring: &'a Scoring,
}

impl<'a, C: SizeClass> Start<'a, C> {
    pub fn new(problem: &'a Problem, saving: Saving, board: &'a ByteBoard<C>, turn: usize) -> Start<'a, C> {
        Start { board, turn, saving, scoring: &problem.scoring }
    }
}

/// Plays a whole game from `board` that saves the commonest colour, appending to `tiles`, and returns its score.
pub fn finish_at_random<C: SizeClass>(
    problem: &Problem,
    board: &ByteBoard<C>,
    random: &mut Random,
    tiles: &mut Vec<Tile>,
) -> Score {
    let saving = Saving { main: problem.main(0), pairs_from: usize::MAX };
    finish_above(&BuiltIn::default(), &Start::new(problem, saving, board, 0), random, tiles, Score::MIN)
        .expect("every game is above the lowest score")
}

/// Finishes a game, appending to `tiles`, and returns the points that this earns. It gives up once they cannot be more
/// than `floor`.
#[inline(never)]
pub fn finish_above<C: SizeClass>(
    policy: &impl Policy,
    start: &Start<C>,
    random: &mut Random,
    tiles: &mut Vec<Tile>,
    floor: Score,
) -> Option<Score> {
    in_kernel!(start.board.level, C, |kernel| play_out(kernel, policy, start, random, tiles, floor))
}

/// It lists no groups: it draws a tile that can move, and fills only that tile's group. To make all groups equally
/// likely, it draws among the corners, and a draw counts only if it hits the group's first tile.
#[inline(always)]
fn play_out<C: SizeClass>(
    kernel: impl Kernel<Cells = C>,
    policy: &impl Policy,
    start: &Start<C>,
    random: &mut Random,
    tiles: &mut Vec<Tile>,
    floor: Score,
) -> Option<Score> {
    let Start { turn: mut number, saving, scoring, .. } = *start;
    // A copy of its own is known to be apart from `tiles` and `random`, and stays in registers.
    let mut board = *start.board;
    let stage = Stage::Playout;
    board.save(kernel, TurnOn { kernel, board: &board, saving, stage, number }.saved_colour(policy));
    let mut at_most = scoring.ceiling.over(|colour| board.left_of(colour));
    let by_size = policy.draws_by_size();
    let mut points = 0;
    'game: loop {
        let mut candidates = if by_size { board.candidates(kernel) } else { board.corners(kernel) };
        let mut held = TurnOn { kernel, board: &board, saving, stage, number }.held(policy);
        while !candidates.is_empty() {
            let free = candidates.without(&held);
            let choices = if free.is_empty() { candidates } else { free };
            let cell = nth(kernel.instructions(), &choices, random.below(choices.len()));
            let cells = &mut { C::EMPTY };
            let group = Group::find(kernel, &board, cell, 1, cells);
            let size = usize::from(group.size);
            if size < board.min_group {
                candidates = candidates.without(cells);
            } else if !by_size && group.cell != cell {
                candidates.remove(cell);
            } else if policy.held_until(&CandidateOn { board: &board, group, cells }) > number && !free.is_empty() {
                held = held.or(cells);
            } else {
                tiles.push(board.tile(cell));
                points += scoring.gain(size);
                let count = board.left_of(board.colour(cell));
                at_most += scoring.ceiling.of_colour(count - size) - scoring.ceiling.of_colour(count);
                if points + at_most <= floor {
                    return None;
                }
                board.remove_from(kernel, group.cell.x.into()..usize::from(group.last.x) + 1, cell, cells, size);
                number += 1;
                continue 'game;
            }
        }
        return Some(points + scoring.ending(board.left(), |colour| board.left_of(colour)));
    }
}
