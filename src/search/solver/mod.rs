//! The solver of one board. Everything that searches goes through it.
mod confirmations;
mod race;
mod saved;
pub mod schedule;
pub mod situation;
pub mod state;
mod stop;

use super::game::Finish;
use super::nested::player::AnyPlayer;
use super::problem::USUAL_MEMORY;
use super::workers::{Crew, Pool, Workers, watch};
use super::{Algorithm, Archive, Budget, Effort, Game, Method, Progress};
use crate::game::{Answer, BadGame, Board, LeftoverPenalty, Merit, Move, Random, Rules, Transcript, Unplayable};
pub use confirmations::Confirmations;
use schedule::Pace;
use std::sync::Arc;
use std::time::Duration;
pub use stop::Stop;

/// A fault of the search itself. What it found before still counts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum SearchError {
    #[error("the search gave a bad game, which is dropped: {0}")]
    BadGame(#[from] BadGame),
    #[error("the search crashed; its best answer so far is kept")]
    Crashed,
    #[error("`{0}` has no end of its own, so it cannot run once; choose one of {others}", others = Algorithm::names(|algorithm| !algorithm.anneals()))]
    Endless(Algorithm),
}

impl Method {
    pub fn admit(&self, budget: Budget) -> Result<(), SearchError> {
        let is_endless = budget == Budget::Once && self.algorithm.anneals();
        if is_endless { Err(SearchError::Endless(self.algorithm)) } else { Ok(()) }
    }
}

/// Owns a board's archive, and decides how to spend the budgets that it is given.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
#[serde(into = "state::State<state::NextSearch>", try_from = "state::State<state::NextSearch>")]
pub struct Solver {
    board: Board,
    rules: Rules,
    pub method: Method,
    /// A policy in place of the method's. It is not saved.
    pub policy: Option<Arc<dyn AnyPlayer>>,
    /// The seed of the next race.
    pub seed: u64,
    /// The most bytes that a search may take. It is not saved.
    pub memory: usize,
    archive: Archive,
    effort: Effort,
    optimum: Option<Merit>,
    pub confirmations: Confirmations,
}

impl Solver {
    pub fn new(board: &Board, rules: &Rules, method: Method, seed: u64) -> Result<Solver, Unplayable> {
        rules.admit(board)?;
        Ok(Solver {
            board: board.clone(),
            rules: rules.clone(),
            method,
            policy: None,
            seed,
            memory: USUAL_MEMORY,
            archive: Archive::new(board, Effort::default()),
            effort: Effort::default(),
            optimum: None,
            confirmations: Confirmations::default(),
        })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn archive(&self) -> &Archive {
        &self.archive
    }

    pub fn best(&self) -> Option<&Answer> {
        self.archive.best().map(|best| &best.answer)
    }

    pub fn merit(&self) -> Option<Merit> {
        self.best().map(Answer::merit)
    }

    /// The search that the board has had.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// Whether no game on the board can beat the best.
    pub fn is_proved(&self) -> bool {
        self.optimum.is_some() && self.optimum == self.merit()
    }

    /// Takes a known game, from disk or from a user.
    pub fn add(&mut self, moves: &[Move]) -> Result<(), BadGame> {
        self.archive.add([Transcript::of_moves(&self.board, &self.rules, moves)?]);
        Ok(())
    }

    /// Takes over the games and the work of earlier searches of this board.
    pub fn resume(&mut self, games: Vec<Transcript>, effort: Effort, optimum: Option<Merit>) {
        self.archive.restore(games);
        self.effort = self.effort + effort;
        self.optimum = self.optimum.or(optimum);
    }

    /// A copy with a random stream of its own, to be advanced elsewhere and then passed to [`Solver::join`].
    pub fn fork(&mut self) -> Solver {
        Solver { seed: self.draw_seed(), ..self.clone() }
    }

    /// A fork that knows no game.
    pub fn fork_unaided(&mut self) -> Solver {
        Solver { archive: Archive::new(&self.board, self.effort), ..self.fork() }
    }

    /// Takes what a fork has found.
    pub fn join(&mut self, fork: Solver) {
        self.archive.grow(fork.effort.playouts);
        self.archive.add(fork.archive.games().iter().cloned());
        self.optimum = self.optimum.or(fork.optimum);
        self.confirmations.join(&fork.confirmations);
        // Forks run side by side, and the schedule goes by the time that has passed.
        if fork.effort.seconds > self.effort.seconds {
            self.effort = fork.effort;
        }
    }

    fn draw_seed(&mut self) -> u64 {
        let drawn = Random::mix(self.seed, 0);
        self.seed = Random::mix(self.seed, 1);
        drawn
    }

    /// The length of the first race in a search of `time`, if that is worth one.
    pub fn next_race(&self, time: Duration, threads: usize) -> Option<Duration> {
        let left = Budget::Time(time);
        self.first_race(&self.method, left, threads).time().filter(|_| schedule::is_worth_a_race(left))
    }

    /// The first race that `method` would cut from `budget`.
    pub fn first_race(&self, method: &Method, budget: Budget, threads: usize) -> Budget {
        schedule::next_race(budget, self.effort, Pace::of(method.algorithm, &self.board, &self.rules, threads))
    }

    /// Searches until `stop`, with `threads` workers. Afterwards there is a best game, however small the budget.
    ///
    /// The first worker runs on this thread. It calls `on_progress` a few times in every 10 ms, and once more at the
    /// end. Cancelling the progress's `halt` ends the search.
    pub fn advance(
        &mut self,
        stop: &Stop,
        threads: usize,
        on_progress: &mut dyn FnMut(&Progress),
    ) -> Result<(), SearchError> {
        self.method.admit(stop.budget)?;
        let penalty = LeftoverPenalty::of(&self.board, &self.rules);
        let progress = &Progress::new(self.merit().map(|merit| penalty.penalized(merit)), stop.patience);
        let pool = Pool::for_workers(threads);
        // Workers that take turns can share a count, but the first would use up a time.
        let workers = if pool.is_none() && stop.budget.time().is_some() { 1 } else { threads };
        let searched = {
            let watch = watch(progress, &stop.cancel, on_progress);
            self.run_races(stop, Crew { workers, pool: pool.as_ref(), progress, watch: Some(&watch) })
        };
        self.effort = self.effort + progress.effort();
        on_progress(progress);
        searched
    }

    fn run_races(&mut self, stop: &Stop, crew: Crew) -> Result<(), SearchError> {
        let progress = crew.progress;
        let algorithm = self.method.algorithm;
        let pace = Pace::of(algorithm, &self.board, &self.rules, crew.workers);
        let penalty = LeftoverPenalty::of(&self.board, &self.rules);
        let has_met_target =
            |solver: &Solver| stop.target.is_some_and(|target| solver.merit() >= Some(Merit::of_score(target)));
        let mut left = stop.budget;
        while !self.is_proved() && !has_met_target(self) {
            let spent = self.effort + progress.effort();
            let budget = match (schedule::next_race(left, spent, pace), stop.patience) {
                (Budget::Time(time), Some(patience)) => Budget::Time(time.min(patience.whole)),
                (budget, _) => budget,
            };
            let seed = self.draw_seed();
            let coming = if budget == Budget::Once { 0 } else { budget.expected(pace.rate, 1) as u64 };
            self.archive.grow(spent.playouts.saturating_add(coming));
            let workers = &mut Workers::new(crew, budget, seed);
            if let Some(target) = stop.target {
                workers.aim_at(target.max(penalty.least_leaving(0)));
            }
            let finish = self.race(workers);
            // A weaker search may end at the same poor score every time.
            if let (Algorithm::Auto, Some(score)) = (algorithm, finish.unaided_score) {
                self.confirmations.add(penalty.merit_of(score), seed);
            }
            self.keep(finish, penalty)?;
            let was_last = budget == left;
            left = stop.budget.less(progress.effort());
            if was_last || progress.halt.is_cancelled() || !schedule::is_worth_a_race(left) {
                break;
            }
        }
        Ok(())
    }

    fn keep(&mut self, finish: Finish, penalty: LeftoverPenalty) -> Result<(), BadGame> {
        let check = |game: &Game| Transcript::of_tiles(&self.board, &self.rules, &game.tiles);
        let new = finish.games.iter().filter(|game| !self.archive.holds(game));
        let checked = new.map(check).collect::<Result<Vec<_>, _>>()?;
        self.archive.add(checked);
        self.optimum = self.optimum.or(finish.optimum.map(|optimum| penalty.merit_of(optimum)));
        Ok(())
    }
}
