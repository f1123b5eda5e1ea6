//! One board's answer and checkpoint on disk. Every change looks at the disk again, under the folder's lock.
use super::checkpoint::{Checkpoint, Loaded, read_if_present};
use super::files::{self, shown};
use super::inputs::Puzzle;
use crate::formats::rules_file::describe;
use crate::formats::{answer, text};
use crate::game::{Answer, Move};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// The most games that a checkpoint keeps.
const MAX_GAMES: usize = 64;

/// Work that a checkpoint does not count yet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub seconds: f64,
    pub playouts: u64,
}

/// What the disk holds for a board.
pub struct Stored {
    pub answer: Option<Answer>,
    pub games: Vec<Answer>,
    pub seconds: f64,
}

pub struct Store<'p> {
    puzzle: &'p Puzzle,
    checkpoint: PathBuf,
    /// The answer that this run wrote last. It may give way to an equal one, which no other answer does.
    written: Option<u64>,
    /// The checkpoint's games that this run has taken over, and so may drop. The others are another run's.
    adopted: Vec<u64>,
    /// What the user should hear about files that were moved or rewritten.
    pub notes: Vec<String>,
}

fn fingerprint(answer: &Answer) -> u64 {
    let mut hasher = DefaultHasher::new();
    answer.moves().iter().for_each(|played| (played.row, played.column).hash(&mut hasher));
    hasher.finish()
}

impl<'p> Store<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Store<'p> {
        let checkpoint = Checkpoint::path_for(&puzzle.answer);
        Store { puzzle, checkpoint, written: None, adopted: Vec::new(), notes: Vec::new() }
    }

    /// Reads what earlier runs left, and makes sure that this run can write. Only if it `resumes` does it get games.
    pub fn open(&mut self, resumes: bool) -> Result<Stored, String> {
        let _lock = self.lock()?;
        let (checkpoint, games) = self.read_games()?;
        let answer = self.read_answer()?;
        files::probe(&self.puzzle.answer)?;
        let games = if resumes { games } else { Vec::new() };
        self.adopted = games.iter().map(fingerprint).collect();
        Ok(Stored { answer, games, seconds: checkpoint.seconds })
    }

    /// Leaves the games that are in the checkpoint now to other runs.
    pub fn disown_games(&mut self) {
        self.adopted.clear();
    }

    /// Writes `answer` unless the disk holds as good a one. Returns the answer that is on disk afterwards.
    pub fn offer(&mut self, answer: &Answer) -> Result<Answer, String> {
        let _lock = self.lock()?;
        let has_checkpoint = self.read_checkpoint()?.is_some();
        if let Some(present) = self.read_answer()? {
            let is_own_tie = present.score() == answer.score() && self.written == Some(fingerprint(&present));
            if present == *answer || present.score() >= answer.score() && !is_own_tie {
                return Ok(present);
            }
        }
        // The rules go on record first, so that no answer of ours is ever without them.
        if !has_checkpoint {
            files::write_atomically(&self.checkpoint, &self.blank().to_bytes())?;
        }
        files::write_atomically(&self.puzzle.answer, answer::write(answer.moves()).as_bytes())?;
        self.written = Some(fingerprint(answer));
        Ok(answer.clone())
    }

    /// Saves the population, beside any games that other runs have added.
    pub fn record(&mut self, population: &[Answer], effort: Effort) -> Result<(), String> {
        let _lock = self.lock()?;
        let (mut checkpoint, mut games) = self.read_games()?;
        games.retain(|game| !self.adopted.contains(&fingerprint(game)) && !population.contains(game));
        games.extend_from_slice(population);
        games.sort_by_key(|game| std::cmp::Reverse(game.score()));
        checkpoint.games = games.iter().take(MAX_GAMES).map(|game| game.moves().to_vec()).collect();
        checkpoint.seconds += effort.seconds;
        checkpoint.playouts = checkpoint.playouts.saturating_add(effort.playouts);
        files::write_atomically(&self.checkpoint, &checkpoint.to_bytes())?;
        self.adopted = population.iter().map(fingerprint).collect();
        Ok(())
    }

    fn lock(&self) -> Result<std::fs::File, String> {
        files::lock(files::folder_of(&self.puzzle.answer))
    }

    fn blank(&self) -> Checkpoint {
        Checkpoint::new(&self.puzzle.board, &self.puzzle.rules)
    }

    fn check(&self, moves: &[Move]) -> Result<Answer, String> {
        Answer::check(&self.puzzle.board, &self.puzzle.rules, moves).map_err(|fault| fault.to_string())
    }

    fn set_aside(&mut self, path: &Path, why: &str) -> Result<(), String> {
        let aside = files::move_aside(path)?;
        self.notes.push(format!("{} was moved aside to {}: {why}", shown(path), shown(&aside)));
        Ok(())
    }

    fn read_checkpoint(&mut self) -> Result<Option<Checkpoint>, String> {
        let Puzzle { board, rules, answer, .. } = self.puzzle;
        let why = match Checkpoint::load(&self.checkpoint)? {
            Loaded::Missing => return Ok(None),
            Loaded::Damaged(cause) => format!("it is damaged ({cause})"),
            Loaded::Whole(checkpoint) if !checkpoint.is_for(board) => "it is for another board".into(),
            Loaded::Whole(checkpoint) if checkpoint.rules != *rules && answer.exists() => {
                let (theirs, ours) = (describe(&checkpoint.rules), describe(rules));
                return Err(format!(
                    "{} was made under the rules `{theirs}`, not `{ours}`, and is left alone; \
                     pass --rules {theirs} to continue it, or another --out-dir to start anew",
                    shown(answer)
                ));
            }
            Loaded::Whole(checkpoint) if checkpoint.rules != *rules => "it is for other rules".into(),
            Loaded::Whole(checkpoint) => return Ok(Some(checkpoint)),
        };
        self.set_aside(&self.checkpoint.clone(), &why).map(|()| None)
    }

    /// The checkpoint, or a blank one, with its games replayed.
    fn read_games(&mut self) -> Result<(Checkpoint, Vec<Answer>), String> {
        if let Some(checkpoint) = self.read_checkpoint()? {
            match checkpoint.games.iter().map(|moves| self.check(moves)).collect() {
                Ok(games) => return Ok((checkpoint, games)),
                Err(cause) => {
                    self.set_aside(&self.checkpoint.clone(), &format!("it is damaged (in a game, {cause})"))?
                }
            }
        }
        Ok((self.blank(), Vec::new()))
    }

    fn read_answer(&mut self) -> Result<Option<Answer>, String> {
        let path = &self.puzzle.answer;
        let Some(bytes) = read_if_present(path)? else { return Ok(None) };
        let moves = answer::parse(&text::decode(&bytes)).map_err(|error| error.to_string());
        match moves.and_then(|moves| self.check(&moves)) {
            Ok(answer) => {
                let exact = answer::write(answer.moves());
                if exact.as_bytes() != bytes {
                    files::write_atomically(path, exact.as_bytes())?;
                    self.notes.push(format!(
                        "{} was respelled in the contest's exact format, with the same moves",
                        shown(path)
                    ));
                }
                Ok(Some(answer))
            }
            Err(cause) => self.set_aside(path, &format!("it does not fit its board: {cause}")).map(|()| None),
        }
    }
}
