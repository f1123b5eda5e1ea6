//! One HTML page that works offline: a table of boards, and a player and a curve for each game.
//!
//! The script and the style are built from `web/src`, whose player the solver's page shares.
mod curve;
mod entry;
mod summary;

use super::palette::Palette;
use crate::game::{Move, Objective, Removal};
pub use entry::{Entry, Played, Runs, Search};
use serde_json::{Value, json};

/// The `Game` of `web/src/player/game.ts`.
fn player_data(Played { board, rules, end, .. }: &Played) -> Value {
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
    let game = entry.game.as_ref().ok()?;
    let name = html_escape::encode_safe(entry.name);
    let best_known = game.best_known.filter(|_| game.winning_score().is_some());
    let curve = entry.search.as_ref().and_then(|search| curve::figure(search, best_known, game.rules.objective()));
    Some(format!(
        "<details id='game-{index}' data-game='{}'><summary><bdi>{name}</bdi> {}</summary><div class='panels'>{}</div></details>\n",
        html_escape::encode_single_quoted_attribute(&player_data(game).to_string()),
        game.result(),
        curve.unwrap_or_default(),
    ))
}

fn runs_section(Runs { table, sentences }: Runs) -> String {
    let paragraph = |sentence: &String| format!("<p>{}</p>\n", html_escape::encode_safe(sentence));
    let paragraphs: String = sentences.iter().map(paragraph).collect();
    format!("<h2>Runs</h2>\n<div class='summary'>{}</div>\n{paragraphs}", table.html(None, |_| None))
}

pub fn html(entries: &[Entry], runs: Option<Runs>) -> String {
    let link = |index: usize| entries.get(index).filter(|entry| entry.game.is_ok()).map(|_| format!("#game-{index}"));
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
