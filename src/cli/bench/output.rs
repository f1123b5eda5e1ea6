//! A bench's findings as tables, CSV and JSON.
use super::columns::{Column, column, table};
use super::gaps::{self, GapToBest};
use crate::game::Objective;
use crate::lab::bench::{Findings, Row};
use crate::view::table::{Field, Table, short_rate};

pub struct Results<'a> {
    pub findings: &'a Findings,
    pub objective: Objective,
    pub gaps: &'a [GapToBest<'a>],
    /// Whether the table with a row for each board is wanted.
    pub per_board: bool,
}

fn summary(rows: &[Row], objective: Objective, rate: fn(f64) -> String) -> Vec<Column> {
    let signed = |row: &Row, value: Option<f64>| {
        let decimals = if row.differs_in_tiles { 2 } else { 1 };
        Field::maybe(value.map(|value| format!("{value:+.decimals$}")))
    };
    let verdict = |row: &Row| {
        let measure = if row.differs_in_tiles { ", in tiles cleared" } else { "" };
        row.difference.map_or(Field::Blank, |difference| Field::text(difference.verdict.words().to_owned() + measure))
    };
    vec![
        column("configuration", rows, |row| Field::text(&row.configuration)),
        column("budget", rows, |row| Field::text(row.budget.to_string())),
        column("boards", rows, |row| Field::number(row.boards)),
        column("runs", rows, |row| Field::number(row.runs)),
        column("mean", rows, |row| Field::number(objective.mean_words(row.mean, 1))),
        column("total", rows, |row| Field::number(objective.mean_words(row.total, 0))),
        column("cleared", rows, |row| Field::number(row.cleared)),
        column("playouts/s", rows, |row| Field::maybe(row.playouts_a_second.map(rate))),
        column("difference", rows, |row| signed(row, row.difference.map(|difference| difference.mean))),
        column("95% low", rows, |row| signed(row, row.difference.and_then(|difference| difference.low))),
        column("95% high", rows, |row| signed(row, row.difference.and_then(|difference| difference.high))),
        column("verdict", rows, verdict),
    ]
}

impl Results<'_> {
    /// `comment` starts each line that is no part of a table.
    pub fn tables(&self, render: fn(&Table) -> String, comment: &str) -> String {
        let Results { findings, gaps, objective, per_board } = *self;
        let remark = |text: &str| format!("{comment}{text}\n");
        let has_rows = !findings.rows.is_empty();
        let parts = [
            has_rows.then(|| render(&table(&summary(&findings.rows, objective, short_rate)).without_blank_columns())),
            (has_rows && per_board).then(|| render(&self.by_board(objective).without_blank_columns())),
            (!gaps.is_empty()).then(|| render(&table(&gaps::columns(gaps, objective)))),
            (has_rows && !findings.failures.is_empty())
                .then(|| remark("Boards on which a run failed are left out of every row.")),
            findings.stopped_early.then(|| remark("Stopped early: every comparison was clear.")),
            findings
                .interrupted
                .then(|| remark("Interrupted: only finished boards are counted. The same command resumes.")),
            findings.signature.map(|signature| remark(&format!("Signature: {signature}"))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    /// A row for each board and one of totals, with three columns for each configuration and budget.
    fn by_board(&self, objective: Objective) -> Table {
        let Findings { rows, subjects, .. } = self.findings;
        let names = subjects.iter().map(|subject| subject.name.as_str());
        let mut columns = vec![column("board", names.chain(["total"]), Field::text)];
        for row in rows {
            let name = if rows.len() == 1 { String::new() } else { self.findings.label(row, " ") + " " };
            let variance: Option<f64> = row.deviations.iter().map(|deviation| deviation.map(|d| d * d)).sum();
            let means = row.scores.iter().copied().chain([row.total]);
            let deviations = row.deviations.iter().copied().chain([variance.map(f64::sqrt)]);
            let bests = row.bests.iter().copied().map(i128::from);
            let bests = bests.clone().chain([bests.sum()]);
            columns.extend([
                column(format!("{name}mean"), means, |mean| Field::number(objective.mean_words(mean, 1))),
                column(format!("{name}deviation"), deviations, |d| Field::maybe(d.map(|d| format!("{d:.1}")))),
                column(format!("{name}best"), bests, |best| Field::number(objective.words(best))),
            ]);
        }
        table(&columns)
    }

    /// One table: that of the boards, or else the summary with further columns for each column of best scores.
    pub fn csv(&self) -> String {
        let Results { findings, gaps, per_board, .. } = *self;
        if per_board {
            return self.by_board(Objective::Score).csv();
        }
        let mut columns = summary(&findings.rows, Objective::Score, |rate| format!("{rate:.0}"));
        let sources = gaps.len() / findings.rows.len().max(1);
        let mut add = |figure: &str, number: fn(&GapToBest) -> String| {
            for (index, GapToBest { source, .. }) in gaps[..sources].iter().enumerate() {
                let numbers = gaps[index..].iter().step_by(sources).map(number);
                columns.push(column(format!("{figure} {source}"), numbers, Field::number));
            }
        };
        add("gap to", |gap| format!("{:.0}", gap.total_gap()));
        add("runs reaching", |gap| format!("{:.3}", gap.runs_reaching));
        add("mean gap to", |gap| format!("{:.1}", gap.mean_gap));
        table(&columns).csv()
    }

    pub fn json(&self) -> String {
        let mut value = serde_json::json!(self.findings);
        value["boards"] = self.findings.subjects.iter().map(|subject| subject.name.as_str()).collect();
        value["published"] = serde_json::json!(self.gaps);
        format!("{value:#}\n")
    }
}
