mod strength;
mod textbook;

use super::workers::{Crew, Workers};
use super::*;
use crate::game::naive::{Naive, any_board, any_rules, seeded};
use crate::game::named::Named;
use crate::game::{Board, LeftoverPenalty, Rules, Score, Shape, Transcript};
use proptest::prelude::*;
use proptest::test_runner::Config;

fn method(algorithm: Algorithm) -> Method {
    Method { algorithm, ..Method::default() }
}

/// The `settings` are written as in `level=1 memory=0`.
pub fn method_with(algorithm: Algorithm, playout: Playout, settings: &str) -> Method {
    let mut method = Method { playout, ..method(algorithm) };
    for (name, value) in settings.split_whitespace().map(|setting| setting.split_once('=').unwrap()) {
        method.settings.set(name, value).unwrap();
    }
    method
}

pub fn with_problem<R>(board: &Board, rules: &Rules, work: impl FnOnce(&Problem) -> R) -> R {
    work(&Problem::new(board, rules, &Method::default(), &Settings::default().resolve(rules)))
}

pub fn with_one_worker<R>(playouts: u64, seed: u64, work: impl FnOnce(&mut Workers) -> R) -> R {
    work(&mut Workers::new(Crew::of_one(&Progress::new(None, None)), Budget::Playouts(playouts), seed))
}

/// Advances the solver, and checks that the search's last improvement has the score that checked replay gives it.
fn advance(solver: &mut Solver, stop: &Stop, threads: usize) {
    let mut claimed = solver.merit();
    let penalty = LeftoverPenalty::of(solver.board(), solver.rules());
    let mut note_best = |progress: &Progress| {
        claimed = progress.take_improvements().pop().map(|better| penalty.merit_of(better.game.score)).or(claimed);
    };
    solver.advance(stop, threads, &mut note_best).unwrap();
    assert_eq!(solver.merit(), claimed);
}

pub fn search(board: &Board, rules: &Rules, method: Method, stop: &Stop, threads: usize) -> Solver {
    let mut solver = Solver::new(board, rules, method, 1).unwrap();
    advance(&mut solver, stop, threads);
    solver
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 50, ..seeded(120) })]

    #[test]
    fn every_algorithm_reaches_the_optimum_of_a_small_board(board in any_board(5, 4), rules in any_rules()) {
        prop_assume!(rules.min_group > 1 || board.tiles() <= 12);
        let optimum = Naive::of(&board).optimum(&rules, &mut Default::default());
        for &algorithm in Algorithm::ALL {
            let solver = search(&board, &rules, method(algorithm), &Stop::playouts(100_000).target(optimum.score), 1);
            prop_assert_eq!(solver.merit(), Some(optimum), "{}", algorithm);
        }
        let solver = search(&board, &rules, Method::default(), &Stop::playouts(1_000_000), 1);
        prop_assert_eq!((solver.merit(), solver.is_proved()), (Some(optimum), true));
    }
}

#[test]
fn a_count_is_spent_and_not_overspent() {
    let board = Shape::CONTEST.generate(1, 1);
    for &algorithm in Algorithm::ALL {
        let playouts = search(&board, &Rules::contest(), method(algorithm), &Stop::playouts(3000), 2).effort().playouts;
        // A pass of the beam ends when the first worker has spent its share.
        let least = if algorithm == Algorithm::Beam { 2700 } else { 3000 };
        assert!((least..3010).contains(&playouts), "{algorithm} played {playouts}");
    }
}

#[test]
fn a_race_with_windows_spends_its_count() {
    let first = search(&Shape::CONTEST.generate(1, 1), &Rules::contest(), Method::default(), &Stop::playouts(100), 1);
    for (playouts, threads) in [(1, 3), (7, 2), (19, 1), (1001, 2), (2999, 3)] {
        let mut solver = first.clone();
        advance(&mut solver, &Stop::playouts(playouts), threads);
        let spent = solver.effort().playouts - first.effort().playouts;
        assert!((playouts..playouts + 3).contains(&spent), "{spent} of {playouts}");
    }
}

#[test]
fn a_restored_solver_goes_on_as_the_saved_one_does() {
    let stop = Stop::playouts(5000);
    let mut saved = search(&Shape::CONTEST.generate(1, 2), &Rules::standard(), method(Algorithm::Anneal), &stop, 2);
    let mut restored: Solver = serde_json::from_str(&serde_json::to_string(&saved).unwrap()).unwrap();
    advance(&mut saved, &stop, 2);
    advance(&mut restored, &stop, 2);
    assert_eq!(restored.archive().games(), saved.archive().games());
    assert_eq!(restored.effort().playouts, saved.effort().playouts);
}

#[test]
fn the_ends_of_every_range_give_legal_games() {
    let board = Shape { rows: 10, columns: 10, colours: 4 }.generate(1, 3);
    for declared in params::DECLARED {
        for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.has_any(declared.parts)) {
            for value in [declared.range.0, declared.range.1] {
                let mut method = method(algorithm);
                method.settings.put(declared, value);
                assert!(search(&board, &Rules::standard(), method, &Stop::playouts(300), 2).best().is_some());
            }
        }
    }
}

#[test]
fn a_full_archive_keeps_other_plans_before_the_variants_of_its_best() {
    let board = Shape::CONTEST.generate(1, 4);
    let rules = Rules::contest();
    let best_of = |playouts| {
        search(&board, &rules, method(Algorithm::Anneal), &Stop::playouts(playouts), 1).archive().games()[0].clone()
    };
    let best = best_of(20_000);
    let other = best_of(200);
    // The same moves under other bonuses stand for variants of one plan with other scores.
    let variant = |loss: Score| {
        let rules = rules.clone().with_deduction(&[4 + loss, -4, 1]);
        Transcript::of_moves(&board, &rules, best.answer.moves()).unwrap()
    };
    let variants: Vec<Transcript> = (0..20).map(variant).collect();
    assert!(other.merit() < variants[19].merit());
    let mut archive = Archive::new(&board, Effort::default());
    archive.add(variants.iter().cloned().chain([other.clone()]));
    assert_eq!(archive.games(), [&variants[..15], &[other]].concat());
}
