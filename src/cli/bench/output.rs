//! A bench's findings as tables, CSV and JSON.
use super::standings::{self, Standing};
use crate::game::Objective;
use crate::lab::bench::{Findings, Row};
use crate::view::table::{Field, Table, short_rate};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Text,
    Markdown,
    Latex,
}

pub struct Results<'a> {
    pub findings: &'a Findings,
    pub objective: Objective,
    pub standings: &'a [Standing<'a>],
    /// Whether the table with a row for each board is wanted.
    pub per_board: bool,
}

const HEADINGS: [&str; 12] = [
    "configuration",
    "budget",
    "boards",
    "runs",
    "mean",
    "total",
    "cleared",
    "playouts/s",
    "difference",
    "95% low",
    "95% high",
    "verdict",
];

fn fields(row: &Row, objective: Objective, rate: fn(f64) -> String) -> [Field; 12] {
    let (decimals, measure) = if row.differs_in_tiles { (2, ", in tiles cleared") } else { (1, "") };
    let signed = |value: Option<f64>| Field::maybe(value.map(|value| format!("{value:+.decimals$}")));
    [
        Field::text(&row.configuration),
        Field::text(row.budget.to_string()),
        Field::number(row.boards),
        Field::number(row.runs),
        Field::number(objective.mean_words(row.mean, 1)),
        Field::number(objective.mean_words(row.total, 0)),
        Field::number(row.cleared),
        Field::maybe(row.playouts_a_second.map(rate)),
        signed(row.difference.map(|difference| difference.mean)),
        signed(row.difference.and_then(|difference| difference.low)),
        signed(row.difference.and_then(|difference| difference.high)),
        Field::text(
            row.difference.map_or(String::new(), |difference| format!("{}{measure}", difference.verdict.words())),
        ),
    ]
}

impl Results<'_> {
    pub fn tables(&self, style: Style) -> String {
        let Results { findings, standings, objective, .. } = *self;
        let mut main = Table::new(HEADINGS);
        findings.rows.iter().for_each(|row| main.push(fields(row, objective, short_rate)));
        let render = |table: Table| match style {
            Style::Text => table.text(),
            Style::Markdown => table.markdown(),
            Style::Latex => table.latex(),
        };
        let remark = |text: &str| format!("{}{text}\n", if style == Style::Latex { "% " } else { "" });
        let has_rows = !findings.rows.is_empty();
        let in_words = |total| Field::number(objective.mean_words(total, 0));
        let parts = [
            has_rows.then(|| render(main.without_blank_columns())),
            (has_rows && self.per_board).then(|| render(self.by_board(objective).without_blank_columns())),
            (!standings.is_empty()).then(|| render(standings::table(standings, in_words))),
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

    /// A row for each board, and three columns for each configuration and budget.
    fn by_board(&self, objective: Objective) -> Table {
        let rows = &self.findings.rows;
        let headings = |row: &Row| {
            let has_one_budget = rows.iter().all(|other| other.budget == row.budget);
            let budget = if has_one_budget { String::new() } else { format!("{} ", row.budget) };
            let name = if rows.len() == 1 { String::new() } else { format!("{} {budget}", row.configuration) };
            ["mean", "deviation", "best"].map(|figure| format!("{name}{figure}"))
        };
        let figures = |mean: f64, deviation: Option<f64>, best: i128| {
            let deviation = deviation.map(|deviation| format!("{deviation:.1}"));
            [
                Field::number(objective.mean_words(mean, 1)),
                Field::maybe(deviation),
                Field::number(objective.words(best)),
            ]
        };
        let mut table = Table::new(["board".to_owned()].into_iter().chain(rows.iter().flat_map(headings)));
        for (board, subject) in self.findings.subjects.iter().enumerate() {
            let of_board = |row: &Row| figures(row.scores[board], row.deviations[board], row.bests[board].into());
            table.push([Field::text(&subject.name)].into_iter().chain(rows.iter().flat_map(of_board)));
        }
        let totals = |row: &Row| {
            let variance: Option<f64> = row.deviations.iter().map(|deviation| deviation.map(|d| d * d)).sum();
            figures(row.total, variance.map(f64::sqrt), row.bests.iter().copied().map(i128::from).sum())
        };
        table.push([Field::text("total")].into_iter().chain(rows.iter().flat_map(totals)));
        table
    }

    /// One table: that of the boards, or else the summary with further columns for each column of best scores.
    pub fn csv(&self) -> String {
        if self.per_board {
            return self.by_board(Objective::Score).csv();
        }
        let of_row = |row: usize| self.standings.iter().filter(move |standing| standing.row == row);
        let further = ["gap to", "runs reaching", "mean gap to"]
            .into_iter()
            .flat_map(|figure| of_row(0).map(move |standing| format!("{figure} {}", standing.source)));
        let mut table = Table::new(HEADINGS.map(String::from).into_iter().chain(further));
        for (index, row) in self.findings.rows.iter().enumerate() {
            let gaps = of_row(index).map(|standing| format!("{:.0}", standing.gap()));
            let shares = of_row(index).map(|standing| format!("{:.3}", standing.runs_reaching));
            let mean_gaps = of_row(index).map(|standing| format!("{:.1}", standing.mean_gap));
            let own = fields(row, Objective::Score, |rate| format!("{rate:.0}"));
            table.push(own.into_iter().chain(gaps.chain(shares).chain(mean_gaps).map(Field::number)));
        }
        table.csv()
    }

    pub fn json(&self) -> String {
        let mut value = serde_json::json!(self.findings);
        value["boards"] = self.findings.subjects.iter().map(|subject| subject.name.as_str()).collect();
        value["published"] = serde_json::json!(self.standings);
        format!("{value:#}\n")
    }
}
