//! How the boards of a folder stand, from its files alone. Nothing is changed.
use super::RunError;
use super::edits::BoardFinder;
use super::found_by::FoundBy;
use super::inputs::Instance;
use super::listing::{Listed, files_in};
use super::reader::Reader;
use super::schedule::outlook::Outlook;
use super::store::checkpoint::{self, Checkpoint, Header, Loaded};
use super::store::history::{Gain, History};
use super::store::log::Logs;
use crate::formats::answer;
use crate::game::{Answer, Merit, Score};
use crate::search::Effort;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The search that lies behind an answer.
pub struct SearchSummary {
    pub history: History,
    pub effort: Effort,
    /// Over all runs, in order.
    pub gains: Vec<Gain>,
    /// The independent races that reached the answer's score.
    pub races: usize,
    pub outlook: Outlook,
}

impl SearchSummary {
    /// How the answer at `path` stands, whose merit is `merit`.
    pub fn of(path: &Path, merit: Merit, checkpoint: Option<&Header>, logs: &mut Logs) -> SearchSummary {
        let mut history = checkpoint.map_or_else(History::default, Checkpoint::history);
        logs.complete(path, &mut history);
        if history.is_empty() {
            history = History::of_gains(logs.gains(path));
        }
        let history = history.leading_to(merit, path);
        let races = checkpoint.map_or(0, |checkpoint| checkpoint.confirmations.of(Some(merit)));
        let is_proved = checkpoint.is_some_and(|checkpoint| checkpoint.optimum == Some(merit));
        let outlook = Outlook::of(is_proved, races);
        SearchSummary { effort: history.effort(), gains: history.gains(), history, races, outlook }
    }

    /// What the last gain added. A first answer adds nothing, and nor does one that won by leaving fewer tiles.
    pub fn last_gain_points(&self) -> Option<Score> {
        let [before, last] = self.gains.last_chunk()?.map(|gain| gain.merit);
        last.points_over(before)
    }
}

pub struct Answered {
    /// The board and the rules of the checkpoint, or else those of the board that the user named.
    pub instance: Instance,
    pub answer: Answer,
    pub found_by: Option<FoundBy>,
    pub summary: SearchSummary,
    /// The board's file, if it now holds another board than the answer is for.
    pub changed_file: Option<PathBuf>,
}

pub struct BoardStatus {
    pub name: String,
    pub answered: Result<Answered, RunError>,
}

/// A legal answer, its board, and its checkpoint if it has one.
type Judged = (Option<Header>, Instance, Answer);

/// Every board that has an answer or a checkpoint in `folder`, by name. An answer without a checkpoint is judged on
/// one of the boards that the user `named`, under the rules of `reader`.
pub fn boards_in(folder: &Path, named: Vec<Listed>, reader: &Reader) -> Result<Vec<BoardStatus>, RunError> {
    let checkpoints = files_in(folder, "checkpoint")?.into_iter().map(|path| path.with_extension("out"));
    let answers: BTreeSet<PathBuf> = files_in(folder, "out")?.into_iter().chain(checkpoints).collect();
    let judged: Vec<_> = answers.par_iter().map(|path| (path, judge(path, &named, reader))).collect();
    let mut logs = Logs::default();
    let mut finder = BoardFinder::new(named);
    let status = |(path, judged): (&PathBuf, Result<Judged, RunError>)| BoardStatus {
        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        answered: judged.map(|(checkpoint, instance, answer)| Answered {
            found_by: checkpoint.as_ref().and_then(|checkpoint| checkpoint.finder_of(answer.moves(), answer.score())),
            summary: SearchSummary::of(path, answer.merit(), checkpoint.as_ref(), &mut logs),
            changed_file: checkpoint.and_then(|checkpoint| finder.changed_file(path, &checkpoint)),
            instance,
            answer,
        }),
    };
    Ok(judged.into_iter().map(status).collect())
}

fn judge(path: &Path, named: &[Listed], reader: &Reader) -> Result<Judged, RunError> {
    let checkpoint_path = checkpoint::path_for(path);
    let (listed, checkpoint) = match Header::load(&checkpoint_path, None)? {
        Loaded::Whole(checkpoint) => (Listed::stored(path, &checkpoint), Some(*checkpoint)),
        Loaded::Missing => {
            let listed = named.iter().find(|listed| path.file_stem() == Some(&listed.name));
            (listed.ok_or_else(|| RunError::NoCheckpoint { answer: path.to_owned() })?.clone(), None)
        }
        Loaded::Damaged(cause) => return Err(RunError::DamagedCheckpoint { path: checkpoint_path, cause }),
    };
    let of_checkpoint = Reader { uses_stored_rules: true, ..Reader::default() };
    let reader = if checkpoint.is_some() { &of_checkpoint } else { reader };
    let instance = reader.instance(listed, path.to_owned(), checkpoint.as_ref())?;
    let answer = Answer::check(&instance.board, &instance.rules, &answer::read(path)?)
        .map_err(|fault| RunError::BadAnswer { answer: path.to_owned(), fault })?;
    Ok((checkpoint, instance, answer))
}
