//! A board's line in the results of `solve`, `check`, `status` and `merge`. Tables and JSON both come from it.
use super::found_by::FoundBy;
use super::inputs::Instance;
use crate::formats::best_scores::BestScores;
use crate::game::{Answer, Objective, Replay, Score};
use serde::Serialize;

/// `Details` is what only one command knows.
#[derive(Debug, Default, Serialize)]
pub struct Row<Details> {
    pub board: String,
    pub rules: Option<String>,
    #[serde(skip)]
    pub objective: Objective,
    /// An unfinished game is scored as it stands.
    pub score: Option<Score>,
    pub finished: bool,
    pub moves: Option<usize>,
    pub tiles_left: Option<usize>,
    pub found_by: Option<FoundBy>,
    /// The best known score, the gap to it, and the contest's points.
    pub best: Option<Score>,
    pub gap: Option<i128>,
    pub points: Option<u32>,
    pub error: Option<String>,
    #[serde(flatten)]
    pub details: Details,
}

impl<Details: Default> Row<Details> {
    /// A board of which only the name is known.
    pub fn without_answer(board: &str, error: Option<String>) -> Self {
        Row { board: board.to_owned(), error, ..Row::default() }
    }

    pub fn for_board(instance: &Instance) -> Self {
        let rules = Some(instance.rules_name());
        Row { board: instance.name.clone(), rules, objective: instance.rules.objective(), ..Row::default() }
    }

    pub fn for_answer(instance: &Instance, answer: &Answer) -> Self {
        Row {
            score: Some(answer.score()),
            finished: true,
            moves: Some(answer.moves().len()),
            tiles_left: Some(answer.tiles_left()),
            ..Row::for_board(instance)
        }
    }

    pub fn for_game(instance: &Instance, game: &Replay) -> Self {
        Row {
            score: Some(game.score()),
            finished: game.is_over(),
            moves: Some(game.moves().len()),
            tiles_left: Some(game.board().tiles()),
            ..Row::for_board(instance)
        }
    }

    pub fn compared_with(self, best_scores: &BestScores) -> Self {
        let best = best_scores.best(&self.board, self.objective);
        let score = self.score.filter(|_| self.finished);
        let gap = score.zip(best).map(|(score, best)| i128::from(score) - i128::from(best));
        // Without rules, nothing shows that the game is one that is scored.
        let points = best.filter(|_| self.rules.is_some()).and_then(|best| self.objective.points(score, best));
        Row { best, gap, points, ..self }
    }
}

impl<Details> Row<Details> {
    pub fn score_in_words(&self) -> Option<String> {
        self.score.map(|score| self.objective.words(score))
    }
}

pub struct Total {
    pub score: i128,
    pub points: Option<u32>,
    objective: Objective,
}

impl Total {
    pub fn of<Details>(rows: &[Row<Details>]) -> Total {
        Total {
            score: rows.iter().filter_map(|row| row.score).map(i128::from).sum(),
            points: rows.iter().filter_map(|row| row.points).reduce(|sum, points| sum + points),
            objective: Objective::shared(rows.iter().filter(|row| row.score.is_some()).map(|row| row.objective)),
        }
    }

    pub fn in_words(&self) -> String {
        self.objective.words(self.score)
    }
}
