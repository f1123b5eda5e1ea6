//! Python values that several functions take. Whatever is wrong with one is a `ValueError`.
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use samegame::{Move, Named};
use std::hash::{BuildHasher, RandomState};

/// More than any board has rows, cells in a row or moves. An endless iterator is cut off here, and then refused.
const MOST_ITEMS: usize = 5000;

pub type Pair = (i64, i64);

pub fn bad_value(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// A whole number that fits a `T`.
pub struct Whole<T>(pub T);

impl<T: TryFrom<i128>> FromPyObject<'_, '_> for Whole<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Whole<T>> {
        let number = value.extract::<i128>().map_err(|_| bad_value(format!("{:?} is not a whole number", *value)))?;
        T::try_from(number).map(Whole).map_err(|_| bad_value(format!("{number} is out of range")))
    }
}

/// The items of a list, an array or any other iterable. `wanted` says what it should have been.
pub fn items<'py>(value: &Bound<'py, PyAny>, wanted: &str) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let items = value.try_iter().map_err(|_| bad_value(format!("{value:?} is not {wanted}")))?;
    items.take(MOST_ITEMS).collect()
}

pub fn move_of(value: &Bound<PyAny>) -> PyResult<Move> {
    const WANTED: &str = "a move, which is (row, column)";
    match &items(value, WANTED)?[..] {
        [row, column] => Ok(Move { row: row.extract::<Whole<_>>()?.0, column: column.extract::<Whole<_>>()?.0 }),
        _ => Err(bad_value(format!("{value:?} is not {WANTED}"))),
    }
}

pub fn pairs(moves: &[Move]) -> Vec<Pair> {
    moves.iter().map(|played| (played.row, played.column)).collect()
}

/// The variant that has this name, in any letter case.
pub fn named<T: Named>(name: &str) -> PyResult<T> {
    T::from_name(name).map_err(bad_value)
}

/// Without a seed, every call draws afresh.
pub fn seed_or_any(seed: Option<Whole<u64>>) -> u64 {
    seed.map_or_else(|| RandomState::new().hash_one(0), |seed| seed.0)
}

pub fn warn(py: Python, note: &str) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (note,)).map(drop)
}
