//! Boards from pixels, which the browser has decoded.
use crate::{Refusal, Reply, tiles};
use samegame::{Doubt, ErrorKind, Grid, Reader};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[derive(serde::Deserialize)]
struct Crop {
    x: u32,
    y: u32,
    width: u32,
    height: u32,
}

#[derive(serde::Deserialize)]
struct Hints {
    crop: Option<Crop>,
    size: Option<(usize, usize)>,
    colours: Option<usize>,
}

/// Refuses a picture past the limit by its size alone.
#[wasm_bindgen(js_name = admitPicture)]
pub fn admit_picture(width: u32, height: u32) -> Result<(), Refusal> {
    match Reader::new().read_pixels(width, height, &[]) {
        Err(error) if error.kind() == ErrorKind::Limit => Err(error.into()),
        _ => Ok(()),
    }
}

#[wasm_bindgen(js_name = readPixels)]
pub fn read_pixels(width: u32, height: u32, bytes: &[u8], hints: &str) -> Reply {
    let hints: Hints = serde_json::from_str(hints)?;
    let mut reader = Reader::new();
    if let Some(Crop { x, y, width, height }) = hints.crop {
        reader = reader.crop(x, y, width, height);
    }
    if let Some((rows, columns)) = hints.size {
        reader = reader.size(rows, columns);
    }
    if let Some(colours) = hints.colours {
        reader = reader.colours(colours);
    }
    let screenshot = reader.read_pixels(width, height, bytes)?;
    let Grid { x, y, cell_width, cell_height, rows, columns, .. } = screenshot.grid();
    let [x, y, width, height] = [x, y, cell_width * columns as f64, cell_height * rows as f64].map(f64::round);
    let doubt = |doubt: &Doubt| json!({ "cell": doubt.cell, "cause": doubt.cause.to_string() });
    let reading = json!({
        "tiles": tiles::describe(screenshot.guess()),
        "box": { "x": x, "y": y, "width": width, "height": height },
        "doubts": Value::from_iter(screenshot.doubts().iter().map(doubt)),
        "assumptions": screenshot.assumptions(),
    });
    Ok(reading.to_string())
}
