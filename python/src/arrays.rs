//! NumPy arrays over fresh bytes. The stable ABI has no buffer protocol before Python 3.11.
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

/// An array of one byte an item, which `fill` writes.
pub fn of_bytes<'py>(
    py: Python<'py>,
    kind: &str,
    shape: &[usize],
    fill: impl FnOnce(&mut [u8]),
) -> PyResult<Bound<'py, PyAny>> {
    let bytes = PyByteArray::new_with(py, shape.iter().product(), |bytes| {
        fill(bytes);
        Ok(())
    })?;
    py.import("numpy")?.call_method1("ndarray", (shape, kind, bytes))
}

pub fn of_numbers<'py>(py: Python<'py>, numbers: &[i64]) -> PyResult<Bound<'py, PyAny>> {
    let bytes = Vec::from_iter(numbers.iter().flat_map(|number| number.to_ne_bytes()));
    py.import("numpy")?.call_method1("ndarray", (numbers.len(), "int64", PyByteArray::new(py, &bytes)))
}

/// The items of a flat array or list of whole numbers.
pub fn numbers_in(value: &Bound<PyAny>) -> Option<Vec<i64>> {
    let array = value.py().import("numpy").and_then(|numpy| numpy.call_method1("asarray", (value,))).ok()?;
    let kind: char = array.getattr("dtype").and_then(|dtype| dtype.getattr("kind")?.extract()).ok()?;
    let dimensions: usize = array.getattr("ndim").and_then(|count| count.extract()).ok()?;
    (dimensions == 1 && matches!(kind, 'i' | 'u'))
        .then(|| array.call_method0("tolist").and_then(|list| list.extract()).ok())?
}
