//! Giving each board its rules and the place of its answer.
use super::error::Rejected;
use super::inputs::{Input, Instance, RulesOrigin};
use super::listing::{Listed, Lister, list_all, name_of};
use super::store::checkpoint::{self, Brief};
use super::store::files::{asides, folder_of};
use crate::formats::rules_file::RuleChoices;
use crate::formats::text::is_standard_input;
use crate::formats::{OwnRules, ReadError, ReadOptions, answer};
use crate::game::{Board, Preset, Rules};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default)]
pub struct Reader {
    pub lister: Lister,
    pub rules: RuleChoices,
    /// Whether the rules start from those that are stored with a board's answer.
    pub uses_stored_rules: bool,
    /// The rules of the judge whose notation was asked for.
    pub judge: Option<&'static Preset>,
    /// Answers lie beside their boards without it.
    pub out_dir: Option<PathBuf>,
    /// The answer that the user named, in place of the usual one.
    pub answer: Option<PathBuf>,
}

impl Reader {
    /// Every board of the files, and of the `.in` files in the folders.
    pub fn read(&self, paths: &[PathBuf]) -> Vec<Input> {
        let input = |listed: Listed| {
            let usual = self.usual_answer(&listed.source, &listed.name);
            let stored = self.uses_stored_rules.then(|| self.checkpoint_for(&listed, &usual)).flatten();
            self.instance(listed, self.answer.clone().unwrap_or(usual), stored.as_ref())
        };
        self.list(paths).into_iter().map(|listed| input(listed?)).collect()
    }

    /// The same boards, still without rules.
    pub fn list(&self, paths: &[PathBuf]) -> Vec<Result<Listed, Rejected>> {
        list_all(paths, |file| Lister { options: self.options_for(file), ..self.lister }.list_file(file))
    }

    fn usual_answer(&self, source: &Path, name: &OsStr) -> PathBuf {
        let folder = self.out_dir.as_deref().or(source.parent()).unwrap_or(Path::new(""));
        folder.join(name).with_added_extension("out")
    }

    /// A game whose boards have one size makes the reader ask about a board that lies on its side.
    fn options_for(&self, file: &Path) -> ReadOptions {
        let options = &self.lister.options;
        let usual = (!is_standard_input(file)).then(|| self.usual_answer(file, name_of(file)));
        let first_of_set = usual.as_ref().map(|usual| usual.with_extension("01.out"));
        let mut answers =
            [&self.answer, &usual, &first_of_set].into_iter().flatten().filter(|_| self.uses_stored_rules);
        let Some(stored) = answers.find_map(|answer| Brief::beside(answer)) else {
            return self.rules.preset.or(self.judge).map_or(options.clone(), |preset| options.under(&preset.rules()));
        };
        // A stored board of another size shows that the user has been asked.
        let size = (stored.board.rows(), stored.board.columns());
        Some(options.under(&stored.rules)).filter(|under| under.fixed_sizes.contains(&size)).unwrap_or(options.clone())
    }

    /// The board under the flags' rules. What they leave open comes from `stored`, the board's file, or the judge.
    pub fn instance(&self, listed: Listed, answer: PathBuf, stored: Option<&Brief>) -> Input {
        let Listed { name, source, fingerprint, board, own_rules, is_in_set } = listed;
        let has_own_rules = own_rules != OwnRules::default();
        // A set's rules are only the custom of its format.
        let knows_its_game = has_own_rules && !is_in_set;
        let applies =
            |stored: &&Brief| stored.is_for(&board) || !knows_its_game && is_of_one_size(&stored.board, &board);
        let stored = stored.filter(|_| self.uses_stored_rules).filter(applies);
        let judge = self.judge.filter(|_| self.rules.preset.is_none() && (own_rules.scoring.is_none() || is_in_set));
        let (rules_origin, preset, start) = match (stored, judge) {
            (Some(stored), _) => {
                let is_news = stored.rules != Rules::contest() || has_own_rules || judge.is_some();
                let origin = if is_news { RulesOrigin::Checkpoint } else { RulesOrigin::Expected };
                (origin, stored.preset(), OwnRules { scoring: Some(stored.rules.clone()), min_group: None })
            }
            (None, Some(judge)) => {
                (RulesOrigin::Notation, Some(judge), OwnRules { scoring: Some(judge.rules()), ..own_rules })
            }
            (None, None) if has_own_rules => (RulesOrigin::BoardFile, self.rules.preset, own_rules),
            (None, None) => (RulesOrigin::Expected, self.rules.preset, own_rules),
        };
        let name = name.display().to_string();
        let rules = self.rules.resolve(&start);
        match rules.admit(&board) {
            Ok(()) => Ok(Instance { name, source, fingerprint, answer, board, rules, rules_origin, preset }),
            Err(cause) => Err(Rejected { name, cause: ReadError::new(cause).in_file(&source).to_string() }),
        }
    }

    /// The checkpoint beside the `usual` answer. A named answer may be a copy, or have been kept aside under earlier
    /// rules, so for it the checkpoint that lists it comes first.
    fn checkpoint_for(&self, listed: &Listed, usual: &Path) -> Option<Brief> {
        let usual = (!is_standard_input(&listed.source)).then_some(usual);
        let Some(named) = &self.answer else { return Brief::beside(usual?) };
        let folder = self.out_dir.as_deref().unwrap_or(folder_of(named));
        let namesake = folder.join(&listed.name).with_added_extension("out");
        let near_named = [named.as_path(), &namesake].into_iter().filter(|_| !is_standard_input(named));
        let current: Vec<PathBuf> = near_named.chain(usual).map(checkpoint::path_for).collect();
        let moves = named.is_file().then(|| answer::read(named).ok()).flatten();
        let lists_it = |found: &Brief| moves.as_ref().is_some_and(|moves| found.lists(moves));
        let earlier = current.iter().flat_map(|path| asides(path)).filter_map(|path| Brief::at(&path)).filter(lists_it);
        let found = current.iter().filter_map(|path| Brief::at(path)).chain(earlier);
        found.min_by_key(|found| (!found.is_for(&listed.board), !lists_it(found)))
    }
}

/// A board that was edited, or replaced by the next of its size, is still a board of the same game.
pub fn is_of_one_size(one: &Board, other: &Board) -> bool {
    (one.rows(), one.columns()) == (other.rows(), other.columns())
}
