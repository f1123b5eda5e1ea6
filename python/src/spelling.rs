//! The keywords that say how a board is written. Each is one of the program's flags.
use crate::arguments::{bad_value, items, named};
use pyo3::prelude::*;
use samegame::{Heading, Named, ReadOption, Reader, Reading, Reason};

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
            reader = reader.by_columns(named(name)?);
        }
        if let Some(name) = self.format {
            reader = reader.format(named(name)?);
        }
        if let Some(name) = self.cells {
            reader = reader.with(&ReadOption::Cells(named(name)?));
        }
        let Some(headings) = self.headings else { return Ok(reader) };
        if let Ok(are_headings) = headings.extract() {
            return Ok(reader.headings(are_headings));
        }
        let names = items(headings, "True, False or a list of headings")?;
        let headings: PyResult<Vec<Heading>> = names.iter().map(|name| named(&name.to_string())).collect();
        Ok(reader.only_headings(&headings?))
    }
}

/// The library's error, with the remedy in Python's keywords.
pub fn refusal(error: samegame::Error) -> PyErr {
    let remedy = match error.reason() {
        Reason::Ambiguous(readings) => {
            let keywords = |reading: &Reading| Vec::from_iter(reading.options().iter().map(keyword)).join(", ");
            let calls = readings.iter().map(|reading| format!("Board(tiles, {})", keywords(reading)));
            format!("Choose with {}.", Vec::from_iter(calls).join(" or "))
        }
        Reason::MaybeEmpty(symbol) => format!("If it is an empty cell, use Board(tiles, empty={symbol:?})."),
        Reason::OneLine => "Board(tiles, size=(rows, columns)) folds a single line.".into(),
        Reason::Size { given, .. } => format!("The keyword is size={given:?}."),
        Reason::Colours { given, .. } => format!("The keyword is colours={given}."),
        Reason::Inapplicable(name) => format!("Leave out the keyword `{}`.", name.replace('-', "_")),
        _ => return bad_value(error),
    };
    bad_value(format!("{error}\n{remedy}"))
}

fn keyword(option: &ReadOption) -> String {
    let value = match (option, option.value().as_str()) {
        (ReadOption::Size(size), _) => format!("{size:?}"),
        (ReadOption::Headings(_), "true") => "True".into(),
        (ReadOption::Headings(_), "false") => "False".into(),
        (ReadOption::Headings(headings), _) => format!("{:?}", Vec::from_iter(headings.iter().map(|it| it.name()))),
        (_, value) => format!("{value:?}"),
    };
    format!("{}={value}", option.name().replace('-', "_"))
}
