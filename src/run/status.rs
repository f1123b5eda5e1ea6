//! How the boards of a folder stand, from its files alone. Nothing is changed.
use super::edits::BoardFinder;
use super::error::{Rejected, RunError};
use super::found_by::FoundBy;
use super::inputs::Instance;
use super::listing::{Listed, files_in, rejected};
use super::reader::Reader;
use super::schedule::outlook::Outlook;
use super::store::checkpoint::{self, Header};
use super::store::history::History;
use super::store::log::Logs;
use super::verify::read_answer;
use crate::game::{Answer, Merit, Move};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The search that lies behind an answer.
pub struct SearchSummary {
    pub history: History,
    /// The independent races that reached the answer's score.
    pub races: usize,
    pub outlook: Outlook,
    pub found_by: Option<FoundBy>,
}

impl SearchSummary {
    /// Of the answer at `path`, which has these moves and this merit.
    pub fn of(path: &Path, moves: &[Move], merit: Merit, checkpoint: Option<&Header>, logs: &mut Logs) -> Self {
        let mut history = logs.completed(path, checkpoint.map(Header::history).unwrap_or_default());
        if history.0.is_empty() {
            history = History::of_gains(logs.gains(path));
        }
        let races = checkpoint.map_or(0, |checkpoint| checkpoint.confirmations.of(Some(merit)));
        let is_proved = checkpoint.is_some_and(|checkpoint| checkpoint.optimum == Some(merit));
        let found_by = checkpoint.and_then(|checkpoint| checkpoint.finder_of(moves, merit.score));
        Self { history: history.leading_to(merit, path), races, outlook: Outlook::of(is_proved, races), found_by }
    }
}

pub struct Answered {
    /// The board and the rules of the checkpoint, or else those of the board that the user named.
    pub instance: Instance,
    pub answer: Answer,
    pub search: SearchSummary,
    /// The board's file, if it now holds another board than the answer is for.
    pub changed_file: Option<PathBuf>,
}

pub type BoardStatus = Result<Answered, Rejected>;

/// Every board that has an answer or a checkpoint in `folder`, by name. An answer without a checkpoint is checked on
/// one of the boards that the user `named`, under the rules of `reader`.
pub fn boards_in(folder: &Path, named: Vec<Listed>, reader: &Reader) -> Result<Vec<BoardStatus>, RunError> {
    let checkpoints = files_in(folder, "checkpoint")?.into_iter().map(|path| path.with_extension("out"));
    let answers: BTreeSet<PathBuf> = files_in(folder, "out")?.into_iter().chain(checkpoints).collect();
    let loaded: Vec<_> = answers.par_iter().map(|path| load(path, &named, reader)).collect();
    let mut logs = Logs::default();
    let mut finder = BoardFinder::new(named);
    let statuses = answers.iter().zip(loaded).map(|(path, loaded)| {
        let (checkpoint, instance, answer) = loaded.map_err(|cause| rejected(path, cause))?;
        let search = SearchSummary::of(path, answer.moves(), answer.merit(), checkpoint.as_ref(), &mut logs);
        let changed_file = checkpoint.and_then(|checkpoint| finder.changed_file(path, &checkpoint));
        Ok(Answered { instance, answer, search, changed_file })
    });
    Ok(statuses.collect())
}

fn load(path: &Path, named: &[Listed], reader: &Reader) -> Result<(Option<Header>, Instance, Answer), RunError> {
    let checkpoint = Header::load(&checkpoint::path_for(path), None)?;
    let instance = match (&checkpoint, named.iter().find(|listed| path.file_stem() == Some(&listed.name))) {
        (Some(stored), _) => Reader::default().instance(Listed::stored(path, stored), path.into(), Some(stored))?,
        (None, Some(listed)) => reader.instance(listed.clone(), path.into(), None)?,
        (None, None) => return Err(RunError::NoCheckpoint { answer: path.into() }),
    };
    let answer = read_answer(path, &instance.board, &instance.rules)?;
    Ok((checkpoint, instance, answer))
}
