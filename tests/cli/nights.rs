//! What `status` and `report` say of a folder's runs, and runs that compare configurations.
use crate::folder::Folder;
use serde_json::{Value, json};

fn status(folder: &Folder, out: &str) -> Value {
    folder.ok(&format!("status {out} --json")).json()
}

fn column(rows: &Value, field: &str) -> Vec<Value> {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn each_run_is_listed_with_its_search_and_its_gain_and_the_list_survives_a_merge() {
    let folder = Folder::with_boards(2);
    let total =
        |flags: &str| folder.ok(&format!("solve . --out-dir out --seed 1 --json {flags}")).json()["total"].clone();
    let [weak, strong] = ["--playouts 1 --algo nmcs --set level=1", "--playouts 3000"].map(total);
    let runs = &status(&folder, "out")["runs"];
    assert_eq!(column(runs, "answered"), [2, 0]);
    assert_eq!(column(runs, "raised"), [0, 2]);
    assert_eq!(runs[1]["gain"], strong.as_i64().unwrap() - weak.as_i64().unwrap());
    folder.ok("status out").says("nmcs --set level=1").says("The last doubling");

    folder.ok("merge out --out-dir all");
    folder.ok("merge out all --out-dir all");
    assert_eq!(&status(&folder, "all")["runs"], runs);
    folder.ok("report . --out-dir all");
    assert!(folder.read("report.html").contains(">nmcs --set level=1<"));
}

#[test]
fn an_answer_from_elsewhere_is_a_run_of_its_own_however_it_arrives() {
    let folder = Folder::with_boards(1);
    let score = |flags: &str| folder.ok(&format!("solve . --seed 1 --json {flags}")).first("score").as_i64().unwrap();
    let better = score("--playouts 5000 --out-dir elsewhere");
    folder.write("bare/igra.01.out", folder.read("elsewhere/igra.01.out"));
    for (out, next) in [("a", "status a"), ("b", "solve . --playouts 1 --out-dir b"), ("c", "merge bare --out-dir c")] {
        let own = score(&format!("--playouts 1 --out-dir {out}"));
        if !next.starts_with("merge") {
            folder.write(&format!("{out}/igra.01.out"), folder.read("bare/igra.01.out"));
        }
        folder.ok(next);
        let status = status(&folder, out);
        assert_eq!(column(&status["runs"], "from_elsewhere")[..2], [false, true], "{next}");
        assert_eq!([&status["runs"][1]["gain"], &status["boards"][0]["last_gain_points"]], [better - own; 2], "{next}");
    }
}

#[test]
fn configurations_take_turns_and_their_difference_adds_up_over_runs_and_merges() {
    let folder = Folder::with_boards(5);
    let solve = "solve . --playouts 3000 --threads 1 --config algo=nmcs,playout=random --config default --json";
    let solved = folder.ok(&format!("{solve} --seed 1 --out-dir a"));
    assert!(solved.first("playouts").as_u64().is_some_and(|playouts| (3000..3300).contains(&playouts)));
    assert_eq!(solved.first("found_by")["algorithm"], "auto");
    folder.ok(&format!("{solve} --seed 2 --out-dir b"));
    folder.ok("merge a b a --out-dir all");
    let comparisons = ["a", "b", "all"].map(|out| status(&folder, out)["comparisons"][0].clone());
    assert_eq!(column(&json!(comparisons), "races"), [5, 5, 10]);
    let [low, mean, high] = ["low", "mean", "high"].map(|field| comparisons[2][field].as_f64().unwrap());
    assert!(0.0 < low && low < mean && mean < high, "{}", comparisons[2]);
    folder.ok("status all").says("`auto` against `nmcs --playout random`: +").says(": better.");
}

#[test]
fn the_races_of_a_comparison_owe_nothing_to_the_archive() {
    let folder = Folder::with_boards(1);
    let best = folder.ok("solve . --playouts 20000 --seed 1 --json").first("score").as_i64().unwrap();
    folder.ok("solve . --time 30ms --config algo=nmcs,playout=random --config algo=nrpa,playout=random,level=0");
    let checkpoint: Value = serde_json::from_str(&folder.read("igra.01.checkpoint")).unwrap();
    let scores = checkpoint["runs"][1]["blocks"][0]["scores"].as_array().unwrap();
    assert!(scores.len() == 2 && scores.iter().all(|score| score.as_i64().unwrap() < best), "{scores:?}");
    folder.ok("status .").says("One board gives no interval");
}

#[test]
fn a_comparison_refuses_what_would_make_its_races_unequal() {
    let folder = Folder::with_boards(1);
    folder.run("solve . --config nrpa --config nmcs --once").exits(2).says("equal length");
    folder.run("solve . --config default --config hot=9 --patience 1s").exits(2).says("equal length");
    folder.run("solve . --config default --config hto=9").exits(2).says("did you mean `hot`");
}

#[test]
fn a_folder_of_answers_serves_as_the_best_scores_and_bare_answers_have_a_status() {
    let folder = Folder::with_boards(2);
    let best = folder.ok("solve . --playouts 3000 --seed 1 --out-dir solved --json").first("score");
    folder.write("records/igra.01.out", folder.read("solved/igra.01.out"));
    folder.write("records/igra.02.out", "1\n99 99\n");
    folder.ok("solve . --playouts 1 --out-dir out");
    for command in ["status out", "check . --out-dir out"] {
        let judged = folder.ok(&format!("{command} --best records --json")).says("no best score from");
        assert_eq!(column(&judged.json()["boards"], "best"), [best.clone(), Value::Null], "{command}");
    }
    folder.ok("bench igra.01.in --playouts 1 --best records").says(&best.to_string());
    folder.ok("solve igra.01.in --playouts 1 --rules standard --out-dir other");
    folder.ok("status out --best other").says("made under the rules `standard`");

    let bare = folder.run("status records --boards . --json").exits(1).says("igra.02.out");
    assert_eq!((bare.first("score"), bare.first("rules")), (best, json!("contest")));
    assert_eq!(folder.run("status records --boards . --rules squares --json").first("rules"), "squares");
}

#[test]
fn the_next_run_clears_away_what_a_killed_one_left_and_nothing_else() {
    let folder = Folder::with_boards(1);
    folder.write(".igra.01.out.backup", "the user's");
    let an_hour_ago = std::time::SystemTime::now() - std::time::Duration::from_secs(3600);
    std::fs::File::options()
        .write(true)
        .open(folder.path(".igra.01.out.backup"))
        .unwrap()
        .set_modified(an_hour_ago)
        .unwrap();
    for name in [".samegame.run-1.lock", ".igra.01.checkpoint.Xy3kPq", "..samegame.run-1.json.a8Bc0d", ".notes.Xy3kPq"]
    {
        folder.write(name, "");
    }
    folder.ok("solve . --playouts 1");
    let hidden = Vec::from_iter(folder.names().into_iter().filter(|name| name.starts_with('.')));
    assert_eq!(hidden, [".igra.01.out.backup", ".notes.Xy3kPq", ".samegame.lock"]);
}
