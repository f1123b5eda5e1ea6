//! The moves that the user fixed. The solver has the position after them.
use super::RunError;
use super::inputs::Instance;
use crate::game::{Answer, Move, Replay, Transcript};

pub struct Prefix<'p> {
    pub played: Replay<'p>,
}

impl<'p> Prefix<'p> {
    pub fn new(instance: &'p Instance, moves: &[Move]) -> Result<Prefix<'p>, RunError> {
        let played = Replay::of(&instance.board, &instance.rules, moves)
            .map_err(|fault| RunError::BadPrefix { board: instance.source.clone(), fault })?;
        Ok(Prefix { played })
    }

    pub fn is_empty(&self) -> bool {
        self.played.moves().is_empty()
    }

    /// The rest of `answer`, if it passes through the position after the prefix.
    pub fn rest_of(&self, answer: &Answer) -> Option<Transcript> {
        let (start, rest) = answer.moves().split_at_checked(self.played.moves().len())?;
        let reached = Replay::of(self.played.start(), self.played.rules(), start).ok()?;
        let rest = (reached.board() == self.played.board()).then_some(rest)?;
        Transcript::of_moves(self.played.board(), self.played.rules(), rest).ok()
    }

    pub fn followed_by(&self, rest: &Transcript) -> Option<Transcript> {
        if self.is_empty() {
            return Some(rest.clone());
        }
        let moves: Vec<Move> = [self.played.moves(), rest.answer.moves()].concat();
        Transcript::of_moves(self.played.start(), self.played.rules(), &moves).ok()
    }
}
