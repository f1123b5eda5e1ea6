//! Flags for the answers to judge, and the best scores to judge them by.
use super::boards::RulesArgs;
use super::files::{ensure_one_pipe, tell_notes};
use crate::cli::console::{self, Failure, usage};
use crate::cli::rule_notes::tell_rules;
use crate::formats::answer::AnswerFile;
use crate::formats::best_scores::BestScores;
use crate::formats::text::{is_standard_input, printable, read_with};
use crate::run::inputs::{Input, Instance};
use crate::run::judge::mismatch;
use std::path::{Path, PathBuf};

/// The boards and answers that `check` and `report` judge.
#[derive(clap::Args)]
pub struct AnswersArgs {
    /// Board files, or folders of .in files; or one board and its answer, either of which may be - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The folder that holds the answers [default: beside each board]
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// A table of board names and best known scores, for the gap and the contest's points
    #[arg(long, value_name = "CSV")]
    best: Option<PathBuf>,
    /// A column of scores in that table, by its heading or its number; repeatable [default: told by the headings]
    #[arg(long, value_name = "COLUMN", requires = "best")]
    best_column: Vec<String>,
    #[command(flatten)]
    rules: RulesArgs,
}

impl AnswersArgs {
    pub fn read(&self) -> Result<(Vec<Input>, BestScores), Failure> {
        let best = read_best_scores(self.best.as_deref(), &self.best_column)?;
        let (paths, answer) = match &self.paths[..] {
            // `check BOARD ANSWER` reads naturally, so it works.
            [board, answer] if is_answer_to(board, answer) => {
                ensure_one_pipe(board, answer)?;
                (&self.paths[..1], Some(answer.as_path()))
            }
            paths if paths.iter().any(|path| is_standard_input(path)) => {
                return Err(usage("with `-`, name one board and then its answer"));
            }
            paths => (paths, None),
        };
        let inputs = self.rules.reader_of_answers(self.out_dir.as_deref(), answer)?.read(paths);
        tell_rules(inputs.iter().flatten());
        for instance in inputs.iter().flatten() {
            let name = printable(&instance.name);
            // An answer that cannot be read is reported when it is judged.
            if let Ok(answer) = read_with(&instance.answer, AnswerFile::parse) {
                tell_notes(&instance.answer, &answer.notes);
            }
            tell_mismatch(instance);
            if best.as_ref().is_some_and(|best| best.best(&instance.name, instance.rules.objective()).is_none()) {
                console::warning(&format!("{name} is not in the table of best scores"));
            }
        }
        Ok((inputs, best.unwrap_or_default()))
    }
}

/// Warns if the answer was made for another board or under other rules.
pub fn tell_mismatch(instance: &Instance) {
    if let Some(mismatch) = mismatch(instance) {
        console::warning(&format!("{}: the answer was {mismatch}", printable(&instance.name)));
    }
}

fn is_answer_to(board: &Path, answer: &Path) -> bool {
    let ends_in_out = |file: &Path| file.extension().is_some_and(|end| end.eq_ignore_ascii_case("out"));
    let is_aside = answer.extension().is_some_and(|end| end.as_encoded_bytes().starts_with(b"aside-"));
    let is_out_file = ends_in_out(answer) || is_aside && ends_in_out(&answer.with_extension(""));
    is_standard_input(board) || board.is_file() && (is_out_file || is_standard_input(answer))
}

/// The table of `--best`, if there is one, with the `columns` of `--best-column`.
pub fn read_best_scores(file: Option<&Path>, columns: &[String]) -> Result<Option<BestScores>, Failure> {
    let Some(file) = file else { return Ok(None) };
    let table = BestScores::read(file, columns)?;
    tell_notes(file, &table.notes);
    Ok(Some(table))
}
