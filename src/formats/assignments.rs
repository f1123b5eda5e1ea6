//! Small TOML files of `name = value` lines, which parameter files and rules files both are.
use super::text::{ReadError, filled_lines};
use std::collections::BTreeMap;
use toml::{Spanned, Value};

/// Hands each name, in lower case with `_` for `-`, and its value as text to `take`. An error points at its line.
pub fn for_each(text: &str, mut take: impl FnMut(&str, &str) -> Result<(), String>) -> Result<(), ReadError> {
    let first_assignment =
        filled_lines(text).take(4).find(|line| line.text.contains(['=', '['])).map_or(0, |line| line.number);
    // Titles and rows of bare separators are blanked in place, so that errors keep their line numbers.
    let is_noise = |number: usize, line: &str| {
        let is_title = number < first_assignment && !line.contains(':');
        is_title || line.chars().all(super::text::is_separator)
    };
    let lines = (1..).zip(text.lines()).map(|(number, line)| if is_noise(number, line) { "" } else { line });
    let text = lines.collect::<Vec<_>>().join("\n");
    let table: BTreeMap<String, Spanned<Value>> = toml::from_str(&text).map_err(|error| {
        let cause = format!("{}; each line is `name = value`", error.message());
        ReadError::at_offset(&text, error.span().map_or(0, |span| span.start), cause)
    })?;
    let mut seen = Vec::new();
    for (name, value) in table {
        let name = name.to_lowercase().replace('-', "_");
        let spelled = value.get_ref().as_str().map_or_else(|| value.get_ref().to_string(), str::to_owned);
        let taken = if seen.contains(&name) { Err(format!("`{name}` is set twice")) } else { take(&name, &spelled) };
        taken.map_err(|cause| ReadError::at_offset(&text, value.span().start, cause))?;
        seen.push(name);
    }
    Ok(())
}
