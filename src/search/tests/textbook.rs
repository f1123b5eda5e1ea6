//! The published algorithms, against naive versions and against the counts that their definitions give.
use super::*;
use crate::game::groups::MoveCode;
use crate::game::{Cell, Colour, Random};
use crate::statistics::{Difference, Verdict};
use std::collections::BTreeSet;

const SMALL: Shape = Shape { rows: 6, columns: 6, colours: 3 };
/// The chance of a deviation by three standard errors.
const THREE_SIGMA: f64 = 0.0027;

fn once(board: &Board, rules: &Rules, method: &Method, seed: u64) -> Solver {
    let mut solver = Solver::new(board, rules, method.clone(), seed).unwrap();
    advance(&mut solver, &Stop::once(), 1);
    solver
}

/// NMCS as the paper gives it, on the naive board.
struct NaiveNmcs {
    rules: Rules,
    playout: Playout,
    remembers: bool,
    random: Random,
}

type Moves = Vec<BTreeSet<Cell>>;

impl NaiveNmcs {
    fn playout(&mut self, mut board: Naive) -> (Score, Moves) {
        let count = |colour: &Colour| board.columns.iter().flatten().filter(|(other, _)| other == colour).count();
        let tabu = (1..=3).rev().map(Colour).max_by_key(count).filter(|_| self.playout == Playout::Tabu);
        let mut points = 0;
        let mut moves = Vec::new();
        loop {
            let groups = board.groups(&self.rules);
            let is_free = |group: &&BTreeSet<Cell>| Some(board.at(*group.first().unwrap()).unwrap().0) != tabu;
            let free: Moves = groups.iter().filter(is_free).cloned().collect();
            let choices = if free.is_empty() { groups } else { free };
            let Some(group) = choices.get(self.random.below(choices.len())) else {
                return (points + board.ending(&self.rules), moves);
            };
            points += board.remove(group, &self.rules);
            moves.push(group.clone());
        }
    }

    fn level_1(&mut self, mut board: Naive) -> Score {
        let mut points = 0;
        let mut best = (Score::MIN, Moves::new());
        while !board.groups(&self.rules).is_empty() {
            if !self.remembers {
                best.0 = Score::MIN;
            }
            for group in board.groups(&self.rules) {
                let mut next = board.clone();
                let gain = next.remove(&group, &self.rules);
                let (rest, moves) = self.playout(next);
                if points + gain + rest > best.0 {
                    best = (points + gain + rest, [vec![group], moves].concat());
                }
            }
            points += board.remove(&best.1.remove(0), &self.rules);
        }
        points + board.ending(&self.rules)
    }
}

#[test]
fn nmcs_at_levels_0_and_1_scores_as_a_naive_one_does() {
    let cases = [
        ("0", Playout::Random, true, 1500),
        ("0", Playout::Tabu, true, 1500),
        ("1", Playout::Random, true, 400),
        ("1", Playout::Random, false, 400),
        ("1", Playout::Tabu, true, 400),
    ];
    let rules = Rules::contest();
    for (level, playout, remembers, boards) in cases {
        let settings = format!("level={level} memory={}", u8::from(remembers));
        let method = method_with(Algorithm::Nmcs, playout, &settings);
        let mut naive = NaiveNmcs { rules: rules.clone(), playout, remembers, random: Random::new(5) };
        let difference = |number| {
            let board = SMALL.generate(9, number);
            let start = Naive::of(&board);
            let theirs = if level == "0" { naive.playout(start).0 } else { naive.level_1(start) };
            (once(&board, &rules, &method, number).best().unwrap().score() - theirs) as f64
        };
        let difference = Difference::of(&Vec::from_iter((1..=boards).map(difference)), THREE_SIGMA);
        assert_eq!(difference.verdict, Verdict::Unclear, "{playout:?}, {settings}: {difference}");
    }
}

#[test]
fn a_random_playout_is_uniform_over_groups_and_a_tabu_one_saves_the_commonest_colour() {
    let board: Board = "aaaaab\nacacab\naaaaac".parse().unwrap();
    let pairs_first = |playout| {
        let method = method_with(Algorithm::Nmcs, playout, "level=0");
        let first_column = |seed| once(&board, &Rules::contest(), &method, seed).best().unwrap().moves()[0].column;
        (0..400).filter(|&seed| first_column(seed) == 6).count()
    };
    assert!((170..230).contains(&pairs_first(Playout::Random)));
    assert_eq!(pairs_first(Playout::Tabu), 400);
}

#[test]
fn one_search_makes_the_playouts_that_its_parameters_say() {
    let board = Shape::CONTEST.generate(1, 1);
    let playouts = |algorithm, settings: &str| {
        once(&board, &Rules::standard(), &method_with(algorithm, Playout::Random, settings), 1).effort().playouts
    };
    assert_eq!(playouts(Algorithm::Nmcs, "level=0"), 1);
    assert_eq!(playouts(Algorithm::Nrpa, "level=3 iterations=5"), 125);
    // Each playout adds one node below the root.
    assert_eq!(playouts(Algorithm::Uct, "nodes=301 restarts=2"), 600);
    let capped = |nodes| playouts(Algorithm::Uct, &format!("tree_memory=1 nodes={nodes}"));
    assert_eq!(capped("20000"), capped("40000"));
}

#[test]
fn gnrpa_without_bias_is_nrpa() {
    let board = Shape::CONTEST.generate(1, 1);
    let best = |algorithm, settings: &str| {
        let method = method_with(algorithm, Playout::Tabu, &format!("level=1 iterations=300 {settings}"));
        once(&board, &Rules::contest(), &method, 1).best().unwrap().clone()
    };
    let plain = best(Algorithm::Nrpa, "");
    assert_eq!(best(Algorithm::Gnrpa, "bias=0"), plain);
    assert_ne!(best(Algorithm::Gnrpa, ""), plain);
    let under_a_budget =
        |algorithm| search(&board, &Rules::contest(), method(algorithm), &Stop::playouts(300), 1).best().cloned();
    assert_eq!(under_a_budget(Algorithm::Gnrpa), under_a_budget(Algorithm::Nrpa));
    assert_ne!(best(Algorithm::Gnrpa, "bias=0 temperature=2"), plain);
}

#[test]
fn nrpa_learns_with_each_move_code() {
    let total = |method: Method| -> Score {
        let score =
            |number| once(&Shape::CONTEST.generate(1, number), &Rules::contest(), &method, 1).best().unwrap().score();
        (1..=6).map(score).sum()
    };
    for move_code in [MoveCode::Ends, MoveCode::Tiles, MoveCode::Cells] {
        let at_rate = |rate| {
            let settings = format!("level=2 iterations=25 learning_rate={rate}");
            total(Method { move_code, ..method_with(Algorithm::Nrpa, Playout::Tabu, &settings) })
        };
        let [slow, usual] = ["0.05", "1"].map(at_rate);
        assert!(usual > slow, "{move_code:?}: {usual} against {slow}");
    }
}

#[test]
fn a_beam_clears_former_in_few_moves() {
    let rules = Rules::named("former").unwrap();
    let method = method_with(Algorithm::Beam, Playout::default(), "beam_width=300");
    let board = |number| Shape { rows: 9, columns: 7, colours: 4 }.generate(77, number);
    let moves: Score = (1..=10).map(|number| -once(&board(number), &rules, &method, 1).best().unwrap().score()).sum();
    assert!(moves <= 145, "{moves}");
}
