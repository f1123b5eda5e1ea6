//! A bench's findings against a table of best scores.
use super::columns::{Column, column};
use crate::formats::best_scores::BestScores;
use crate::game::{Merit, Objective, Score};
use crate::lab::bench::{Findings, Row};
use crate::statistics::mean;
use crate::view::table::Field;
use serde::Serialize;

/// One row of the findings against one column of the table, on the boards that both have.
#[derive(Serialize)]
pub struct GapToBest<'a> {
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

impl GapToBest<'_> {
    pub fn total_gap(&self) -> f64 {
        self.total - self.published_total
    }
}

/// Row by row. Every row has the same sources.
pub fn of<'a>(findings: &'a Findings, published: &'a BestScores) -> Vec<GapToBest<'a>> {
    let subjects = &findings.subjects;
    let mut gaps = Vec::new();
    for Row { configuration, budget, scores, by_board, .. } in &findings.rows {
        for (column, source) in published.sources.iter().enumerate() {
            let theirs = |board: usize| {
                let number = published.row(&subjects[board].name).get(column).copied().flatten()?;
                Some((board, subjects[board].rules.objective().score_meant_by(number)))
            };
            let listed: Vec<_> = (0..scores.len()).filter_map(theirs).collect();
            let total: f64 = listed.iter().map(|&(board, _)| scores[board]).sum();
            let published_total: f64 = listed.iter().map(|&(_, best)| best as f64).sum();
            let merits = |board: usize| by_board[board].iter().map(move |run| run.merit(&subjects[board].rules));
            let hits = |&(board, best): &(usize, Score)| merits(board).map(move |merit| merit >= Merit::of_score(best));
            let is_matched = |&&(board, best): &&(usize, Score)| {
                scores[board] >= best as f64 && merits(board).all(|merit| merit.tiles_left == 0)
            };
            gaps.push(GapToBest {
                configuration,
                budget: budget.to_string(),
                source,
                boards: listed.len(),
                total,
                published_total,
                matched_or_beaten: listed.iter().filter(is_matched).count(),
                runs_reaching: mean(&Vec::from_iter(listed.iter().flat_map(hits).map(f64::from))),
                mean_gap: (published_total - total) / listed.len() as f64,
            });
        }
    }
    gaps.retain(|gap| gap.boards > 0);
    gaps
}

pub fn columns(gaps: &[GapToBest], objective: Objective) -> Vec<Column> {
    vec![
        column("configuration", gaps, |gap| Field::text(gap.configuration)),
        column("budget", gaps, |gap| Field::text(&gap.budget)),
        column("against", gaps, |gap| Field::text(gap.source)),
        column("boards", gaps, |gap| Field::number(gap.boards)),
        column("total", gaps, |gap| Field::number(objective.mean_words(gap.total, 0))),
        column("published", gaps, |gap| Field::number(objective.mean_words(gap.published_total, 0))),
        column("gap", gaps, |gap| Field::number(format!("{:+.0}", gap.total_gap()))),
        column("matched or beaten", gaps, |gap| Field::number(gap.matched_or_beaten)),
        column("runs reaching", gaps, |gap| Field::number(format!("{:.0}%", 100.0 * gap.runs_reaching))),
        column("mean gap", gaps, |gap| Field::number(format!("{:.1}", gap.mean_gap))),
    ]
}
