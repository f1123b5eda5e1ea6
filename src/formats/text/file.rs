//! Files and standard input, which only the programs read.
use super::decode::{MAX_FILE_BYTES, check_length, decode_within_limits};
use super::printable::is_standard_input;
use crate::formats::error::ReadError;
use crate::formats::picture_file::{MAX_PICTURE_BYTES, is_picture};
use std::io::Read;
use std::path::Path;
use std::sync::OnceLock;

impl ReadError {
    pub(crate) fn io(error: std::io::Error, path: &Path) -> ReadError {
        ReadError::new(error).in_file(path)
    }
}

/// The bytes of a file. Standard input is kept, so that it can be read twice as a file can.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    static STANDARD_INPUT: OnceLock<Result<Vec<u8>, ReadError>> = OnceLock::new();
    let read = if is_standard_input(path) {
        STANDARD_INPUT.get_or_init(|| read_within_limits(std::io::stdin())).clone()
    } else {
        std::fs::File::open(path).map_err(ReadError::new).and_then(read_within_limits)
    };
    read.map_err(|error| error.in_file(path))
}

fn read_within_limits(mut source: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    source.by_ref().take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(ReadError::new)?;
    if is_picture(&bytes) {
        source.take(MAX_PICTURE_BYTES - MAX_FILE_BYTES).read_to_end(&mut bytes).map_err(ReadError::new)?;
    } else {
        check_length(&bytes)?;
    }
    Ok(bytes)
}

/// Reads a text file with `parse`, and names the file in any error.
pub fn read_with<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, ReadError>) -> Result<T, ReadError> {
    decode_within_limits(&read_bytes(path)?).and_then(|text| parse(&text)).map_err(|error| error.in_file(path))
}
