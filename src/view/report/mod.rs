//! One HTML page that works offline: a table of boards, and a player and a curve for each game.
mod curve;

use super::palette::Palette;
use super::table::{Field, Table};
use super::time::short_time;
use crate::game::{Board, Move, Objective, Removal, Replay, Rules, Score};
use serde_json::json;

pub struct Entry<'a> {
    pub name: &'a str,
    pub game: Result<Played<'a>, String>,
    pub objective: Objective,
    pub best: Option<Score>,
    pub search: Option<Search>,
}

/// The search that lies behind a game.
pub struct Search {
    pub seconds: f64,
    /// Search seconds and the best score by then.
    pub gains: Vec<(f64, Score)>,
    pub last_gain_points: Option<Score>,
    pub races: usize,
    pub verdict: &'static str,
    /// That more time brings a gain.
    pub chance: f64,
    /// The algorithm, and what was changed in it.
    pub found_by: Option<String>,
}

impl Search {
    fn fields(&self, objective: Objective) -> [Field; 6] {
        let time = |seconds: f64| Field::Quantity(short_time(seconds), seconds);
        [
            time(self.seconds),
            self.last_gain_points
                .map_or(Field::Blank, |points| Field::Quantity(objective.change(points), points as f64)),
            self.gains.last().map_or(Field::Blank, |&(seconds, _)| time(seconds)),
            Field::number(self.races),
            Field::Quantity(self.verdict.into(), self.chance),
            Field::text(self.found_by.as_deref().unwrap_or("")),
        ]
    }
}

/// A legal game, finished or not.
pub struct Played<'a> {
    pub board: &'a Board,
    pub rules: &'a Rules,
    pub rules_name: String,
    pub end: Replay<'a>,
}

impl Played<'_> {
    fn largest_groups(&self) -> String {
        let mut removals = self.end.removals().to_vec();
        removals.sort_by_key(|removal| std::cmp::Reverse(removal.cells.len()));
        let name = |removal: &Removal| format!("{}×{}", removal.cells.len(), self.board.symbol(removal.colour));
        removals.iter().take(3).map(name).collect::<Vec<_>>().join(", ")
    }

    fn player_data(&self) -> serde_json::Value {
        let palette = Palette::of(self.board);
        let paint = |(colour, _)| {
            let paint = palette.paint(colour);
            (self.board.symbol(colour).to_string(), json!([paint.css(), paint.ink().css()]))
        };
        let played = |(played, removal): (&Move, &Removal)| {
            let cells: Vec<[u8; 2]> = removal.cells.iter().map(|cell| [cell.x, cell.y]).collect();
            let symbol = self.board.symbol(removal.colour);
            json!({ "row": played.row, "column": played.column, "cells": cells, "symbol": symbol, "points": removal.points })
        };
        json!({
            "rows": self.board.spelled_rows(),
            "paints": self.board.colour_counts().into_iter().map(paint).collect::<serde_json::Map<_, _>>(),
            "closeColumns": self.rules.close_columns,
            "hasScore": self.rules.objective() == Objective::Score,
            "moves": self.end.moves().iter().zip(self.end.removals()).map(played).collect::<Vec<_>>(),
            "ending": self.rules.ending(self.end.board()),
        })
    }
}

fn summary(entries: &[Entry]) -> Table {
    let mut table = Table::new([
        "Board",
        "Score",
        "Best",
        "Gap",
        "Points",
        "Searched",
        "Last gain",
        "After",
        "Races",
        "Verdict",
        "Found by",
        "Left",
        "Largest groups",
        "Rules",
        "Note",
    ]);
    let mut total = 0i128;
    let mut total_points = None;
    for Entry { name, game, objective, best, search } in entries {
        let finished = game.as_ref().ok().filter(|game| game.end.is_over()).map(|game| game.end.score());
        let points = best.and_then(|best| objective.points(finished, best));
        total += i128::from(finished.unwrap_or(0));
        total_points = points.map(|points| points + total_points.unwrap_or(0)).or(total_points);
        let played = game.as_ref().ok();
        let gap = finished.zip(*best).map(|(score, best)| i128::from(score) - i128::from(best));
        let in_words = |score: Score| Field::Quantity(objective.words(score), score as f64);
        let scores = [
            Field::text(name),
            played.map_or(Field::Blank, |game| in_words(game.end.score())),
            best.map_or(Field::Blank, in_words),
            gap.map_or(Field::Blank, |gap| Field::Quantity(objective.change(gap), gap as f64)),
            Field::maybe(points),
        ];
        let details = [
            Field::maybe(played.map(|game| game.end.board().tiles())),
            Field::text(played.map(Played::largest_groups).unwrap_or_default()),
            Field::text(played.map_or("", |game| &game.rules_name)),
            match game {
                Err(cause) => Field::text(cause.lines().next().unwrap_or("")),
                Ok(_) => Field::text(if finished.is_none() { "unfinished" } else { "" }),
            },
        ];
        table.push(
            scores
                .into_iter()
                .chain(search.as_ref().map(|search| search.fields(*objective)).unwrap_or_default())
                .chain(details),
        );
    }
    let total = Objective::shared(entries.iter().map(|entry| entry.objective)).words(total);
    table.push([Field::text("Total"), Field::number(total), Field::Blank, Field::Blank, Field::maybe(total_points)]);
    table.without_blank_columns()
}

fn section((index, entry): (usize, &Entry)) -> Option<String> {
    let game = entry.game.as_ref().ok()?;
    let name = html_escape::encode_safe(entry.name);
    let score = entry.objective.words(game.end.score());
    let data = game.player_data().to_string();
    Some(format!(
        "<details id='game-{index}' data-game='{}'><summary><b>{name}</b> {score}</summary><div class='panels'>{}</div></details>\n",
        html_escape::encode_single_quoted_attribute(&data),
        entry.search.as_ref().and_then(|search| curve::figure(search, entry.best, entry.objective)).unwrap_or_default(),
    ))
}

pub fn html(entries: &[Entry]) -> String {
    let link = |index: usize| entries.get(index).filter(|entry| entry.game.is_ok()).map(|_| format!("#game-{index}"));
    format!(
        include_str!("page.html"),
        style = include_str!("style.css"),
        player_script = include_str!("player.js"),
        table_script = include_str!("table.js"),
        table = summary(entries).html(link),
        games = entries.iter().enumerate().filter_map(section).collect::<String>(),
    )
}
