//! One of NRPA's playouts.
use super::player::Player;
use super::policy::{CandidateOn, Policy, Stage, TurnOn};
use super::saving::Saving;
use super::urn::{Open, Urn};
use super::weights::{Offer, Record, Weights};
use crate::game::byte_board::ByteBoard;
use crate::game::groups::{Change, Groups};
use crate::game::kernel::{Kernel, SizeClass};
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
    /// A whole game. It may play a move that is held back.
    Follow(&'a [Tile]),
}

/// A position, and what is known of its groups.
#[derive(Clone, Copy)]
struct State<C: SizeClass> {
    board: ByteBoard<C>,
    saving: Saving,
    groups: Groups<C>,
    /// The first cells of the groups that [`Policy::held_until`] holds back, and the turn on which to ask again.
    held: C,
    release: usize,
}

impl<C: SizeClass> State<C> {
    /// Brings the `urn` up to date with the moves that are not held back, or with `all`. Those that leave join `offers`.
    #[inline(always)]
    fn update(
        &mut self,
        kernel: impl Kernel<Cells = C>,
        (policy, weights): (&impl Policy, &Weights),
        (turn, all): (u16, bool),
        urn: &mut Urn<C>,
        offers: &mut Vec<Offer>,
    ) {
        let State { board, saving, groups, held, release } = self;
        let number = usize::from(turn);
        let mut wanted = board.corners(kernel);
        if !all {
            wanted =
                wanted.without(&TurnOn { kernel, board, saving: *saving, stage: Stage::Rollout, number }.held(policy));
        }
        if all || number >= *release {
            groups.forget(held);
            (*held, *release) = (C::EMPTY, usize::MAX);
        }
        groups.update(
            kernel,
            board,
            &wanted,
            #[inline(always)]
            |change| {
                match change {
                    Change::Gone(cell) => {
                        let Open { of, first, .. } = urn.take(cell);
                        offers.push(Offer { of, first, end: turn });
                    }
                    Change::New(group, cells) => {
                        let candidate = &CandidateOn { board, group, cells };
                        let until = policy.held_until(candidate);
                        if until > number {
                            held.insert(group.cell);
                            *release = (*release).min(if all { number + 1 } else { until });
                            if !all {
                                return false;
                            }
                        }
                        let of = weights.move_of(policy, candidate);
                        urn.put(
                            Open { of, first: turn, index: C::index_of(group.cell) as u16 },
                            cells,
                            weights.odds(of),
                        );
                    }
                }
                true
            },
        );
    }
}

/// The start of every playout of one search, with its groups found once for all.
pub struct Root<'a, C: SizeClass> {
    pub problem: &'a Problem<'a>,
    smoothing: Smoothing<'a>,
    state: State<C>,
    urn: Box<Urn<C>>,
}

impl<'a, C: SizeClass> Root<'a, C> {
    pub fn new(policy: &impl Policy, weights: &Weights, smoothing: Smoothing<'a>, saving: Saving) -> Root<'a, C> {
        let problem = smoothing.problem;
        let board = policy.start(problem, saving, Stage::Rollout);
        let mut state = State { board, saving, groups: Groups::NONE, held: C::EMPTY, release: usize::MAX };
        let mut urn = Box::new(Urn::new());
        state.update(C::plain(), (policy, weights), (0, false), &mut urn, &mut Vec::new());
        Root { problem, smoothing, state, urn }
    }
}

#[inline(always)]
pub fn play<C: SizeClass>(
    kernel: impl Kernel<Cells = C>,
    policy: &impl Policy,
    root: &Root<C>,
    weights: &Weights,
    urn: &mut Urn<C>,
    mut chooser: Chooser,
    rollout: &mut Rollout,
) {
    let mut state = root.state;
    let Rollout { tiles, record: Record { offers, chosen }, .. } = rollout;
    tiles.clear();
    offers.clear();
    chosen.clear();
    urn.fill_from(&root.urn, weights);
    let mut points = 0;
    let mut is_stuck = false;
    loop {
        let offers_all = is_stuck || matches!(chooser, Chooser::Follow(_));
        state.update(kernel, (policy, weights), (tiles.len() as u16, offers_all), urn, offers);
        is_stuck = urn.is_empty();
        match (is_stuck, offers_all) {
            (true, true) => break,
            (true, false) => continue,
            _ => {}
        }
        let State { board, groups, .. } = &mut state;
        let Open { of, index, .. } = match &mut chooser {
            Chooser::Draw(random) => urn.draw(random),
            // The call takes a copy, so that `board` can stay in registers.
            Chooser::Follow(game) => urn.at({ *board }.first_with(game[tiles.len()]).expect("the game is legal")),
        };
        let cell = C::cell_at(index.into());
        chosen.push(of);
        tiles.push(board.tile(cell));
        points += root.problem.scoring.gain(groups.play(kernel, board, cell, urn.cells_at(cell)));
    }
    let ending = root.smoothing.ending(state.board.left(), |colour| state.board.left_of(colour));
    rollout.score = points + ending.points;
    rollout.worth = points as f64 + ending.smoothed;
}
