//! The searches. All are anytime: they report each better game, and stop when their budget says so.
mod anneal;
mod auto;
mod budget;
mod exact;
mod method;
mod nmcs;
mod nrpa;
pub mod params;
mod playout;
pub mod population;
mod problem;
mod team;
#[cfg(test)]
mod tests;
mod watch;
pub mod workloads;

use crate::game::kernel::{Kernel, KernelUser};
use crate::game::{Board, Rules, Score};
pub use budget::{Budget, Limit};
use exact::Ceiling;
pub use method::{Algorithm, Method};
pub use params::{Params, Settings};
use problem::Problem;
use std::time::{Duration, Instant};
use team::Team;
pub use watch::{Game, Watch};

pub const MAX_THREADS: usize = 256;
pub const MAX_TIME: Duration = Duration::from_secs(365 * 24 * 3600);

pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS)
}

/// One search of one board, which the rules must admit.
pub struct Task<'a> {
    pub board: &'a Board,
    pub rules: &'a Rules,
    pub method: &'a Method,
    pub budget: Budget,
    pub threads: usize,
    pub seed: u64,
    /// Legal games from earlier searches to go on from, best first.
    pub known: &'a [Game],
    /// Holds the best game: always one, however small the budget.
    pub watch: &'a Watch,
}

#[derive(Default, serde::Serialize, serde::Deserialize)]
pub struct Outcome {
    pub population: Vec<Game>,
    /// The optimal score, if the search has shown that it reached it.
    pub proven: Option<Score>,
}

impl Task<'_> {
    pub fn run(self) -> Outcome {
        self.method.kernel.dispatch(self.board, self)
    }
}

impl KernelUser for Task<'_> {
    type Output = Outcome;

    fn with<K: Kernel>(self, kernel: K) -> Outcome {
        let (start, params) = (Instant::now(), self.method.settings.resolve(self.rules));
        let problem = &Problem::new(kernel, self.board, self.rules, &params);
        let (ceiling, first) = (Ceiling::new(problem), problem.start(problem.main(0)));
        let highest = ceiling.over(|colour| first.left_of(colour));
        let budget = Budget { target: Some(self.budget.target.unwrap_or(highest).min(highest)), ..self.budget };
        let team = &mut Team::new(budget, start, self.threads, self.seed, self.watch);
        let (leader, mut tiles) = (team.leader(), Vec::new());
        let score = playout::finish_at_random(problem, first, &mut leader.random, &mut tiles);
        let moves = tiles.len();
        leader.offer(score, || tiles);
        self.known.iter().for_each(|game| leader.offer(game.score, || game.tiles.clone()));
        let unproven = |population| Outcome { population, proven: None };
        let Outcome { mut population, proven } = match self.method.algorithm {
            _ if moves == 0 => Outcome { population: Vec::new(), proven: Some(score) },
            Algorithm::Auto => auto::search(problem, team, &ceiling, moves, self.known),
            Algorithm::Anneal => unproven(anneal::race(problem, team, &[], self.known)),
            Algorithm::Nrpa => unproven(nrpa::search(problem, team, 1.0, 1, self.known)),
            Algorithm::Nmcs => unproven(nmcs::search(problem, team, 1.0, self.known)),
        };
        let best = self.watch.best();
        let proven = proven.or(best.as_ref().map(|best| best.score).filter(|&score| score == highest));
        population.extend(best.into_iter().chain(self.known.iter().cloned()));
        Outcome { population: population::select(self.board, self.rules, population), proven }
    }
}
