//! The rows of `solve`, `check`, `status` and `merge` with their totals, as a table or as JSON.
use super::console::{self, Ending};
use crate::run::row::{Row, Total, totals};
use crate::view::table::{Field, Table};
use serde::Serialize;
use serde_json::{Value, json};

/// A heading, and a row's cell under it.
pub type Column<Details> = (&'static str, fn(&Row<Details>) -> Field);

/// The `columns` follow each board's name and score. One that is headed `points` gets their totals.
pub fn table<Details>(rows: &[Row<Details>], columns: &[Column<Details>]) -> String {
    let headings = || columns.iter().map(|&(heading, _)| heading);
    let mut table = Table::new(["board", "score"].into_iter().chain(headings()));
    for row in rows {
        let score = Field::maybe(row.score.map(|score| row.objective().words(score)));
        table.push([Field::text(&row.board), score].into_iter().chain(columns.iter().map(|(_, cell)| cell(row))));
    }
    let totals = totals(rows);
    for Total { game, rules, total, points, .. } in &totals {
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

pub fn print<Details: Serialize>(rows: &[Row<Details>], columns: &[Column<Details>], as_json: bool) -> Ending {
    if as_json { print_json(json!({}), rows) } else { console::print(table(rows, columns)) }
}
