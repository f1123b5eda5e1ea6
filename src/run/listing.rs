//! From the paths that a user names to boards, as their files give them.
use super::error::Rejected;
use super::store::checkpoint::{self, Header};
use super::store::files::{folder_of, identity};
use super::store::fingerprint::Fingerprint;
use crate::formats::text::{is_standard_input, read_bytes};
use crate::formats::{Format, Note, OwnRules, ReadError, ReadOptions, read_boards};
use crate::game::Board;
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// A board that has no rules yet, but for those of its file.
#[derive(Clone, Debug)]
pub struct Listed {
    /// The answer's file name without `.out`.
    pub name: OsString,
    pub source: PathBuf,
    pub fingerprint: Option<Fingerprint>,
    pub board: Board,
    pub own_rules: OwnRules,
    pub is_in_set: bool,
}

impl Listed {
    /// The board of the checkpoint beside `answer`.
    pub fn stored(answer: &Path, checkpoint: &Header) -> Listed {
        Listed {
            name: name_of(answer).to_owned(),
            source: checkpoint::path_for(answer),
            fingerprint: None,
            board: checkpoint.board.clone(),
            own_rules: OwnRules::default(),
            is_in_set: false,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Lister {
    pub options: ReadOptions,
    /// Is told of the lines that were skipped in each file.
    pub on_notes: Option<fn(&Path, &[Note])>,
}

impl Lister {
    pub fn list_file(&self, path: &Path) -> Vec<Result<Listed, Rejected>> {
        let fingerprint = fingerprint_of(path);
        let file = match read_boards(path, &self.options) {
            Ok(file) => file,
            Err(error) => return vec![Err(rejected(path, error))],
        };
        self.on_notes.inspect(|tell| tell(path, &file.notes));
        let is_in_set = file.format == Format::Set;
        let listed = |(number, board): (usize, Result<Board, ReadError>)| {
            let mut name = name_of(path).to_owned();
            if is_in_set {
                name.push(format!(".{number:02}"));
            }
            let board =
                board.map_err(|error| Rejected { name: name.display().to_string(), cause: error.to_string() })?;
            Ok(Listed { name, source: path.to_owned(), fingerprint, board, own_rules: file.rules.clone(), is_in_set })
        };
        (1..).zip(file.boards).map(listed).collect()
    }
}

/// What `list_file` finds in the files, and in the `.in` files of the folders. A file named twice counts once.
pub fn list_all<T>(
    paths: &[PathBuf],
    list_file: impl Fn(&Path) -> Vec<Result<T, Rejected>>,
) -> Vec<Result<T, Rejected>> {
    let mut boards = Vec::new();
    let mut seen = HashSet::new();
    // Two links to one board are two boards, each with an answer of its own.
    let mut is_new =
        |file: &PathBuf| seen.insert((identity(folder_of(file)), identity(file), name_of(file).to_owned()));
    for path in paths {
        match board_files(path) {
            Ok(files) => boards.extend(files.into_iter().filter(&mut is_new).flat_map(|file| list_file(&file))),
            Err(error) => boards.push(Err(rejected(path, error))),
        }
    }
    boards
}

/// A pipe has none, as it can be read only once.
pub fn fingerprint_of(file: &Path) -> Option<Fingerprint> {
    let bytes = (file.is_file() && !is_standard_input(file)).then(|| read_bytes(file))?;
    Some(Fingerprint::of_bytes(&bytes.ok()?))
}

pub fn name_of(path: &Path) -> &OsStr {
    if is_standard_input(path) { OsStr::new("stdin") } else { path.file_stem().unwrap_or(path.as_os_str()) }
}

pub(super) fn rejected(path: &Path, cause: impl ToString) -> Rejected {
    Rejected { name: name_of(path).to_string_lossy().into_owned(), cause: cause.to_string() }
}

/// The files in `folder` whose names end in `.extension`, in order. Hidden files are left out.
pub fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, ReadError> {
    let entries = std::fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = entries.map_err(|error| ReadError::io(error, folder))?;
    files.retain(|file| {
        let hidden = file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        !hidden && !file.is_dir() && file.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
    });
    files.sort();
    Ok(files)
}

fn board_files(path: &Path) -> Result<Vec<PathBuf>, ReadError> {
    if !path.is_dir() || is_standard_input(path) {
        return Ok(vec![path.to_owned()]);
    }
    let none = || ReadError::new("the folder has no .in files; name other files one by one").in_file(path);
    Some(files_in(path, "in")?).filter(|files| !files.is_empty()).ok_or_else(none)
}
