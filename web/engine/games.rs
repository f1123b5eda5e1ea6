//! The checked replay, through which every game passes before it is shown or written.
use crate::{Refusal, Reply, rules, tiles};
use samegame::{Move, Named, Notation, Objective, Position, Rules};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[derive(serde::Deserialize)]
struct Spelled {
    rows: Vec<String>,
    rules: String,
    moves: Vec<Move>,
}

/// The start of a game, its rules, and its moves, which have not been checked.
pub fn parse(line: &str) -> Result<(Position, Rules, Vec<Move>), Refusal> {
    let line: Spelled = serde_json::from_str(line)?;
    let (board, rules) = (tiles::parse(&line.rows)?, rules::parse(&line.rules)?);
    let start = Position::new(&board, &rules).map_err(|error| Refusal::on_board(error, board.rows()))?;
    Ok((start, rules, line.moves))
}

/// What the player needs to know of a game, beside its board.
#[wasm_bindgen]
pub fn replay(line: &str) -> Reply {
    let (mut position, rules, moves) = parse(line)?;
    let mut steps = Vec::new();
    for played in moves {
        let group = position.play(played)?;
        let symbol = tiles::letter(group.colour());
        steps.push(json!({ "move": played, "cells": group.tiles(), "symbol": symbol, "points": group.points() }));
    }
    let objective = match rules.objective() {
        Objective::FewestTiles => "tiles",
        Objective::FewestMoves => "moves",
        _ => "score",
    };
    let game = json!({
        "closeColumns": json!(rules)["close_columns"],
        "objective": objective,
        "clearsFirst": rules.clears_first(),
        "steps": steps,
        "ending": position.is_over().then(|| position.score() - position.points()),
    });
    Ok(game.to_string())
}

/// Whether a game that ends with `score` and `tiles_left` meets the goal better than a rival.
#[wasm_bindgen(js_name = isBetter)]
pub fn is_better(
    rules: &str,
    score: i64,
    tiles_left: usize,
    rival_score: i64,
    rival_left: usize,
) -> Result<bool, Refusal> {
    let rules = rules::parse(rules)?;
    Ok(rules.merit(score, tiles_left) > rules.merit(rival_score, rival_left))
}

#[wasm_bindgen(js_name = writeMoves)]
pub fn write_moves(line: &str, notation: &str) -> Reply {
    let (start, rules, moves) = parse(line)?;
    Ok(Notation::from_name(notation).map_err(Refusal::new)?.write_moves(&moves, start.board(), &rules)?)
}
