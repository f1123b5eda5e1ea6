//! What a run did for one board. The closing table and the JSON both come from this.
use super::job::Job;
use crate::formats::rules_file::describe;
use crate::game::{Answer, Move, Score};
use serde::Serialize;

#[derive(Debug, Default, Serialize)]
pub struct BoardSummary {
    pub board: String,
    pub rules: Option<String>,
    pub answer: Option<String>,
    /// The score, moves and tiles left of the answer on disk.
    pub score: Option<Score>,
    pub moves: Option<usize>,
    pub tiles_left: Option<usize>,
    /// The score on disk before the run.
    pub previous_score: Option<Score>,
    /// The best score that this run's search held.
    pub search_score: Option<Score>,
    pub optimal: bool,
    pub seconds: f64,
    pub playouts: u64,
    pub error: Option<String>,
    /// A better answer that could not be written.
    pub unsaved_moves: Option<Vec<Move>>,
}

impl BoardSummary {
    pub fn without_answer(board: &str, error: Option<String>) -> BoardSummary {
        BoardSummary { board: board.to_owned(), error, ..BoardSummary::default() }
    }

    pub(super) fn of(job: &Job) -> BoardSummary {
        let on_disk = job.on_disk.as_ref();
        let score = on_disk.map(Answer::score);
        BoardSummary {
            board: job.puzzle.name.clone(),
            rules: Some(describe(&job.puzzle.rules)),
            answer: on_disk.map(|_| job.puzzle.answer.to_string_lossy().into_owned()),
            score,
            moves: on_disk.map(|answer| answer.moves().len()),
            tiles_left: on_disk.map(Answer::tiles_left),
            previous_score: job.previous,
            search_score: job.score(),
            optimal: job.optimal && job.score() == score,
            seconds: job.service.this_run.as_secs_f64(),
            playouts: job.playouts,
            error: job.failure.clone().or(job.save_error.clone()),
            unsaved_moves: job.best.as_ref().filter(|_| job.score() > score).map(|best| best.moves().to_vec()),
        }
    }
}
