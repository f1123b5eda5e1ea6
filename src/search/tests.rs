use super::*;
use crate::game::kernel::KernelChoice;
use crate::game::naive::{Naive, any_board, any_rules, seeded};
use crate::game::{Replay, Shape};
use clap::ValueEnum;
use proptest::prelude::*;
use proptest::test_runner::Config;

fn method(algorithm: Algorithm) -> Method {
    Method { algorithm, ..Method::default() }
}

fn count(playouts: u64) -> Budget {
    Budget { limit: Limit::Playouts(playouts), target: None }
}

/// Searches, and checks that every game that comes back is finished and has the score that it claims.
fn search(
    board: &Board,
    rules: &Rules,
    method: &Method,
    budget: Budget,
    threads: usize,
    known: &[Game],
) -> (Outcome, u64) {
    let watch = &Watch::default();
    let outcome = Task { board, rules, method, budget, threads, seed: 1, known, watch }.run();
    assert_eq!(outcome.population[0].score, watch.best().unwrap().score);
    for game in &outcome.population {
        let mut replay = Replay::new(board, rules);
        replay.play_tiles(&game.tiles).unwrap();
        assert_eq!(replay.finish().unwrap().score(), game.score);
    }
    (outcome, watch.playouts())
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 50, ..seeded(120) })]

    #[test]
    fn every_algorithm_reaches_the_optimum_of_a_small_board(board in any_board(5, 4), rules in any_rules()) {
        prop_assume!(rules.min_group > 1 || board.tiles() <= 12);
        let optimum = Naive::of(&board).optimum(&rules, &mut Default::default());
        for &algorithm in Algorithm::value_variants() {
            let budget = Budget { target: Some(optimum), ..count(100_000) };
            let (outcome, _) = search(&board, &rules, &method(algorithm), budget, 1, &[]);
            prop_assert_eq!(outcome.population[0].score, optimum, "{}", algorithm);
        }
        prop_assert_eq!(search(&board, &rules, &Method::default(), count(1_000_000), 1, &[]).0.proven, Some(optimum));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn both_kernels_find_the_same_legal_games(
        board in prop_oneof![4 => any_board(15, 5), 1 => any_board(34, 8)],
        rules in any_rules(),
        threads in 1..=3usize,
    ) {
        for &algorithm in Algorithm::value_variants() {
            let budget = count(if algorithm == Algorithm::Nrpa { 20 } else { 400 });
            let [vector, portable] = [KernelChoice::Auto, KernelChoice::Portable]
                .map(|kernel| search(&board, &rules, &Method { kernel, ..method(algorithm) }, budget, threads, &[]));
            prop_assert_eq!((vector.0.population, vector.1), (portable.0.population, portable.1));
        }
    }
}

#[test]
fn a_count_is_spent_and_not_overspent() {
    let board = Shape::CONTEST.generate(1, 1);
    for &algorithm in Algorithm::value_variants() {
        let (_, playouts) = search(&board, &Rules::contest(), &method(algorithm), count(3000), 2, &[]);
        assert!((3000..3010).contains(&playouts), "{algorithm} played {playouts}");
    }
}

#[test]
fn every_algorithm_goes_on_from_known_games() {
    let (board, rules) = (Shape::CONTEST.generate(1, 2), Rules::standard());
    let known = search(&board, &rules, &Method::default(), count(20_000), 1, &[]).0.population;
    for &algorithm in Algorithm::value_variants() {
        let (outcome, _) = search(&board, &rules, &method(algorithm), count(1500), 1, &known);
        assert!(outcome.population[0].score >= known[0].score, "{algorithm}");
    }
}

#[test]
fn the_ends_of_every_range_give_legal_games() {
    let board = Shape { rows: 10, columns: 10, colours: 4 }.generate(1, 3);
    for declared in params::DECLARED {
        for (&algorithm, value) in
            declared.algorithms.iter().flat_map(|a| [(a, declared.range.0), (a, declared.range.1)])
        {
            let mut method = method(algorithm);
            method.settings.put(declared, value);
            assert!(!search(&board, &Rules::standard(), &method, count(300), 2, &[]).0.population.is_empty());
        }
    }
}

#[test]
fn annealing_beats_nested_search_at_a_count_that_takes_less_time() {
    let total = |algorithm, playouts| -> i64 {
        let boards = (1..=4).map(|number| Shape::CONTEST.generate(1, number));
        boards
            .map(|board| {
                search(&board, &Rules::contest(), &method(algorithm), count(playouts), 1, &[]).0.population[0].score
            })
            .sum()
    };
    assert!(total(Algorithm::Auto, 40_000) > total(Algorithm::Nrpa, 2000).max(total(Algorithm::Nmcs, 20_000)) + 1000);
}

#[test]
fn a_population_keeps_other_plans_beside_the_variants_of_its_best() {
    let (board, rules) = (Shape::CONTEST.generate(1, 4), Rules::contest());
    let run = |playouts| search(&board, &rules, &method(Algorithm::Anneal), count(playouts), 1, &[]).0.population;
    let (best, other) = (run(20_000).remove(0), run(200).remove(0));
    // Selection trusts the scores, so one game under twenty of them stands for twenty variants.
    let mut games: Vec<Game> = (0..20).map(|loss| Game { score: best.score - loss, ..best.clone() }).collect();
    assert!(other.score < games[19].score);
    games.push(other.clone());
    let kept = population::select(&board, &rules, games.clone());
    assert_eq!(kept, [&games[..15], &[other]].concat());
}
