//! What is stored of a board's search. A checkpoint and a saved solver are both this, so either reads as the other.
use super::confirmations::Confirmations;
use crate::game::{BadGame, Board, Merit, Move, Rules, Unplayable};
use crate::search::{Effort, Method};
use serde::{Deserialize, Serialize};

/// Version 1 compared all games by their scores alone.
const VERSION: u64 = 2;

/// `Extra` holds the fields that only one kind of file has, all optional. `Games` lets a reader skip the games.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State<Extra, Games = Vec<Vec<Move>>> {
    samegame_checkpoint: u64,
    #[serde(with = "crate::game::rows")]
    pub board: Board,
    pub rules: Rules,
    #[serde(flatten)]
    pub effort: Effort,
    /// The merit that was proved to be the highest.
    pub optimum: Option<Merit>,
    #[serde(default)]
    pub confirmations: Confirmations,
    #[serde(flatten)]
    pub extra: Extra,
    /// Best first.
    pub games: Games,
}

/// How a saved solver goes on.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct NextSearch {
    pub method: Method,
    pub seed: u64,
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

/// All that can be read of a state of any version.
#[derive(Deserialize)]
pub struct Version {
    samegame_checkpoint: u64,
}

impl Version {
    pub fn admit(&self) -> Result<(), BadState> {
        if self.samegame_checkpoint > VERSION { Err(BadState::Newer(self.samegame_checkpoint)) } else { Ok(()) }
    }
}

impl<Extra> State<Extra> {
    /// The state before any search.
    pub fn new(board: Board, rules: Rules, extra: Extra) -> State<Extra> {
        State {
            samegame_checkpoint: VERSION,
            board,
            rules,
            effort: Effort::default(),
            optimum: None,
            confirmations: Confirmations::default(),
            extra,
            games: Vec::new(),
        }
    }
}

impl<Extra, Games> State<Extra, Games> {
    pub fn is_of_version_1(&self) -> bool {
        self.samegame_checkpoint == 1
    }

    /// Brings a state of version 1 up to date. Its proof and its races stand only if its `best` game is still as good.
    pub fn upgrade(&mut self, best: Option<Merit>) {
        if self.is_of_version_1() && self.rules.clears_first() {
            self.optimum = self.optimum.filter(|&optimum| Some(optimum) == best);
            if self.confirmations.of(best) == 0 {
                self.confirmations = Confirmations::default();
            }
        }
        self.samegame_checkpoint = VERSION;
    }

    /// Checks all that needs no replay.
    pub fn admit(&self) -> Result<(), BadState> {
        Version { samegame_checkpoint: self.samegame_checkpoint }.admit()?;
        if self.effort.is_possible() { Ok(()) } else { Err(BadState::ImpossibleEffort) }
    }
}
