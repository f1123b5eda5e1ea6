//! How to search: an algorithm, its parameters and a kernel.
use super::params::Settings;
use crate::game::kernel::KernelChoice;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display, Formatter};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    /// NRPA finds starting games, and a race of annealing chains refines them
    #[default]
    Auto,
    /// Nested rollout policy adaptation
    Nrpa,
    /// Nested Monte Carlo search
    Nmcs,
    /// The race alone, from random games
    Anneal,
}

impl Display for Algorithm {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(self.to_possible_value().expect("no algorithm is hidden").get_name())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Method {
    pub algorithm: Algorithm,
    pub settings: Settings,
    pub kernel: KernelChoice,
}

impl Method {
    /// The method that makes the most of a millisecond.
    pub fn quickest(kernel: KernelChoice) -> Method {
        Method { algorithm: Algorithm::Anneal, settings: Settings::default(), kernel }
    }
}

impl Display for Method {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "algo={},kernel={}", self.algorithm, self.kernel.name())?;
        self.settings.iter().try_for_each(|(name, value)| write!(f, ",{name}={value}"))
    }
}
