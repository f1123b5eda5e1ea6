//! The parameters that a user sets, by name.
use super::declared::{BadSetting, Declared};
use super::table::{DECLARED, Params};
use crate::game::Rules;
use std::collections::BTreeMap;

/// The papers' names for ours.
const SYMBOLS: [(&str, &str); 6] = [
    ("alpha", "learning_rate"),
    ("α", "learning_rate"),
    ("tau", "temperature"),
    ("c", "exploration"),
    ("d", "deviation"),
    ("w", "best_weight"),
];

impl Declared {
    /// Finds a parameter, in any letter case and with `-` for `_`.
    pub fn named(name: &str) -> Result<&'static Declared, BadSetting> {
        let wanted = name.trim().to_lowercase().replace('-', "_");
        if let Some(declared) = DECLARED.iter().find(|declared| declared.name == wanted) {
            return Ok(declared);
        }
        let meant = SYMBOLS.iter().find(|(symbol, _)| *symbol == wanted).map_or(wanted.as_str(), |(_, ours)| ours);
        let likeness = |declared: &&Declared| {
            strsim::normalized_damerau_levenshtein(declared.name, meant) + strsim::sorensen_dice(declared.name, meant)
        };
        let nearest = DECLARED.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).expect("there are parameters");
        Err(BadSetting::Unknown { name: name.trim().to_owned(), nearest: nearest.name })
    }
}

/// The parameters that the user set.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "BTreeMap<String, f64>")]
pub struct Settings(BTreeMap<String, f64>);

impl TryFrom<BTreeMap<String, f64>> for Settings {
    type Error = BadSetting;

    fn try_from(values: BTreeMap<String, f64>) -> Result<Settings, BadSetting> {
        let mut settings = Settings::default();
        values.iter().try_for_each(|(name, value)| settings.set(name, &value.to_string()))?;
        Ok(settings)
    }
}

impl Settings {
    pub fn resolve(&self, rules: &Rules) -> Params {
        Params::of(|name| self.get(name), rules.rewards_clearing())
    }

    /// Sets a parameter from its text. `auto` gives it back its default.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), BadSetting> {
        let declared = Declared::named(name)?;
        if text.trim().eq_ignore_ascii_case("auto") {
            self.0.remove(declared.name);
        } else {
            self.put(declared, declared.parse(text)?);
        }
        Ok(())
    }

    pub fn put(&mut self, declared: &Declared, value: f64) {
        self.0.insert(declared.name.to_owned(), declared.nearest_allowed(value));
    }

    pub fn get(&self, name: &str) -> Option<f64> {
        self.0.get(name).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|(name, &value)| (name.as_str(), value))
    }
}
