//! A bench's findings against a table of best scores.
use crate::formats::best_scores::BestScores;
use crate::game::{Merit, Score};
use crate::lab::bench::{Findings, Row};
use crate::view::table::{Field, Table};
use serde::Serialize;

/// One row of the findings against one column of the table, on the boards that both have.
#[derive(Serialize)]
pub struct Standing<'a> {
    #[serde(skip)]
    pub row: usize,
    configuration: &'a str,
    budget: String,
    pub source: &'a str,
    boards: usize,
    total: f64,
    published_total: f64,
    /// The boards whose mean is at least the table's score, with every run cleared where that comes first.
    matched_or_beaten: usize,
    /// The share of the single runs that are.
    pub runs_reaching: f64,
    /// By how much a run falls short of the table's score, on average.
    pub mean_gap: f64,
}

impl Standing<'_> {
    pub fn gap(&self) -> f64 {
        self.total - self.published_total
    }
}

pub fn of<'a>(findings: &'a Findings, published: &'a BestScores) -> Vec<Standing<'a>> {
    let subjects = &findings.subjects;
    let mut standings = Vec::new();
    for (row, Row { configuration, budget, scores, by_board, .. }) in findings.rows.iter().enumerate() {
        for (column, source) in published.sources.iter().enumerate() {
            let theirs = |board: usize| {
                let number = published.row(&subjects[board].name).get(column).copied().flatten()?;
                Some((board, subjects[board].rules.objective().score_meant_by(number)))
            };
            let listed: Vec<_> = (0..scores.len()).filter_map(theirs).collect();
            let total: f64 = listed.iter().map(|&(board, _)| scores[board]).sum();
            let published_total: f64 = listed.iter().map(|&(_, best)| best as f64).sum();
            let merits = |board: usize| by_board[board].iter().map(move |run| run.merit(&subjects[board].rules));
            let runs = || {
                listed.iter().flat_map(|&(board, best)| merits(board).map(move |merit| merit >= Merit::of_score(best)))
            };
            let is_matched = |&&(board, best): &&(usize, Score)| {
                scores[board] >= best as f64 && merits(board).all(|merit| merit.tiles_left == 0)
            };
            standings.push(Standing {
                row,
                configuration,
                budget: budget.to_string(),
                source,
                boards: listed.len(),
                total,
                published_total,
                matched_or_beaten: listed.iter().filter(is_matched).count(),
                runs_reaching: runs().filter(|&reaches| reaches).count() as f64 / runs().count() as f64,
                mean_gap: (published_total - total) / listed.len() as f64,
            });
        }
    }
    standings.retain(|standing| standing.boards > 0);
    standings
}

pub fn table(standings: &[Standing], in_words: impl Fn(f64) -> Field) -> Table {
    let mut table = Table::new([
        "configuration",
        "budget",
        "against",
        "boards",
        "total",
        "published",
        "gap",
        "matched or beaten",
        "runs reaching",
        "mean gap",
    ]);
    for standing in standings {
        table.push([
            Field::text(standing.configuration),
            Field::text(&standing.budget),
            Field::text(standing.source),
            Field::number(standing.boards),
            in_words(standing.total),
            in_words(standing.published_total),
            Field::number(format!("{:+.0}", standing.gap())),
            Field::number(standing.matched_or_beaten),
            Field::number(format!("{:.0}%", 100.0 * standing.runs_reaching)),
            Field::number(format!("{:.1}", standing.mean_gap)),
        ]);
    }
    table
}
