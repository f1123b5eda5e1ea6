//! Judging the answers on disk, without changing anything.
use super::checkpoint::Checkpoint;
use super::files::shown;
use super::inputs::Puzzle;
use crate::formats::answer;
use crate::formats::rules_file::describe;
use crate::game::Replay;

/// The legal game, finished or not, that the puzzle's answer file holds.
pub fn replay_answer(puzzle: &Puzzle) -> Result<Replay<'_>, String> {
    let moves = answer::read(&puzzle.answer).map_err(|error| error.to_string())?;
    Replay::of(&puzzle.board, &puzzle.rules, &moves).map_err(|fault| format!("{}: {fault}", shown(&puzzle.answer)))
}

/// A warning, if the checkpoint shows that the answer was made under other rules than it is judged by.
pub fn other_rules(puzzle: &Puzzle) -> Option<String> {
    let checkpoint = Checkpoint::beside(&puzzle.answer).filter(|checkpoint| checkpoint.is_for(&puzzle.board))?;
    let (made, judged) = (describe(&checkpoint.rules), describe(&puzzle.rules));
    (checkpoint.rules != puzzle.rules)
        .then(|| format!("made under the rules `{made}`, not `{judged}`; pass --rules {made}"))
}
