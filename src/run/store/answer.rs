//! One board's answer and checkpoint on disk. Every change looks at the disk again, under the folder's lock.
use super::board_file::BoardFile;
use super::checkpoint::{self, Checkpoint, Credit, Provenance};
use super::files::{self, shown};
use super::fingerprint::Fingerprint;
use super::history::History;
use super::lock;
use crate::formats::{answer, text};
use crate::game::{Answer, BadGame, Merit, Move, Transcript};
use crate::run::RunError;
use crate::run::inputs::Instance;
use crate::search::{Archive, Confirmations};
use std::path::{Path, PathBuf};

/// What is known of a board, beside its answer.
#[derive(Default)]
pub struct SearchState {
    pub games: Vec<Transcript>,
    pub history: History,
    pub optimum: Option<Merit>,
    pub confirmations: Confirmations,
    pub found_by: Option<Credit>,
}

pub struct Store<'p> {
    instance: &'p Instance,
    checkpoint: PathBuf,
    /// The answer that this run wrote last. It may give way to an equal one, which no other answer does.
    written: Option<Fingerprint>,
    /// What the user should hear about files that were moved or rewritten.
    pub notes: Vec<String>,
}

impl<'p> Store<'p> {
    pub fn new(instance: &'p Instance) -> Store<'p> {
        Store { instance, checkpoint: checkpoint::path_for(&instance.answer), written: None, notes: Vec::new() }
    }

    /// Reads what earlier runs left, and makes sure that this run can write.
    pub fn open(&mut self) -> Result<(Option<Answer>, SearchState), RunError> {
        let _lock = self.lock()?;
        let (checkpoint, games) = self.read_checkpoint(&[])?;
        let answer = self.read_answer()?;
        files::probe(&self.instance.answer)?;
        // A board that is proved is never saved again, and the choice would be forgotten.
        if checkpoint.extra.has_declined_goal {
            files::write_atomically(&self.checkpoint, &checkpoint.to_bytes())?;
        }
        let history = checkpoint.history();
        let Checkpoint { optimum, confirmations, extra, .. } = checkpoint;
        Ok((answer, SearchState { games, history, optimum, confirmations, found_by: extra.found_by }))
    }

    /// Adds `state` to the checkpoint, and writes `answer` unless the disk holds as good a one.
    /// Returns the answer that is on disk afterwards.
    pub fn save(&mut self, answer: &Answer, state: SearchState) -> Result<Answer, RunError> {
        let _lock = self.lock()?;
        let (mut checkpoint, other_games) = self.read_checkpoint(&state.games)?;
        let present = self.read_answer()?;
        let present_print = present.as_ref().map(|present| Fingerprint::of(present.moves()));
        let is_own = present.is_some() && present_print == self.written;
        let is_ours = is_own || present.as_ref().is_some_and(|present| checkpoint.vouches_for(present.moves()));
        let stays = |present: &Answer| {
            present == answer || present.merit() > answer.merit() || present.merit() == answer.merit() && !is_own
        };
        let staying = present.clone().filter(stays);
        let new_print = staying.is_none().then(|| Fingerprint::of(answer.moves()));

        if let Some(earlier) = present.as_ref().filter(|_| checkpoint.extra.has_answer_for_score) {
            let why = "it leaves tiles, and was found before these rules put clearing the board first";
            self.keep_beaten(earlier, why)?;
        }

        let mut history = checkpoint.history();
        history.join(state.history);
        staying.iter().for_each(|staying| history.account_for(staying.merit(), &self.instance.answer));
        checkpoint.effort = history.effort();
        checkpoint.extra.runs = history;
        let mut archive = Archive::new(&self.instance.board, checkpoint.effort);
        archive.restore(state.games);
        archive.add(other_games);
        checkpoint.games = archive.games().iter().map(|game| game.answer.moves().to_vec()).collect();
        checkpoint.optimum = checkpoint.optimum.or(state.optimum);
        checkpoint.confirmations.join(&state.confirmations);
        checkpoint.extra.answers = Some(new_print.into_iter().chain(present_print.filter(|_| is_ours)).collect());
        if staying.is_none() {
            let credits = [state.found_by, checkpoint.extra.found_by.take()];
            checkpoint.extra.found_by = credits.into_iter().flatten().find(|credit| credit.score == answer.score());
        }
        self.record_origins(&mut checkpoint.extra);
        // The checkpoint goes first, so that no answer of ours is ever without its rules.
        files::write_atomically(&self.checkpoint, &checkpoint.to_bytes())?;

        if let Some(staying) = staying {
            return Ok(staying);
        }
        if let Some(foreign) = present.filter(|_| !is_ours) {
            let why = format!("nothing shows that it was made under the rules `{}`", self.instance.rules_name());
            self.keep_beaten(&foreign, &why)?;
        }
        files::write_atomically(&self.instance.answer, answer::write(answer.moves()).as_bytes())?;
        self.written = new_print;
        Ok(answer.clone())
    }

    /// Whether `answer` and a checkpoint are on disk now.
    pub fn holds(&self, answer: &Answer) -> bool {
        let bytes = files::read_if_present(&self.instance.answer, text::MAX_FILE_BYTES).ok().flatten();
        bytes == Some(answer::write(answer.moves()).into_bytes()) && self.checkpoint.is_file()
    }

    fn lock(&mut self) -> Result<std::fs::File, RunError> {
        lock::lock(files::folder_of(&self.instance.answer), &mut self.notes)
    }

    fn record_origins(&self, provenance: &mut Provenance) {
        let Instance { source, fingerprint, answer, preset, .. } = self.instance;
        let board_file = fingerprint.and_then(|fingerprint| BoardFile::new(source, fingerprint, answer));
        provenance.board_file = board_file.or(provenance.board_file.take());
        provenance.preset = preset.map(|preset| preset.name().to_owned()).or(provenance.preset.take());
    }

    /// Copies `bytes` aside, so that there is no moment without an answer. A file that `is_copy` already will do.
    fn keep_aside(&self, bytes: &[u8], is_copy: impl Fn(&[u8]) -> bool) -> Result<PathBuf, RunError> {
        let holds_copy = |aside: &PathBuf| text::read_bytes(aside).is_ok_and(|kept| is_copy(&kept));
        if let Some(aside) = files::asides(&self.instance.answer).filter(|aside| !aside.is_symlink()).find(holds_copy) {
            return Ok(aside);
        }
        let aside = files::aside_name(&self.instance.answer);
        files::write_atomically(&aside, bytes)?;
        Ok(aside)
    }

    /// The file has the exact format by now, and any other spelling of it is aside.
    fn keep_beaten(&mut self, beaten: &Answer, why: &str) -> Result<(), RunError> {
        let has_its_moves = |kept: &[u8]| answer::parse(&text::decode(kept)).is_ok_and(|moves| moves == beaten.moves());
        let aside = self.keep_aside(answer::write(beaten.moves()).as_bytes(), has_its_moves)?;
        self.notes.push(format!(
            "{} is kept aside as {} before a better answer replaces it: {why}",
            shown(&self.instance.answer),
            shown(&aside)
        ));
        Ok(())
    }

    /// Rewrites the answer's file in the exact format, unless its `original` bytes have that.
    fn respell(&mut self, original: &[u8], answer: &Answer) -> Result<(), RunError> {
        let exact = answer::write(answer.moves());
        if exact.as_bytes() == original {
            return Ok(());
        }
        let aside = self.keep_aside(original, |kept| kept == original)?;
        files::write_atomically(&self.instance.answer, exact.as_bytes())?;
        self.notes.push(format!(
            "{} was respelled in the contest's exact format, with the same moves; the original is kept as {}",
            shown(&self.instance.answer),
            shown(&aside)
        ));
        Ok(())
    }

    fn move_aside(&mut self, path: &Path, why: &str) -> Result<(), RunError> {
        let aside = files::move_aside(path)?;
        self.notes.push(format!("{} was moved aside to {}: {why}", shown(path), shown(&aside)));
        Ok(())
    }

    /// The checkpoint, or a blank one, and those of its games that are not among the `known`.
    fn read_checkpoint(&mut self, known: &[Transcript]) -> Result<(Checkpoint, Vec<Transcript>), RunError> {
        let Instance { board, rules, answer, .. } = self.instance;
        let blank = || (Checkpoint::new(board.clone(), rules.clone(), Provenance::default()), Vec::new());
        let why = match <Checkpoint>::load(&self.checkpoint, Some(rules)) {
            Ok(None) => return Ok(blank()),
            Err(RunError::DamagedCheckpoint { cause, .. }) => format!("it is damaged ({cause})"),
            Err(cause) => return Err(cause),
            Ok(Some(checkpoint)) if !checkpoint.is_for(board) => "it is for another board".into(),
            Ok(Some(checkpoint)) if checkpoint.rules != *rules => {
                if checkpoint.may_have_made(answer) {
                    let (made, wanted) = (checkpoint.rules_name(), self.instance.rules_name());
                    return Err(RunError::OtherRules { answer: answer.clone(), made, wanted });
                }
                "it is for other rules".into()
            }
            Ok(Some(checkpoint)) => {
                let is_new = |moves: &&Vec<Move>| known.iter().all(|game| game.answer.moves() != *moves);
                let games =
                    checkpoint.games.iter().filter(is_new).map(|moves| Transcript::of_moves(board, rules, moves));
                match games.collect::<Result<_, BadGame>>() {
                    Ok(games) => return Ok((checkpoint, games)),
                    Err(fault) => format!("it is damaged (in a game, {fault})"),
                }
            }
        };
        self.move_aside(&self.checkpoint.clone(), &why)?;
        Ok(blank())
    }

    fn read_answer(&mut self) -> Result<Option<Answer>, RunError> {
        let Instance { board, rules, answer: path, .. } = self.instance;
        let Some(bytes) = files::read_if_present(path, text::MAX_FILE_BYTES + 1)? else { return Ok(None) };
        if bytes.len() as u64 > text::MAX_FILE_BYTES {
            return self.move_aside(path, "it is too long for an answer").map(|()| None);
        }
        let checked = answer::parse(&text::decode(&bytes)).map(|moves| Answer::check(board, rules, &moves));
        let (misfit, cause) = match checked {
            Ok(Ok(answer)) => return self.respell(&bytes, &answer).map(|()| Some(answer)),
            // A link to a place for answers stays, to be written through. One to any other file goes.
            Ok(Err(fault)) => (files::link_target(path), fault.to_string()),
            Err(error) if bytes.is_empty() => (files::link_target(path), error.to_string()),
            Err(error) => (path.clone(), error.to_string()),
        };
        self.move_aside(&misfit, &format!("it does not fit its board: {cause}"))?;
        Ok(None)
    }
}
