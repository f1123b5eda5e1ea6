//! What a reader finds in a file of boards.
use super::error::ReadError;
use super::note::Note;
use super::options::Format;
use crate::game::{Board, Rules};

/// What a file says about how its boards are played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnRules {
    pub scoring: Option<Rules>,
    pub min_group: Option<usize>,
}

impl OwnRules {
    /// The rules that every file in `format` has.
    pub(super) fn of(format: Format) -> OwnRules {
        let scoring = match format {
            Format::Set => Rules::named("standard"),
            Format::Codingame => Rules::named("codingame"),
            Format::Clickomania => Rules::named("clickomania"),
            _ => None,
        };
        OwnRules { scoring, min_group: None }
    }
}

#[derive(Debug)]
pub struct BoardFile {
    /// A set has one or more, each good or bad on its own. Every other format has one.
    pub boards: Vec<Result<Board, ReadError>>,
    pub format: Format,
    pub rules: OwnRules,
    pub notes: Vec<Note>,
}

impl BoardFile {
    pub(super) fn of_one(board: Board, format: Format, rules: OwnRules, notes: Vec<Note>) -> BoardFile {
        BoardFile { boards: vec![Ok(board)], format, rules, notes }
    }
}
