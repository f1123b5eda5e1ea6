//! Keeping each board's best legal answer from several runs.
use super::RunError;
use super::inputs::Instance;
use super::listing::{Listed, files_in};
use super::reader::Reader;
use super::row::Row;
use super::store::answer::{SearchState, Store};
use super::store::checkpoint::{Checkpoint, Credit, Header};
use super::store::log::Logs;
use super::verify::{Mismatch, finder_of, is_optimal, mismatch, read_answer};
use crate::game::{Answer, Transcript};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Debug, Default, serde::Serialize)]
pub struct MergeDetails {
    #[serde(skip)]
    pub instance: Option<Instance>,
    /// The file that the kept answer came from.
    pub source: Option<String>,
    pub errors: Vec<String>,
    pub notes: Vec<String>,
}

pub type Merged = Row<MergeDetails>;

/// Merges the answers in `folders` into `out_dir`. `named` are the boards that the user named, if any.
pub fn merge(folders: &[PathBuf], named: &[Listed], reader: &Reader, out_dir: &Path) -> Result<Vec<Merged>, RunError> {
    let mut by_name: BTreeMap<OsString, Vec<PathBuf>> = BTreeMap::new();
    for folder in folders {
        for file in files_in(folder, "out")? {
            by_name.entry(file.file_stem().unwrap_or_default().to_owned()).or_default().push(file);
        }
    }
    if by_name.is_empty() {
        return Err(RunError::NoAnswers);
    }
    let mut logs = Logs::default();
    let merge_board = |(name, answers): (OsString, Vec<PathBuf>)| {
        let mut details = MergeDetails::default();
        let target = out_dir.join(&name).with_added_extension("out");
        let named = named.iter().find(|listed| listed.name == name);
        let locate = |answer| AnswerLocation::new(answer, reader, named.is_some());
        let merged = locate(target).and_then(|target| {
            let sources = answers.into_iter().map(locate).collect::<Result<_, _>>()?;
            Candidates { target, sources, named, reader }.merge(&mut logs, &mut details)
        });
        let row = merged.map_err(|cause| details.errors.push(cause.to_string())).ok().flatten();
        let row = row.unwrap_or_else(|| Row::without_answer(&name.to_string_lossy(), None));
        Row { error: details.errors.first().cloned(), details, ..row }
    };
    Ok(by_name.into_iter().map(merge_board).collect())
}

/// Where an answer lies or is to go, and what lies beside it.
struct AnswerLocation {
    answer: PathBuf,
    checkpoint: Option<Header>,
    /// The checkpoint's board, then that of a `.in` file.
    boards: Vec<Listed>,
}

impl AnswerLocation {
    /// A `.in` file that cannot be read is an error, unless the user has named the board.
    fn new(answer: PathBuf, reader: &Reader, is_board_named: bool) -> Result<AnswerLocation, RunError> {
        let checkpoint = Header::beside(&answer);
        let mut boards = Vec::from_iter(checkpoint.as_ref().map(|checkpoint| Listed::stored(&answer, checkpoint)));
        let file = Some(answer.with_extension("in")).filter(|file| file.is_file());
        match file.and_then(|file| reader.lister.list_file(&file).pop()) {
            Some(Err(rejected)) if !is_board_named => return Err(rejected.into()),
            beside => boards.extend(beside.into_iter().flatten()),
        }
        Ok(AnswerLocation { answer, checkpoint, boards })
    }

    fn is_for_another_board(&self, wanted: &Listed) -> Option<RunError> {
        self.boards.first().filter(|own| !own.board.is_like(&wanted.board))?;
        Some(RunError::OtherBoard { answer: self.answer.clone(), board: wanted.source.clone() })
    }
}

/// The answers of one name.
struct Candidates<'a> {
    target: AnswerLocation,
    sources: Vec<AnswerLocation>,
    named: Option<&'a Listed>,
    reader: &'a Reader,
}

impl Candidates<'_> {
    fn locations(&self) -> impl Iterator<Item = &AnswerLocation> {
        std::iter::once(&self.target).chain(&self.sources)
    }

    /// The one board that all locations hold: from a board's file if there is one, as that may bring rules.
    fn agreed_board(&self) -> Result<&Listed, RunError> {
        let boards = || self.locations().flat_map(|location| &location.boards);
        let first = boards().next().ok_or(RunError::UnknownBoard)?;
        if let Some(other) = boards().find(|other| !other.board.is_like(&first.board)) {
            return Err(RunError::BoardsDiffer { first: first.source.clone(), second: other.source.clone() });
        }
        Ok(boards().find(|listed| listed.fingerprint.is_some()).unwrap_or(first))
    }

    /// The board under the target's rules, or else under those that the answers share.
    fn instance(&self, listed: &Listed) -> Result<Instance, RunError> {
        let stored = || {
            let all = self.locations().filter_map(|location| Some((location, location.checkpoint.as_ref()?)));
            all.filter(|(_, checkpoint)| checkpoint.is_for(&listed.board))
        };
        let makers = || stored().filter(|(location, checkpoint)| checkpoint.may_have_made(&location.answer));
        let leading = makers().chain(stored()).next().filter(|_| self.reader.uses_stored_rules);
        if let Some((location, first)) = leading
            && location.answer != self.target.answer
            && let Some((_, other)) = makers().find(|(_, other)| other.rules != first.rules)
        {
            return Err(RunError::RulesDiffer(first.rules_name(), other.rules_name()));
        }
        let checkpoint = leading.map(|(_, checkpoint)| checkpoint);
        let mut instance = self.reader.instance(listed.clone(), self.target.answer.clone(), checkpoint)?;
        let recorded = stored().find_map(|(location, checkpoint)| {
            let recorded = checkpoint.extra.board_file.as_ref()?;
            Some((recorded.seen_from(&location.answer)?, Some(recorded.fingerprint)))
        });
        if let Some(recorded) = recorded.filter(|_| instance.fingerprint.is_none()) {
            (instance.source, instance.fingerprint) = recorded;
        }
        Ok(instance)
    }

    /// There is no row without a legal answer.
    fn merge(&self, logs: &mut Logs, details: &mut MergeDetails) -> Result<Option<Merged>, RunError> {
        let listed = self.named.map_or_else(|| self.agreed_board(), Ok)?;
        self.target.is_for_another_board(listed).map_or(Ok(()), Err)?;
        let instance = &self.instance(listed)?;
        details.instance = Some(instance.clone());
        let mut legal = Vec::new();
        let mut state = SearchState::default();
        for location in &self.sources {
            let source = Instance { answer: location.answer.clone(), ..instance.clone() };
            match location.is_for_another_board(listed).map_or_else(|| finished_answer(&source), Err) {
                Ok(answer) => {
                    state.games.extend(Transcript::of_moves(&source.board, &source.rules, answer.moves()));
                    legal.push((answer, location));
                }
                Err(cause) => details.errors.push(cause.to_string()),
            }
            add_checkpoint(&mut state, &source, logs);
        }
        let finder = |(answer, location): &(Answer, &AnswerLocation)| {
            location.checkpoint.as_ref()?.finder_of(answer.moves(), answer.score())
        };
        let rank = |entry: &&(Answer, &AnswerLocation)| (entry.0.merit(), finder(entry).is_some());
        let Some(entry @ (best, source)) = legal.iter().rev().max_by_key(rank) else { return Ok(None) };
        state.found_by = finder(entry).map(|search| Credit { score: best.score(), search });
        let own_history = Header::of_game(instance).map(|checkpoint| checkpoint.history()).unwrap_or_default();
        state.history.join(logs.completed(&instance.answer, own_history));
        state.history.account_for(best.merit(), &source.answer);

        let mut store = Store::new(instance);
        let kept = store.save(best, state);
        details.notes = store.notes;
        let kept = kept?;
        details.source = Some(if kept == *best { &source.answer } else { &instance.answer }.display().to_string());
        let row = Row::for_answer(instance, &kept, is_optimal(instance, kept.merit()));
        Ok(Some(Row { found_by: finder_of(instance, kept.moves(), kept.score()), ..row }))
    }
}

/// The instance's answer, if it is finished and was not made under other rules.
fn finished_answer(instance: &Instance) -> Result<Answer, RunError> {
    if let Some(Mismatch::Rules { made, wanted }) = mismatch(instance) {
        return Err(RunError::OtherRules { answer: instance.answer.clone(), made, wanted });
    }
    read_answer(&instance.answer, &instance.board, &instance.rules)
}

/// Adds what the checkpoint beside the instance's answer knows, if it is for that board and those rules.
fn add_checkpoint(state: &mut SearchState, instance: &Instance, logs: &mut Logs) {
    let Some(checkpoint) = <Checkpoint>::of_game(instance) else { return };
    let games = checkpoint.games.iter().flat_map(|moves| Transcript::of_moves(&instance.board, &instance.rules, moves));
    state.games.extend(games);
    state.history.join(logs.completed(&instance.answer, checkpoint.history()));
    state.confirmations.join(&checkpoint.confirmations);
    state.optimum = state.optimum.or(checkpoint.optimum);
}
