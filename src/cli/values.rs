//! Parsers for the values of flags.
use crate::game::{MAX_COLOURS, MAX_SIDE};
use crate::search::{MAX_THREADS, MAX_TIME};
use std::time::Duration;

/// `250ms`, `90s`, `1h30m`, or a bare number of seconds. Zero is allowed.
pub fn pause(text: &str) -> Result<Duration, String> {
    let hint = "write a time such as 250ms, 90s, 45m or 8h";
    let time = match text.trim().parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).map_err(|_| hint.to_owned())?,
        // To the parser a capital M is months, which nobody means here.
        Err(_) => humantime::parse_duration(&text.to_lowercase()).map_err(|error| format!("{error}; {hint}"))?,
    };
    if time > MAX_TIME { Err("the limit is 365 days".into()) } else { Ok(time) }
}

pub fn duration(text: &str) -> Result<Duration, String> {
    Some(pause(text)?).filter(|time| !time.is_zero()).ok_or_else(|| "the time must be more than zero".into())
}

fn within(text: &str, limit: usize) -> Result<usize, String> {
    let count = text.trim().parse().ok().filter(|count| (1..=limit).contains(count));
    count.ok_or_else(|| format!("give a whole number from 1 to the limit of {limit}"))
}

pub fn threads(text: &str) -> Result<usize, String> {
    within(text, MAX_THREADS)
}

pub fn colours(text: &str) -> Result<usize, String> {
    within(text, MAX_COLOURS)
}

/// A number of boards or seeds.
pub fn count(text: &str) -> Result<usize, String> {
    within(text, 100_000)
}

pub fn playouts(text: &str) -> Result<u64, String> {
    text.replace('_', "").parse().ok().filter(|&count| count > 0).ok_or_else(|| "give a whole number above zero".into())
}

/// `ROWSxCOLUMNS`, or one number for a square.
pub fn size(text: &str) -> Result<(usize, usize), String> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let sides = within(rows, MAX_SIDE).and_then(|rows| Ok((rows, within(columns, MAX_SIDE)?)));
    sides.map_err(|_| format!("write ROWSxCOLUMNS, from 1x1 to the limit of {MAX_SIDE}x{MAX_SIDE}"))
}

pub fn assignment(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}
