//! Checkpoints of version 1, in which no game cleared first.
use super::checkpoint::Checkpoint;
use crate::formats::{Format, ReadOptions, read_boards};
use crate::game::{Objective, Rules};
use crate::run::verify::read_answer;
use crate::search::Confirmations;
use serde::de::DeserializeOwned;
use std::path::Path;

/// Tatham's game takes its goal. If the rules that are `wanted` differ from the stored ones in nothing else, they decide.
pub(super) fn upgrade<Games: DeserializeOwned>(
    checkpoint: &mut Checkpoint<Games>,
    answer: &Path,
    wanted: Option<&Rules>,
) {
    if !checkpoint.is_of_version_1() {
        return;
    }
    if checkpoint.rules.objective() == Objective::Score {
        let alike = wanted.filter(|&wanted| wanted.clone().with_clear_first(false) == checkpoint.rules);
        let is_tathams = is_tathams(checkpoint, answer);
        checkpoint.rules.clear_first = alike.map_or(is_tathams, |alike| alike.clear_first);
        checkpoint.extra.has_declined_goal = is_tathams && !checkpoint.rules.clear_first;
    }
    let mut best = None;
    if checkpoint.rules.clears_first() {
        best = read_answer(answer, &checkpoint.board, &checkpoint.rules).ok().map(|answer| answer.merit());
        // Nothing says what the earlier gains left, so they keep their order and lead up to the answer.
        let tiles_left = best.map_or(checkpoint.board.tiles(), |best| best.tiles_left);
        checkpoint
            .extra
            .runs
            .0
            .iter_mut()
            .flat_map(|run| &mut run.gains)
            .for_each(|gain| gain.merit.tiles_left = tiles_left);
        checkpoint.extra.has_answer_for_score = tiles_left > 0;
    }
    // Version 1 let the races of any algorithm confirm a score.
    if checkpoint.extra.found_by.as_ref().is_some_and(|credit| !credit.search.may_be_default()) {
        checkpoint.confirmations = Confirmations::default();
    }
    checkpoint.upgrade(best);
}

/// The rules were chosen by his name, or came with one of his files.
fn is_tathams<Games: DeserializeOwned>(checkpoint: &Checkpoint<Games>, answer: &Path) -> bool {
    if let Some(name) = &checkpoint.extra.preset {
        return name == "tatham";
    }
    let file = checkpoint.board_path(answer).filter(|_| checkpoint.rules.deduction.is_zero());
    file.and_then(|file| read_boards(&file, &ReadOptions::default()).ok())
        .is_some_and(|file| file.format == Format::Tatham)
}
