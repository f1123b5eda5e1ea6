//! Parameter files. Version 1 has only parameters. Version 2 can also name the search, and what it was tuned for.
use crate::Named;
use crate::cli::values::{self, BadValue};
use crate::formats::{Note, ReadError, assignments};
use crate::game::groups::MoveCode;
use crate::search::params::BadSetting;
use crate::search::{Algorithm, Budget, Playout, Settings};

const VERSION: u64 = 2;

/// The parts of a method that are names, not numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Categoricals {
    pub algorithm: Option<Algorithm>,
    pub playout: Option<Playout>,
    pub move_code: Option<MoveCode>,
}

/// What a file says besides its parameters.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    pub categoricals: Categoricals,
    /// As `--rules` and the flags after it would give them.
    pub rules: Option<String>,
    pub size: Option<(usize, usize)>,
    pub colours: Option<usize>,
    pub budget: Option<Budget>,
    pub threads: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
enum BadEntry {
    #[error("this release reads parameter files of versions 1 to {VERSION}; a later one needs a newer samegame")]
    Version,
    #[error("a file is tuned for a time or for a count of playouts, not for both")]
    TwoBudgets,
    #[error(transparent)]
    Value(#[from] BadValue),
    #[error(transparent)]
    Setting(#[from] BadSetting),
}

impl Header {
    /// The file's parameters go to `settings`.
    pub fn parse(text: &str, settings: &mut Settings) -> Result<(Header, Vec<Note>), ReadError> {
        let mut header = Header::default();
        let notes = assignments::for_each(text, |name, value| header.take(name, value, settings))?;
        Ok((header, notes))
    }

    fn take(&mut self, name: &str, value: &str, settings: &mut Settings) -> Result<(), BadEntry> {
        match name {
            "params_version" if value.parse().is_ok_and(|version| (1..=VERSION).contains(&version)) => {}
            "params_version" => return Err(BadEntry::Version),
            "algo" => self.categoricals.algorithm = Some(values::one_of(value)?),
            "playout" => self.categoricals.playout = Some(values::one_of(value)?),
            "move_code" => self.categoricals.move_code = Some(values::one_of(value)?),
            "tuned_rules" => self.rules = Some(value.to_owned()),
            "tuned_size" => self.size = Some(values::size(value)?),
            "tuned_colours" => self.colours = Some(values::colours(value)?),
            "tuned_time" | "tuned_playouts" if self.budget.is_some() => return Err(BadEntry::TwoBudgets),
            "tuned_time" => self.budget = Some(Budget::Time(values::duration(value)?)),
            "tuned_playouts" => self.budget = Some(Budget::Playouts(values::playouts(value)?)),
            "tuned_threads" => self.threads = Some(values::threads(value)?),
            _ => settings.set(name, value)?,
        }
        Ok(())
    }

    pub fn text(&self) -> String {
        let quoted = |text: &str| toml::Value::from(text).to_string();
        let entries = [
            ("params_version", Some(VERSION.to_string())),
            ("algo", self.categoricals.algorithm.map(Named::name).map(quoted)),
            ("playout", self.categoricals.playout.map(Named::name).map(quoted)),
            ("move_code", self.categoricals.move_code.map(Named::name).map(quoted)),
            ("tuned_rules", self.rules.as_deref().map(quoted)),
            ("tuned_size", self.size.map(|(rows, columns)| quoted(&format!("{rows}x{columns}")))),
            ("tuned_colours", self.colours.map(|colours| colours.to_string())),
            match self.budget {
                Some(Budget::Playouts(count)) => ("tuned_playouts", Some(count.to_string())),
                budget => ("tuned_time", budget.map(|time| quoted(&time.to_string()))),
            },
            ("tuned_threads", self.threads.map(|threads| threads.to_string())),
        ];
        entries.into_iter().filter_map(|(name, value)| Some(format!("{name} = {}\n", value?))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    fn parse(text: &str) -> Result<(Header, Settings), String> {
        let mut settings = Settings::default();
        let (header, _) = Header::parse(text, &mut settings).map_err(|error| error.to_string())?;
        Ok((header, settings))
    }

    #[test]
    fn a_version_1_file_opens_whole() {
        let (header, settings) = parse(include_str!("../../../../tests/fixtures/params-v1.toml")).unwrap();
        assert_eq!((header, settings.iter().count(), settings.get("crowd")), (Header::default(), 24, Some(38.0)));
    }

    #[test]
    fn a_version_2_file_opens_whole() {
        let (header, settings) = parse(include_str!("../../../../tests/fixtures/params-v2.toml")).unwrap();
        let expected = "params_version = 2\nalgo = \"gnrpa\"\nplayout = \"saving\"\nmove_code = \"ends\"\n\
                        tuned_rules = \"contest\"\ntuned_size = \"10x10\"\ntuned_colours = 5\ntuned_playouts = 400\n\
                        tuned_threads = 1\n";
        assert_eq!(header.text(), expected);
        assert_eq!(Vec::from_iter(settings.iter()), [("bias", 0.0), ("learning_rate", 0.05)]);
    }

    #[test]
    fn a_header_comes_back_as_it_was_written() {
        for budget in [Budget::Time(Duration::from_micros(75_000_500)), Budget::Playouts(20_000)] {
            let (algorithm, playout, move_code) = (Some(Algorithm::Gnrpa), Some(Playout::Tabu), Some(MoveCode::Cells));
            let header = Header {
                categoricals: Categoricals { algorithm, playout, move_code },
                rules: Some("contest --min-group=3".into()),
                size: Some((10, 20)),
                colours: Some(4),
                budget: Some(budget),
                threads: Some(2),
            };
            assert_eq!(parse(&header.text()), Ok((header, Settings::default())));
        }
    }

    #[test]
    fn a_bad_entry_is_named_with_its_line() {
        for (text, message) in [
            ("params_version = 3\nannealer = 1\n", "needs a newer samegame"),
            ("hot = 5\nalgo = \"mcts\"\n", "line 2, column 8: `mcts` is not one of auto, nrpa"),
            ("tuned_time = \"1s\"\ntuned_playouts = 5\n", "not for both"),
            ("alpha = 1\n", "did you mean `learning_rate`"),
        ] {
            assert!(parse(text).unwrap_err().contains(message), "{:?}", parse(text));
        }
    }
}
