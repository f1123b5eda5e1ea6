//! A policy and a search from outside the crate.
use samegame::{
    Algorithm, Board, BuiltIn, Candidate, Closing, Hold, Move, MoveCode, Named, Playout, Policy, Position, Random,
    Rules, Solver, Stop, Turn,
};
use std::collections::HashMap;

/// One type serves every test, since each policy is compiled for every kernel.
#[derive(Clone, Copy, Default)]
struct Own {
    ours: BuiltIn,
    /// A colour, and the turn before which it is held back.
    late: Option<(u8, usize)>,
    /// In place of our bias: this much for each row of a group's height.
    height_bias: Option<f32>,
    has_one_code: bool,
}

impl Policy for Own {
    fn saved_colour(&self, turn: &impl Turn) -> Option<u8> {
        self.ours.saved_colour(turn)
    }

    fn hold(&self, turn: &impl Turn) -> Hold {
        self.ours.hold(turn)
    }

    fn held_until(&self, group: &impl Candidate) -> usize {
        self.late.filter(|&(colour, _)| colour == group.colour()).map_or(0, |(_, turn)| turn)
    }

    fn draws_by_size(&self) -> bool {
        self.ours.draws_by_size()
    }

    fn code(&self, group: &impl Candidate) -> u32 {
        if self.has_one_code { 0 } else { self.ours.code(group) }
    }

    fn bias(&self, group: &impl Candidate) -> f32 {
        self.height_bias.map_or(self.ours.bias(group), |bias| bias * f32::from(group.last_cell().y))
    }
}

const FOLLOWERS: [Algorithm; 4] = [Algorithm::Nmcs, Algorithm::Nrpa, Algorithm::Gnrpa, Algorithm::Uct];

fn solver(algorithm: Algorithm, seed: u64) -> Solver {
    let board = Board::random(12, 12, 4, seed).unwrap();
    Solver::new(&board, &Rules::contest()).unwrap().algorithm(algorithm).threads(1).seed(seed)
}

fn textbook() -> Own {
    Own { ours: BuiltIn::new(Playout::Random, MoveCode::Ends, 0.0), ..Own::default() }
}

#[test]
fn a_policy_that_passes_all_on_to_ours_plays_our_games() {
    let stop = &Stop::playouts(200);
    for algorithm in FOLLOWERS {
        for (&playout, &code) in Playout::ALL.iter().zip(MoveCode::ALL) {
            let mut ours = solver(algorithm, 1).playout(playout).move_code(code).set("bias", 0.5).unwrap();
            let mut own = solver(algorithm, 1).policy(Own { ours: BuiltIn::new(playout, code, 0.5), ..Own::default() });
            assert_eq!(own.advance(stop), ours.advance(stop), "{algorithm}, {playout:?}");
        }
    }
}

#[test]
fn a_move_that_is_held_back_goes_only_when_its_turn_has_come_or_no_other_can() {
    for algorithm in FOLLOWERS {
        for release in [8, usize::MAX] {
            let mut played_freely = 0;
            for seed in 1..=10 {
                let mut solver = solver(algorithm, seed).policy(Own { late: Some((1, release)), ..textbook() });
                for (name, value) in [("level", 1.0), ("iterations", 5.0), ("nodes", 300.0)] {
                    solver = solver.set(name, value).unwrap();
                }
                let mut position = Position::new(solver.board(), solver.rules()).unwrap();
                for (turn, &played) in solver.advance(&Stop::once()).unwrap().moves().iter().enumerate() {
                    let has_choice = position.groups().iter().any(|group| group.colour() != 1);
                    if position.play(played).unwrap().colour() == 1 && has_choice {
                        assert!(turn >= release, "{algorithm} on turn {turn}");
                        played_freely += usize::from(turn < 12);
                    }
                }
            }
            assert_eq!(played_freely > 0, release == 8, "{algorithm}");
        }
    }
}

#[test]
fn gnrpa_follows_the_bias_and_nrpa_learns_by_the_code() {
    let first_rows = |algorithm, bias| -> i64 {
        let policy = Own { height_bias: Some(bias), ..textbook() };
        let game = |seed| solver(algorithm, seed).policy(policy).set("level", 0.0).unwrap().advance(&Stop::once());
        (1..=20).map(|seed| game(seed).unwrap().moves()[0].row).sum()
    };
    assert!(first_rows(Algorithm::Gnrpa, 2.0) + 100 < first_rows(Algorithm::Gnrpa, -2.0));
    assert_eq!(first_rows(Algorithm::Nrpa, 2.0), first_rows(Algorithm::Nrpa, -2.0));
    for bias in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let mut solver = solver(Algorithm::Gnrpa, 1).policy(Own { height_bias: Some(bias), ..textbook() });
        assert!(solver.advance(&Stop::playouts(300)).is_ok());
    }

    let total = |has_one_code| -> i64 {
        let policy = Own { has_one_code, ..Own::default() };
        (1..=6)
            .map(|seed| solver(Algorithm::Nrpa, seed).policy(policy).advance(&Stop::playouts(2000)).unwrap().score())
            .sum()
    };
    assert!(total(false) > total(true));
}

fn games() -> impl Iterator<Item = (Board, Rules)> {
    let presets = ["contest", "standard", "former", "brick-pop", "popstar", "bubble-breaker"].map(Rules::named);
    let changed = [Rules::standard().with_min_group(3).with_closing(Closing::Right)];
    let shapes = [(1, 9, 2), (16, 16, 3), (5, 20, 3), (17, 6, 5), (3, 34, 2)];
    presets.into_iter().flatten().chain(changed).flat_map(move |rules| {
        shapes.map(|(rows, columns, colours)| (Board::random(rows, columns, colours, 3).unwrap(), rules.clone()))
    })
}

fn places(board: &Board) -> impl Iterator<Item = Move> {
    let columns = board.columns() as i64;
    (1..=board.rows() as i64).flat_map(move |row| (1..=columns).map(move |column| Move { row, column }))
}

#[test]
fn a_position_agrees_with_the_checker_on_every_move_and_keeps_each_tiles_identity() {
    let random = &mut Random::new(1);
    for (board, rules) in games() {
        let start = Position::new(&board, &rules).unwrap();
        let colours: HashMap<_, _> =
            places(&board).map(|place| (start.tile_at(place), board.colour_at(place))).collect();
        let mut position = start.clone();
        loop {
            let [mut written, mut legal] = [0; 2].map(|_| vec![7; board.rows() * board.columns()]);
            position.write_colours(&mut written);
            position.write_legal(&mut legal);
            for (cell, place) in places(&board).enumerate().filter(|_| random.below(12) == 0) {
                let checked = samegame::check(&board, &rules, &[position.moves(), &[place]].concat()).err();
                let refusal = checked.filter(|error| error.move_number().is_some());
                assert_eq!(position.clone().play(place).err(), refusal);
                assert_eq!(legal[cell] == 1, refusal.is_none());
                let (tile, colour) = (position.tile_at(place), position.board().colour_at(place));
                assert_eq!((colours.get(&tile).copied().flatten(), written[cell]), (colour, colour.unwrap_or(255)));
                assert_eq!(tile.and_then(|tile| position.place_of(tile)), colour.map(|_| place));
            }
            let moves = position.legal_moves();
            let grouped: usize = position.groups().iter().map(|group| group.tiles().len()).sum();
            assert_eq!(
                (grouped, moves.is_empty()),
                (legal.iter().map(|&one| usize::from(one)).sum(), position.is_over())
            );
            let Some(&played) = moves.get(random.below(moves.len())) else { break };
            let before = position.hash_key();
            position.step(played).unwrap();
            assert_ne!(position.hash_key(), before);
        }
        assert_eq!(position.score(), position.finish().unwrap().score());
    }
}

#[test]
fn a_playout_is_a_whole_game_with_its_true_score() {
    let random = &mut Random::new(1);
    for ((board, rules), &playout) in games().zip(Playout::ALL.iter().cycle()) {
        let mut position = Position::new(&board, &rules).unwrap();
        if let Some(&played) = position.legal_moves().first() {
            position.step(played).unwrap();
        }
        let outcome = position.playout(playout, random);
        for &tile in outcome.tiles() {
            position.step(position.place_of(tile).unwrap()).unwrap();
        }
        assert_eq!(position.finish().unwrap().merit(), outcome.merit());
    }
}
