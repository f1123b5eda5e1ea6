//! Boards from text and from chance.
use crate::{Refusal, Reply, rules, tiles};
use samegame::{Board, Cells, ColumnOrder, Format, Named, ReadOption, Reader};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use wasm_bindgen::prelude::*;

fn names<Choice: Named>() -> Vec<&'static str> {
    Choice::ALL.iter().map(|choice| choice.name()).collect()
}

#[wasm_bindgen(js_name = settingChoices)]
pub fn setting_choices() -> String {
    json!({ "format": names::<Format>(), "cells": names::<Cells>(), "by-columns": names::<ColumnOrder>() }).to_string()
}

#[wasm_bindgen(js_name = readText)]
pub fn read_text(bytes: &[u8], chosen_rules: Option<String>, settings: &str) -> Reply {
    let mut reader = Reader::new();
    for (name, value) in serde_json::from_str::<BTreeMap<String, String>>(settings)? {
        reader = reader.with(&ReadOption::parse(&name, &value)?);
    }
    if let Some(chosen) = chosen_rules {
        reader = reader.rules(&rules::parse(&chosen)?);
    }
    let file = reader.read(bytes)?;
    let boards = Value::from_iter(file.boards().iter().map(tiles::describe));
    Ok(json!({ "boards": boards, "rules": file.rules().map(rules::spell), "notes": file.notes() }).to_string())
}

/// Refuses rows that are no board under any rules.
#[wasm_bindgen(js_name = admitBoard)]
pub fn admit_board(rows: Vec<String>) -> Result<(), Refusal> {
    tiles::parse(&rows).map(drop)
}

/// One row with each letter of `text`, or an empty cell if it has none.
#[wasm_bindgen(js_name = boardOfLetters)]
pub fn board_of_letters(text: &str) -> Reply {
    let letters = BTreeSet::from_iter(text.chars().filter(char::is_ascii_lowercase).chain(['-']));
    Ok(tiles::describe(&tiles::parse(&[String::from_iter(letters)])?).to_string())
}

#[wasm_bindgen(js_name = randomBoard)]
pub fn random_board(rows: usize, columns: usize, colours: usize, seed: u32) -> Reply {
    Ok(tiles::describe(&Board::random(rows, columns, colours, seed.into())?).to_string())
}
