//! The algorithms, by name.
use crate::game::named::{Named, named_enum};
use crate::game::{Objective, Rules};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display, Formatter};

named_enum! {
    /// A search algorithm.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    #[non_exhaustive]
    #[serde(rename_all = "lowercase")]
    pub enum Algorithm {
        /// The strongest for the rules: mostly NRPA for starting games, then a race of annealing chains
        #[default]
        Auto = "auto",
        /// Nested rollout policy adaptation
        Nrpa = "nrpa",
        /// Nested Monte Carlo search
        Nmcs = "nmcs",
        /// The race alone, from random games
        Anneal = "anneal",
        /// Generalized NRPA, with a bias and a temperature
        Gnrpa = "gnrpa",
        /// Single-player Monte Carlo tree search (SP-MCTS)
        Uct = "uct",
        /// Beam search, ever wider
        Beam = "beam",
    }
}

impl Algorithm {
    /// The algorithm that `--algo` knows by this name.
    pub fn named(name: &str) -> Option<Algorithm> {
        Algorithm::from_name(name).ok()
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
