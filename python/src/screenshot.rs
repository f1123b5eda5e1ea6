//! Boards from files, and from arrays of pixels.
use crate::arguments::{bad_value, warn};
use crate::spelling::refusal;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use samegame::Reader;

/// One more than the most that any reader takes.
const READ_AT_MOST: usize = (64 << 20) + 1;

/// The bytes of the file that `value` names, if it is a path, or text that is just the name of a picture.
pub fn file_bytes<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyBytes>>> {
    let is_picture =
        |name: String| !name.contains('\n') && [".png", ".jpg", ".jpeg"].iter().any(|end| name.ends_with(end));
    let names_picture = value.cast::<PyString>().is_ok_and(|text| is_picture(text.to_string().to_lowercase()));
    if !names_picture && !value.hasattr("__fspath__")? {
        return Ok(None);
    }
    let file = value.py().import("io")?.call_method1("open", (value, "rb"))?;
    let bytes = file.call_method1("read", (READ_AT_MOST,));
    file.call_method0("close")?;
    Ok(Some(bytes?.cast_into()?))
}

/// The board in `value`, if that is an array with three dimensions.
pub fn board_in_pixels(value: &Bound<PyAny>, reader: &Reader) -> PyResult<Option<samegame::Board>> {
    let Ok((height, width, _)) = value.getattr("shape").and_then(|shape| shape.extract::<(u32, u32, u32)>()) else {
        return Ok(None);
    };
    let kind = value.getattr("dtype")?.to_string();
    if kind != "uint8" {
        return Err(bad_value(format!("pixels are an array of uint8, and this one holds {kind}")));
    }
    let bytes = value.call_method0("tobytes")?.cast_into::<PyBytes>()?;
    let screenshot = reader.read_pixels(width, height, bytes.as_bytes()).map_err(refusal)?;
    let board = screenshot.board().map_err(refusal)?;
    screenshot.assumptions().iter().try_for_each(|note| warn(value.py(), note))?;
    Ok(Some(board))
}
