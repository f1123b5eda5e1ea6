//! Whether the board of an answer has been changed in its file since.
use super::listing::{Listed, Lister, fingerprint_of};
use super::reader::is_of_one_size;
use super::store::checkpoint::Brief;
use super::store::files::folder_of;
use super::store::fingerprint::Fingerprint;
use crate::game::Board;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// Beside more folders than this, the boards' is not looked for.
const MOST_NEIGHBOURS: usize = 50;

type FilesByStem = HashMap<OsString, Vec<PathBuf>>;

/// Finds the boards of one folder's answers. It reads each file once.
#[derive(Default)]
pub struct BoardFinder {
    /// The boards that the user named.
    named: Vec<Listed>,
    /// The files of the answers' folder, of the one above it, and of those beside it.
    nearby: Option<[FilesByStem; 3]>,
    fingerprints: HashMap<PathBuf, Option<Fingerprint>>,
    boards: HashMap<PathBuf, Vec<Listed>>,
}

impl BoardFinder {
    pub fn new(named: Vec<Listed>) -> BoardFinder {
        BoardFinder { named, ..BoardFinder::default() }
    }

    /// The file of the answer's board, if it is found and no longer holds the board of `checkpoint`.
    pub fn changed_file(&mut self, answer: &Path, checkpoint: &Brief) -> Option<PathBuf> {
        let name = answer.file_stem()?;
        let recorded = checkpoint.extra.board_file.as_ref();
        let named = self.named.iter().find(|listed| listed.name == name).cloned();
        let file = match (&named, recorded.and_then(|recorded| recorded.seen_from(answer))) {
            (Some(named), _) => named.source.clone(),
            (None, Some(file)) => file,
            (None, None) => self.likely_file(answer, &checkpoint.board)?,
        };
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

    /// The nearest file that is named as the answer is. Many boards share a name, so all but a `.in` file beside or above
    /// the answer must also resemble the `stored` board.
    fn likely_file(&mut self, answer: &Path, stored: &Board) -> Option<PathBuf> {
        let name = answer.file_stem()?;
        let set_name = Path::new(name).file_stem()?;
        let nearby = self.nearby.get_or_insert_with(|| files_near(folder_of(answer)));
        let namesakes = |files: &FilesByStem| -> Vec<PathBuf> {
            [name, set_name].into_iter().filter_map(|stem| files.get(stem)).flatten().cloned().collect()
        };
        let [own, above, beside] = nearby.each_ref().map(namesakes);
        [(own, true), (above, true), (beside, false)].into_iter().find_map(|(files, is_close)| {
            let likeness = |file: PathBuf| {
                let likeness = likeness(stored, &self.board_in(&file, name)?);
                (likeness > 0.5 || is_close && has_extension(&file, "in")).then_some((likeness, file))
            };
            files.into_iter().filter_map(likeness).max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, file)| file)
        })
    }
}

/// The share of cells on which two boards agree.
fn likeness(one: &Board, other: &Board) -> f64 {
    if !is_of_one_size(one, other) {
        return 0.0;
    }
    let agreeing = one.lines().flatten().filter(|&cell| one.colour(cell) == other.colour(cell));
    agreeing.count() as f64 / (one.rows() * one.columns()) as f64
}

fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn files_near(folder: &Path) -> [FilesByStem; 3] {
    let by_stem = |folders: Vec<PathBuf>| {
        let mut files = FilesByStem::new();
        for file in folders.iter().flat_map(|folder| entries(folder)) {
            if file.is_file() && !has_extension(&file, "out") && !has_extension(&file, "checkpoint") {
                files.entry(file.file_stem().unwrap_or_default().to_owned()).or_default().push(file);
            }
        }
        files
    };
    let above = folder.join("..");
    let mut beside: Vec<PathBuf> = entries(&above).filter(|entry| entry.is_dir()).take(MOST_NEIGHBOURS + 1).collect();
    if beside.len() > MOST_NEIGHBOURS {
        beside.clear();
    }
    [vec![folder.to_owned()], vec![above], beside].map(by_stem)
}
