//! Parsers for the values of flags.
use crate::formats::text::Line;
use crate::game::{MAX_COLOURS, MAX_SIDE};
use crate::picture::Crop;
use crate::search::{MAX_THREADS, MAX_TIME};
use std::time::Duration;

const TIME_HINT: &str = "write a time such as 250ms, 90s, 45m or 8h";

/// Why a flag's value is refused.
#[derive(Debug, thiserror::Error)]
pub enum BadValue {
    #[error("{TIME_HINT}")]
    Seconds,
    #[error("{0}; {TIME_HINT}")]
    Time(#[from] humantime::DurationError),
    #[error("the limit is 365 days")]
    TooLong,
    #[error("the time must be more than zero")]
    NoTime,
    #[error("give a whole number from 1 to the limit of {0}")]
    NotWithin(usize),
    #[error("give a whole number above zero")]
    NotPositive,
    #[error("write ROWSxCOLUMNS, from 1x1 to the limit of {MAX_SIDE}x{MAX_SIDE}")]
    Size,
    #[error("`{0}` is not one of {1}")]
    NotOneOf(String, String),
    #[error("write NAME=VALUE")]
    Assignment,
    #[error("give one character or word, such as 0, x or '*'; spaces, commas, quotes and brackets part cells")]
    Symbol,
    #[error("this is X,Y,WIDTH,HEIGHT in whole pixels, such as 0,120,480,600")]
    Crop,
}

/// `250ms`, `90s`, `1h30m`, or a bare number of seconds. Zero is allowed.
pub fn pause(text: &str) -> Result<Duration, BadValue> {
    let time = match text.trim().parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).map_err(|_| BadValue::Seconds)?,
        // To the parser a capital M is months, which nobody means here.
        Err(_) => humantime::parse_duration(&text.to_lowercase())?,
    };
    if time > MAX_TIME { Err(BadValue::TooLong) } else { Ok(time) }
}

pub fn duration(text: &str) -> Result<Duration, BadValue> {
    Some(pause(text)?).filter(|time| !time.is_zero()).ok_or(BadValue::NoTime)
}

fn within(text: &str, limit: usize) -> Result<usize, BadValue> {
    let count = text.trim().parse().ok().filter(|count| (1..=limit).contains(count));
    count.ok_or(BadValue::NotWithin(limit))
}

pub fn threads(text: &str) -> Result<usize, BadValue> {
    within(text, MAX_THREADS)
}

pub fn colours(text: &str) -> Result<usize, BadValue> {
    within(text, MAX_COLOURS)
}

/// A number of boards or seeds.
pub fn count(text: &str) -> Result<usize, BadValue> {
    within(text, 100_000)
}

pub fn playouts(text: &str) -> Result<u64, BadValue> {
    text.replace('_', "").parse().ok().filter(|&count| count > 0).ok_or(BadValue::NotPositive)
}

/// `ROWSxCOLUMNS`, or one number for a square.
pub fn size(text: &str) -> Result<(usize, usize), BadValue> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let sides = within(rows, MAX_SIDE).and_then(|rows| Ok((rows, within(columns, MAX_SIDE)?)));
    sides.map_err(|_| BadValue::Size)
}

pub fn crop(text: &str) -> Result<Crop, BadValue> {
    match text.split(',').map(|number| number.trim().parse()).collect::<Result<Vec<u32>, _>>().as_deref() {
        Ok(&[x, y, width, height]) if width > 0 && height > 0 => Ok(Crop { x, y, width, height }),
        _ => Err(BadValue::Crop),
    }
}

/// The spelling of an empty cell.
pub fn empty_symbol(text: &str) -> Result<String, BadValue> {
    let is_one_word = Line::new(1, text).words().next().is_some_and(|word| word.text == text);
    (is_one_word || text == " ").then(|| text.to_owned()).ok_or(BadValue::Symbol)
}

pub fn assignment(text: &str) -> Result<(String, String), BadValue> {
    let (name, value) = text.split_once('=').ok_or(BadValue::Assignment)?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

pub fn one_of<T: clap::ValueEnum>(name: &str) -> Result<T, BadValue> {
    T::from_str(name, true).map_err(|_| BadValue::NotOneOf(name.to_owned(), names_of::<T>()))
}

/// The values that a flag of this type takes, with commas.
pub fn names_of<T: clap::ValueEnum>() -> String {
    let values = T::value_variants().iter().filter_map(T::to_possible_value);
    values.map(|value| value.get_name().to_owned()).collect::<Vec<_>>().join(", ")
}
