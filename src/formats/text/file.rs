//! Files and standard input, which only the programs read.
use super::decode::{MAX_FILE_BYTES, check_length, decode_within_limits};
use crate::formats::error::ReadError;
use crate::formats::picture_file::{MAX_PICTURE_BYTES, is_picture};
use crate::formats::printable::is_standard_input;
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
    let read = |source: std::io::Result<Box<dyn Read>>| {
        let mut bytes = Vec::new();
        let read = source.and_then(|source| {
            let mut source = source.take(MAX_FILE_BYTES + 1);
            source.read_to_end(&mut bytes)?;
            source.set_limit(if is_picture(&bytes) { MAX_PICTURE_BYTES - MAX_FILE_BYTES } else { 0 });
            source.read_to_end(&mut bytes)
        });
        read.map_err(|error| ReadError::io(error, path))?;
        if !is_picture(&bytes) {
            check_length(&bytes).map_err(|error| error.in_file(path))?;
        }
        Ok(bytes)
    };
    if is_standard_input(path) {
        return STANDARD_INPUT.get_or_init(|| read(Ok(Box::new(std::io::stdin())))).clone();
    }
    read(std::fs::File::open(path).map(|file| Box::new(file) as _))
}

/// Reads a text file with `parse`, and names the file in any error.
pub fn read_with<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, ReadError>) -> Result<T, ReadError> {
    decode_within_limits(&read_bytes(path)?).and_then(|text| parse(&text)).map_err(|error| error.in_file(path))
}
