//! A solver as plain data. Its fields are those of a checkpoint, so either can be read as the other.
use super::{Confirmations, Solver};
use crate::game::{BadGame, Board, Move, Rules, Score, Transcript, Unplayable};
use crate::search::{Effort, Method};
use serde::{Deserialize, Serialize};

pub const CHECKPOINT_VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct State {
    samegame_checkpoint: u64,
    #[serde(with = "crate::game::rows")]
    board: Board,
    rules: Rules,
    seconds: f64,
    playouts: u64,
    optimum: Option<Score>,
    #[serde(default)]
    confirmations: Confirmations,
    #[serde(default)]
    method: Method,
    #[serde(default)]
    seed: u64,
    /// Best first.
    games: Vec<Vec<Move>>,
}

#[derive(Debug, thiserror::Error)]
pub enum BadState {
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
    #[error("in a game, {0}")]
    BadGame(#[from] BadGame),
    #[error("its search time is impossible")]
    ImpossibleEffort,
    #[error("it has format version {0}, from a newer samegame")]
    Newer(u64),
}

impl From<Solver> for State {
    fn from(Solver { board, rules, method, seed, archive, effort, optimum, confirmations }: Solver) -> State {
        let games = archive.games().iter().map(|game| game.answer.moves().to_vec()).collect();
        State {
            samegame_checkpoint: CHECKPOINT_VERSION,
            board,
            rules,
            seconds: effort.seconds,
            playouts: effort.playouts,
            optimum,
            confirmations,
            method,
            seed,
            games,
        }
    }
}

impl TryFrom<State> for Solver {
    type Error = BadState;

    fn try_from(state: State) -> Result<Solver, BadState> {
        let State {
            samegame_checkpoint: version,
            board,
            rules,
            seconds,
            playouts,
            optimum,
            confirmations,
            method,
            seed,
            games,
        } = state;
        if version > CHECKPOINT_VERSION {
            return Err(BadState::Newer(version));
        }
        let effort = Effort { seconds, playouts };
        if !effort.is_possible() {
            return Err(BadState::ImpossibleEffort);
        }
        let mut solver = Solver::new(&board, &rules, method, seed)?;
        let games = games.iter().map(|moves| Transcript::of_moves(&board, &rules, moves));
        solver.resume(games.collect::<Result<_, _>>()?, effort, optimum);
        solver.confirmations = confirmations;
        Ok(solver)
    }
}
