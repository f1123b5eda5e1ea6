//! The JSON Lines log in each answer folder: a line for each run, each board that it opens, and each improvement.
use super::files;
use super::history::{Gain, History};
use crate::game::{Merit, Rules, Score};
use crate::run::RunError;
use crate::run::found_by::FoundBy;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub const VERSION: u64 = 1;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Entry {
    Run {
        log_version: u64,
        version: &'static str,
        seed: u64,
        algorithm: crate::search::Algorithm,
        kernel: &'static str,
        threads: usize,
        budget: String,
        /// Under the rules of the first board in this folder.
        parameters: Box<crate::search::Params>,
        /// Those that are compared. The other fields are of the first.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        configurations: Vec<FoundBy>,
    },
    Board(BoardEntry),
    Improvement(BoardEntry),
}

/// A board's best answer, when a run opens the board or improves on it.
#[derive(Serialize, Deserialize)]
pub struct BoardEntry {
    board: String,
    /// An improvement does not repeat them.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    score: Option<Score>,
    /// Only where they count before the score.
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles_left: Option<usize>,
    /// The board's search time over all runs.
    seconds: f64,
}

impl BoardEntry {
    pub fn new(board: &str, rules: Option<&Rules>, merit: Option<Merit>, searched: Duration) -> BoardEntry {
        let score = merit.map(|merit| merit.score);
        let tiles_left = merit.map(Merit::tiles_left).filter(|&left| left > 0);
        BoardEntry { board: board.into(), rules: rules.cloned(), score, tiles_left, seconds: searched.as_secs_f64() }
    }
}

#[derive(Serialize, Deserialize)]
struct Stamped<E> {
    #[serde(flatten)]
    entry: E,
    time: Option<String>,
}

fn path_for(answer: &Path) -> PathBuf {
    files::folder_of(answer).join("samegame.log.jsonl")
}

/// Adds to the log beside `answer`.
pub fn append(answer: &Path, entry: &Entry) -> Result<(), RunError> {
    let time = Some(humantime::format_rfc3339_millis(SystemTime::now()).to_string());
    files::append_json(&path_for(answer), &Stamped { entry, time })
}

type GainsByBoard = HashMap<String, Vec<Gain>>;

/// Each board's gains. They begin anew where the board's answer got worse or its rules changed.
fn read_gains(log: &Path) -> Result<GainsByBoard, RunError> {
    let mut by_board = GainsByBoard::new();
    let mut rules_of = HashMap::new();
    for Stamped { entry, time } in files::read_json_lines::<Stamped<BoardEntry>>(log)? {
        let BoardEntry { board, rules, score, tiles_left, seconds } = entry;
        let merit = score.map(|score| Merit { score, tiles_left: tiles_left.unwrap_or(0) });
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

    /// `history`, with the gains of the runs that a checkpoint of the first release counted but did not list.
    pub fn completed(&mut self, answer: &Path, mut history: History) -> History {
        if let Some(unlisted) = history.0.iter_mut().find(|run| run.id.start().is_none() && run.gains.is_empty()) {
            unlisted.gains = self.gains(answer);
        }
        history
    }
}
