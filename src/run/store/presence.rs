//! The sign in a folder that a run is going on there.
//!
//! A run holds a lock on a file of its own, which the system releases however the run ends. Its news are in a second
//! file, since Windows lets nobody read a locked one. Where there are no locks, the age of the news must tell.
use super::files;
use super::history::RunId;
use super::lock::{lock, open_lockable};
use serde::{Deserialize, Serialize};
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

const NAME_START: &str = ".samegame.run-";
const REFRESH_EVERY: Duration = Duration::from_secs(5);
const STALE_AFTER: Duration = Duration::from_secs(30);
const LONGEST_NEWS: u64 = 4096;

#[derive(Serialize, Deserialize)]
pub struct LiveRun {
    pub process: u32,
    /// A budget in playouts has no known end.
    pub ends: Option<SystemTime>,
    updated: SystemTime,
}

/// Failures are let pass: the store reports a folder that cannot be written.
pub struct Presence {
    news: PathBuf,
    lock: Option<File>,
    refreshed: Option<Instant>,
}

fn lock_path(news: &Path) -> PathBuf {
    news.with_extension("lock")
}

fn remove(news: &Path) {
    let _ = std::fs::remove_file(news);
    let _ = std::fs::remove_file(lock_path(news));
}

impl Presence {
    /// Also clears away what killed runs have left.
    pub fn new(folder: &Path, id: RunId) -> Presence {
        let killed = Vec::from_iter(news_in(folder).filter(|news| is_alive(news) != Some(true)));
        if let Some(began) = killed.iter().filter_map(|news| modified(&lock_path(news))).min() {
            remove_unfinished_writes(folder, began);
        }
        killed.iter().for_each(|news| remove(news));
        Presence { news: folder.join(format!("{NAME_START}{id}.json")), lock: None, refreshed: None }
    }

    pub fn refresh(&mut self, time_left: Option<Duration>) {
        if self.refreshed.is_some_and(|refreshed| refreshed.elapsed() < REFRESH_EVERY) {
            return;
        }
        self.refreshed = Some(Instant::now());
        if !lock_path(&self.news).exists() {
            self.lock = open_lockable(&lock_path(&self.news)).inspect(|file| drop(file.try_lock())).ok();
        }
        let updated = SystemTime::now();
        let ends = time_left.and_then(|left| updated.checked_add(left));
        let news = serde_json::to_vec(&LiveRun { process: std::process::id(), ends, updated });
        let _ = files::write_atomically(&self.news, &news.unwrap_or_default());
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.lock = None;
        remove(&self.news);
    }
}

fn modified(file: &Path) -> Option<SystemTime> {
    file.metadata().ok()?.modified().ok()
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| entry.file_name().into_string().ok())
}

/// A write goes to `.NAME.` and six random characters, and is then renamed. Only files from `since` on are taken for
/// such, and the folder's lock keeps those of other runs away.
fn remove_unfinished_writes(folder: &Path, since: SystemTime) {
    let Ok(_lock) = lock(folder, &mut Vec::new()) else { return };
    let is_temporary = |name: &String| {
        let Some((target, random)) = name.strip_prefix('.').and_then(|name| name.rsplit_once('.')) else {
            return false;
        };
        let is_ours = target.starts_with(NAME_START) || target.ends_with(".out") || target.ends_with(".checkpoint");
        is_ours && random.len() == 6 && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    let files = names_in(folder).filter(is_temporary).map(|name| folder.join(name));
    files.filter(|file| modified(file) >= Some(since)).for_each(|file| drop(std::fs::remove_file(file)));
}

/// Where each run has its news, or would have: one may be killed before it writes any.
fn news_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let locks = names_in(folder).filter(|name| name.starts_with(NAME_START) && name.ends_with(".lock"));
    locks.map(|name| folder.join(name).with_extension("json"))
}

fn read_news(news: &Path) -> Option<LiveRun> {
    serde_json::from_slice(&files::read_if_present(news, LONGEST_NEWS).ok()??).ok()
}

fn is_alive(news: &Path) -> Option<bool> {
    Some(match File::open(lock_path(news)).ok()?.try_lock_shared() {
        Ok(()) => false,
        Err(TryLockError::WouldBlock) => true,
        Err(TryLockError::Error(_)) => read_news(news)?.updated.elapsed().unwrap_or_default() < STALE_AFTER,
    })
}

/// The runs that are going on in `folder`. It writes nothing, and takes no lock that a run could wait for.
pub fn live_runs(folder: &Path) -> Vec<LiveRun> {
    news_in(folder).filter(|news| is_alive(news) == Some(true)).filter_map(|news| read_news(&news)).collect()
}
