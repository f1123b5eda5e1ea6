//! The runs that have searched a board. Each has an identity, so that joining two histories counts none twice.
use crate::game::{Merit, Random, Score};
use crate::run::found_by::FoundBy;
use crate::search::Effort;
use serde::{Deserialize, Serialize};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::{Duration, SystemTime};

/// A new best answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gain {
    /// The search that it took.
    pub seconds: f64,
    #[serde(rename = "score")]
    pub merit: Merit,
    pub unix_time: Option<u64>,
}

impl Gain {
    pub fn at(time: Option<SystemTime>, seconds: f64, merit: Merit) -> Gain {
        let unix_time = time.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
        Gain { seconds, merit, unix_time: unix_time.map(|time| time.as_secs()) }
    }

    pub fn clock_time(&self) -> Option<SystemTime> {
        SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(self.unix_time?))
    }
}

/// When a run began, in milliseconds of Unix time, and a number that tells it from others that began then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunId(u64, u64);

impl RunId {
    pub fn new() -> RunId {
        RunId(unix_milliseconds(SystemTime::now()), fresh_number())
    }

    /// Runs that no checkpoint listed have none.
    pub fn start(self) -> Option<SystemTime> {
        SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(self.0)).filter(|_| self.0 > 0)
    }
}

fn unix_milliseconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

impl std::fmt::Display for RunId {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:x}", self.1)
    }
}

/// A number that no other call is likely to give. Its 48 bits pass unharmed through any reader of JSON.
pub fn fresh_number() -> u64 {
    RandomState::new().hash_one(std::process::id()) >> 16
}

/// One race from nothing for each search of a run, all equally long.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlockRecord {
    /// Of one race.
    pub seconds: f64,
    /// In the order of the run's searches.
    #[serde(rename = "scores")]
    pub merits: Vec<Merit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    pub id: RunId,
    #[serde(flatten)]
    pub effort: Effort,
    /// In the run's own seconds.
    pub gains: Vec<Gain>,
    /// Version 1 did not record them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub searches: Vec<FoundBy>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blocks: Vec<BlockRecord>,
    /// Whether this is no search, but the arrival of an answer from elsewhere.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_import: bool,
}

impl RunRecord {
    pub fn new(id: RunId, searches: Vec<FoundBy>) -> RunRecord {
        RunRecord { id, effort: Effort::default(), gains: Vec::new(), searches, blocks: Vec::new(), is_import: false }
    }

    /// All the runs of a checkpoint that does not list them. Every copy of that checkpoint gives the same identity.
    pub(super) fn unlisted(effort: Effort) -> RunRecord {
        let id = RunId(0, Random::mix(effort.time().as_millis() as u64, effort.playouts) >> 16);
        RunRecord { effort, ..RunRecord::new(id, Vec::new()) }
    }
}

/// A step of a board's best score over time.
pub struct Step<'h> {
    pub run: &'h RunRecord,
    /// In the seconds of all runs.
    pub gain: Gain,
    /// What it added to the score. A first answer has none, and nor has one that won by leaving fewer tiles.
    pub points: Option<Score>,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History(pub Vec<RunRecord>);

impl History {
    /// Of an answer that has only a log.
    pub fn of_gains(gains: Vec<Gain>) -> History {
        let effort = gains.last().map(|last| Effort { seconds: last.seconds, playouts: 0 });
        History(Vec::from_iter(effort.map(|effort| RunRecord { gains, ..RunRecord::unlisted(effort) })))
    }

    /// The history of the `answer` file, which has this `merit`: without gains that have been lost, and with its import.
    pub fn leading_to(mut self, merit: Merit, answer: &Path) -> History {
        self.0.iter_mut().for_each(|run| run.gains.retain(|gain| gain.merit <= merit));
        self.account_for(merit, answer);
        self
    }

    /// Records the `answer` file as an import, if no run has reached its `merit`.
    pub fn account_for(&mut self, merit: Merit, answer: &Path) {
        let gains = || self.0.iter().flat_map(|run| &run.gains);
        if gains().any(|gain| gain.merit >= merit) {
            return;
        }
        // A copy may keep the time of its original, but it came after the answers that it beats.
        let written = answer.metadata().and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
        let written = written.min(SystemTime::now());
        let starts = self.0.iter().filter_map(|run| run.id.start());
        let latest = starts.chain(gains().filter_map(Gain::clock_time)).fold(written, SystemTime::max);
        let id = RunId(unix_milliseconds(latest) + 1, Random::mix(merit.score as u64, 0) >> 16);
        let gains = vec![Gain::at(Some(latest), 0.0, merit)];
        self.add(RunRecord { gains, is_import: true, ..RunRecord::new(id, Vec::new()) });
    }

    /// Of two records of one run, the one that has come further stays.
    pub fn add(&mut self, record: RunRecord) {
        let extent = |record: &RunRecord| (record.effort.seconds, record.gains.len());
        match self.0.binary_search_by_key(&record.id, |run| run.id) {
            Ok(index) if extent(&record) >= extent(&self.0[index]) => self.0[index] = record,
            Ok(_) => {}
            Err(index) => self.0.insert(index, record),
        }
    }

    pub fn join(&mut self, other: History) {
        other.0.into_iter().for_each(|record| self.add(record));
    }

    pub fn effort(&self) -> Effort {
        self.0.iter().fold(Effort::default(), |total, run| total + run.effort)
    }

    /// The gains of the runs, laid end to end in the order in which they began. An import comes before the gains that a
    /// run made after it.
    pub fn steps(&self) -> Vec<Step<'_>> {
        let mut steps: Vec<Step> = Vec::new();
        let mut before = 0.0;
        for run in &self.0 {
            for gain in &run.gains {
                let builds_on_it = |step: &Step| step.gain.unix_time >= gain.unix_time && step.gain.merit > gain.merit;
                let first_built_on_it = if run.is_import { steps.iter().position(builds_on_it) } else { None };
                let index = first_built_on_it.unwrap_or(steps.len());
                let own_seconds = before + gain.seconds.clamp(0.0, run.effort.seconds);
                let seconds = steps.get(index).map_or(own_seconds, |later| later.gain.seconds);
                if steps[..index].last().is_none_or(|last| gain.merit > last.gain.merit) {
                    steps.insert(index, Step { run, gain: Gain { seconds, ..*gain }, points: None });
                }
            }
            before += run.effort.seconds;
        }
        for index in 1..steps.len() {
            steps[index].points = steps[index].gain.merit.points_over(steps[index - 1].gain.merit);
        }
        steps
    }

    pub(super) fn is_possible(&self) -> bool {
        let has_whole_blocks = |run: &RunRecord| {
            run.blocks.iter().all(|block| block.merits.len() == run.searches.len() && block.seconds > 0.0)
        };
        self.0.iter().all(|run| run.effort.is_possible() && has_whole_blocks(run)) && self.effort().is_possible()
    }
}
