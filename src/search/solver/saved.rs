//! A solver to and from its stored state.
use super::Solver;
use super::state::{BadState, NextSearch, State};
use crate::game::Transcript;

impl From<Solver> for State<NextSearch> {
    fn from(Solver { board, rules, method, seed, archive, effort, optimum, confirmations, .. }: Solver) -> Self {
        let mut state = State::new(board, rules, NextSearch { method, seed });
        state.effort = effort;
        state.optimum = optimum;
        state.confirmations = confirmations;
        state.games = archive.games().iter().map(|game| game.answer.moves().to_vec()).collect();
        state
    }
}

impl TryFrom<State<NextSearch>> for Solver {
    type Error = BadState;

    fn try_from(mut state: State<NextSearch>) -> Result<Solver, BadState> {
        state.admit()?;
        let mut solver = Solver::new(&state.board, &state.rules, state.extra.method.clone(), state.extra.seed)?;
        let games = state.games.iter().map(|moves| Transcript::of_moves(&state.board, &state.rules, moves));
        let games = games.collect::<Result<Vec<_>, _>>()?;
        state.upgrade(games.iter().map(Transcript::merit).max());
        solver.resume(games, state.effort, state.optimum);
        solver.confirmations = state.confirmations;
        Ok(solver)
    }
}
