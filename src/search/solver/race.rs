//! One race: a stretch of search that is sized for its budget, and has its best games only at its end.
use super::auto;
use crate::game::Score;
use crate::game::kernel::{SizeClass, with_size_class};
use crate::search::game::Finish;
use crate::search::nested::{finish_at_random, nmcs, nrpa, uct};
use crate::search::workers::Workers;
use crate::search::{Algorithm, Archive, Game, Problem, anneal, beam};

pub struct Race<'a> {
    pub problem: &'a Problem<'a>,
    pub algorithm: Algorithm,
    pub archive: &'a Archive,
    pub target: Option<Score>,
    /// The most games that the archive can take.
    pub room: usize,
}

impl Race<'_> {
    #[cfg(not(test))]
    pub fn run(self, workers: &mut Workers) -> Finish {
        with_size_class!(self.problem.board, |C| self.run_in::<C>(workers))
    }

    /// Unit tests compile the crate a second time, so they keep to one size class. Larger boards belong in `tests/`.
    #[cfg(test)]
    pub fn run(self, workers: &mut Workers) -> Finish {
        with_size_class!(self.problem.board, C, self.run_in::<C>(workers), Small)
    }

    fn run_in<C: SizeClass>(self, workers: &mut Workers) -> Finish {
        let Race { problem, algorithm, archive, target, room } = self;
        let start = problem.start::<C>(problem.main(0));
        let highest = problem.ceiling.over(|colour| start.left_of(colour));
        let mut known: Vec<Game> = archive.games().iter().map(|game| Game::of(game, problem.scoring.penalty)).collect();
        if known.first().is_some_and(|best| best.score == highest) {
            return Finish::proved(highest);
        }
        workers.aim_at(target.unwrap_or(highest).min(highest));

        // However small the budget, there is a game. A single complete search gives its own, and is judged by that alone.
        let mut tiles = Vec::new();
        let score = finish_at_random(problem, &start, &mut workers.leader().random, &mut tiles);
        let random_game = Game { score, tiles };
        let moves = random_game.tiles.len();
        if !workers.is_once() {
            workers.leader().offer(score, || random_game.tiles.clone());
        }

        known.retain(|_| !workers.is_once());
        let unproven = |games| Finish { games, ..Finish::default() };
        let mut finish = match algorithm {
            _ if moves == 0 => Finish::proved(score),
            Algorithm::Auto => auto::search::<C>(problem, workers, moves, &known, room),
            Algorithm::Anneal => anneal::search::<C>(problem, workers, &[], &known, room),
            Algorithm::Nrpa => unproven(nrpa::search::<C>(problem, workers, nrpa::Weighing::PLAIN, 1.0, 1, &known)),
            Algorithm::Gnrpa => {
                unproven(nrpa::search::<C>(problem, workers, nrpa::Weighing::of(problem.params), 1.0, 1, &known))
            }
            Algorithm::Nmcs => unproven(nmcs::search::<C>(problem, workers, 1.0, &known)),
            Algorithm::Uct => {
                uct::search::<C>(problem, workers);
                Finish::default()
            }
            Algorithm::Beam => {
                beam::search::<C>(problem, workers);
                Finish::default()
            }
        };
        if *workers.best() == Game::NONE {
            workers.leader().offer(score, || random_game.tiles);
        }
        let best = workers.best();
        finish.games.insert(0, best.clone());
        finish.optimum = finish.optimum.or((best.score == highest).then_some(highest));
        finish.unaided_score = finish.unaided_score.or(known.is_empty().then_some(best.score));
        finish
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::named::Named;
    use crate::game::{Rules, Shape};
    use crate::search::workers::Crew;
    use crate::search::{Budget, Effort, Method, Progress, Solver, Stop};

    /// An archive keeps its games whatever a search does, so only what the workers play can show that it is used.
    #[test]
    fn all_but_the_tree_and_the_beam_play_far_better_over_a_good_archive() {
        let board = &Shape::CONTEST.generate(1, 2);
        let rules = &Rules::standard();
        let method = &Method::default();
        let mut solver = Solver::new(board, rules, method.clone(), 1).unwrap();
        solver.advance(&Stop::playouts(50_000), 1, &mut |_| {}).unwrap();
        let params = method.settings.resolve(rules);
        let problem = &Problem::new(board, rules, method, &params);
        for &algorithm in Algorithm::ALL {
            let [aided, unaided] = [solver.archive(), &Archive::new(board, Effort::default())].map(|archive| {
                let progress = Progress::new(None, None);
                let workers = &mut Workers::new(Crew::of_one(&progress), Budget::Playouts(400), 2);
                Race { problem, algorithm, archive, target: None, room: 16 }.run(workers);
                workers.best().score
            });
            let holds = match algorithm {
                Algorithm::Uct | Algorithm::Beam => aided == unaided,
                _ => aided > unaided + 500,
            };
            assert!(holds, "{algorithm}: {aided} against {unaided}");
        }
    }
}
