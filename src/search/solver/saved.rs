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

    fn try_from(state: State<NextSearch>) -> Result<Solver, BadState> {
        state.admit()?;
        let State { board, rules, effort, optimum, confirmations, extra, games, .. } = state;
        let mut solver = Solver::new(&board, &rules, extra.method, extra.seed)?;
        let games = games.iter().map(|moves| Transcript::of_moves(&board, &rules, moves));
        solver.resume(games.collect::<Result<_, _>>()?, effort, optimum);
        solver.confirmations = confirmations;
        Ok(solver)
    }
}
