//! Boards from bytes, in whichever format they come.
use super::board_file::BoardFile;
use super::error::{ReadError, ReadErrorKind};
use super::note::Note;
use super::options::{Format, ReadOptions};
use super::{bgf, grid, json, tatham, text};
use crate::game::Board;

/// The boards of a file.
#[cfg(feature = "cli")]
pub fn read_boards(path: &std::path::Path, options: &ReadOptions) -> Result<BoardFile, ReadError> {
    let read = parse_boards(&text::read_bytes(path)?, &options.for_file(path));
    let mut file = read.map_err(|error| error.in_file(path))?;
    file.boards = file.boards.into_iter().map(|board| board.map_err(|error| error.in_file(path))).collect();
    Ok(file)
}

/// Reads `bytes` in the format that `options` name, or else in the one whose marks they carry.
pub fn parse_boards(bytes: &[u8], options: &ReadOptions) -> Result<BoardFile, ReadError> {
    let text = text::decode_within_limits(bytes)?;
    let file = match options.format {
        Some(Format::Bgf) => bgf::read(bytes),
        None if bytes.starts_with(bgf::MARK) => bgf::read(bytes),
        Some(Format::Tatham) | None if tatham::save::recognises(&text) => tatham::save::read(&text),
        Some(Format::Tatham) => tatham::id::read(&text),
        _ if json::recognises(&text) => return json::read(&text, options),
        None if tatham::id::recognises(&text) => tatham::id::read(&text),
        _ => return grid::read(&text, options),
    }?;
    if options.by_columns.is_some() {
        return Err(ReadError::new("this format is always stored by rows, so --by-columns does not apply"));
    }
    match file.boards.iter().flatten().find_map(|board| options.size_fault(board.rows(), board.columns())) {
        Some(cause) => Err(ReadError::new(cause).of_kind(ReadErrorKind::Mismatch)),
        None => Ok(file),
    }
}

/// Reads one board in any format, with the notes on how it was read.
pub fn parse_board(bytes: &[u8], options: &ReadOptions) -> Result<(Board, Vec<Note>), ReadError> {
    let file = parse_boards(bytes, options)?;
    match <[_; 1]>::try_from(file.boards.into_iter().collect::<Result<Vec<_>, _>>()?) {
        Ok([board]) => Ok((board, file.notes)),
        Err(boards) => Err(ReadError::new(format!("there are {} boards here, and one is wanted", boards.len()))),
    }
}
