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
fn the_default_search_is_above_a_floor_that_it_misses_without_breeding_or_the_race() {
    const FLOOR: Score = 67_800;
    let total_with = |setting: Option<(&str, &str)>| {
        let mut method = Method::default();
        setting.iter().for_each(|(name, value)| method.settings.set(name, value).unwrap());
        total(24, |board| score(board, &method, 150_000))
    };
    let totals = [None, Some(("children", "0")), Some(("chains", "1"))].map(total_with);
    assert!(totals[0] >= FLOOR && totals[1] < FLOOR && totals[2] < FLOOR, "{totals:?}");
}

fn best_random_playout(board: &Board, playouts: u64) -> Score {
    let rules = Rules::contest();
    let params = Settings::default().resolve(&rules);
    let problem = Problem::new(board, &rules, &Method::default(), &params);
    let start = problem.start::<Small>(problem.main(0));
    let mut random = Random::new(1);
    (0..playouts).map(|_| finish_at_random(&problem, &start, &mut random, &mut Vec::new())).max().unwrap()
}

#[test]
fn nested_searches_beat_as_many_random_playouts_and_annealing_beats_them() {
    let playouts = 4000;
    let random = total(6, |board| best_random_playout(board, playouts));
    let [nrpa, nmcs] =
        [Algorithm::Nrpa, Algorithm::Nmcs].map(|nested| total(6, |board| score(board, &method(nested), playouts)));
    assert!(nrpa.min(nmcs) > random + 1000, "NRPA {nrpa}, NMCS {nmcs}, random {random}");
    // A replay takes a fifteenth of the time of a playout of NRPA's.
    assert!(total(6, |board| score(board, &Method::default(), 10 * playouts)) > nrpa.max(nmcs) + 1000);
}

#[test]
fn very_short_searches_beat_the_settings_of_longer_ones() {
    for (algorithm, playouts, name, value) in
        [(Algorithm::Nrpa, 100, "pairs_from", "10"), (Algorithm::Auto, 2000, "chains", "1")]
    {
        let usual = method(algorithm);
        let mut fixed = usual.clone();
        fixed.settings.set(name, value).unwrap();
        let [usual, fixed] = [usual, fixed].map(|method| total(200, |board| score(board, &method, playouts)));
        assert!(usual > fixed + 200 * 40, "{algorithm}: {usual} against {fixed}");
    }
}

#[test]
fn patchwork_adds_points_to_a_race_without_other_breeding() {
    let total_with = |patchwork: &str| -> Score {
        let mut method = Method::default();
        method.settings.set("patchwork", patchwork).unwrap();
        method.settings.set("chains", "100").unwrap();
        method.settings.set("children", "0").unwrap();
        let board = |number| Shape { rows: 10, columns: 12, colours: 5 }.generate(77, number);
        (1..=24).into_par_iter().map(|number| score(&board(number), &method, 200_000)).sum()
    };
    let [with, without] = ["auto", "0"].map(total_with);
    assert!(with > without + 100, "{with} against {without}");
}

#[test]
fn windows_of_a_good_game_give_better_new_games_than_a_race_from_nothing() {
    const NEW_GAMES: usize = 4;
    let lead = total(12, |board| {
        let first = search(board, &Rules::contest(), Method::default(), &Stop::playouts(200_000), 1);
        let [windows, fresh] = ["1", "0"].map(|windows| {
            let mut solver = Solver::new(board, &Rules::contest(), Method::default(), 2).unwrap();
            solver.resume(first.archive().games()[..1].to_vec(), Effort::default(), None);
            solver.method.settings.set("rejoin", "1").unwrap();
            solver.method.settings.set("windows", windows).unwrap();
            advance(&mut solver, &Stop::playouts(30_000), 1);
            let others = solver.archive().games()[1..=NEW_GAMES].iter();
            others.map(|game| game.answer.score()).sum::<Score>() / NEW_GAMES as Score
        });
        windows - fresh
    });
    assert!(lead > 1000, "{lead}");
}
