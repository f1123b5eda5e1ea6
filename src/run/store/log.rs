//! The JSON Lines log in each answer folder: a line for each run, each board that it opens, and each improvement.
use super::files;
use super::history::{Gain, History};
use crate::game::{Merit, Rules, Score};
use crate::run::RunError;
use crate::run::found_by::FoundBy;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub const VERSION: u64 = 1;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Entry<'a> {
    Run {
        log_version: u64,
        version: &'a str,
        seed: u64,
        algorithm: crate::search::Algorithm,
        kernel: &'a str,
        threads: usize,
        budget: String,
        /// Under the rules of the first board in this folder.
        parameters: Box<crate::search::Params>,
        /// Those that are compared. The other fields are of the first.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        configurations: Vec<FoundBy>,
    },
    Board {
        board: &'a str,
        rules: &'a Rules,
        score: Option<Score>,
        #[serde(skip_serializing_if = "Option::is_none")]
        tiles_left: Option<usize>,
        seconds: f64,
    },
    /// `seconds` is the board's search time over all runs.
    Improvement {
        board: &'a str,
        score: Score,
        #[serde(skip_serializing_if = "Option::is_none")]
        tiles_left: Option<usize>,
        seconds: f64,
    },
}

/// The log has the tiles left only where they count before the score.
pub fn tiles_left(merit: Merit) -> Option<usize> {
    Some(merit.tiles_left).filter(|&left| left > 0)
}

#[derive(Serialize)]
struct Stamped<'a> {
    #[serde(flatten)]
    entry: &'a Entry<'a>,
    time: String,
}

fn path_for(answer: &Path) -> PathBuf {
    files::folder_of(answer).join("samegame.log.jsonl")
}

/// Adds to the log beside `answer`.
pub fn append(answer: &Path, entry: &Entry) -> Result<(), RunError> {
    let time = humantime::format_rfc3339_millis(SystemTime::now()).to_string();
    files::append_json(&path_for(answer), &Stamped { entry, time })
}

#[derive(Deserialize)]
struct Scored {
    board: String,
    rules: Option<Rules>,
    score: Option<Score>,
    #[serde(default)]
    tiles_left: usize,
    seconds: f64,
    time: Option<String>,
}

type GainsByBoard = HashMap<String, Vec<Gain>>;

/// Each board's gains. They begin anew where the board's answer got worse or its rules changed.
fn read_gains(log: &Path) -> Result<GainsByBoard, RunError> {
    let mut by_board = GainsByBoard::new();
    let mut rules_of = HashMap::new();
    for Scored { board, rules, score, tiles_left, seconds, time } in files::read_json_lines(log)? {
        let merit = score.map(|score| Merit { score, tiles_left });
        let gains = by_board.entry(board.clone()).or_default();
        if let Some(rules) = rules {
            let rules_changed = rules_of.insert(board, rules.clone()).is_some_and(|earlier| earlier != rules);
            if rules_changed || merit < gains.last().map(|last| last.merit) {
                gains.clear();
            }
        }
        if let Some(merit) = merit.filter(|&merit| gains.last().is_none_or(|last| merit > last.merit)) {
            let seconds = seconds.max(gains.last().map_or(0.0, |last| last.seconds));
            gains.push(Gain::at(time.and_then(|time| humantime::parse_rfc3339(&time).ok()), seconds, merit));
        }
    }
    Ok(by_board)
}

/// The source of gains for answers whose checkpoints list none. A log is read only then, and once.
#[derive(Default)]
pub struct Logs {
    by_path: HashMap<PathBuf, GainsByBoard>,
    pub errors: Vec<RunError>,
}

impl Logs {
    pub fn gains(&mut self, answer: &Path) -> Vec<Gain> {
        let read = |log: &PathBuf| read_gains(log).map_err(|cause| self.errors.push(cause)).unwrap_or_default();
        let by_board = self.by_path.entry(path_for(answer)).or_insert_with_key(read);
        by_board.get(&*answer.file_stem().unwrap_or_default().to_string_lossy()).cloned().unwrap_or_default()
    }

    pub fn complete(&mut self, answer: &Path, history: &mut History) {
        if let Some(unlisted) = history.unlisted_mut() {
            unlisted.gains = self.gains(answer);
        }
    }
}
