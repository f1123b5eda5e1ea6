//! The algorithms. All that the rest of the program knows of one is declared here, in matches that must list every one.
use super::game::Finish;
use super::nested::nrpa::Weighing;
use super::nested::player::Player;
use super::nested::{nmcs, nrpa, uct};
use super::workers::Workers;
use super::{Problem, anneal, auto, beam};
use crate::game::kernel::SizeClass;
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

/// A mechanism that algorithms are made of. Each parameter names the parts that it steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Nmcs,
    Nrpa,
    /// GNRPA's bias and temperature.
    Bias,
    Uct,
    Beam,
    Annealing,
    /// Starting games from NRPA for the annealer.
    Seeding,
}

impl Part {
    /// Those that follow a playout policy.
    pub const PLAYOUTS: &[Part] = &[Part::Nmcs, Part::Nrpa, Part::Uct];
}

impl Algorithm {
    fn parts(self) -> &'static [Part] {
        match self {
            Algorithm::Auto => &[Part::Nrpa, Part::Seeding, Part::Annealing],
            Algorithm::Nrpa => &[Part::Nrpa],
            Algorithm::Nmcs => &[Part::Nmcs],
            Algorithm::Anneal => &[Part::Annealing],
            Algorithm::Gnrpa => &[Part::Nrpa, Part::Bias],
            Algorithm::Uct => &[Part::Uct],
            Algorithm::Beam => &[Part::Beam],
        }
    }

    /// Playouts a second on one thread, on a board with `size` times the tiles of a contest board.
    pub(super) fn rate(self, size: f64) -> f64 {
        match self {
            Algorithm::Auto | Algorithm::Anneal => anneal::RATE / size,
            Algorithm::Nmcs => anneal::RATE / 2.0 / size,
            Algorithm::Nrpa | Algorithm::Gnrpa => nrpa::RATE / (size * size.sqrt()),
            Algorithm::Uct => uct::RATE / size,
            Algorithm::Beam => beam::RATE / size,
        }
    }

    pub(super) fn search<C: SizeClass>(
        self,
        problem: &Problem,
        player: &dyn Player<C>,
        workers: &mut Workers,
    ) -> Finish {
        let generalized = Weighing { temperature: problem.params.temperature as f32, is_biased: true };
        let mut games = Vec::new();
        match self {
            Algorithm::Auto => return auto::search(problem, player, workers),
            Algorithm::Anneal => return anneal::search::<C>(problem, workers, &[]),
            Algorithm::Nrpa => games = nrpa::search(problem, player, workers, Weighing::PLAIN, 1.0, 1),
            Algorithm::Gnrpa => games = nrpa::search(problem, player, workers, generalized, 1.0, 1),
            Algorithm::Nmcs => games = nmcs::search(problem, player, workers),
            Algorithm::Uct => uct::search(problem, player, workers),
            Algorithm::Beam => beam::search::<C>(problem, workers),
        }
        Finish { games, ..Finish::default() }
    }

    pub(crate) fn has_any(self, parts: &[Part]) -> bool {
        parts.iter().any(|part| self.parts().contains(part))
    }

    /// A race cools over its budget, and has no end of its own.
    pub(crate) fn anneals(self) -> bool {
        self.has_any(&[Part::Annealing])
    }

    /// The names of those that are `wanted`, with commas.
    pub(crate) fn names(wanted: impl Fn(Algorithm) -> bool) -> String {
        Vec::from_iter(Algorithm::ALL.iter().filter(|&&algorithm| wanted(algorithm)).map(|algorithm| algorithm.name()))
            .join(", ")
    }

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
