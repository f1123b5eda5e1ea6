//! Boards to work on, each with its rules and the place of its answer.
use super::error::Rejected;
use super::store::files::identity;
use super::store::fingerprint::Fingerprint;
use crate::formats::rules_file::describe_from;
use crate::formats::text::{printable, shown};
use crate::game::{Board, Preset, Rules, Shape, UnnamedGame};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Instance {
    /// The answer's file name without `.out`.
    pub name: String,
    pub source: PathBuf,
    /// Of the bytes of `source`, if that is a file of boards.
    pub fingerprint: Option<Fingerprint>,
    pub answer: PathBuf,
    pub board: Board,
    pub rules: Rules,
    pub rules_origin: RulesOrigin,
    /// The name that the rules were chosen by.
    pub preset: Option<Preset>,
}

/// Where a board's rules start from, before flags change them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RulesOrigin {
    /// `--rules`, or the contest's where nothing speaks for others.
    Expected,
    Checkpoint,
    BoardFile,
    Notation,
}

pub type Input = Result<Instance, Rejected>;

/// Why the answers to some boards cannot all be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerClash {
    #[error("the answer to {} would overwrite the board {}", shown(.board), shown(.answer))]
    OverwritesBoard { board: PathBuf, answer: PathBuf },
    #[error(
        "{} and {} would share the answer {}; rename one, or run them apart",
        shown(.first), shown(.second), shown(.answer)
    )]
    Shared { first: PathBuf, second: PathBuf, answer: PathBuf },
}

/// Refuses boards whose answers would overwrite each other, or a board.
pub fn ensure_distinct_answers(inputs: &[Input]) -> Result<(), AnswerClash> {
    let sources: HashSet<PathBuf> = inputs.iter().flatten().map(|instance| identity(&instance.source)).collect();
    let mut owners = HashMap::new();
    for Instance { source, answer, .. } in inputs.iter().flatten() {
        if sources.contains(&identity(answer)) {
            return Err(AnswerClash::OverwritesBoard { board: source.clone(), answer: answer.clone() });
        }
        if let Some(other) = owners.insert(identity(answer), source) {
            return Err(AnswerClash::Shared { first: other.clone(), second: source.clone(), answer: answer.clone() });
        }
    }
    Ok(())
}

/// One line on what was read: the boards' size, colours, tiles and rules.
pub fn summary<'p>(instances: impl IntoIterator<Item = &'p Instance>) -> Option<String> {
    let instances: Vec<&Instance> = instances.into_iter().collect();
    let first = instances.first()?;
    let range = |measure: fn(&Board) -> usize, unit: &str| {
        let measures = || instances.iter().map(|instance| measure(&instance.board));
        match (measures().min().unwrap_or(0), measures().max().unwrap_or(0)) {
            (1, 1) => format!("1 {unit}"),
            (least, most) if least == most => format!("{most} {unit}s"),
            (least, most) => format!("{least} to {most} {unit}s"),
        }
    };
    let boards = if instances.len() == 1 { printable(&first.name) } else { format!("{} boards", instances.len()) };
    let rows = range(Board::rows, "row");
    let columns = range(Board::columns, "column");
    let colours = range(|board| board.colour_counts().len(), "colour");
    let tiles = range(Board::tiles, "tile");
    let rules: BTreeSet<String> = instances.iter().map(|instance| instance.rules_name()).collect();
    let rules = Vec::from_iter(rules).join("` and `");
    Some(format!("Read {boards}: {rows}, {columns}, {colours}, {tiles}; rules `{rules}`"))
}

impl Instance {
    /// The rules as flags, under the name that the user gave them.
    pub fn rules_name(&self) -> String {
        describe_from(&self.rules, self.preset)
    }

    /// Refuses a screenshot that has the contest's rules only because nobody named its game.
    pub fn of_named_game(self) -> Input {
        let is_named = self.preset.is_some() || self.rules != Rules::contest();
        match UnnamedGame::of(&self.board) {
            Some(cause) if !is_named => Err(Rejected {
                name: self.name,
                cause: format!("{}: pass --rules, since {cause}", shown(&self.source)),
            }),
            _ => Ok(self),
        }
    }

    /// What makes this board unlike the contest's, if it is played under the contest's rules.
    pub fn contest_warning(&self) -> Option<String> {
        let rows = self.board.rows();
        let columns = self.board.columns();
        let colours = self.board.colour_counts().len();
        let contest = Shape::CONTEST;
        let size = ((rows, columns) != (contest.rows, contest.columns))
            .then(|| format!("has {rows} rows and {columns} columns, where the contest's are 15×15"));
        let colours =
            (colours > contest.colours).then(|| format!("has {colours} colours, where the contest has at most five"));
        let oddities: Vec<String> = size.into_iter().chain(colours).collect();
        (self.rules == Rules::contest() && !oddities.is_empty())
            .then(|| format!("the board {}", oddities.join(", and ")))
    }
}
