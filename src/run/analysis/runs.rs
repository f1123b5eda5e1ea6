//! The runs of a folder, gathered from the histories of its boards.
use crate::game::{Rules, Score};
use crate::run::found_by::FoundBy;
use crate::run::status::SearchSummary;
use crate::run::store::history::{RunId, RunRecord};
use crate::search::Effort;
use std::collections::BTreeMap;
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
    fn of(run: &RunRecord, rules: &Rules) -> RunSummary {
        RunSummary {
            id: run.id,
            rules: rules.clone(),
            effort: Effort::default(),
            searches: run.searches.clone(),
            is_import: run.is_import,
            boards: 0,
            answered: 0,
            raised: 0,
            gain: 0,
        }
    }

    fn takes_in(&self, run: &RunRecord, rules: &Rules) -> bool {
        let gap = run.id.start().zip(self.id.start()).and_then(|(later, first)| later.duration_since(first).ok());
        let is_one_import = self.is_import && run.is_import && gap.is_some_and(|gap| gap < ONE_IMPORT);
        let are_unlisted = run.id.start().or(self.id.start()).is_none();
        self.rules == *rules && (self.id == run.id || is_one_import || are_unlisted)
    }
}

/// What one run did to one board.
#[derive(Clone, Copy, Default)]
struct Contribution {
    is_first_answer: bool,
    is_raised: bool,
    gain: Score,
}

fn contributions(summary: &SearchSummary) -> BTreeMap<RunId, Contribution> {
    let gains = summary.history.gains_by_run();
    let mut contributions = BTreeMap::from_iter(
        gains.first().map(|(run, _)| (run.id, Contribution { is_first_answer: true, ..Contribution::default() })),
    );
    for [(_, before), (run, after)] in gains.array_windows() {
        let contribution = contributions.entry(run.id).or_default();
        if !contribution.is_first_answer {
            contribution.is_raised = true;
            contribution.gain = contribution.gain.saturating_add(after.merit.points_over(before.merit).unwrap_or(0));
        }
    }
    contributions
}

pub(super) fn list(boards: &[(&Rules, &SearchSummary)]) -> Vec<RunSummary> {
    let mut records = Vec::new();
    for &(rules, summary) in boards {
        let contributions = contributions(summary);
        let contribution = |run: &RunRecord| contributions.get(&run.id).copied().unwrap_or_default();
        records.extend(summary.history.runs().iter().map(|run| (run, rules, contribution(run))));
    }
    records.sort_by_key(|(run, ..)| run.id);
    let mut runs: Vec<RunSummary> = Vec::new();
    for (run, rules, contribution) in records {
        let latest = runs.last().map(|last| last.id);
        let mut open = (0..runs.len()).rev().take_while(|&index| Some(runs[index].id) == latest);
        let index = open.find(|&index| runs[index].takes_in(run, rules)).unwrap_or_else(|| {
            runs.push(RunSummary::of(run, rules));
            runs.len() - 1
        });
        let summary = &mut runs[index];
        summary.effort = summary.effort + run.effort;
        summary.boards += 1;
        summary.answered += usize::from(contribution.is_first_answer);
        summary.raised += usize::from(contribution.is_raised);
        summary.gain = summary.gain.saturating_add(contribution.gain);
    }
    runs
}
