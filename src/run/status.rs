//! How the boards of a folder stand, from its files alone. Nothing is changed.
use super::RunError;
use super::edits::BoardFinder;
use super::found_by::FoundBy;
use super::inputs::Instance;
use super::listing::{Listed, files_in};
use super::reader::Reader;
use super::schedule::outlook::Outlook;
use super::store::checkpoint::{self, Brief, Checkpoint, Loaded};
use super::store::history::{Gain, History};
use super::store::log::Logs;
use crate::formats::answer;
use crate::game::{Answer, Merit, Score};
use crate::search::Effort;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The search that lies behind an answer.
pub struct Standing {
    pub effort: Effort,
    /// Over all runs, in order.
    pub gains: Vec<Gain>,
    /// The independent races that reached the answer's score.
    pub races: usize,
    pub outlook: Outlook,
}

impl Standing {
    /// How the answer at `path` stands, whose merit is `merit`.
    pub fn of(path: &Path, merit: Merit, checkpoint: Option<&Brief>, logs: &mut Logs) -> Standing {
        let mut history = checkpoint.map_or_else(History::default, Checkpoint::history);
        logs.complete(path, &mut history);
        let effort = history.effort();
        let mut gains = history.gains();
        if history.is_empty() {
            gains = logs.gains(path);
        }
        gains.retain(|gain| gain.merit <= merit);
        let races = checkpoint.map_or(0, |checkpoint| checkpoint.confirmations.of(Some(merit)));
        let is_proved = checkpoint.is_some_and(|checkpoint| checkpoint.optimum == Some(merit));
        Standing { effort, gains, races, outlook: Outlook::of(is_proved, races) }
    }

    /// What the last gain added. A first answer adds nothing, and nor does one that won by leaving fewer tiles.
    pub fn last_gain_points(&self) -> Option<Score> {
        let [before, last] = self.gains.last_chunk()?.map(|gain| gain.merit);
        (before.tiles_left == last.tiles_left).then(|| last.score.saturating_sub(before.score))
    }
}

pub struct Answered {
    /// The board and the rules of the checkpoint.
    pub instance: Instance,
    pub answer: Answer,
    pub found_by: Option<FoundBy>,
    pub standing: Standing,
    /// The board's file, if it now holds another board than the answer is for.
    pub changed_file: Option<PathBuf>,
}

pub struct BoardStatus {
    pub name: String,
    pub answered: Result<Answered, RunError>,
}

/// Every board that has an answer or a checkpoint in `folder`, by name. `named` are boards that the user named.
pub fn boards_in(folder: &Path, named: Vec<Listed>) -> Result<Vec<BoardStatus>, RunError> {
    let checkpoints = files_in(folder, "checkpoint")?.into_iter().map(|path| path.with_extension("out"));
    let answers: BTreeSet<PathBuf> = files_in(folder, "out")?.into_iter().chain(checkpoints).collect();
    let judged: Vec<_> = answers.par_iter().map(|path| (path, judge(path))).collect();
    let mut logs = Logs::default();
    let mut finder = BoardFinder::new(named);
    let status = |(path, judged): (&PathBuf, Result<(Brief, Instance, Answer), RunError>)| BoardStatus {
        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        answered: judged.map(|(checkpoint, instance, answer)| Answered {
            found_by: checkpoint.finder_of(answer.moves(), answer.score()),
            standing: Standing::of(path, answer.merit(), Some(&checkpoint), &mut logs),
            changed_file: finder.changed_file(path, &checkpoint),
            instance,
            answer,
        }),
    };
    Ok(judged.into_iter().map(status).collect())
}

fn judge(path: &Path) -> Result<(Brief, Instance, Answer), RunError> {
    let checkpoint_path = checkpoint::path_for(path);
    let checkpoint = match Brief::load(&checkpoint_path, None)? {
        Loaded::Whole(checkpoint) => *checkpoint,
        Loaded::Missing => return Err(RunError::NoCheckpoint { answer: path.to_owned() }),
        Loaded::Damaged(cause) => return Err(RunError::DamagedCheckpoint { path: checkpoint_path, cause }),
    };
    let reader = Reader { uses_stored_rules: true, ..Reader::default() };
    let instance = reader.instance(Listed::stored(path, &checkpoint), path.to_owned(), Some(&checkpoint))?;
    let answer = Answer::check(&instance.board, &instance.rules, &answer::read(path)?)
        .map_err(|fault| RunError::BadAnswer { answer: path.to_owned(), fault })?;
    Ok((checkpoint, instance, answer))
}
