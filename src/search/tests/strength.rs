//! Tests that notice a weak search. Seeds and counts are fixed, so no clock has a say.
use super::*;
use crate::game::Random;
use crate::game::cells::Small;
use crate::search::nested::playout::finish_at_random;
use rayon::prelude::*;

fn total(boards: u64, score: impl Fn(&Board) -> Score + Sync) -> Score {
    (1..=boards).into_par_iter().map(|number| score(&Shape::CONTEST.generate(77, number))).sum()
}

fn score(board: &Board, method: &Method, playouts: u64) -> Score {
    search(board, &Rules::contest(), method.clone(), &Stop::playouts(playouts), 1).best().unwrap().score()
}

#[test]
fn the_default_search_is_above_its_floor() {
    let total = total(24, |board| score(board, &Method::default(), 150_000));
    assert!(total >= 67_800, "{total}");
}

fn best_random_playout(problem: &Problem, playouts: u64) -> Score {
    let start = problem.start::<Small>(problem.main(0));
    let mut random = Random::new(1);
    (0..playouts).map(|_| finish_at_random(problem, &start, &mut random, &mut Vec::new())).max().unwrap()
}

#[test]
fn nested_searches_beat_as_many_random_playouts() {
    let playouts = 4000;
    let random =
        total(6, |board| with_problem(board, &Rules::contest(), |problem| best_random_playout(problem, playouts)));
    let [nrpa, nmcs] =
        [Algorithm::Nrpa, Algorithm::Nmcs].map(|nested| total(6, |board| score(board, &method(nested), playouts)));
    assert!(nrpa.min(nmcs) > random + 1000, "NRPA {nrpa}, NMCS {nmcs}, random {random}");
}

#[test]
fn a_tree_beats_as_many_playouts_from_the_root() {
    let methods =
        [method_with(Algorithm::Uct, Playout::Tabu, ""), method_with(Algorithm::Nmcs, Playout::Tabu, "level=0")];
    let [tree, flat] = methods.map(|method| total(6, |board| score(board, &method, 10_000)));
    assert!(tree > flat + 1000, "{tree} against {flat}");
}
