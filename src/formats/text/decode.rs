//! From bytes to text, within the limits on a file.
use crate::formats::error::{ReadError, ReadErrorKind};

/// The largest board, answer, table or parameter file that is read.
pub const MAX_FILE_BYTES: u64 = 4 << 20;
const MAX_LINES: usize = 500_000;

pub fn check_length(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() as u64 <= MAX_FILE_BYTES {
        return Ok(());
    }
    let cause = format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
    Err(ReadError::new(cause).of_kind(ReadErrorKind::TooLarge))
}

/// Refuses more lines, or rows of a list, than a file may have.
pub fn check_line_count(count: usize) -> Result<(), ReadError> {
    if count <= MAX_LINES {
        return Ok(());
    }
    Err(ReadError::new(format!("the file is past the limit of {MAX_LINES} lines")).of_kind(ReadErrorKind::TooLarge))
}

/// UTF-8, or UTF-16 with a byte-order mark, with every line end made `\n`.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// The text of `bytes`, if it is within the limits on a file.
pub fn decode_within_limits(bytes: &[u8]) -> Result<String, ReadError> {
    check_length(bytes)?;
    let text = decode(bytes);
    check_line_count(text.lines().count())?;
    Ok(text)
}
