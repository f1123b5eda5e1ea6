//! Which checkpoint holds a file's rules. They stay with that file, whatever it now holds, and no other file inherits them.
use super::listing::{Listed, name_of};
use super::store::checkpoint::{self, Header};
use super::store::files::{asides, identity};
use std::path::Path;

fn names(checkpoint: &Header, answer: &Path, file: &Path) -> bool {
    checkpoint.board_path(answer).is_some_and(|named| identity(&named) == identity(file))
}

/// The checkpoint beside the board's usual `answer`, if it is that of the board's file. A file that was moved is known
/// by its board.
pub fn of_board(listed: &Listed, answer: &Path) -> Option<Header> {
    let was_moved = |found: &Header| found.is_for(&listed.board) && found.board_path(answer).is_none();
    Header::beside(answer).filter(|found| names(found, answer, &listed.source) || was_moved(found))
}

/// The checkpoint beside an `answer` that the user named, if it is for this board or for its file.
pub fn of_named_answer(listed: &Listed, answer: &Path) -> Option<Header> {
    Header::beside(answer).filter(|found| found.is_for(&listed.board) || names(found, answer, &listed.source))
}

/// The latest checkpoint in `folder` of the file's only board, or of its first. It may have been moved aside.
pub fn of_file(file: &Path, folder: &Path) -> Option<Header> {
    ["out", "01.out"].into_iter().find_map(|extension| {
        let answer = folder.join(name_of(file)).with_added_extension(extension);
        let current = checkpoint::path_for(&answer);
        let oldest_first = Vec::from_iter(asides(&current).chain([current.clone()]));
        let mut newest_first = oldest_first.iter().rev().filter_map(|path| Header::load(path, None).ok()?);
        newest_first.find(|found| names(found, &answer, file))
    })
}
