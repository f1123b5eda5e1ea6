//! One race: a stretch of search that is sized for its budget, and has its best games only at its end.
use super::Solver;
use crate::game::kernel::{SizeClass, with_size_class};
use crate::search::game::Finish;
use crate::search::nested::player::Player;
use crate::search::nested::playout::finish_at_random;
use crate::search::nested::{nrpa, policy::BuiltIn};
use crate::search::workers::Workers;
use crate::search::{Game, Problem};

impl Solver {
    #[cfg(not(test))]
    pub(super) fn race(&self, workers: &mut Workers) -> Finish {
        with_size_class!(&self.board, |C| self.race_in::<C>(self.policy.as_deref().map(|own| own as _), workers))
    }

    /// Unit tests compile the crate a second time, so they keep to one size class. Larger boards belong in `tests/`.
    #[cfg(test)]
    pub(super) fn race(&self, workers: &mut Workers) -> Finish {
        with_size_class!(&self.board, C, self.race_in::<C>(self.policy.as_deref().map(|own| own as _), workers), Small)
    }

    fn race_in<C: SizeClass>(&self, player: Option<&dyn Player<C>>, workers: &mut Workers) -> Finish {
        let Solver { board, rules, method, archive, .. } = self;
        let params = &method.settings.resolve(rules);
        let problem = Problem::new(board, rules, method, params);
        let start = problem.start::<C>(problem.main(0));
        let highest = problem.scoring.ceiling.over(|colour| start.left_of(colour));
        let mut known: Vec<Game> = archive.games().iter().map(|game| Game::of(game, problem.scoring.penalty)).collect();
        if known.first().is_some_and(|best| best.score == highest) {
            return Finish::proved(highest);
        }
        workers.aim_at(highest);

        // However small the budget, there is a game. A single complete search gives its own, and is judged by that alone.
        let mut tiles = Vec::new();
        let score = finish_at_random(&problem, &start, &mut workers.leader().random, &mut tiles);
        if !workers.is_once() {
            workers.leader().offer(score, || tiles.clone());
        }

        known.retain(|_| !workers.is_once());
        let problem =
            &Problem { memory: self.memory, known: &known, room: archive.room, moves: tiles.len(), ..problem };
        let bias = params.bias.unwrap_or(nrpa::usual_bias(workers.budget));
        let built_in = &BuiltIn::new(method.playout, method.move_code, bias as f32);
        let player = player.unwrap_or(built_in);
        let mut finish =
            if tiles.is_empty() { Finish::proved(score) } else { method.algorithm.search(problem, player, workers) };
        if *workers.best() == Game::NONE {
            workers.leader().offer(score, || tiles);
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
    use crate::game::{Rules, Shape};
    use crate::search::tests::{search, with_one_worker};
    use crate::search::{Algorithm::*, Method, Stop};

    /// An archive keeps its games whatever a search does, so only what the workers play can show that it is used.
    #[test]
    fn the_nested_searches_and_the_annealer_play_far_better_over_a_good_archive() {
        let board = &Shape::CONTEST.generate(1, 2);
        let mut solver = search(board, &Rules::standard(), Method::default(), &Stop::playouts(50_000), 1);
        for algorithm in [Auto, Anneal, Nrpa, Gnrpa, Nmcs] {
            solver.method.algorithm = algorithm;
            let [aided, unaided] = [solver.fork(), solver.fork_unaided()].map(|solver| {
                with_one_worker(400, 2, |workers| {
                    solver.race(workers);
                    workers.best().score
                })
            });
            assert!(aided > unaided + 500, "{algorithm}: {aided} against {unaided}");
        }
    }
}
