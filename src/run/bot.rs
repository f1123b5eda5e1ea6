//! A player that is asked for one move at a time, and keeps its continuation in between.
use super::RunError;
use crate::game::{Board, Move, Random, Replay, Rules};
use crate::search::{Budget, Method, SearchError, Solver, Stop};
use std::time::Duration;

/// The games that are carried from turn to turn. Each costs a replay of the next turn's time.
const CARRIED: usize = 4;

pub struct Bot {
    rules: Rules,
    method: Method,
    threads: usize,
    seed: u64,
    continuation: Option<Continuation>,
}

/// The board that the last move leads to, and the best ways on from there.
struct Continuation {
    board: Board,
    endings: Vec<Vec<Move>>,
}

impl Bot {
    pub fn new(rules: Rules, method: Method, threads: usize, seed: u64) -> Bot {
        Bot { rules, method, threads, seed, continuation: None }
    }

    /// Whether there is a continuation, and `board` is not the one that it leads to.
    pub fn is_surprised_by(&self, board: &Board) -> bool {
        self.continuation.as_ref().is_some_and(|continuation| !continuation.board.is_like(board))
    }

    /// The next move after a search of `time`, unless the game is over.
    pub fn choose(&mut self, board: &Board, time: Duration) -> Result<Option<Move>, RunError> {
        self.seed = Random::mix(self.seed, 1);
        let mut solver = Solver::new(board, &self.rules, self.method.clone(), self.seed)?;
        let continuation = self.continuation.take().filter(|continuation| continuation.board.is_like(board));
        for ending in continuation.iter().flat_map(|continuation| &continuation.endings) {
            solver.add(ending).map_err(SearchError::from)?;
        }
        let stop = Stop::after(Budget::Time(time));
        solver.advance(&stop, self.threads, &mut |progress| drop(progress.take_improvements()))?;
        let Some(&chosen) = solver.best().and_then(|best| best.moves().first()) else { return Ok(None) };
        let after = |played: Move| Some(Replay::of(board, &self.rules, &[played]).ok()?.board().clone());
        self.continuation = after(chosen).map(|next| {
            let games = solver.archive().games().iter().filter_map(|game| game.answer.moves().split_first());
            let agreeing = games.filter(|&(&first, _)| after(first).as_ref() == Some(&next));
            let endings = agreeing.take(CARRIED).map(|(_, rest)| rest.to_vec()).collect();
            Continuation { board: next, endings }
        });
        Ok(Some(chosen))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Shape;

    #[test]
    fn a_match_never_scores_below_the_game_that_it_began_with() {
        let rules = Rules::standard();
        let first = Shape::CONTEST.generate(1, 1);
        let mut solver = Solver::new(&first, &rules, Method::default(), 1).unwrap();
        solver.advance(&Stop::playouts(50_000), 1, &mut |_| {}).unwrap();
        let planned = solver.best().unwrap();
        let mut bot = Bot::new(rules.clone(), Method::default(), 1, 1);
        bot.continuation = Some(Continuation { board: first.clone(), endings: vec![planned.moves().to_vec()] });
        let mut game = Replay::new(&first, &rules);
        while let Some(played) = bot.choose(&game.board().clone(), Duration::ZERO).unwrap() {
            game.play(played).unwrap();
            assert!(!bot.is_surprised_by(game.board()));
        }
        assert!(game.finish().unwrap().score() >= planned.score());
    }
}
