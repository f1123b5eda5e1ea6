//! Flags for the answers to check.
use super::best::BestArgs;
use super::boards::RulesArgs;
use super::files::{ensure_one_pipe, tell_notes};
use crate::cli::console::{self, Failure, usage};
use crate::cli::rule_notes::tell_rules;
use crate::formats::answer::AnswerFile;
use crate::formats::best_scores::BestScores;
use crate::formats::text::{is_standard_input, printable, read_with};
use crate::run::inputs::{Input, Instance};
use crate::run::verify::mismatch;
use std::path::{Path, PathBuf};

/// The boards and answers that `check` and `report` replay.
#[derive(clap::Args)]
pub struct AnswersArgs {
    /// Board files, or folders of .in files; or one board and its answer, either of which may be - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The folder that holds the answers [default: beside each board]
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    #[command(flatten)]
    best: BestArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

impl AnswersArgs {
    pub fn read(&self) -> Result<(Vec<Input>, BestScores), Failure> {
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
        let games = inputs.iter().flatten().map(|instance| (instance.name.as_str(), &instance.board, &instance.rules));
        let best = self.best.read(games)?;
        tell_rules(inputs.iter().flatten());
        for instance in inputs.iter().flatten() {
            tell_of_answer(instance);
            if best.as_ref().is_some_and(|best| best.best(&instance.name, instance.rules.objective()).is_none()) {
                console::warning(&format!("{} is not in the table of best scores", printable(&instance.name)));
            }
        }
        Ok((inputs, best.unwrap_or_default()))
    }
}

/// Prints the notes on the answer's file, and warns if it was made for another board or under other rules.
pub fn tell_of_answer(instance: &Instance) {
    // An answer that cannot be read is reported when it is replayed.
    if let Ok(answer) = read_with(&instance.answer, AnswerFile::parse) {
        tell_notes(&instance.answer, &answer.notes);
    }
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
