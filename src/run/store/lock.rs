//! The lock through which the runs in one folder take turns.
use super::files::{create_folder, shown};
use super::sharing;
use crate::run::error::{RunError, failed};
use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::sync::Once;
use std::time::{Duration, Instant};

const NAME: &str = ".samegame.lock";
/// Another run holds the lock for milliseconds. One that is frozen must not freeze this one.
const PATIENCE: Duration = Duration::from_millis(600);
const RETRY: Duration = Duration::from_micros(200);

static TOLD_OF_NO_LOCKS: Once = Once::new();

/// A lock file stays empty, so any user may have it. NFS locks only a file that is open for writing; elsewhere, reading
/// is enough.
pub(super) fn open_lockable(path: &Path) -> io::Result<File> {
    match File::create_new(path) {
        Err(_) if path.exists() => File::options().read(true).write(true).open(path).or_else(|_| File::open(path)),
        created => created.inspect(sharing::open_to_all),
    }
}

/// Holds off other runs in `folder` until the result is dropped. Where there are no locks, a note says so once.
pub(super) fn lock(folder: &Path, notes: &mut Vec<String>) -> Result<File, RunError> {
    lock_with(folder, notes, File::try_lock)
}

fn lock_with(
    folder: &Path,
    notes: &mut Vec<String>,
    try_lock: impl Fn(&File) -> Result<(), TryLockError>,
) -> Result<File, RunError> {
    create_folder(folder)?;
    let path = folder.join(NAME);
    let file =
        open_lockable(&path).map_err(if path.exists() { failed("open", &path) } else { failed("write in", folder) })?;
    let started = Instant::now();
    loop {
        match try_lock(&file) {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) if started.elapsed() < PATIENCE => std::thread::sleep(RETRY),
            Err(busy @ TryLockError::WouldBlock) => return Err(failed("lock", &path)(busy.into())),
            Err(TryLockError::Error(cause)) => {
                TOLD_OF_NO_LOCKS.call_once(|| {
                    notes.push(format!(
                        "files in {} cannot be locked ({cause}); going on without a lock, so start no second run there",
                        shown(folder)
                    ));
                });
                return Ok(file);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_without_locks_is_used_with_one_note() {
        let folder = tempfile::tempdir().unwrap();
        let mut notes = Vec::new();
        for _ in 0..2 {
            lock_with(folder.path(), &mut notes, |_| Err(TryLockError::Error(io::ErrorKind::Unsupported.into())))
                .unwrap();
        }
        assert!(matches!(&notes[..], [note] if note.contains("without a lock")), "{notes:?}");
    }

    #[test]
    fn a_held_lock_keeps_another_run_out() {
        let folder = tempfile::tempdir().unwrap();
        let held = lock(folder.path(), &mut Vec::new()).unwrap();
        assert!(lock(folder.path(), &mut Vec::new()).is_err());
        drop(held);
        assert!(lock(folder.path(), &mut Vec::new()).is_ok());
    }
}
