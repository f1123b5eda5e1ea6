//! One of NRPA's playouts.
use super::playout::Saving;
use super::policy::{Move, Offer, Policy, Record};
use super::urn::{Open, Urn};
use crate::game::byte_board::ByteBoard;
use crate::game::groups::{Change, Group, Groups};
use crate::game::kernel::{Kernel, SizeClass, in_kernel};
use crate::game::{Random, Score, Tile};
use crate::search::Problem;
use crate::search::smoothing::Smoothing;

pub struct Rollout {
    pub score: Score,
    /// The score with its ending smoothed. Levels compare games by it.
    pub worth: f64,
    pub tiles: Vec<Tile>,
    pub record: Record,
}

impl Rollout {
    pub fn none() -> Rollout {
        Rollout { score: Score::MIN, worth: f64::MIN, tiles: Vec::new(), record: Record::default() }
    }
}

/// Where a playout's moves come from.
pub enum Chooser<'a> {
    Draw(&'a mut Random),
    /// A whole game. It may play the saved colour at any time.
    Follow(&'a [Tile]),
}

/// The start of every playout of one search, with its groups found once for all.
pub struct Root<'a, C: SizeClass> {
    problem: &'a Problem<'a>,
    smoothing: Smoothing<'a>,
    saving: Saving,
    board: ByteBoard<C>,
    groups: Groups<C>,
    open: Vec<(Open, C)>,
}

#[inline(always)]
fn opened<C: SizeClass>(group: &Group, saving: Saving, turn: u16) -> Open {
    Open { of: Move::of(group, saving.main), first: turn, index: C::index_of(group.cell) as u16 }
}

impl<'a, C: SizeClass> Root<'a, C> {
    pub fn new(problem: &'a Problem<'a>, smoothing: Smoothing<'a>, saving: Saving) -> Root<'a, C> {
        let board = problem.start::<C>(saving.main);
        let corners = in_kernel!(problem.level, C, |kernel| saving.free_corners(kernel, &board, 0));
        let (groups, list) = Groups::at(&board, &corners, problem.move_code);
        let open = list.iter().map(|(group, cells)| (opened::<C>(group, saving, 0), *cells)).collect();
        Root { problem, smoothing, saving, board, groups, open }
    }

    /// Plays a game into `rollout`.
    pub fn play(&self, policy: &Policy, urn: &mut Urn<C>, chooser: Chooser, rollout: &mut Rollout) {
        in_kernel!(self.problem.level, C, |kernel| self.play_in_kernel(kernel, policy, urn, chooser, rollout));
    }

    #[inline(always)]
    fn play_in_kernel(
        &self,
        kernel: impl Kernel<Cells = C>,
        policy: &Policy,
        urn: &mut Urn<C>,
        mut chooser: Chooser,
        rollout: &mut Rollout,
    ) {
        let Root { problem, saving, mut board, mut groups, .. } = *self;
        let Rollout { tiles, record: Record { offers, chosen }, .. } = rollout;
        tiles.clear();
        offers.clear();
        chosen.clear();
        self.open.iter().for_each(|(open, cells)| urn.put(*open, cells, policy.odds(open.of)));
        let mut points = 0;
        let mut is_stuck = false;
        loop {
            let turn = tiles.len() as u16;
            let offers_all = is_stuck || matches!(chooser, Chooser::Follow(_));
            let wanted =
                if offers_all { board.corners(kernel) } else { saving.free_corners(kernel, &board, turn.into()) };
            groups.update(
                kernel,
                &board,
                &wanted,
                #[inline(always)]
                |change| match change {
                    Change::Gone(cell) => {
                        let Open { of, first, .. } = urn.take(cell);
                        offers.push(Offer { of, first, end: turn });
                    }
                    Change::New(group, cells) => {
                        let open = opened::<C>(&group, saving, turn);
                        urn.put(open, cells, policy.odds(open.of));
                    }
                },
            );
            is_stuck = urn.is_empty();
            match (is_stuck, offers_all) {
                (true, true) => break,
                (true, false) => continue,
                _ => {}
            }
            let Open { of, index, .. } = match &mut chooser {
                Chooser::Draw(random) => urn.draw(random),
                // The call takes a copy, so that `board` can stay in registers.
                Chooser::Follow(game) => urn.at({ board }.first_with(game[tiles.len()]).expect("the game is legal")),
            };
            let cell = C::cell_at(index.into());
            chosen.push(of);
            tiles.push(board.tile(cell));
            points += problem.scoring.gain(groups.play(kernel, &mut board, cell, urn.cells_at(cell)));
        }
        let ending = self.smoothing.ending(board.left(), |colour| board.left_of(colour));
        rollout.score = points + ending.points;
        rollout.worth = points as f64 + ending.smoothed;
    }
}
