//! The keywords that say how a board is written. Each is one of the program's flags.
use crate::arguments::{bad_value, items, one_of};
use pyo3::prelude::*;
use samegame::{ColumnOrder, ErrorKind, Format, Heading, Reader};

const ORDERS: [(&str, ColumnOrder); 2] = [("bottom-up", ColumnOrder::BottomUp), ("top-down", ColumnOrder::TopDown)];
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

#[derive(Default)]
pub struct Spelling<'a, 'py> {
    pub empty: Option<&'a Bound<'py, PyAny>>,
    pub size: Option<(usize, usize)>,
    pub by_columns: Option<&'a str>,
    pub format: Option<&'a str>,
    pub headings: Option<&'a Bound<'py, PyAny>>,
    pub cells: Option<&'a str>,
    pub colours: Option<usize>,
    pub crop: Option<(u32, u32, u32, u32)>,
}

impl Spelling<'_, '_> {
    pub fn reader(&self, rules: Option<&samegame::Rules>) -> PyResult<Reader> {
        let mut reader = rules.map_or(Reader::new(), |rules| Reader::new().rules(rules));
        if let Some(symbol) = self.empty {
            reader = reader.empty(&symbol.to_string());
        }
        if let Some((rows, columns)) = self.size {
            reader = reader.size(rows, columns);
        }
        if let Some(colours) = self.colours {
            reader = reader.colours(colours);
        }
        if let Some((x, y, width, height)) = self.crop {
            reader = reader.crop(x, y, width, height);
        }
        if let Some(name) = self.by_columns {
            reader = reader.by_columns(one_of(name, &ORDERS)?);
        }
        if let Some(name) = self.format {
            reader = reader.format(one_of(name, &FORMATS)?);
        }
        if let Some(name) = self.cells {
            reader = reader.words_are_cells(one_of(name, &[("words", true), ("characters", false)])?);
        }
        let Some(headings) = self.headings else { return Ok(reader) };
        if let Ok(are_headings) = headings.extract() {
            return Ok(reader.headings(are_headings));
        }
        let names = items(headings, "True, False or a list of headings")?;
        let named: PyResult<Vec<Heading>> = names.iter().map(|name| one_of(&name.to_string(), &HEADINGS)).collect();
        Ok(reader.only_headings(&named?))
    }
}

/// The reader's error, with a word on how its flags are given here.
pub fn refusal(error: samegame::Error) -> PyErr {
    match error.kind() {
        ErrorKind::Ambiguous => bad_value(format!(
            "{error}\nEach flag is a keyword of Board, as in Board(tiles, empty=\"none\", size=(9, 7), by_columns=\"top-down\")."
        )),
        _ => bad_value(error),
    }
}
