//! The sums under a table of boards. The scores of different games are never added.
use super::row::Row;
use crate::game::Rules;
use serde::Serialize;

/// The sums over the boards of one rule set.
#[derive(Serialize)]
pub struct Total<'r> {
    /// The first cell of its line in a table.
    #[serde(skip)]
    pub label: String,
    #[serde(skip)]
    game: &'r Rules,
    rules: &'r str,
    total: i128,
    pub points: Option<u32>,
}

impl Total<'_> {
    pub fn in_words(&self) -> String {
        self.game.objective().words(self.total)
    }
}

/// One for each game that has a score or points, in the order of the rows.
pub fn totals<Details>(rows: &[Row<Details>]) -> Vec<Total<'_>> {
    let mut totals: Vec<Total> = Vec::new();
    for row in rows.iter().filter(|row| row.score.is_some() || row.points.is_some()) {
        let (Some(game), Some(rules)) = (&row.game, &row.rules) else { continue };
        let index = totals.iter().position(|sum| sum.game == game).unwrap_or_else(|| {
            totals.push(Total { label: format!("total {rules}"), game, rules, total: 0, points: None });
            totals.len() - 1
        });
        let sum = &mut totals[index];
        sum.total += i128::from(row.score.unwrap_or(0));
        sum.points = sum.points.into_iter().chain(row.points).reduce(|sum, points| sum + points);
    }
    if let [only] = &mut totals[..] {
        only.label = "total".into();
    }
    totals
}

/// `results` with the `boards` and their `totals`. `total` and `points` are those of the only game, or else null.
pub fn with_totals<Details: Serialize>(mut results: serde_json::Value, rows: &[Row<Details>]) -> serde_json::Value {
    let totals = totals(rows);
    let (total, points) = match &totals[..] {
        [] => (Some(0), None),
        [only] => (Some(only.total), only.points),
        _ => (None, None),
    };
    results["boards"] = serde_json::json!(rows);
    results["total"] = serde_json::json!(total);
    results["points"] = serde_json::json!(points);
    results["totals"] = serde_json::json!(totals);
    results
}
