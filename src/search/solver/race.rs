//! One race: a stretch of search that is sized for its budget, and has its best games only at its end.
use crate::game::Score;
use crate::game::kernel::{SizeClass, with_size_class};
use crate::search::algorithm::Task;
use crate::search::game::Finish;
use crate::search::nested::player::{AnyPlayer, Player};
use crate::search::nested::playout::finish_at_random;
use crate::search::nested::policy::BuiltIn;
use crate::search::workers::Workers;
use crate::search::{Archive, Game, Method, Problem};

pub struct Race<'a> {
    pub problem: &'a Problem<'a>,
    pub method: &'a Method,
    /// A policy in place of the method's.
    pub policy: Option<&'a dyn AnyPlayer>,
    pub archive: &'a Archive,
    pub target: Option<Score>,
    /// The most games that the archive can take.
    pub room: usize,
}

impl Race<'_> {
    #[cfg(not(test))]
    pub fn run(&self, workers: &mut Workers) -> Finish {
        with_size_class!(self.problem.board, |C| self.run_in::<C>(self.policy.map(|policy| policy as _), workers))
    }

    /// Unit tests compile the crate a second time, so they keep to one size class. Larger boards belong in `tests/`.
    #[cfg(test)]
    pub fn run(&self, workers: &mut Workers) -> Finish {
        with_size_class!(self.problem.board, C, self.run_in::<C>(self.policy.map(|policy| policy as _), workers), Small)
    }

    fn run_in<C: SizeClass>(&self, player: Option<&dyn Player<C>>, workers: &mut Workers) -> Finish {
        let Race { problem, method, archive, target, room, .. } = *self;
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
        let bias = problem.params.bias.under(workers.budget);
        let built_in = &BuiltIn::new(method.playout, method.move_code, bias as f32);
        let task = &Task { problem, player: player.unwrap_or(built_in), known: &known, room, moves };
        let mut finish = if moves == 0 { Finish::proved(score) } else { method.algorithm.search(task, workers) };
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
    use crate::search::{Algorithm, Budget, Effort, Progress, Solver, Stop};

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
                let method = &Method { algorithm, ..Method::default() };
                Race { problem, method, policy: None, archive, target: None, room: 16 }.run(workers);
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
