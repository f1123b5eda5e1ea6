//! Checking the answers on disk, without changing anything.
use super::RunError;
use super::found_by::FoundBy;
use super::inputs::Instance;
use super::store::checkpoint::{self, Header};
use crate::formats::answer;
use crate::game::{Answer, Board, Merit, Move, Replay, Rules, Score};
use std::path::Path;

/// The legal game, finished or not, that the instance's answer file holds.
pub fn replay_answer(instance: &Instance) -> Result<Replay<'_>, RunError> {
    let moves = answer::read(&instance.answer)?;
    Replay::of(&instance.board, &instance.rules, &moves)
        .map_err(|fault| RunError::BadAnswer { answer: instance.answer.clone(), fault })
}

/// The finished game that `file` holds.
pub fn read_answer(file: &Path, board: &Board, rules: &Rules) -> Result<Answer, RunError> {
    Answer::check(board, rules, &answer::read(file)?)
        .map_err(|fault| RunError::BadAnswer { answer: file.into(), fault })
}

/// How an answer's checkpoint shows that it may be for another game than the one that it is checked against.
#[derive(Debug, thiserror::Error)]
pub enum Mismatch {
    #[error("made for another board, or for this one before it was changed")]
    Board,
    #[error("made under the rules `{made}`, not `{wanted}`; pass --rules {made}")]
    Rules { made: String, wanted: String },
    #[error("made under unknown rules, since its checkpoint cannot be read: {0}")]
    Unreadable(String),
}

pub fn mismatch(instance: &Instance) -> Option<Mismatch> {
    let checkpoint = match Header::load(&checkpoint::path_for(&instance.answer), Some(&instance.rules)) {
        Ok(checkpoint) => checkpoint.filter(|checkpoint| checkpoint.may_have_made(&instance.answer))?,
        Err(RunError::DamagedCheckpoint { cause, .. }) => return Some(Mismatch::Unreadable(cause)),
        Err(cause) => return Some(Mismatch::Unreadable(cause.to_string())),
    };
    if !checkpoint.is_for(&instance.board) {
        return Some(Mismatch::Board);
    }
    (checkpoint.rules != instance.rules)
        .then(|| Mismatch::Rules { made: checkpoint.rules_name(), wanted: instance.rules_name() })
}

/// The search that found the instance's answer, which has these moves and this score.
pub fn finder_of(instance: &Instance, moves: &[Move], score: Score) -> Option<FoundBy> {
    Header::beside(&instance.answer)?.finder_of(moves, score)
}

/// Whether the checkpoint of the instance's answer proves `merit` to be the highest.
pub fn is_optimal(instance: &Instance, merit: Merit) -> bool {
    Header::of_game(instance).is_some_and(|checkpoint| checkpoint.optimum == Some(merit))
}
