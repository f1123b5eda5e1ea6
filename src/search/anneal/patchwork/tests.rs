use super::super::step::Stepper;
use super::sweep::UNREACHED;
use super::*;
use crate::game::cells::Small;
use crate::game::naive::{any_board, any_rules, seeded};
use crate::game::{Board, Closing, Random, Rules, Score, Shape};
use crate::search::tests::{with_one_worker, with_problem};
use proptest::prelude::*;

type Land<'a> = Landscape<'a, Small>;

fn on_landscape<R>(board: &Board, rules: &Rules, work: impl FnOnce(&Land) -> R) -> R {
    with_problem(board, rules, |problem| work(&Landscape::new(problem)))
}

fn random_chain(land: &Land, random: &mut Random) -> Chain<Small> {
    Chain::new(land, land.problem.main(0), &[], random)
}

/// The points of the moves, and nothing for the ending.
fn points_alone(land: &Land) -> Worth {
    Worth { endings: vec![0.0; land.problem.board.tiles() + 1], ..Worth::of(land) }
}

/// The patches of some annealing, swept, and the most points of a game that went in.
fn annealed(land: &Land) -> (Patches, Score) {
    let mut patches = Patches::new(land.problem.board.columns(), usize::MAX / 2);
    let mut most = 0;
    let anneal = |worker: &mut Worker| {
        for _ in 0..8 {
            let mut chain = random_chain(land, &mut worker.random);
            for _ in 0..200 {
                Stepper::new(land, 0.0).anneal(&mut chain, 20, worker);
                patches.add(land, &chain);
                most = most.max(chain.points);
            }
        }
    };
    with_one_worker(1, 1, |workers| workers.run_alone(1.0, anneal));
    patches.graph.sweep(&points_alone(land));
    (patches, most)
}

/// The points that the sweep promises for each patchwork, and those that it gets when played. Best first.
fn promised_and_played(land: &Land, patches: &Patches) -> Vec<(Score, Score)> {
    let play = |place| Chain::from_game(land, &patches.graph.game(place), &mut Random::new(1)).points;
    patches.graph.games_above(UNREACHED).into_iter().map(|(worth, place)| (worth as Score, play(place))).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_that_is_cut_up_is_sewn_together_again(board in any_board(8, 4), rules in any_rules(), seed: u64) {
        prop_assume!(board.columns() > 2);
        on_landscape(&board, &rules, |land| {
            let chain = random_chain(land, &mut Random::new(seed));
            prop_assume!(!chain.turns.is_empty());
            let mut patches = Patches::new(board.columns(), 100);
            patches.add(land, &chain);
            patches.graph.sweep(&points_alone(land));
            let games = patches.graph.games_above(UNREACHED);
            prop_assert_eq!(games.len(), 1);
            prop_assert_eq!(games[0].0 as Score, chain.points);
            prop_assert_eq!(patches.graph.game(games[0].1), chain.game().tiles);
            Ok(())
        })?;
    }
}

#[test]
fn where_columns_stay_every_patchwork_plays_as_promised() {
    let rules = Rules { close_columns: Closing::Never, ..Rules::contest() };
    for number in 1..=3 {
        let games = on_landscape(&Shape::CONTEST.generate(5, number), &rules, |land| {
            promised_and_played(land, &annealed(land).0)
        });
        assert!(games.len() > 100);
        assert_eq!(games.iter().find(|(promised, played)| promised != played), None);
    }
}

#[test]
fn where_columns_close_most_do_and_the_best_beats_every_game_that_went_in() {
    on_landscape(&Shape::CONTEST.generate(5, 1), &Rules::contest(), |land| {
        let (patches, most) = annealed(land);
        let games = promised_and_played(land, &patches);
        let kept = games.iter().filter(|(promised, played)| promised == played).count();
        assert!(kept * 10 > games.len() * 8, "{kept} of {}", games.len());
        assert!(games[0].1 > most, "{:?} against {most}", games[0]);
    });
}

#[test]
fn thinning_keeps_the_best_patchwork() {
    on_landscape(&Shape::CONTEST.generate(5, 2), &Rules::contest(), |land| {
        let (mut patches, _) = annealed(land);
        let best = promised_and_played(land, &patches)[0];
        let half = patches.graph.edge_count() / 2;
        patches.graph.thin(half);
        assert!(patches.graph.edge_count() <= half);
        patches.graph.sweep(&points_alone(land));
        assert_eq!(promised_and_played(land, &patches)[0], best);
    });
}
