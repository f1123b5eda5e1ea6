//! The file beside each answer: the state of its board's search, and where the board and the answer came from.
use super::board_file::BoardFile;
use super::files::read_if_present;
use super::fingerprint::Fingerprint;
use super::history::{History, RunRecord};
use super::upgrade::upgrade;
use crate::formats::rules_file::describe_from;
use crate::formats::{answer, text};
use crate::game::{Board, Move, Preset, Rules, Score};
use crate::run::RunError;
use crate::run::found_by::FoundBy;
use crate::run::inputs::Instance;
use crate::search::state::{BadState, State, Version};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

pub type Checkpoint<Games = Vec<Vec<Move>>> = State<Provenance, Games>;

/// A checkpoint without its games, which are most of it.
pub type Header = Checkpoint<IgnoredAny>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Provenance {
    /// The name that the user chose the rules by. Several games share theirs.
    pub preset: Option<String>,
    pub board_file: Option<BoardFile>,
    /// The answers that we made under these rules and that can be on disk: the last written, and the one before it.
    pub answers: Option<Vec<Fingerprint>>,
    pub found_by: Option<Credit>,
    /// The runs' search times sum to the checkpoint's total.
    pub(super) runs: History,
    /// Whether the answer leaves tiles, and was found before its game came to clear first.
    #[serde(skip)]
    pub(super) has_answer_for_score: bool,
    /// Whether the user has just chosen to go on playing such a game for its score.
    #[serde(skip)]
    pub(super) has_declined_goal: bool,
}

/// The search that first reached a score.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Credit {
    pub score: Score,
    #[serde(flatten)]
    pub search: FoundBy,
}

pub fn path_for(answer: &Path) -> PathBuf {
    answer.with_extension("checkpoint")
}

impl Checkpoint {
    /// Whether we made this answer under the checkpoint's rules. Without a list of answers, its games must tell.
    pub fn vouches_for(&self, moves: &[Move]) -> bool {
        if self.extra.answers.is_some() { self.lists(moves) } else { self.games.iter().any(|game| game == moves) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        (serde_json::to_string(self).expect("a checkpoint is plain data") + "\n").into_bytes()
    }
}

impl<Games: DeserializeOwned> Checkpoint<Games> {
    pub fn is_for(&self, board: &Board) -> bool {
        self.board.is_like(board)
    }

    pub fn preset(&self) -> Option<Preset> {
        Preset::named(self.extra.preset.as_ref()?)
    }

    /// The file of the board, if it is still where it was from `answer`. Where none is named, it is the `.in` file beside.
    pub fn board_path(&self, answer: &Path) -> Option<PathBuf> {
        let beside = || Some(answer.with_extension("in")).filter(|file| file.is_file());
        self.extra.board_file.as_ref().map_or_else(beside, |file| file.seen_from(answer))
    }

    /// The rules as flags.
    pub fn rules_name(&self) -> String {
        describe_from(&self.rules, self.preset())
    }

    /// Whether these moves are on its list of our answers.
    pub fn lists(&self, moves: &[Move]) -> bool {
        self.extra.answers.as_ref().is_some_and(|answers| answers.contains(&Fingerprint::of(moves)))
    }

    /// Whether the file `answer` exists, and nothing shows that it came from elsewhere.
    pub fn may_have_made(&self, answer: &Path) -> bool {
        let is_foreign = |moves: Vec<Move>| self.extra.answers.is_some() && !self.lists(&moves);
        answer.exists() && !answer::read(answer).is_ok_and(is_foreign)
    }

    /// The search that found this answer, if it was one of ours.
    pub fn finder_of(&self, moves: &[Move], score: Score) -> Option<FoundBy> {
        let credit = self.extra.found_by.as_ref()?;
        (credit.score == score && self.lists(moves)).then(|| credit.search.clone())
    }

    pub fn history(&self) -> History {
        let mut history = self.extra.runs.clone();
        if history.0.is_empty() && self.effort.seconds > 0.0 {
            history.add(RunRecord::unlisted(self.effort));
        }
        history
    }

    /// The whole checkpoint beside `answer`, if there is one.
    pub fn beside(answer: &Path) -> Option<Self> {
        Self::load(&path_for(answer), None).ok()?
    }

    /// The whole checkpoint beside the instance's answer, if it is for that board and those rules.
    pub fn of_game(Instance { answer, board, rules, .. }: &Instance) -> Option<Self> {
        let checkpoint = Self::load(&path_for(answer), Some(rules)).ok()?;
        checkpoint.filter(|checkpoint| checkpoint.is_for(board) && checkpoint.rules == *rules)
    }

    /// After any error but [`RunError::DamagedCheckpoint`], the file may be sound and must be left alone. There is no
    /// limit on its size.
    pub fn load(path: &Path, wanted: Option<&Rules>) -> Result<Option<Self>, RunError> {
        let Some(bytes) = read_if_present(path, u64::MAX)? else { return Ok(None) };
        let text = text::decode(&bytes);
        let damaged = |cause: String| RunError::DamagedCheckpoint { path: path.to_owned(), cause };
        let refused = |fault: BadState| match fault {
            BadState::Newer(version) => RunError::NewerCheckpoint { path: path.to_owned(), version },
            fault => damaged(fault.to_string()),
        };
        let mut checkpoint: Self = serde_json::from_str(&text).map_err(|error| {
            let newer = serde_json::from_str(&text).ok().and_then(|version: Version| version.admit().err());
            newer.map_or_else(|| damaged(error.to_string()), refused)
        })?;
        checkpoint.admit().map_err(refused)?;
        if !checkpoint.extra.runs.is_possible() {
            return Err(refused(BadState::ImpossibleEffort));
        }
        upgrade(&mut checkpoint, &path.with_extension("out"), wanted);
        Ok(Some(checkpoint))
    }
}
