//! Small TOML files of `name = value` lines, which parameter files and rules files both are.
use super::error::ReadError;
use super::note::Note;
use super::text::{Line, filled_lines, is_separator, lines};
use std::collections::BTreeMap;
use std::fmt::Display;
use toml::{Spanned, Value};

const MAX_TITLES: usize = 3;

fn plain_name(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}

/// Hands each name, in lower case with `_` for `-`, and its value as text to `take`, in the order of the file. An
/// error points at its line.
pub fn for_each<E: Display>(
    text: &str,
    mut take: impl FnMut(&str, &str) -> Result<(), E>,
) -> Result<Vec<Note>, ReadError> {
    let is_assignment = |line: &Line| line.text.contains(['=', '[']);
    let titles = filled_lines(text).take(MAX_TITLES + 1).position(|line| is_assignment(&line)).unwrap_or(0);
    let titles: Vec<Line> = filled_lines(text).take(titles).filter(|line| !line.text.trim().starts_with('#')).collect();
    for title in &titles {
        let (name, value) = title.text.trim().split_once(|c| c == ':' || is_separator(c)).unwrap_or((title.text, ""));
        let value = value.trim_matches(is_separator);
        if take(&plain_name(name), value).is_ok() || title.text.contains(':') && value.parse::<f64>().is_ok() {
            return Err(title.error("this line lacks its `=`; each line is `name = value`"));
        }
    }
    // Titles and rows of bare separators are blanked in place, so that errors keep their line numbers.
    let is_noise =
        |line: &Line| titles.iter().any(|title| title.number == line.number) || line.text.chars().all(is_separator);
    let toml = lines(text).map(|line| if is_noise(&line) { "" } else { line.text }).collect::<Vec<_>>().join("\n");
    let table: BTreeMap<String, Spanned<Value>> = toml::from_str(&toml).map_err(|error| {
        let cause = format!("{}; each line is `name = value`", error.message());
        ReadError::at_offset(&toml, error.span().map_or(0, |span| span.start), cause)
    })?;
    let mut entries = Vec::from_iter(table);
    entries.sort_by_key(|(_, value)| value.span().start);
    let mut seen = Vec::new();
    for (name, value) in entries {
        let name = plain_name(&name);
        let refusal = |cause: String| ReadError::at_offset(&toml, value.span().start, cause);
        if seen.contains(&name) {
            return Err(refusal(format!("`{name}` is set twice")));
        }
        let spelled = value.get_ref().as_str().map_or_else(|| value.get_ref().to_string(), str::to_owned);
        take(&name, &spelled).map_err(|cause| refusal(cause.to_string()))?;
        seen.push(name);
    }
    let titles = titles.iter().map(|title| Note::skipped(title, "a title"));
    Ok(titles.chain(seen.is_empty().then(|| Note::new("the file sets nothing"))).collect())
}
