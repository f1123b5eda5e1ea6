//! Keeping each board's best legal answer from several runs.
use super::checkpoint::Checkpoint;
use super::files::shown;
use super::inputs::{Input, Puzzle, Reader, files_in};
use super::judge::{other_rules, replay_answer};
use super::store::{Effort, Store};
use crate::formats::OwnRules;
use crate::formats::rules_file::RuleChoices;
use crate::game::{Answer, Score};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Debug, Default, serde::Serialize)]
pub struct Merged {
    pub board: String,
    pub score: Option<Score>,
    /// The file that the kept answer came from.
    pub source: Option<String>,
    pub errors: Vec<String>,
    pub notes: Vec<String>,
}

/// Merges the answers in `folders` into `out_dir`. `boards` are the boards that the user named, if any.
pub fn merge(folders: &[PathBuf], boards: &[Input], reader: &Reader, out_dir: &Path) -> Result<Vec<Merged>, String> {
    let mut by_name: BTreeMap<OsString, Vec<PathBuf>> = BTreeMap::new();
    for folder in folders {
        for file in files_in(folder, "out").map_err(|error| error.to_string())? {
            by_name.entry(file.file_stem().unwrap_or_default().to_owned()).or_default().push(file);
        }
    }
    if by_name.is_empty() {
        return Err("there are no .out files in these folders".into());
    }
    let merge_board = |(name, answers): (OsString, Vec<PathBuf>)| {
        let mut merged = Merged { board: name.to_string_lossy().into_owned(), ..Merged::default() };
        let target = out_dir.join(name).with_added_extension("out");
        let puzzle = find_puzzle(&merged.board, &answers, &target, boards, reader);
        if let Err(cause) = puzzle.and_then(|puzzle| merge_answers(&puzzle, &answers, &mut merged)) {
            merged.errors.push(cause);
        }
        merged
    };
    Ok(by_name.into_iter().map(merge_board).collect())
}

/// The board is the one named, else a `.in` file beside an answer, else the one that a checkpoint holds.
fn find_puzzle(
    name: &str,
    answers: &[PathBuf],
    target: &Path,
    boards: &[Input],
    reader: &Reader,
) -> Result<Puzzle, String> {
    let places = || std::iter::once(target).chain(answers.iter().map(PathBuf::as_path));
    let named = boards.iter().flatten().find(|puzzle| puzzle.name == name).cloned().map(Ok);
    let beside = || reader.read(&[places().map(|place| place.with_extension("in")).find(|file| file.is_file())?]).pop();
    let recorded = || {
        let (checkpoint, answer) = places().find_map(|place| Some((Checkpoint::beside(place)?, place.to_owned())))?;
        let (board, source, rules) =
            (checkpoint.board()?, Checkpoint::path_for(&answer), reader.rules.resolve(&OwnRules::default()));
        Some(Ok(Puzzle { name: name.to_owned(), source, answer, board, rules, has_own_rules: false }))
    };
    let found = named.or_else(beside).or_else(recorded).ok_or("its board is unknown; name the boards with --boards")?;
    let mut puzzle = Puzzle { answer: target.to_owned(), ..found.map_err(|rejected| rejected.cause)? };
    let recorded_rules = places().filter_map(Checkpoint::beside).find(|checkpoint| checkpoint.is_for(&puzzle.board));
    if let Some(checkpoint) = recorded_rules.filter(|_| reader.rules == RuleChoices::default()) {
        puzzle.rules = checkpoint.rules;
    }
    puzzle.rules.admit(&puzzle.board).map_err(|cause| cause.to_string())?;
    Ok(puzzle)
}

fn merge_answers(puzzle: &Puzzle, answers: &[PathBuf], merged: &mut Merged) -> Result<(), String> {
    let mut legal: Vec<(Answer, &Path)> = Vec::new();
    let mut population = Vec::new();
    for path in answers {
        let theirs = Puzzle { answer: path.clone(), ..puzzle.clone() };
        let judged = match other_rules(&theirs) {
            Some(warning) => Err(format!("{} was {warning}", shown(path))),
            None => replay_answer(&theirs)
                .and_then(|game| game.finish().map_err(|fault| format!("{}: {fault}", shown(path)))),
        };
        match judged {
            Ok(answer) => legal.push((answer, path)),
            Err(cause) => merged.errors.push(cause),
        }
        let games = Checkpoint::beside(path).map(|checkpoint| checkpoint.games).unwrap_or_default();
        population.extend(games.iter().filter_map(|moves| Answer::check(&puzzle.board, &puzzle.rules, moves).ok()));
    }
    let Some((best, source)) = legal.iter().rev().max_by_key(|(answer, _)| answer.score()) else { return Ok(()) };
    population.extend(legal.iter().map(|(answer, _)| answer.clone()));
    population.sort_by_key(Answer::score);
    population.dedup();
    let mut store = Store::new(puzzle);
    let kept = store.offer(best).and_then(|kept| store.record(&population, Effort::default()).map(|()| kept));
    merged.notes = store.notes;
    let kept = kept?;
    merged.score = Some(kept.score());
    merged.source = Some(if kept == *best { source } else { puzzle.answer.as_path() }.to_string_lossy().into_owned());
    Ok(())
}
