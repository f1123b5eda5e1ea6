//! The analysis of made-up histories.
use super::*;
use crate::game::{Merit, Random};
use crate::run::found_by::FoundBy;
use crate::run::schedule::outlook::Outlook;
use crate::search::{Algorithm, Method};
use crate::statistics::Verdict;
use serde_json::{Value, from_value, json};

fn summary(runs: Value) -> SearchSummary {
    SearchSummary { history: from_value(runs).unwrap(), races: 0, outlook: Outlook::Promising, found_by: None }
}

fn analysis(boards: &[SearchSummary]) -> Analysis {
    let rules = &Rules::contest();
    Analysis::of(&Vec::from_iter(boards.iter().map(|summary| (rules, summary))))
}

/// A run that begins at `start`, with gains at its own seconds.
fn run(start: u64, seconds: f64, gains: &[(u64, i64)]) -> Value {
    let gain =
        |&(seconds, score): &(u64, i64)| json!({"seconds": seconds, "score": score, "unix_time": start + seconds});
    json!({"id": [start * 1000, 1], "seconds": seconds, "playouts": 1, "gains": Value::from_iter(gains.iter().map(gain))})
}

fn import(time: u64, score: i64) -> Value {
    let mut import = run(time, 0.0, &[(0, score)]);
    import["is_import"] = true.into();
    import
}

fn compared(start: u64, algorithms: [Algorithm; 2], blocks: &[(f64, [i64; 2])]) -> Value {
    let search = |algorithm| FoundBy::of(&Method { algorithm, ..Method::default() }, &Rules::contest());
    let mut run = run(start, 1.0, &[]);
    run["searches"] = json!(algorithms.map(search));
    run["blocks"] = blocks.iter().map(|(seconds, scores)| json!({"seconds": seconds, "scores": scores})).collect();
    run
}

fn outcomes(analysis: &Analysis) -> Vec<(bool, usize, usize, i64)> {
    analysis.runs.iter().map(|run| (run.is_import, run.answered, run.raised, run.gain)).collect()
}

#[test]
fn each_run_has_the_gains_that_it_made_over_the_answers_before_it() {
    let boards = [
        summary(json!([run(100, 10.0, &[(1, 50), (9, 90)]), run(200, 10.0, &[(2, 95), (3, 99)]), import(300, 120)])),
        summary(json!([run(200, 10.0, &[(1, 70)]), import(301, 71), import(900, 81)])),
    ];
    let analysis = analysis(&boards);
    assert_eq!(outcomes(&analysis), [(false, 1, 0, 0), (false, 1, 1, 9), (true, 0, 2, 22), (true, 0, 1, 10)]);
    assert_eq!(analysis.runs[1].effort.seconds, 20.0);
}

#[test]
fn a_run_gets_no_credit_for_an_answer_that_arrived_while_it_ran() {
    let runs = json!([run(100, 10.0, &[(1, 50)]), run(200, 90.0, &[(10, 60), (80, 505)]), import(240, 500)]);
    assert_eq!(outcomes(&analysis(&[summary(runs)])), [(false, 1, 0, 0), (false, 0, 1, 15), (true, 0, 1, 440)]);
}

#[test]
fn an_answer_that_replaces_a_better_one_is_an_import_too() {
    let history = summary(json!([run(100, 10.0, &[(1, 50), (9, 90)])])).history;
    let history = history.leading_to(Merit::of_score(70), "missing.out".as_ref());
    let gains = history.steps().into_iter().map(|step| (step.run.is_import, step.gain.merit.score));
    assert_eq!(Vec::from_iter(gains), [(false, 50), (true, 70)]);
}

#[test]
fn a_board_gives_one_difference_over_all_nights_in_whichever_order() {
    let [auto, nrpa] = [Algorithm::Auto, Algorithm::Nrpa];
    let boards = [
        summary(json!([compared(1, [auto, nrpa], &[(1.0, [10, 50])]), compared(2, [nrpa, auto], &[(3.0, [20, 20])])])),
        summary(json!([compared(2, [nrpa, auto], &[(1.0, [130, 100])])])),
    ];
    let [comparison] = &analysis(&boards).comparisons[..] else { panic!("not one comparison") };
    assert_eq!([&comparison.configuration, &comparison.against].map(ToString::to_string), ["nrpa", "auto"]);
    assert_eq!((comparison.difference.mean, comparison.difference.pairs, comparison.races), (20.0, 2, 3));
}

/// Each configuration suits some boards far better than the other does, so races taken as independent would differ.
#[test]
fn configurations_that_are_equal_on_average_are_told_apart_one_time_in_twenty() {
    let random = &mut Random::new(1);
    let mut noise = |size: f64| (size * (random.unit().ln() - random.unit().ln())) as i64;
    let mut board = || {
        let quirk = noise(100.0);
        let blocks = [1.0, 1.0, 2.0, 4.0, 8.0, 8.0].map(|seconds| (seconds, [noise(50.0), quirk + noise(50.0)]));
        summary(json!([compared(1, [Algorithm::Auto; 2], &blocks)]))
    };
    let mut names_a_winner =
        || analysis(&[(); 10].map(|()| board())).comparisons[0].difference.verdict != Verdict::Unclear;
    let winners = (0..1000).filter(|_| names_a_winner()).count();
    assert!((25..=60).contains(&winners), "{winners} in 1000");
}

#[test]
fn the_forecast_counts_the_searches_late_gains_each_up_to_a_usual_one() {
    let early = summary(json!([run(100, 10.0, &[(1, 2000), (4, 2500)])]));
    let late = summary(json!([run(100, 4.0, &[(1, 2000)]), run(200, 6.0, &[(2, 2300), (5, 2500)])]));
    let slight = summary(json!([run(100, 10.0, &[(1, 2475), (9, 2500)])]));
    let imported = summary(json!([run(100, 10.0, &[(1, 2000)]), import(300, 2500)]));
    let proved = || SearchSummary { outlook: Outlook::Proved, ..summary(json!([run(100, 7.0, &[(1, 10), (6, 20)])])) };
    // Of gains of 50 each, that is 1 + ½ and the prior ½.
    let expected = Forecast { seconds: 40.0, last_doubling: 535, gain: 100, low: 25, high: 224 };
    assert_eq!(analysis(&[early, late, slight, imported, proved()]).forecast, Some(expected));
    assert_eq!(analysis(&[proved()]).forecast, None);
    assert_eq!(analysis(&[summary(json!([run(100, 10.0, &[(1, 2500)])]))]).forecast.unwrap().low, 0);
}
