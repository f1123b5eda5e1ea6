//! Boards from text and from chance.
use crate::{Reply, rules, tiles};
use samegame::{Board, ColumnOrder, Format, Heading, Reader};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// The program's flags that settle how a file is read, with their values as its messages spell them.
#[derive(serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Flags {
    format: Option<String>,
    empty: Option<String>,
    headings: Option<String>,
    cells: Option<String>,
    size: Option<String>,
    by_columns: Option<String>,
}

const FORMATS: [(&str, Format); 6] = [
    ("grid", Format::Grid),
    ("set", Format::Set),
    ("codingame", Format::Codingame),
    ("clickomania", Format::Clickomania),
    ("bgf", Format::Bgf),
    ("tatham", Format::Tatham),
];
const HEADINGS: [(&str, Heading); 5] = [
    ("size", Heading::Size),
    ("title", Heading::Title),
    ("columns", Heading::Columns),
    ("rows", Heading::Rows),
    ("footer", Heading::Footer),
];
const ORDERS: [(&str, ColumnOrder); 2] = [("bottom-up", ColumnOrder::BottomUp), ("top-down", ColumnOrder::TopDown)];

pub fn one_of<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T, JsError> {
    let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
    let names = || Vec::from_iter(choices.iter().map(|&(name, _)| name)).join(", ");
    chosen.map(|&(_, value)| value).ok_or_else(|| JsError::new(&format!("`{word}` is none of {}", names())))
}

fn parse_size(size: &str) -> Option<(usize, usize)> {
    let (rows, columns) = size.split_once(['x', 'X', '×'])?;
    rows.trim().parse().ok().zip(columns.trim().parse().ok())
}

impl Flags {
    fn reader(&self) -> Result<Reader, JsError> {
        let mut reader = Reader::new();
        if let Some(format) = &self.format {
            reader = reader.format(one_of(format, &FORMATS)?);
        }
        if let Some(symbol) = &self.empty {
            reader = reader.empty(symbol);
        }
        if let Some(headings) = &self.headings {
            let named = || headings.split(',').map(|name| one_of(name, &HEADINGS)).collect::<Result<Vec<_>, _>>();
            reader = match headings.to_lowercase().parse() {
                Ok(are_headings) => reader.headings(are_headings),
                Err(_) => reader.only_headings(&named()?),
            };
        }
        if let Some(cells) = &self.cells {
            reader = reader.words_are_cells(one_of(cells, &[("words", true), ("characters", false)])?);
        }
        if let Some(size) = &self.size {
            let (rows, columns) =
                parse_size(size).ok_or_else(|| JsError::new("a size is ROWSxCOLUMNS, such as 9x7"))?;
            reader = reader.size(rows, columns);
        }
        if let Some(order) = &self.by_columns {
            reader = reader.by_columns(one_of(order, &ORDERS)?);
        }
        Ok(reader)
    }
}

#[wasm_bindgen(js_name = readText)]
pub fn read_text(bytes: &[u8], chosen_rules: &str, flags: &str) -> Reply {
    let reader = serde_json::from_str::<Flags>(flags)?.reader()?;
    let file = reader.rules(&rules::parse(chosen_rules)?).read(bytes)?;
    let boards = Value::from_iter(file.boards().iter().map(tiles::describe));
    let rules = file.rules().map(|own| rules::spell(own, chosen_rules));
    Ok(json!({ "boards": boards, "rules": rules, "notes": file.notes() }).to_string())
}

/// Rows of letters as a board, whatever the rules.
#[wasm_bindgen(js_name = readRows)]
pub fn read_rows(rows: &str) -> Reply {
    Ok(tiles::describe(&tiles::parse(rows)?).to_string())
}

#[wasm_bindgen(js_name = randomBoard)]
pub fn random_board(rows: usize, columns: usize, colours: usize, seed: u32) -> Reply {
    Ok(tiles::describe(&Board::random(rows, columns, colours, seed.into())?).to_string())
}
