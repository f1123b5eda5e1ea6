//! From the evening to the morning: `--until`, `status` and `merge`.
use crate::folder::{Folder, SMALL};
use serde_json::{Value, json};

#[test]
fn status_needs_neither_the_boards_nor_the_rules() {
    let folder = Folder::with_boards(1);
    folder.write("small.in", SMALL);
    folder.write("best.csv", "board,score\nigra.01,90000\nsmall,1005\n");
    let first = folder.ok("solve . --playouts 200 --seed 1 --rules standard --out-dir out --json").first("score");
    let solved = folder.ok("solve . --playouts 20000 --seed 1 --rules standard --out-dir out --json");
    let shown = folder.ok("status out --best best.csv --json");
    assert_eq!([&shown.json()["running"], &shown.json()["total"]], [&json!(false), &solved.json()["total"]]);
    let score = solved.first("score").as_i64().unwrap();
    assert_eq!([shown.first("score"), shown.first("gap"), shown.first("races")], [score, score - 90_000, 1]);
    assert!((1..=score - first.as_i64().unwrap()).contains(&shown.first("last_gain_points").as_i64().unwrap()));
    assert!(shown.first("playouts").as_u64() >= Some(20_200) && shown.first("seconds").as_f64() > Some(0.0));
    assert_eq!(
        [&shown.json()["boards"][1]["proved"], &shown.json()["boards"][1]["points"]],
        [&json!(true), &json!(10)]
    );
    folder.ok("status out").says("No run is going on").says("proved optimal").says(": igra.01.");

    folder.write("out/stray.out", "0\n");
    folder.run("status out").exits(1).says("stray.out has no checkpoint").says("igra.01");
    folder.run("status .").exits(1).says("no .out files");
}

/// Too large for a proof in 2,000 playouts, and small enough for races to agree.
const UNPROVED: &str = "GRBRYY\nYYGRYR\nYYRYBG\nRBRRRR\nYGYRGY\nYGBGGY\n";

fn races_after(folder: &Folder, flags: &str) -> Value {
    folder.ok(&format!("solve . --playouts 2000 --threads 2 {flags}"));
    folder.ok("status . --json").first("races")
}

#[test]
fn races_that_agree_settle_a_board_but_a_repeated_one_counts_once() {
    let folder = Folder::with(&[("x.in", UNPROVED)]);
    assert_eq!([1, 1, 2, 3].map(|seed| races_after(&folder, &format!("--seed {seed}"))), [1, 1, 2, 3]);
    folder.ok("status .").says("More time is unlikely to help");
}

#[test]
fn only_the_default_search_confirms_a_score() {
    let folder = Folder::with_boards(1);
    for (seed, algorithm) in ["beam", "beam", "beam", "uct", "nmcs", "nrpa", "gnrpa", "anneal"].iter().enumerate() {
        assert_eq!(races_after(&folder, &format!("--algo {algorithm} --seed {seed}")), 0, "{algorithm}");
    }
    folder.ok("status .").says("worth more time");
}

#[test]
fn a_live_run_is_seen_with_its_end_and_a_killed_one_is_not() {
    let folder = Folder::with_boards(2);
    let end = jiff::Timestamp::from_second(jiff::Timestamp::now().as_second() + 7200).unwrap();
    let mut run = folder.samegame(&format!("solve . --until {end} --threads 1 --quiet")).spawn().unwrap();
    while !folder.path("igra.02.out").exists() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let [live, in_words] = ["status . --json", "status ."].map(|command| folder.run(command));
    run.kill().unwrap();
    run.wait().unwrap();
    assert_eq!(live.json()["running"], true);
    let told: jiff::Timestamp = live.json()["ends"].as_str().unwrap().parse().unwrap();
    assert!(told.duration_since(end).abs().as_secs() < 60, "{told} for {end}");
    in_words.exits(0).says("A run is going on");
    assert_eq!(folder.ok("status . --json").json()["running"], false);

    folder.ok("solve . --time 1ms");
    let names = std::fs::read_dir(folder.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| name.to_string_lossy().starts_with(".samegame.run")).count(), 0);
}

#[test]
fn until_prints_the_end_as_understood_and_refuses_a_past_one() {
    let folder = Folder::with(&[("x.in", SMALL)]);
    folder.ok("solve . --until 7am").says(" 07:00:00 ");
    folder.run("solve . --until 2020-01-01T07:00").exits(2).says("has passed");
    folder.run("solve . --until 07:00 --time 1s").exits(2).says("cannot be used with");
}

fn best_answer_in(checkpoint: &str) -> String {
    let checkpoint: serde_json::Value = serde_json::from_str(checkpoint).unwrap();
    let moves = checkpoint["games"][0].as_array().unwrap();
    let lines: String = moves.iter().map(|played| format!("{} {}\n", played[0], played[1])).collect();
    format!("{}\n{lines}", moves.len())
}

#[test]
fn merge_keeps_the_time_and_the_history_and_counts_nothing_twice() {
    let folder = Folder::with_boards(1);
    folder.write("old/igra.01.checkpoint", include_str!("../fixtures/checkpoint-v1.json"));
    folder.write("old/samegame.log.jsonl", include_str!("../fixtures/log-v1.jsonl"));
    folder.write("old/igra.01.out", best_answer_in(&folder.read("old/igra.01.checkpoint")));
    folder.ok("solve . --playouts 300 --threads 1 --out-dir new");
    let field = |out: &str, name: &str| folder.ok(&format!("status {out} --json")).first(name);
    let seconds = |out: &str| field(out, "seconds").as_f64().unwrap();
    for command in ["merge old new", "merge new old all", "solve . --playouts 300", "merge new"] {
        folder.ok(&format!("{command} --out-dir {}", if command.starts_with("merge") { "all" } else { "new" }));
    }
    assert!((seconds("all") - seconds("old") - seconds("new")).abs() < 1e-9);
    assert_eq!(field("all", "last_gain_points"), field("old", "last_gain_points"));
    assert!(field("all", "last_gain_points").is_number());
}

#[test]
fn a_stored_checkpoint_with_runs_gives_its_time_and_its_last_gain() {
    let folder = Folder::with_boards(1);
    let checkpoint = include_str!("../fixtures/checkpoint-v1-with-runs.json");
    folder.write("igra.01.checkpoint", checkpoint);
    folder.write("igra.01.out", best_answer_in(checkpoint));
    let status = folder.ok("status . --json");
    assert_eq!(status.first("score"), 3033);
    assert_eq!(status.first("last_gain_points"), 64);
    assert!(status.first("seconds").as_f64() >= Some(0.048));
}

#[test]
fn a_stored_checkpoint_with_origins_gives_its_game_its_finder_and_its_board() {
    let checkpoint = include_str!("../fixtures/checkpoint-v1-with-origins.json");
    // A later release may know other algorithms and parameters.
    let later = checkpoint.replace("nrpa", "magic").replace("learning_rate", "luck");
    let folder = Folder::with(&[("out/igra.01.checkpoint", &later), ("out/igra.01.out", &best_answer_in(checkpoint))]);
    folder.ok("status out").says("magic --playout tabu --set luck=0.5");

    folder.write("out/igra.01.checkpoint", checkpoint);
    folder.write("boards/igra.01.in", SMALL);
    let status = folder.ok("status out --json");
    assert_eq!(
        ["rules", "score", "board_changed"].map(|field| status.first(field)),
        [json!("ksame"), json!(243), json!(true)]
    );
    assert_eq!(status.first("found_by")["parameters"], json!({"learning_rate": 0.5}));
}

#[test]
fn a_saved_solver_serves_as_a_checkpoint() {
    let saved = include_str!("../fixtures/solver-v1.json");
    let folder = Folder::with(&[("igra.01.checkpoint", saved)]);
    folder.ok("generate --size 8x8 --colours 4 --count 1 --out-dir .");
    let resumed = folder.ok("solve . --time 1ms --json");
    assert_eq!(resumed.first("rules"), "popstar --close-columns=right");
    assert!(resumed.first("score").as_i64() >= Some(4015) && !resumed.stderr.contains("aside"));
}

#[test]
fn the_confirmations_that_version_1_took_from_other_searches_settle_nothing() {
    let checkpoint = include_str!("../fixtures/checkpoint-v1-with-origins.json");
    let mut stored: Value = serde_json::from_str(checkpoint).unwrap();
    stored["confirmations"] = json!({"score": 243, "races": [1, 2, 3]});
    for (algorithm, races) in [("beam", 0), ("auto", 3)] {
        stored["found_by"]["algorithm"] = algorithm.into();
        let folder = Folder::with(&[("x.checkpoint", &stored.to_string()), ("x.out", &best_answer_in(checkpoint))]);
        assert_eq!(folder.ok("status . --json").first("races"), races);
    }
}

#[test]
fn a_version_2_checkpoint_opens_with_its_runs_and_its_comparison() {
    let checkpoint = include_str!("../fixtures/checkpoint-v2.json");
    let folder = Folder::with(&[("x.checkpoint", checkpoint), ("x.out", &best_answer_in(checkpoint))]);
    let status = folder.ok("status . --json").json();
    let runs = status["runs"].as_array().unwrap();
    assert_eq!(Vec::from_iter(runs[..3].iter().map(|run| &run["from_elsewhere"])), [false, true, false]);
    assert_eq!(status["comparisons"][0]["configuration"]["parameters"]["level"], 1.0);
}
