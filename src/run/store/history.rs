//! The runs that have searched a board. Each has an identity, so that joining two histories counts none twice.
use crate::game::{Merit, Random};
use crate::search::Effort;
use serde::{Deserialize, Serialize};
use std::hash::{BuildHasher, RandomState};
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
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        RunId(now.as_millis() as u64, fresh_number())
    }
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    id: RunId,
    #[serde(flatten)]
    pub effort: Effort,
    /// In the run's own seconds.
    pub gains: Vec<Gain>,
}

impl RunRecord {
    pub fn new(id: RunId) -> RunRecord {
        RunRecord { id, effort: Effort::default(), gains: Vec::new() }
    }

    /// All the runs of a checkpoint that does not list them. Every copy of that checkpoint gives the same identity.
    pub(super) fn unlisted(effort: Effort) -> RunRecord {
        let id = RunId(0, Random::mix(effort.time().as_millis() as u64, effort.playouts) >> 16);
        RunRecord { effort, ..RunRecord::new(id) }
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History(Vec<RunRecord>);

impl History {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Of two records of one run, the one that has come further stays.
    pub fn add(&mut self, record: RunRecord) {
        let extent = |record: &RunRecord| (record.effort.seconds, record.gains.len());
        match self.0.binary_search_by_key(&record.id, |run| run.id) {
            Ok(place) if extent(&record) >= extent(&self.0[place]) => self.0[place] = record,
            Ok(_) => {}
            Err(place) => self.0.insert(place, record),
        }
    }

    pub fn join(&mut self, other: &History) {
        other.0.iter().cloned().for_each(|record| self.add(record));
    }

    pub fn effort(&self) -> Effort {
        self.0.iter().fold(Effort::default(), |total, run| total + run.effort)
    }

    /// The record that stands for runs which no checkpoint listed, if it lacks their gains.
    pub(super) fn unlisted_mut(&mut self) -> Option<&mut RunRecord> {
        self.0.iter_mut().find(|run| run.id.0 == 0 && run.gains.is_empty())
    }

    pub(super) fn gains_mut(&mut self) -> impl Iterator<Item = &mut Gain> {
        self.0.iter_mut().flat_map(|run| &mut run.gains)
    }

    /// The gains of the runs, laid end to end in the order in which they began.
    pub fn gains(&self) -> Vec<Gain> {
        let mut gains: Vec<Gain> = Vec::new();
        let mut before = 0.0;
        for run in &self.0 {
            for gain in &run.gains {
                if gains.last().is_none_or(|last| gain.merit > last.merit) {
                    gains.push(Gain { seconds: before + gain.seconds.clamp(0.0, run.effort.seconds), ..*gain });
                }
            }
            before += run.effort.seconds;
        }
        gains
    }

    pub(super) fn is_possible(&self) -> bool {
        self.0.iter().all(|run| run.effort.is_possible()) && self.effort().is_possible()
    }
}
