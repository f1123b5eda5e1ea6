//! Judging the answers on disk, without changing anything.
use super::RunError;
use super::found_by::FoundBy;
use super::inputs::Instance;
use super::store::checkpoint::{self, Header, Loaded};
use crate::formats::answer;
use crate::game::{Merit, Move, Replay, Score};

/// The legal game, finished or not, that the instance's answer file holds.
pub fn replay_answer(instance: &Instance) -> Result<Replay<'_>, RunError> {
    let moves = answer::read(&instance.answer)?;
    Replay::of(&instance.board, &instance.rules, &moves)
        .map_err(|fault| RunError::BadAnswer { answer: instance.answer.clone(), fault })
}

/// How an answer's checkpoint shows that it may be for another game than the one that it is judged as.
#[derive(Debug, thiserror::Error)]
pub enum Mismatch {
    #[error("made for another board, or for this one before it was changed")]
    Board,
    #[error("made under the rules `{made}`, not `{judged}`; pass --rules {made}")]
    Rules { made: String, judged: String },
    #[error("made under unknown rules, since its checkpoint cannot be read: {0}")]
    Unreadable(String),
}

pub fn mismatch(instance: &Instance) -> Option<Mismatch> {
    let checkpoint = match Header::load(&checkpoint::path_for(&instance.answer), Some(&instance.rules)) {
        Ok(Loaded::Whole(checkpoint)) if checkpoint.may_have_made(&instance.answer) => checkpoint,
        Ok(Loaded::Whole(_) | Loaded::Missing) => return None,
        Ok(Loaded::Damaged(cause)) => return Some(Mismatch::Unreadable(cause)),
        Err(cause) => return Some(Mismatch::Unreadable(cause.to_string())),
    };
    if !checkpoint.is_for(&instance.board) {
        return Some(Mismatch::Board);
    }
    (checkpoint.rules != instance.rules)
        .then(|| Mismatch::Rules { made: checkpoint.rules_name(), judged: instance.rules_name() })
}

/// The search that found the instance's answer, which has these moves and this score.
pub fn finder_of(instance: &Instance, moves: &[Move], score: Score) -> Option<FoundBy> {
    Header::beside(&instance.answer)?.finder_of(moves, score)
}

/// Whether the checkpoint of the instance's answer proves `merit` to be the highest.
pub fn is_optimal(instance: &Instance, merit: Merit) -> bool {
    let checkpoint = Header::of_game(&instance.answer, &instance.board, &instance.rules);
    checkpoint.is_some_and(|checkpoint| checkpoint.optimum == Some(merit))
}
