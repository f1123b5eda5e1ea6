//! A board's line in the results of `solve`, `check`, `status`, `merge` and `report`. Tables and JSON both come from it.
use super::found_by::FoundBy;
use super::inputs::Instance;
use crate::formats::best_scores::BestScores;
use crate::game::{Answer, Clearance, Merit, Objective, Replay, Rules, Score};
use serde::Serialize;

/// `Details` is what only one command knows.
#[derive(Debug, Default, Serialize)]
pub struct Row<Details> {
    pub board: String,
    pub rules: Option<String>,
    #[serde(skip)]
    pub game: Option<Rules>,
    /// An unfinished game is scored as it stands.
    pub score: Option<Score>,
    pub finished: bool,
    pub moves: Option<usize>,
    pub tiles_left: Option<usize>,
    pub clearance: Option<Clearance>,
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
        Row { board: instance.name.clone(), rules, game: Some(instance.rules.clone()), ..Row::default() }
    }

    pub fn for_answer(instance: &Instance, answer: &Answer, is_optimal: bool) -> Self {
        Row {
            score: Some(answer.score()),
            finished: true,
            moves: Some(answer.moves().len()),
            tiles_left: Some(answer.tiles_left()),
            clearance: Some(Clearance::of(&instance.board, &instance.rules, answer.tiles_left(), is_optimal)),
            ..Row::for_board(instance)
        }
    }

    pub fn for_game(instance: &Instance, game: &Replay, is_optimal: bool) -> Self {
        if let Ok(answer) = game.clone().finish() {
            return Row::for_answer(instance, &answer, is_optimal);
        }
        let (moves, tiles_left) = (Some(game.moves().len()), Some(game.board().tiles()));
        Row { score: Some(game.score()), moves, tiles_left, ..Row::for_board(instance) }
    }

    pub fn compared_with(self, best_scores: &BestScores) -> Self {
        let best = best_scores.best(&self.board, self.objective());
        let score = self.winning_score();
        let gap = score.zip(best).map(|(score, best)| i128::from(score) - i128::from(best));
        // Without rules, nothing shows that the game is one that is scored.
        let points = best.filter(|_| self.rules.is_some()).and_then(|best| self.objective().points(score, best));
        Row { best, gap, points, ..self }
    }
}

impl<Details> Row<Details> {
    pub fn objective(&self) -> Objective {
        self.game.as_ref().map(Rules::objective).unwrap_or_default()
    }

    pub fn merit(&self) -> Option<Merit> {
        Some(self.game.as_ref()?.merit(self.score?, self.tiles_left?))
    }

    /// The score to compare with the best known one, which is that of a game that was won.
    pub fn winning_score(&self) -> Option<Score> {
        self.merit().filter(|merit| self.finished && merit.tiles_left == 0).map(|merit| merit.score)
    }

    /// It is empty in a game that is not won by clearing.
    pub fn clearance_in_words(&self) -> String {
        let matters = self.game.as_ref().is_some_and(Rules::is_won_by_clearing);
        self.clearance.filter(|_| matters).map_or(String::new(), |clearance| clearance.to_string())
    }
}

/// The sums over the boards of one rule set. The scores of different games are never added.
#[derive(Serialize)]
pub struct Total<'r> {
    #[serde(skip)]
    pub game: &'r Rules,
    #[serde(skip)]
    pub boards: usize,
    pub rules: &'r str,
    pub total: i128,
    pub points: Option<u32>,
}

/// One for each game that has a score or points, in the order of the rows.
pub fn totals<'r, Details: 'r>(rows: impl IntoIterator<Item = &'r Row<Details>>) -> Vec<Total<'r>> {
    let mut totals: Vec<Total> = Vec::new();
    for row in rows.into_iter().filter(|row| row.score.is_some() || row.points.is_some()) {
        let (Some(game), Some(rules)) = (&row.game, &row.rules) else { continue };
        let score = i128::from(row.score.unwrap_or(0));
        if let Some(sum) = totals.iter_mut().find(|sum| sum.game == game) {
            sum.boards += 1;
            sum.total += score;
            sum.points = sum.points.into_iter().chain(row.points).reduce(|sum, points| sum + points);
        } else {
            totals.push(Total { game, boards: 1, rules, total: score, points: row.points });
        }
    }
    totals
}
