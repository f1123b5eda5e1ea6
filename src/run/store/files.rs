//! Reading and writing files so that a crash costs nothing.
use super::sharing;
pub use crate::formats::text::shown;
use crate::run::error::{RunError, failed};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Component, Path, PathBuf, is_separator};
use std::sync::{Mutex, PoisonError};

/// As on Linux. A longer chain is a loop, which opening the file reports.
const MOST_LINKS: usize = 40;

/// Threads take turns to append, since not every system makes their appends atomic.
static APPENDING: Mutex<()> = Mutex::new(());

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn create_folder(folder: &Path) -> Result<(), RunError> {
    std::fs::create_dir_all(folder).map_err(failed("create the folder", folder))
}

/// Where symbolic links lead from `path`. Unlike `canonicalize`, it needs no file at the end.
pub fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().expect("the path itself comes first")
}

/// `path` without links or `..`, whether or not the file and its folders exist.
pub(super) fn resolved(path: &Path) -> PathBuf {
    let path = link_target(path);
    let step = |mut folder: PathBuf, part: Component| {
        match part {
            Component::ParentDir => drop(folder.pop()),
            part => folder.push(part),
        }
        folder.canonicalize().unwrap_or(folder)
    };
    std::path::absolute(&path).unwrap_or(path).components().fold(PathBuf::new(), step)
}

/// A path that is equal for all spellings of one file. Only Linux usually tells the letter cases apart.
pub fn identity(path: &Path) -> PathBuf {
    let path = resolved(path);
    if cfg!(target_os = "linux") { path } else { path.to_string_lossy().to_lowercase().into() }
}

/// Replaces the file at `path`, or the one that it links to, whole or not at all, and syncs it.
pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), RunError> {
    let target = link_target(path);
    create_folder(folder_of(&target))?;
    let write = || {
        let mut file = sharing::replacement(&target, folder_of(&target))?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(failed("write", path))
}

/// Fails now if a write to `path` could not succeed later. It leaves nothing behind, not even a folder.
pub(super) fn probe(path: &Path) -> Result<(), RunError> {
    let target = resolved(path);
    let attempt = || {
        if target.is_dir() || path.to_string_lossy().ends_with(is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        target.try_exists()?;
        let first_new = target.ancestors().find(|name| folder_of(name).exists()).unwrap_or(&target);
        sharing::replacement(first_new, folder_of(first_new))?.write_all(b"\n")
    };
    attempt().map_err(failed("write", path))
}

fn aside_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..).map(|number: u64| path.with_added_extension(format!("aside-{number}")))
}

/// The files that were kept aside from `path`, up to the first free number.
pub fn asides(path: &Path) -> impl Iterator<Item = PathBuf> {
    aside_names(path).take_while(|name| name.symlink_metadata().is_ok())
}

/// A free name beside `path`.
pub(super) fn aside_name(path: &Path) -> PathBuf {
    aside_names(path).find(|name| name.symlink_metadata().is_err()).expect("some number is free")
}

pub(super) fn move_aside(path: &Path) -> Result<PathBuf, RunError> {
    let aside = aside_name(path);
    std::fs::rename(path, &aside).map_err(failed("move aside", path))?;
    Ok(aside)
}

/// The first `limit` bytes of the file, if there is one.
pub(super) fn read_if_present(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, RunError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(|_| Some(bytes)).map_err(failed("read", path)),
    }
}

/// Adds a record to a JSON Lines file in one write, so that the lines of two runs do not mix.
pub(super) fn append_json(path: &Path, record: &impl serde::Serialize) -> Result<(), RunError> {
    let target = link_target(path);
    create_folder(folder_of(&target))?;
    let open = || File::options().create(true).read(true).append(true).open(path);
    let append = || {
        let _turn = APPENDING.lock().unwrap_or_else(PoisonError::into_inner);
        let mut file = open().or_else(|error| match error.kind() {
            io::ErrorKind::PermissionDenied if sharing::take_over(&target, folder_of(&target)).is_ok() => open(),
            _ => Err(error),
        })?;
        // A crash or a full disk may have cut the last line short.
        let mut last = [b'\n'];
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        let start = if last == [b'\n'] { "" } else { "\n" };
        file.write_all(format!("{start}{}\n", serde_json::to_string(record)?).as_bytes())
    };
    append().map_err(failed("write", path))
}

/// The records of a JSON Lines file, without any torn lines. A missing file has none.
pub fn read_json_lines<T: serde::de::DeserializeOwned>(path: &Path) -> Result<Vec<T>, RunError> {
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        file => file.map_err(failed("read", path))?,
    };
    let lines = BufReader::new(file).split(b'\n');
    let records = lines.filter_map(|line| line.map(|line| serde_json::from_slice(&line).ok()).transpose());
    records.collect::<io::Result<_>>().map_err(failed("read", path))
}
