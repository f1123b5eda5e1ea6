//! Boards from bytes, in whichever format they come.
use super::board_file::{BoardFile, Symbols};
use super::error::{ReadError, ReadErrorKind};
use super::note::Note;
use super::options::{Format, ReadOptions};
use super::reason::Reason;
use super::{bgf, grid, json, picture_file, screenshot, tatham, text};
use crate::game::Board;
use crate::game::paints::{Paints, paint_named};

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
    if picture_file::is_picture(bytes) {
        return screenshot::read(bytes, options);
    }
    picture_file::refuse_other_pictures(bytes)?;
    if options.crop.is_some() {
        return Err(ReadError::new("this is no PNG or JPEG picture, so it cannot be cropped")
            .because(Reason::Inapplicable("crop")));
    }
    let mut file = parse_written(bytes, options)?;
    let finished =
        |(board, symbols): (Result<Board, ReadError>, &Symbols)| with_colours(board?, symbols, options.colours);
    file.boards = file.boards.into_iter().zip(&file.symbols).map(finished).collect();
    Ok(file)
}

/// The board in the paints that its `symbols` name, if it has the `wanted` number of colours.
fn with_colours(board: Board, symbols: &Symbols, wanted: Option<usize>) -> Result<Board, ReadError> {
    let found = board.colour_counts().len();
    if let Some(wanted) = wanted.filter(|&wanted| wanted != found) {
        let cause = format!("the board has {found} colours, which is not the given number");
        return Err(ReadError::new(cause)
            .of_kind(ReadErrorKind::Mismatch)
            .because(Reason::Colours { found, given: wanted }));
    }
    let named: Option<_> = symbols.iter().map(|(colour, word)| Some((colour.0, paint_named(word)?))).collect();
    Ok(board.painted(named.map(|named| Paints::new(named, false)).unwrap_or_default()))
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
