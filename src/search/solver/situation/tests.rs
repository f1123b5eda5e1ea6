//! The declarations against the truth: the games at a fixed count.
use super::*;
use crate::game::named::Named;
use crate::game::{Shape, Transcript};
use crate::search::params::DECLARED;
use crate::search::tests::method_with;
use crate::search::{Solver, Stop};

fn games(situation: Situation) -> Vec<Transcript> {
    let mut solver = Solver::new(situation.board, situation.rules, situation.method.clone(), 1).unwrap();
    for _ in 0..=usize::from(situation.resumes) {
        solver.advance(&Stop::after(situation.budget), situation.threads, &mut |_| {}).unwrap();
    }
    solver.archive().games().to_vec()
}

fn games_with(situation: Situation, values: &[(&Declared, f64)]) -> Vec<Transcript> {
    let mut method = situation.method.clone();
    values.iter().for_each(|&(declared, value)| method.settings.put(declared, value));
    games(Situation { method: &method, ..situation })
}

/// Calls `test` with each algorithm under rules, sizes, settings and budgets that meet and fail every need that a
/// small board can.
fn for_each_situation(test: impl Fn(Situation, &str)) {
    let cases = [
        ("contest", 14, Playout::Saving, "", false),
        ("contest", 14, Playout::Saving, "", true),
        ("standard", 12, Playout::Tabu, "chains=4 rounds=5 level=1 likeness_cost=0", true),
        ("tatham", 6, Playout::Saving, "second_cost=5", false),
        ("popstar", 10, Playout::Random, "", false),
        ("clickomania", 12, Playout::Saving, "", false),
        ("former", 8, Playout::Saving, "", false),
    ];
    for (name, side, playout, settings, resumes) in cases {
        let board = &Shape { rows: side, columns: side, colours: 5 }.generate(1, 1);
        let rules = &Rules::named(name).unwrap();
        for &algorithm in Algorithm::ALL {
            let method = method_with(algorithm, playout, settings);
            let is_slow = matches!(algorithm, Algorithm::Nrpa | Algorithm::Gnrpa);
            let budget = Budget::Playouts(if is_slow { 100 } else { 1500 });
            let situation = Situation { method: &method, board, rules, budget, threads: 1, resumes };
            test(situation, &format!("{method} under {name}"));
        }
    }
}

#[test]
fn idle_parameters_leave_the_games_as_they_are() {
    for_each_situation(|situation, name| {
        let usual = games(situation);
        let idle = || DECLARED.iter().filter(|declared| situation.idleness(declared).is_some());
        for ends in [Vec::from_iter(idle().map(|p| (p, p.range.0))), Vec::from_iter(idle().map(|p| (p, p.range.1)))] {
            if games_with(situation, &ends) != usual {
                let acts = |end: &&(&Declared, f64)| games_with(situation, &[**end]) != usual;
                panic!("{:?} act in {name}", Vec::from_iter(ends.iter().filter(acts).map(|end| end.0.name)));
            }
        }
    });
}

#[test]
fn the_parameters_that_matter_change_the_games() {
    for_each_situation(|situation, name| {
        // On the other boards, searches that differ can end with the same games.
        if !(name.ends_with("contest") && !situation.resumes
            || situation.algorithm() == Algorithm::Beam && name.ends_with("former"))
        {
            return;
        }
        // A shorter race has one chain.
        let budget = Budget::Playouts(if situation.races() { 15_000 } else { 600 });
        let situation = Situation { budget, ..situation };
        let usual = games(situation);
        let matters = |declared: &&Declared| situation.matters(declared) && situation.idleness(declared).is_none();
        assert!(DECLARED.iter().any(|declared| matters(&declared)), "nothing matters in {name}");
        for declared in DECLARED.iter().filter(matters) {
            let acts = |value| games_with(situation, &[(declared, value)]) != usual;
            assert!(acts(declared.range.1) || acts(declared.range.0), "{} is idle in {name}", declared.name);
        }
    });
}

#[test]
fn patchwork_and_the_archive_wake_with_the_budget() {
    let board = &Shape { rows: 10, columns: 10, colours: 5 }.generate(1, 1);
    let method = &Method { algorithm: Algorithm::Anneal, ..Method::default() };
    for (name, idle_at, acts_at) in [("patchwork", 25_000, 27_000), ("rejoin", 250_000, 270_000)] {
        let declared = Declared::named(name).unwrap();
        for count in [idle_at, acts_at] {
            let budget = Budget::Playouts(count);
            let situation = Situation { method, board, rules: &Rules::contest(), budget, threads: 1, resumes: false };
            assert_eq!(situation.idleness(declared).is_none(), count == acts_at, "{name} at {count}");
            assert_eq!(games_with(situation, &[(declared, 0.0)]) != games(situation), count == acts_at);
        }
    }
}

#[test]
fn the_table_names_only_its_own_parameters() {
    for declared in DECLARED {
        let steering = if let Unset::FollowsBudget(steering) = declared.unset { steering } else { &[] };
        let needed = declared.needs.iter().filter_map(|need| match need {
            Need::Following(other) | Need::AboveZero(other) => Some(other),
            _ => None,
        });
        assert!(steering.iter().chain(needed).all(|name| Declared::named(name).is_ok()), "{}", declared.name);
    }
}
