//! Flags for the best known scores.
use super::files::tell_notes;
use crate::cli::console::{self, Failure, usage};
use crate::formats::best_scores::BestScores;
use crate::formats::text::shown;
use crate::game::{Board, Rules, Score};
use crate::run::RunError;
use crate::run::store::checkpoint::Header;
use crate::run::verify::read_answer;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct BestArgs {
    /// The best known scores to compare with: a table of board names and scores, or a folder of answers
    #[arg(long, value_name = "CSV|DIR")]
    pub best: Option<PathBuf>,
    /// A column of scores in that table, by its heading or its number; repeatable [default: told by the headings]
    #[arg(long, value_name = "COLUMN", requires = "best", hide_short_help = true)]
    best_column: Vec<String>,
}

impl BestArgs {
    /// The answers in a folder are replayed on `games`, which are boards with their names and rules.
    pub fn read<'g>(
        &self,
        games: impl Iterator<Item = (&'g str, &'g Board, &'g Rules)>,
    ) -> Result<Option<BestScores>, Failure> {
        let Some(path) = &self.best else { return Ok(None) };
        if !path.is_dir() {
            let table = BestScores::read(path, &self.best_column)?;
            tell_notes(path, &table.notes);
            return Ok(Some(table));
        }
        if !self.best_column.is_empty() {
            return Err(usage("--best names a folder of answers, which has no columns"));
        }
        let scored = |(name, board, rules): (&'g str, _, _)| {
            let file = Some(path.join(name).with_added_extension("out")).filter(|file| file.exists())?;
            let score = winning_score(&file, board, rules);
            Some((name, score.inspect_err(|cause| console::warning(&format!("no best score from {cause}"))).ok()?))
        };
        Ok(Some(BestScores::of_scores(shown(path), games.filter_map(scored))))
    }
}

#[derive(Debug, thiserror::Error)]
enum NoBest {
    #[error(transparent)]
    Answer(#[from] RunError),
    #[error("{}: it was made under the rules `{}`", shown(.0), .1)]
    OtherRules(PathBuf, String),
    #[error("{}: it does not clear the board", shown(.0))]
    Uncleared(PathBuf),
}

/// A best known score is that of a game that was won.
fn winning_score(file: &Path, board: &Board, rules: &Rules) -> Result<Score, NoBest> {
    if let Some(other) = Header::beside(file).filter(|stored| stored.rules != *rules && stored.may_have_made(file)) {
        return Err(NoBest::OtherRules(file.to_owned(), other.rules_name()));
    }
    let answer = read_answer(file, board, rules)?;
    if answer.merit().tiles_left == 0 { Ok(answer.score()) } else { Err(NoBest::Uncleared(file.to_owned())) }
}
