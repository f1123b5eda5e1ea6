//! Boards from bytes, in whichever format they come.
use super::board_file::BoardFile;
use super::error::{ReadError, ReadErrorKind};

use super::note::Note;
use super::options::{Format, ReadOptions};
use super::reason::Reason;
use super::{bgf, grid, json, picture_file, screenshot, tatham, text};
use crate::game::Board;

/// The boards of a file.
pub fn read_boards(path: &std::path::Path, options: &ReadOptions) -> Result<BoardFile, ReadError> {
    let read = parse_boards(&text::read_bytes(path)?, &options.for_file(path));
    let mut file = read.map_err(|error| error.in_file(path))?;
    file.boards = file.boards.into_iter().map(|board| board.map_err(|error| error.in_file(path))).collect();
    Ok(file)
}

/// Reads `bytes` in the format that `options` name, or else in the one whose marks they carry.
pub fn parse_boards(bytes: &[u8], options: &ReadOptions) -> Result<BoardFile, ReadError> {
    if picture_file::is_picture(bytes) {
        return screenshot::read(bytes, options);
    }
    #[cfg(feature = "pictures")]
    picture_file::refuse_other_pictures(bytes)?;
    if options.crop.is_some() {
        return Err(no_picture());
    }
    parse_written(bytes, options).map(|file| with_colours(file, options.colours))
}

/// The board of rows that are already apart.
pub fn parse_cells(rows: &[Vec<String>], options: &ReadOptions) -> Result<BoardFile, ReadError> {
    if options.crop.is_some() {
        return Err(no_picture());
    }
    grid::read_cells(rows, options).map(|file| with_colours(file, options.colours))
}

fn no_picture() -> ReadError {
    ReadError::new("this is no PNG or JPEG picture, so it cannot be cropped").because(Reason::Inapplicable("crop"))
}

/// The file, in which a board is bad unless it has the `given` number of colours.
fn with_colours(mut file: BoardFile, given: Option<usize>) -> BoardFile {
    for board in &mut file.boards {
        let found = given.and(board.as_ref().ok()).map(|board| board.colour_counts().len());
        if let Some((found, given)) = found.zip(given).filter(|(found, given)| found != given) {
            let error = ReadError::new(format!("the board has {found} colours, which is not the given number"));
            *board = Err(error.of_kind(ReadErrorKind::Mismatch).because(Reason::Colours { found, given }));
        }
    }
    file
}

fn parse_written(bytes: &[u8], options: &ReadOptions) -> Result<BoardFile, ReadError> {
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
        return Err(ReadError::new("this format is always stored by rows").because(Reason::Inapplicable("by-columns")));
    }
    for board in file.boards.iter().flatten() {
        ReadError::check_size((board.rows(), board.columns()), options.size)?;
    }
    Ok(file)
}

/// Reads one board in any format, with the notes on how it was read.
pub fn parse_board(bytes: &[u8], options: &ReadOptions) -> Result<(Board, Vec<Note>), ReadError> {
    let file = parse_boards(bytes, options)?;
    match <[_; 1]>::try_from(file.boards.into_iter().collect::<Result<Vec<_>, _>>()?) {
        Ok([board]) => Ok((board, file.notes)),
        Err(boards) => Err(ReadError::new(format!("there are {} boards here, and one is wanted", boards.len()))),
    }
}
