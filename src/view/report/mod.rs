//! One HTML page that works offline: a table of boards, and a player and a curve for each game.
//!
//! The script and the style are built from `web/src`, whose player the solver's page shares.
mod curve;
mod summary;

use super::palette::Palette;
use super::table::Table;
use crate::game::{Move, Objective, Removal, Replay};
use crate::run::row::Row;
use crate::run::status::SearchSummary;
use serde_json::{Value, json};

pub type Entry<'a> = Row<ReportDetails<'a>>;

#[derive(Default)]
pub struct ReportDetails<'a> {
    /// A legal game, finished or not.
    pub replay: Option<Replay<'a>>,
    pub search: Option<SearchSummary>,
}

/// The runs that made the answers, and what they show.
pub struct Runs {
    pub table: Table,
    pub sentences: Vec<String>,
}

/// The `Game` of `web/src/player/game.ts`.
fn player_data(end: &Replay) -> Value {
    let (board, rules) = (end.start(), end.rules());
    let palette = Palette::of(board);
    let paint = |(colour, _)| (board.symbol(colour).to_string(), palette.paint(colour).css());
    let step = |(played, removal): (&Move, &Removal)| {
        let cells = Vec::from_iter(removal.cells.iter().map(|&cell| board.move_at(cell)));
        json!({ "move": played, "cells": cells, "symbol": board.symbol(removal.colour), "points": removal.points })
    };
    json!({
        "rows": board.spelled_rows(),
        "paints": Value::from_iter(board.colour_counts().into_iter().map(paint)),
        "closeColumns": rules.close_columns,
        "objective": match rules.objective() {
            Objective::Score => "score",
            Objective::FewestTiles => "tiles",
            Objective::FewestMoves => "moves",
        },
        "clearsFirst": rules.clears_first(),
        "steps": Value::from_iter(end.moves().iter().zip(end.removals()).map(step)),
        "ending": end.is_over().then(|| rules.ending(end.board())),
    })
}

fn section((index, entry): (usize, &Entry)) -> Option<String> {
    let game = entry.details.replay.as_ref()?;
    let name = html_escape::encode_safe(&entry.board);
    let best_known = entry.best.filter(|_| entry.winning_score().is_some());
    let curve =
        entry.details.search.as_ref().and_then(|search| curve::figure(&search.history, best_known, entry.objective()));
    Some(format!(
        "<details id='game-{index}' data-game='{}'><summary><bdi>{name}</bdi> {}</summary><div class='panels'>{}</div></details>\n",
        html_escape::encode_single_quoted_attribute(&player_data(game).to_string()),
        summary::result(entry),
        curve.unwrap_or_default(),
    ))
}

fn runs_section(Runs { table, sentences }: Runs) -> String {
    let paragraph = |sentence: &String| format!("<p>{}</p>\n", html_escape::encode_safe(sentence));
    let paragraphs: String = sentences.iter().map(paragraph).collect();
    format!("<h2>Runs</h2>\n<div class='summary'>{}</div>\n{paragraphs}", table.html(None, |_| None))
}

pub fn html(entries: &[Entry], runs: Option<Runs>) -> String {
    let link =
        |index: usize| entries.get(index).filter(|entry| entry.error.is_none()).map(|_| format!("#game-{index}"));
    let table = summary::table(entries);
    format!(
        include_str!("page.html"),
        style = include_str!("generated.css"),
        script = include_str!("generated.js"),
        table = table.html(Some(entries.len()), link),
        runs = runs.map(runs_section).unwrap_or_default(),
        left_out = summary::left_out(entries),
        legend = summary::legend(&table),
        games = entries.iter().enumerate().filter_map(section).collect::<String>(),
    )
}
