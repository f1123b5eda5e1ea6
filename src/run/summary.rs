//! What a run did for one board.
use super::board_run::BoardRun;
use super::row::Row;
use crate::game::{Answer, Merit, Move, Score};
use serde::Serialize;

/// The row's answer is the one on disk, or else the one that is printed.
pub type BoardSummary = Row<RunDetails>;

#[derive(Debug, Default, Serialize)]
pub struct RunDetails {
    /// The file that holds the answer.
    pub answer: Option<String>,
    pub move_list: Option<Vec<Move>>,
    /// The moves in the notation that was asked for.
    pub move_text: Option<String>,
    /// The score on disk before the run.
    pub previous_score: Option<Score>,
    /// The score of the best answer that this run's search held.
    pub search_score: Option<Score>,
    /// Of the same two answers.
    #[serde(skip)]
    pub previous: Option<Merit>,
    #[serde(skip)]
    pub found: Option<Merit>,
    /// No game on the board beats the answer on disk.
    pub optimal: bool,
    /// No game that starts with the prefix beats `search_score`.
    pub best_after_prefix: bool,
    pub seconds: f64,
    pub playouts: u64,
    /// A better answer that could not be written.
    pub unsaved_moves: Option<Vec<Move>>,
}

impl BoardSummary {
    pub(super) fn of(run: &BoardRun) -> BoardSummary {
        let result = run.result();
        let optimal = run.solver.is_proved() && run.prefix.is_empty() && run.merit() == result.map(Answer::merit);
        let row = result
            .map_or_else(|| Row::for_board(run.instance), |answer| Row::for_answer(run.instance, answer, optimal));
        let details = RunDetails {
            answer: run.on_disk.as_ref().map(|_| run.instance.answer.to_string_lossy().into_owned()),
            move_list: result.map(|answer| answer.moves().to_vec()),
            move_text: None,
            previous_score: run.previous.map(|merit| merit.score),
            search_score: run.merit().map(|merit| merit.score),
            previous: run.previous,
            found: run.merit(),
            optimal,
            best_after_prefix: run.solver.is_proved() && !run.prefix.is_empty(),
            seconds: run.used.this_run.as_secs_f64(),
            playouts: run.record.effort.playouts,
            unsaved_moves: run.best.as_ref().filter(|_| run.merit() > row.merit()).map(|best| best.moves().to_vec()),
        };
        let error = run.failure.as_ref().map(ToString::to_string).or(run.save_error.as_ref().map(ToString::to_string));
        Row { found_by: run.finder_of_result(), error, details, ..row }
    }
}
