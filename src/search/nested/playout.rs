//! Random games, and the rules by which they hold a colour back.
use crate::game::byte_board::ByteBoard;
use crate::game::groups::{Group, Groups, MoveCode};
use crate::game::kernel::{Kernel, SizeClass, in_kernel, nth};
use crate::game::{Colour, Random, Score, Tile};
use crate::search::{Params, Playout, Problem};

/// Keeps the main colour out of play, so that it can gather into one large group.
#[derive(Clone, Copy)]
pub struct Saving {
    pub main: Option<Colour>,
    /// Pairs of the main colour may go from this turn on.
    pairs_from: usize,
    /// Whether the colour may go once all of it is joined.
    frees_whole: bool,
}

/// A smaller board is searched through and through, and the rule could only hide its best game.
pub const FEWEST_TILES: usize = 40;
const USUAL_PAIRS_FROM: f64 = 10.0;

impl Saving {
    pub const NOTHING: Saving = Saving { main: None, pairs_from: usize::MAX, frees_whole: false };

    /// The rule for the `attempt`th search from the root.
    pub fn new(problem: &Problem, attempt: usize) -> Saving {
        match problem.playout {
            Playout::Saving => Saving {
                main: problem.main(attempt).filter(|_| problem.board.tiles() >= FEWEST_TILES),
                pairs_from: pairs_from(problem.params, 1.0),
                frees_whole: true,
            },
            Playout::Random => Saving::NOTHING,
            Playout::Tabu => {
                let commonest = problem.board.colour_counts().into_iter().rev().max_by_key(|&(_, count)| count);
                Saving { main: commonest.map(|(colour, _)| colour), ..Saving::NOTHING }
            }
        }
    }

    /// The rule with pairs held back `times` as long as usual, unless their turn is set.
    pub fn prolonged(self, params: &Params, times: f64) -> Saving {
        Saving { pairs_from: if self.frees_whole { pairs_from(params, times) } else { self.pairs_from }, ..self }
    }

    /// The rule for a search that goes on from the game of `tiles`. It could not repeat one that gathers another colour.
    pub fn after<C: SizeClass>(self, problem: &Problem, tiles: &[Tile]) -> Saving {
        let mut board = problem.start::<C>(None);
        let moves = tiles.iter().map(|&tile| {
            let cell = board.cell_of(tile).expect("the game is legal");
            (board.colour(cell), board.play(cell))
        });
        let gathered = moves.max_by_key(|&(_, size)| size).map(|(colour, _)| colour);
        Saving { main: if self.frees_whole { self.main.and(gathered) } else { self.main }, ..self }
    }

    /// The corners of the groups that are not held back on `turn`. `board` saves the main colour.
    #[inline(always)]
    pub fn free_corners<C: SizeClass>(self, kernel: impl Kernel<Cells = C>, board: &ByteBoard<C>, turn: usize) -> C {
        let corners = board.corners(kernel);
        if self.main.is_none() || self.frees_whole && board.has_gathered(kernel) {
            return corners;
        }
        let held =
            if turn < self.pairs_from { *board.saved() } else { board.saved().and(&kernel.crowded(board.links())) };
        corners.without(&held)
    }

    /// The groups that are not held back on `turn`, or all of them if there are no others.
    pub fn choices<C: SizeClass>(self, board: &ByteBoard<C>, turn: usize) -> Vec<(Group, C)> {
        let [free, all] =
            in_kernel!(board.level, C, |kernel| [self.free_corners(kernel, board, turn), board.corners(kernel)]);
        let listed = |corners| Groups::at(board, corners, MoveCode::Ends).1;
        Some(listed(&free)).filter(|free| !free.is_empty()).unwrap_or_else(|| listed(&all))
    }

    /// The part of the rule that binds a search above its playouts. The published searches try every move.
    pub fn above_playouts(self) -> Saving {
        if self.frees_whole { self } else { Saving::NOTHING }
    }
}

fn pairs_from(params: &Params, times: f64) -> usize {
    params.pairs_from.unwrap_or(USUAL_PAIRS_FROM * params.pairs_scale * times) as usize
}

/// Finishes the game at random, appending to `tiles`, and returns the points that this earns.
pub fn finish_at_random<C: SizeClass>(
    problem: &Problem,
    start: &ByteBoard<C>,
    random: &mut Random,
    tiles: &mut Vec<Tile>,
) -> Score {
    finish_above(problem, start, random, tiles, Score::MIN).expect("every game is above the lowest score")
}

/// The same, but it gives up once the game cannot earn more than `floor`.
pub fn finish_above<C: SizeClass>(
    problem: &Problem,
    start: &ByteBoard<C>,
    random: &mut Random,
    tiles: &mut Vec<Tile>,
    floor: Score,
) -> Option<Score> {
    in_kernel!(problem.level, C, |kernel| {
        // A copy of its own is known to be apart from `tiles` and `random`, and stays in registers.
        let mut board = *start;
        if problem.playout == Playout::Tabu {
            board.save(kernel, board.commonest());
        }
        let points = play_out(kernel, problem, &mut board, random, tiles, floor)?;
        Some(points + problem.scoring.ending(board.left(), |colour| board.left_of(colour)))
    })
}

/// It lists no groups: it draws a tile that can move, and fills only that tile's group. To make all groups equally
/// likely, it draws among the corners, and a draw counts only if it hits the group's first tile.
#[inline(always)]
fn play_out<C: SizeClass>(
    kernel: impl Kernel<Cells = C>,
    problem: &Problem,
    board: &mut ByteBoard<C>,
    random: &mut Random,
    tiles: &mut Vec<Tile>,
    floor: Score,
) -> Option<Score> {
    let ceiling = &problem.ceiling;
    let mut at_most = ceiling.over(|colour| board.left_of(colour));
    let by_group = problem.playout != Playout::Saving;
    let mut points = 0;
    'game: loop {
        let mut candidates = if by_group { board.corners(kernel) } else { board.candidates(kernel) };
        while !candidates.is_empty() {
            let free = candidates.without(board.saved());
            let choices = if free.is_empty() { candidates } else { free };
            let cell = nth(&choices, random.below(choices.len()));
            let group = board.group(kernel, cell);
            let size = group.len();
            if size < board.min_group {
                candidates = candidates.without(&group);
            } else if by_group && kernel.first(&group) != Some(cell) {
                candidates.remove(cell);
            } else {
                tiles.push(board.tile(cell));
                points += problem.scoring.gain(size);
                let count = board.left_of(board.colour(cell));
                at_most += ceiling.of_colour(count - size) - ceiling.of_colour(count);
                if points + at_most <= floor {
                    return None;
                }
                board.remove(kernel, cell, &group, size);
                continue 'game;
            }
        }
        return Some(points);
    }
}
