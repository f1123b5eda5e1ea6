//! The colour that the solver proposes to save in one search. A policy is free to ignore it.
use crate::game::kernel::SizeClass;
use crate::game::{Colour, Tile};
use crate::search::{Params, Problem};

/// A smaller board is searched through and through, and saving a colour could only hide its best game.
pub const FEWEST_TILES: usize = 40;
const USUAL_PAIRS_FROM: f64 = 10.0;

#[derive(Clone, Copy)]
pub struct Saving {
    pub main: Option<Colour>,
    /// Pairs of the main colour may go from this turn on.
    pub pairs_from: usize,
}

impl Saving {
    /// For the `attempt`th search from the root.
    pub fn new(problem: &Problem, attempt: usize) -> Saving {
        let main = problem.main(attempt).filter(|_| problem.board.tiles() >= FEWEST_TILES);
        Saving { main, pairs_from: pairs_from(problem.params, 1.0) }
    }

    /// With pairs held back `times` as long as usual, unless their turn is set.
    pub fn prolonged(self, params: &Params, times: f64) -> Saving {
        Saving { pairs_from: pairs_from(params, times), ..self }
    }

    /// For a search that goes on from the game of `tiles`. It could not repeat one that gathers another colour.
    pub fn after<C: SizeClass>(self, problem: &Problem, tiles: &[Tile]) -> Saving {
        let mut board = problem.start::<C>(None);
        let moves = tiles.iter().map(|&tile| {
            let cell = board.cell_of(tile).expect("the game is legal");
            (board.colour(cell), board.play(cell))
        });
        let gathered = moves.max_by_key(|&(_, size)| size).map(|(colour, _)| colour);
        Saving { main: self.main.and(gathered), ..self }
    }
}

fn pairs_from(params: &Params, times: f64) -> usize {
    params.pairs_from.unwrap_or(USUAL_PAIRS_FROM * params.pairs_scale * times) as usize
}
