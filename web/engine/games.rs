//! The checked replay, through which every game passes before it is shown or written.
use crate::{Reply, boards::one_of, rules, tiles};
use samegame::{Board, Move, Notation, Objective, Position, Rules};
use serde_json::json;
use wasm_bindgen::prelude::*;

const NOTATIONS: [(&str, Notation); 4] = [
    ("contest", Notation::Contest),
    ("codingame", Notation::Codingame),
    ("clickomania", Notation::Clickomania),
    ("sgbust", Notation::Sgbust),
];

/// Moves on a board. They have not been checked.
#[derive(serde::Deserialize)]
struct Spelled {
    rows: Vec<String>,
    rules: String,
    moves: Vec<Move>,
}

pub fn parse(line: &str) -> Result<(Board, Rules, Vec<Move>), JsError> {
    let line: Spelled = serde_json::from_str(line)?;
    Ok((tiles::parse(&line.rows.join("\n"))?, rules::parse(&line.rules)?, line.moves))
}

/// What the player needs to know of a game, beside its board.
#[wasm_bindgen]
pub fn replay(line: &str) -> Reply {
    let (board, rules, moves) = parse(line)?;
    let mut position = Position::new(&board, &rules)?;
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
    let ending = position.is_over().then(|| position.score() - position.points());
    let closing = &json!(rules)["close_columns"];
    Ok(json!({ "closeColumns": closing, "objective": objective, "steps": steps, "ending": ending }).to_string())
}

#[wasm_bindgen(js_name = writeMoves)]
pub fn write_moves(line: &str, notation: &str) -> Result<String, JsError> {
    let (board, rules, moves) = parse(line)?;
    Ok(one_of(notation, &NOTATIONS)?.write_moves(&moves, &board, &rules)?)
}
