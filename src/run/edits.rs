//! Whether the board of an answer has been changed in its file since.
use super::listing::{Listed, Lister, fingerprint_of};
use super::store::checkpoint::Header;
use super::store::fingerprint::Fingerprint;
use crate::game::Board;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Finds the boards of one folder's answers. It reads each file once.
#[derive(Default)]
pub struct BoardFinder {
    /// The boards that the user named.
    named: Vec<Listed>,
    fingerprints: HashMap<PathBuf, Option<Fingerprint>>,
    boards: HashMap<PathBuf, Vec<Listed>>,
}

impl BoardFinder {
    pub fn new(named: Vec<Listed>) -> BoardFinder {
        BoardFinder { named, ..BoardFinder::default() }
    }

    /// The file of the answer's board, if it is found and no longer holds the board of `checkpoint`.
    pub fn changed_file(&mut self, answer: &Path, checkpoint: &Header) -> Option<PathBuf> {
        let name = answer.file_stem()?;
        let recorded = checkpoint.extra.board_file.as_ref();
        let named = self.named.iter().find(|listed| listed.name == name).cloned();
        let file = named.as_ref().map(|named| named.source.clone()).or_else(|| checkpoint.board_path(answer))?;
        let fingerprint = *self.fingerprints.entry(file.clone()).or_insert_with_key(|file| fingerprint_of(file));
        if recorded.is_some_and(|recorded| Some(recorded.fingerprint) == fingerprint) {
            return None;
        }
        let board = named.map(|named| named.board).or_else(|| self.board_in(&file, name));
        board.is_none_or(|board| !checkpoint.is_for(&board)).then_some(file)
    }

    fn board_in(&mut self, file: &Path, name: &OsStr) -> Option<Board> {
        let read = |file: &PathBuf| Lister::default().list_file(file).into_iter().flatten().collect();
        let boards = self.boards.entry(file.to_owned()).or_insert_with_key(read);
        boards.iter().find(|listed| listed.name == name).map(|listed| listed.board.clone())
    }
}
