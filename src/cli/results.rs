//! The rows of `solve`, `check`, `status` and `merge` with their totals, as a table or as JSON.
use super::console::{self, Ending};
use crate::game::Rules;
use crate::run::row::Row;
use crate::view::table::{Field, Table};
use serde::Serialize;
use serde_json::{Value, json};

/// A heading, and a row's cell under it.
pub type Column<Details> = (&'static str, fn(&Row<Details>) -> Field);

/// The sums over the boards of one rule set. The scores of different games are never added.
#[derive(Serialize)]
struct Total<'r> {
    #[serde(skip)]
    game: &'r Rules,
    rules: &'r str,
    total: i128,
    points: Option<u32>,
}

/// One for each game that has a score or points, in the order of the rows.
fn totals<Details>(rows: &[Row<Details>]) -> Vec<Total<'_>> {
    let mut totals: Vec<Total> = Vec::new();
    for row in rows.iter().filter(|row| row.score.is_some() || row.points.is_some()) {
        let (Some(game), Some(rules)) = (&row.game, &row.rules) else { continue };
        let score = i128::from(row.score.unwrap_or(0));
        if let Some(sum) = totals.iter_mut().find(|sum| sum.game == game) {
            sum.total += score;
            sum.points = sum.points.into_iter().chain(row.points).reduce(|sum, points| sum + points);
        } else {
            totals.push(Total { game, rules, total: score, points: row.points });
        }
    }
    totals
}

/// The `columns` follow each board's name and score. One that is headed `points` gets their totals.
pub fn table<Details>(rows: &[Row<Details>], columns: &[Column<Details>]) -> String {
    let headings = || columns.iter().map(|&(heading, _)| heading);
    let mut table = Table::new(["board", "score"].into_iter().chain(headings()));
    for row in rows {
        let score = Field::maybe(row.score.map(|score| row.objective().words(score)));
        table.push([Field::text(&row.board), score].into_iter().chain(columns.iter().map(|(_, cell)| cell(row))));
    }
    let totals = totals(rows);
    for Total { game, rules, total, points } in &totals {
        let label = if totals.len() == 1 { "total".into() } else { format!("total {rules}") };
        let cells = headings().map(|heading| Field::maybe(points.filter(|_| heading == "points")));
        table.push([Field::text(label), Field::number(game.objective().words(*total))].into_iter().chain(cells));
    }
    table.without_blank_columns().text()
}

/// Prints `results` with the `boards` and their `totals`. `total` and `points` are those of the only game, or else null.
pub fn print_json<Details: Serialize>(mut results: Value, rows: &[Row<Details>]) -> Ending {
    let totals = totals(rows);
    (results["total"], results["points"]) = match &totals[..] {
        [] => (json!(0), Value::Null),
        [only] => (json!(only.total), json!(only.points)),
        _ => (Value::Null, Value::Null),
    };
    results["boards"] = json!(rows);
    results["totals"] = json!(totals);
    console::print_json(&results)
}
