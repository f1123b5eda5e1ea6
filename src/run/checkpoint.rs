//! The file beside each answer that records its board and rules, the work done, and the search's population.
use super::files::{failed, shown};
use crate::formats::{parse_grid, text, write_grid};
use crate::game::{Board, Move, Rules};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    samegame_checkpoint: u64,
    board: Vec<String>,
    pub rules: Rules,
    /// Search time over all runs.
    pub seconds: f64,
    pub playouts: u64,
    /// Best first.
    pub games: Vec<Vec<Move>>,
}

pub enum Loaded {
    Missing,
    Damaged(String),
    Whole(Checkpoint),
}

impl Checkpoint {
    pub fn new(board: &Board, rules: &Rules) -> Checkpoint {
        let board = write_grid(board).lines().map(str::to_owned).collect();
        Checkpoint {
            samegame_checkpoint: VERSION,
            board,
            rules: rules.clone(),
            seconds: 0.0,
            playouts: 0,
            games: Vec::new(),
        }
    }

    pub fn path_for(answer: &Path) -> PathBuf {
        answer.with_extension("checkpoint")
    }

    pub fn board(&self) -> Option<Board> {
        parse_grid(&self.board.join("\n")).ok()
    }

    pub fn is_for(&self, board: &Board) -> bool {
        write_grid(board).lines().eq(&self.board)
    }

    /// The whole checkpoint beside `answer`, if there is one.
    pub fn beside(answer: &Path) -> Option<Checkpoint> {
        match Checkpoint::load(&Checkpoint::path_for(answer)) {
            Ok(Loaded::Whole(checkpoint)) => Some(checkpoint),
            _ => None,
        }
    }

    /// An error means that the file may be sound, and must be left alone.
    pub fn load(path: &Path) -> Result<Loaded, String> {
        let Some(bytes) = read_if_present(path)? else { return Ok(Loaded::Missing) };
        let parse = || -> serde_json::Result<Result<Checkpoint, u64>> {
            let value: serde_json::Value = serde_json::from_str(&text::decode(&bytes))?;
            match value["samegame_checkpoint"].as_u64() {
                Some(version) if version > VERSION => Ok(Err(version)),
                _ => serde_json::from_value(value).map(Ok),
            }
        };
        match parse() {
            Ok(Ok(checkpoint)) if (0.0..1e12).contains(&checkpoint.seconds) => Ok(Loaded::Whole(checkpoint)),
            Ok(Ok(_)) => Ok(Loaded::Damaged("its search time is impossible".into())),
            Ok(Err(version)) => Err(format!(
                "{} has format version {version}, from a newer samegame; upgrade, or pass another --out-dir",
                shown(path)
            )),
            Err(error) => Ok(Loaded::Damaged(error.to_string())),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        (serde_json::to_string(self).expect("a checkpoint is plain data") + "\n").into_bytes()
    }
}

/// The file's bytes, cut at the size limit. No answer or checkpoint is that long.
pub fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>, String> {
    use std::io::Read;
    let mut bytes = Vec::new();
    match std::fs::File::open(path).and_then(|file| file.take(text::MAX_FILE_BYTES).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(None),
        read => read.map(|_| Some(bytes)).map_err(failed("read", path)),
    }
}
