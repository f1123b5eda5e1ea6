//! The search that found a game.
use crate::game::Rules;
use crate::game::kernel::KernelChoice;
use crate::game::named::Named;
use crate::search::params::Declared;
use crate::search::{Algorithm, Method};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

/// An algorithm, and what was changed from its defaults. The names are plain text, so that a checkpoint still opens in
/// a release that does not know them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundBy {
    algorithm: String,
    playout: Option<String>,
    move_code: Option<String>,
    parameters: BTreeMap<String, f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kernel: Option<String>,
}

fn name_if_changed<T: Named + Default + PartialEq>(choice: T) -> Option<String> {
    (choice != T::default()).then(|| choice.name().to_owned())
}

impl FoundBy {
    /// Version 1 of the checkpoint gave the default search's first quick answer to `anneal`.
    pub fn may_be_default(&self) -> bool {
        Algorithm::named(&self.algorithm).is_some_and(Algorithm::anneals)
    }

    pub fn of(method: &Method, rules: &Rules) -> FoundBy {
        let default = |name| Declared::named(name).ok()?.default_for(rules);
        let changed = method.settings.iter().filter(|&(name, value)| default(name) != Some(value));
        FoundBy {
            algorithm: method.algorithm.to_string(),
            playout: name_if_changed(method.playout),
            move_code: name_if_changed(method.move_code),
            parameters: changed.map(|(name, value)| (name.to_owned(), value)).collect(),
            kernel: (method.kernel != KernelChoice::Auto).then(|| method.kernel.name().to_owned()),
        }
    }
}

/// What to type after `--algo` for the same search.
impl Display for FoundBy {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&self.algorithm)?;
        self.playout.iter().try_for_each(|playout| write!(f, " --playout {playout}"))?;
        self.move_code.iter().try_for_each(|code| write!(f, " --move-code {code}"))?;
        self.kernel.iter().try_for_each(|kernel| write!(f, " --kernel {kernel}"))?;
        self.parameters.iter().try_for_each(|(name, value)| write!(f, " --set {name}={value}"))
    }
}
