//! The algorithms, by name.
use crate::game::{Objective, Rules};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display, Formatter};

/// A search algorithm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    /// The strongest for the rules: mostly NRPA for starting games, then a race of annealing chains
    #[default]
    Auto,
    /// Nested rollout policy adaptation
    Nrpa,
    /// Nested Monte Carlo search
    Nmcs,
    /// The race alone, from random games
    Anneal,
    /// Generalized NRPA, with a bias and a temperature
    Gnrpa,
    /// Single-player Monte Carlo tree search (SP-MCTS)
    Uct,
    /// Beam search, ever wider
    Beam,
}

impl Algorithm {
    pub(crate) const ALL: [Algorithm; 7] = [
        Algorithm::Auto,
        Algorithm::Nrpa,
        Algorithm::Nmcs,
        Algorithm::Anneal,
        Algorithm::Gnrpa,
        Algorithm::Uct,
        Algorithm::Beam,
    ];

    fn name(self) -> &'static str {
        match self {
            Algorithm::Auto => "auto",
            Algorithm::Nrpa => "nrpa",
            Algorithm::Nmcs => "nmcs",
            Algorithm::Anneal => "anneal",
            Algorithm::Gnrpa => "gnrpa",
            Algorithm::Uct => "uct",
            Algorithm::Beam => "beam",
        }
    }

    /// The algorithm that `--algo` knows by this name.
    pub fn named(name: &str) -> Option<Algorithm> {
        Algorithm::ALL.into_iter().find(|algorithm| algorithm.name().eq_ignore_ascii_case(name))
    }

    /// The algorithm whose parameters count under `rules`: where moves are counted, `auto` is a beam search.
    pub(crate) fn under(self, rules: &Rules) -> Algorithm {
        let clears_in_fewest_moves = rules.objective() == Objective::FewestMoves && rules.min_group == 1;
        if self == Algorithm::Auto && clears_in_fewest_moves { Algorithm::Beam } else { self }
    }
}

impl Display for Algorithm {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
