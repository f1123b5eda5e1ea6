//! Writing files so that a crash or a second run costs nothing.
use crate::formats::text::printable;
use atomic_write_file::AtomicWriteFile;
use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const LOCK_NAME: &str = ".samegame.lock";
/// Another run holds the lock for milliseconds. One that is frozen must not freeze this one.
const LOCK_PATIENCE: Duration = Duration::from_millis(600);

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Names the file and the action in an error.
pub fn failed<'a>(action: &'a str, path: &'a Path) -> impl Fn(io::Error) -> String + 'a {
    move |error| format!("cannot {action} {}: {error}", shown(path))
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn create_folder(folder: &Path) -> Result<(), String> {
    std::fs::create_dir_all(folder).map_err(failed("create the folder", folder))
}

/// Replaces `path` whole or not at all, and syncs it.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), String> {
    create_folder(folder_of(path))?;
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(failed("write", path))
}

/// Fails now if a write to `path` could not succeed later.
pub fn probe(path: &Path) -> Result<(), String> {
    create_folder(folder_of(path))?;
    let attempt = || match path.is_dir() {
        true => Err(io::ErrorKind::IsADirectory.into()),
        false => AtomicWriteFile::open(path)?.write_all(b"\n"),
    };
    attempt().map_err(failed("write", path))
}

/// Holds off other runs in `folder` until the result is dropped.
pub fn lock(folder: &Path) -> Result<File, String> {
    create_folder(folder)?;
    let path = folder.join(LOCK_NAME);
    let file = File::options().create(true).append(true).open(&path).map_err(failed("write in", folder))?;
    let started = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) if started.elapsed() < LOCK_PATIENCE => {
                std::thread::sleep(Duration::from_micros(200))
            }
            Err(error) => return Err(failed("lock", &path)(error.into())),
        }
    }
}

/// Renames `path` to a free name beside it.
pub fn move_aside(path: &Path) -> Result<PathBuf, String> {
    let mut names = (1..).map(|number: u64| path.with_added_extension(format!("aside-{number}")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).expect("some number is free");
    std::fs::rename(path, &aside).map_err(failed("move aside", path))?;
    Ok(aside)
}

/// Adds a record to a JSON Lines file in one write, so that the lines of two runs do not mix.
pub fn append_json(path: &Path, record: &impl serde::Serialize) -> Result<(), String> {
    let append = || {
        let mut file = File::options().create(true).read(true).append(true).open(path)?;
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
pub fn read_json_lines<T: serde::de::DeserializeOwned>(path: &Path) -> Result<Vec<T>, String> {
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        file => file.map_err(failed("read", path))?,
    };
    let records = io::BufRead::split(io::BufReader::new(file), b'\n');
    let records = records.filter_map(|line| line.map(|line| serde_json::from_slice(&line).ok()).transpose());
    records.collect::<io::Result<_>>().map_err(failed("read", path))
}

/// Writes `path`, unless that would replace something else.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), String> {
    if path.exists() && crate::formats::text::read_bytes(path).ok().as_deref() != Some(bytes) {
        return Err(format!("{} already exists, and is left alone; remove it or write elsewhere", shown(path)));
    }
    write_atomically(path, bytes)
}
