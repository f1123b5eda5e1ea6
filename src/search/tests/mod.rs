mod strength;
mod textbook;

use super::*;
use crate::game::kernel::KernelChoice;
use crate::game::naive::{Naive, any_board, any_rules, seeded};
use crate::game::{Board, Rules, Score, Shape, Transcript};
use proptest::prelude::*;
use proptest::test_runner::Config;

fn method(algorithm: Algorithm) -> Method {
    Method { algorithm, ..Method::default() }
}

/// Advances the solver, and checks that the search's last improvement has the score that checked replay gives it.
fn advance(solver: &mut Solver, stop: &Stop, threads: usize) {
    let mut claimed = solver.score();
    let mut note_best = |progress: &Progress| {
        claimed = progress.take_improvements().pop().map(|improvement| improvement.game.score).or(claimed);
    };
    solver.advance(stop, threads, &mut note_best).unwrap();
    assert_eq!(solver.score(), claimed);
}

fn search(board: &Board, rules: &Rules, method: Method, stop: &Stop, threads: usize) -> Solver {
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
        for algorithm in Algorithm::ALL {
            let solver = search(&board, &rules, method(algorithm), &Stop::playouts(100_000).target(optimum), 1);
            prop_assert_eq!(solver.score(), Some(optimum), "{}", algorithm);
        }
        let solver = search(&board, &rules, Method::default(), &Stop::playouts(1_000_000), 1);
        prop_assert_eq!((solver.score(), solver.is_proved()), (Some(optimum), true));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn all_kernels_find_the_same_legal_games(
        board in prop_oneof![4 => any_board(15, 5), 1 => any_board(34, 8)],
        rules in any_rules(),
        threads in 1..=3usize,
    ) {
        for algorithm in Algorithm::ALL {
            let stop = Stop::playouts(if matches!(algorithm, Algorithm::Nrpa | Algorithm::Gnrpa) { 20 } else { 400 });
            let [vectors @ .., portable] = KernelChoice::ALL.map(|kernel| search(&board, &rules, Method { kernel, ..method(algorithm) }, &stop, threads));
            for vector in vectors {
                prop_assert_eq!(vector.archive().games(), portable.archive().games());
                prop_assert_eq!(vector.effort().playouts, portable.effort().playouts);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn all_kernels_make_the_same_legal_patchworks(
        (rows, columns) in prop::sample::select(&[(20, 3), (3, 20), (2, 33), (8, 8)]),
        colours in 2..=5usize,
        rules in any_rules(),
        seed: u64,
    ) {
        let board = Shape { rows, columns, colours }.generate(seed, 1);
        let [vector, portable] = [KernelChoice::Auto, KernelChoice::Portable]
            .map(|kernel| search(&board, &rules, Method { kernel, ..method(Algorithm::Anneal) }, &Stop::playouts(16_000), 2));
        prop_assert_eq!(vector.archive().games(), portable.archive().games());
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn all_kernels_race_the_same_windows_within_the_count(
        (rows, columns) in prop::sample::select(&[(19, 9), (15, 15), (6, 33), (3, 64), (17, 17)]),
        rules in any_rules(),
        windows in prop::sample::select(&["auto", "1"]),
        playouts in prop_oneof![1..20u64, 1000..3000u64],
        threads in 1..=3usize,
    ) {
        let board = Shape { rows, columns, colours: 5 }.generate(playouts, 1);
        let first = search(&board, &rules, method(Algorithm::Anneal), &Stop::playouts(100), 1);
        let [vector, portable] = [KernelChoice::Auto, KernelChoice::Portable].map(|kernel| {
            let mut solver = first.clone();
            solver.method.kernel = kernel;
            solver.method.settings.set("windows", windows).unwrap();
            advance(&mut solver, &Stop::playouts(playouts), threads);
            solver
        });
        prop_assert_eq!(vector.archive().games(), portable.archive().games());
        let spent = vector.effort().playouts - first.effort().playouts;
        prop_assert!(vector.is_proved() || (playouts..playouts + 3).contains(&spent), "{spent}");
    }
}

#[test]
fn a_count_is_spent_and_not_overspent() {
    let board = Shape::CONTEST.generate(1, 1);
    for algorithm in Algorithm::ALL {
        let playouts = search(&board, &Rules::contest(), method(algorithm), &Stop::playouts(3000), 2).effort().playouts;
        // A pass of the beam ends when the first worker has spent its share.
        let least = if algorithm == Algorithm::Beam { 2700 } else { 3000 };
        assert!((least..3010).contains(&playouts), "{algorithm} played {playouts}");
    }
}

#[test]
fn every_algorithm_goes_on_from_the_archive() {
    let first =
        search(&Shape::CONTEST.generate(1, 2), &Rules::standard(), Method::default(), &Stop::playouts(20_000), 1);
    for algorithm in Algorithm::ALL {
        let mut solver = first.clone();
        solver.method = method(algorithm);
        advance(&mut solver, &Stop::playouts(1500), 1);
        assert!(solver.score() >= first.score(), "{algorithm}");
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
        for &algorithm in declared.algorithms {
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
    assert!(other.score() < variants[19].score());
    let mut archive = Archive::new(&board, Effort::default());
    archive.add(variants.iter().cloned().chain([other.clone()]));
    assert_eq!(archive.games(), [&variants[..15], &[other]].concat());
}
