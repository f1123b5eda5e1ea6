//! Giving each board its rules and the place of its answer.
use super::error::Rejected;
use super::inputs::{Input, Instance, RulesOrigin};
use super::listing::{Listed, Lister, list_all};
use super::store::checkpoint::Header;
use super::stored_rules;
use crate::formats::rules_file::RuleChoices;
use crate::formats::text::is_standard_input;
use crate::formats::{OwnRules, ReadError};
use crate::game::{Preset, Rules};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default)]
pub struct Reader {
    pub lister: Lister,
    pub rules: RuleChoices,
    /// Whether the rules start from those that are stored for a board's file.
    pub uses_stored_rules: bool,
    /// The rules of the judge whose notation was asked for.
    pub judge: Option<Preset>,
    /// Answers lie beside their boards without it.
    pub out_dir: Option<PathBuf>,
    /// The answer that the user named, in place of the usual one.
    pub answer: Option<PathBuf>,
}

impl Reader {
    /// Every board of the files, and of the `.in` files in the folders.
    pub fn read(&self, paths: &[PathBuf]) -> Vec<Input> {
        list_all(paths, |file| self.read_file(file))
    }

    /// The same boards, still without rules.
    pub fn list(&self, paths: &[PathBuf]) -> Vec<Result<Listed, Rejected>> {
        list_all(paths, |file| self.lister_for(None).list_file(file))
    }

    fn read_file(&self, file: &Path) -> Vec<Input> {
        let beside = file.parent().unwrap_or(Path::new(""));
        let named_answer = self.answer.as_deref().filter(|answer| !is_standard_input(answer));
        let folder = self.out_dir.as_deref().or(named_answer.and_then(Path::parent)).unwrap_or(beside);
        let usual_answer = |listed: &Listed| folder.join(&listed.name).with_added_extension("out");
        let has_stored_rules = self.uses_stored_rules && !is_standard_input(file);

        let mut folders = [folder, beside].into_iter().filter(|_| has_stored_rules);
        let of_file = folders.find_map(|folder| stored_rules::of_file(file, folder));
        let boards = self.lister_for(of_file.as_ref()).list_file(file);
        let of_board = |listed: &Listed| {
            let named = named_answer.filter(|_| self.uses_stored_rules);
            let usual = || has_stored_rules.then(|| stored_rules::of_board(listed, &usual_answer(listed)))?;
            named.and_then(|answer| stored_rules::of_named_answer(listed, answer)).or_else(usual)
        };
        let of_boards = Vec::from_iter(boards.iter().map(|listed| of_board(listed.as_ref().ok()?)));
        let of_new_board = of_boards.iter().flatten().next().or(of_file.as_ref());

        let input = |(listed, own): (Result<Listed, Rejected>, &Option<Header>)| {
            let listed = listed?;
            let answer = self.answer.clone().unwrap_or_else(|| usual_answer(&listed));
            self.instance(listed, answer, own.as_ref().or(of_new_board))
        };
        boards.into_iter().zip(&of_boards).map(input).collect()
    }

    /// A game whose boards have one size makes the reader ask about a board that lies on its side.
    fn lister_for(&self, stored: Option<&Header>) -> Lister {
        let options = &self.lister.options;
        // A stored board of another size shows that the user has been asked.
        let under_stored = |stored: &Header| {
            let size = (stored.board.rows(), stored.board.columns());
            Some(options.under(&stored.rules)).filter(|under| under.fixed_sizes.contains(&size))
        };
        let under_named = || self.rules.preset.or(self.judge).map(|preset| options.under(&preset.rules()));
        let options = stored.map_or_else(under_named, under_stored).unwrap_or(options.clone());
        Lister { options, ..self.lister }
    }

    /// The board under the flags' rules. What they leave open comes from `stored`, the board's file, or the judge.
    pub fn instance(&self, listed: Listed, answer: PathBuf, stored: Option<&Header>) -> Input {
        let Listed { name, source, fingerprint, board, own_rules, is_in_set } = listed;
        let has_own_rules = own_rules != OwnRules::default();
        // A set's rules are only the custom of its format.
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
}
