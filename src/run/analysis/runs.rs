//! The runs of a folder, gathered from the histories of its boards.
use crate::game::{Rules, Score};
use crate::run::found_by::FoundBy;
use crate::run::status::SearchSummary;
use crate::run::store::history::{RunId, RunRecord, Step};
use crate::search::Effort;
use std::time::Duration;

/// Answers that arrive within this time of the first are one import.
const ONE_IMPORT: Duration = Duration::from_secs(60);

/// What one run did to the boards of one game.
pub struct RunSummary {
    pub id: RunId,
    pub rules: Rules,
    pub effort: Effort,
    pub searches: Vec<FoundBy>,
    pub is_import: bool,
    pub boards: usize,
    /// The boards that got their first answer from it.
    pub answered: usize,
    /// The other boards whose answers it improved, and the sum of what their scores gained.
    pub raised: usize,
    pub gain: Score,
}

impl RunSummary {
    /// What `run` did to one board, whose score took these `steps`.
    fn of(run: &RunRecord, rules: &Rules, steps: &[Step]) -> RunSummary {
        let is_first = steps.first().is_some_and(|first| first.run.id == run.id);
        let raises = || steps.iter().filter(|step| step.run.id == run.id && !is_first);
        RunSummary {
            id: run.id,
            rules: rules.clone(),
            effort: run.effort,
            searches: run.searches.clone(),
            is_import: run.is_import,
            boards: 1,
            answered: is_first.into(),
            raised: raises().next().is_some().into(),
            gain: raises().filter_map(|step| step.points).fold(0, Score::saturating_add),
        }
    }

    fn is_same_run(&self, later: &RunSummary) -> bool {
        let gap = later.id.start().zip(self.id.start()).and_then(|(later, first)| later.duration_since(first).ok());
        let is_one_import = self.is_import && later.is_import && gap.is_some_and(|gap| gap < ONE_IMPORT);
        let are_unlisted = later.id.start().or(self.id.start()).is_none();
        self.rules == later.rules && (self.id == later.id || is_one_import || are_unlisted)
    }

    fn include(&mut self, other: &RunSummary) {
        self.effort = self.effort + other.effort;
        self.boards += other.boards;
        self.answered += other.answered;
        self.raised += other.raised;
        self.gain = self.gain.saturating_add(other.gain);
    }
}

pub(super) fn list(boards: &[(&Rules, &SearchSummary)]) -> Vec<RunSummary> {
    let mut parts = Vec::new();
    for (rules, search) in boards {
        let steps = search.history.steps();
        parts.extend(search.history.0.iter().map(|run| RunSummary::of(run, rules, &steps)));
    }
    parts.sort_by_key(|part| part.id);
    let mut runs: Vec<RunSummary> = Vec::new();
    for part in parts {
        let latest = runs.last().map(|last| last.id);
        match runs.iter_mut().rev().take_while(|run| Some(run.id) == latest).find(|run| run.is_same_run(&part)) {
            Some(run) => run.include(&part),
            None => runs.push(part),
        }
    }
    runs
}
