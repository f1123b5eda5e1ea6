use crate::folder::{Folder, SMALL, SMALL_ANSWER};
use serde_json::Value;

#[test]
fn a_better_answer_stays_whatever_the_flags() {
    let folder = Folder::with_boards(1);
    folder.ok("solve . --playouts 50000");
    let good = folder.read("igra.01.out");
    for flags in ["--playouts 1", "--time 1ms --fresh --algo nmcs"] {
        folder.ok(&format!("solve . {flags}")).says("kept the answer on disk");
        assert_eq!(folder.read("igra.01.out"), good);
    }
}

#[test]
fn a_timed_rerun_starts_from_the_answer_with_a_new_seed() {
    let folder = Folder::with_boards(1);
    let score = folder.ok("solve . --playouts 50000 --json").first("score");
    std::fs::remove_file(folder.path("igra.01.checkpoint")).unwrap();
    let [second, third] = [(); 2].map(|()| folder.ok("solve . --time 1ms --json"));
    assert!(second.first("search_score").as_i64() >= score.as_i64());
    assert_ne!(second.json()["seed"], third.json()["seed"]);
}

#[test]
fn files_that_do_not_fit_are_moved_aside() {
    let folder = Folder::with(&[("x.in", SMALL), ("x.out", "1\n9 9\n"), ("x.checkpoint", "{\"samegame_che")]);
    folder.ok("solve .").says("does not fit its board").says("it is damaged");
    assert_eq!([folder.read("x.out.aside-1"), folder.read("x.checkpoint.aside-1")], ["1\n9 9\n", "{\"samegame_che"]);
    let answer = folder.read("x.out");
    folder.write("x.in", "abc\nbca\naab\n");
    folder.ok("solve .").says("another board");
    assert_eq!(folder.read("x.out.aside-2"), answer);
}

#[test]
fn answers_made_under_other_rules_are_left_alone() {
    let folder = Folder::with_boards(1);
    folder.ok("solve . --playouts 1 --rules standard");
    let answer = folder.read("igra.01.out");
    for flags in ["--time 20ms", "--time 20ms --fresh", "--playouts 5000"] {
        folder.run(&format!("solve . --rules contest {flags}")).exits(1).says("--rules standard").says("--out-dir");
    }
    assert_eq!(folder.read("igra.01.out"), answer);
}

#[test]
fn an_unwritable_output_fails_before_any_search() {
    let folder = Folder::with_boards(1);
    folder.write("file", "");
    folder.run("solve . --time 1h --out-dir file/out").exits(1).says("cannot create the folder");
    folder.write("out/igra.01.out/inside", "");
    folder.run("solve . --time 1h --out-dir out").exits(1).says("igra.01.out");
}

#[test]
fn version_1_files_open_whole_and_newer_ones_are_left_alone() {
    let folder = Folder::with_boards(1);
    let checkpoint = include_str!("../fixtures/checkpoint-v1.json");
    folder.write("igra.01.checkpoint", checkpoint);
    folder.write("samegame.log.jsonl", include_str!("../fixtures/log-v1.jsonl"));
    folder.write("tuned.toml", include_str!("../fixtures/params-v1.toml"));
    let resumed = folder.ok("solve . --time 1ms --params tuned.toml --json");
    assert!(resumed.first("score").as_i64() >= Some(3279) && !resumed.stderr.contains("aside"));
    let playouts = |text: &str| serde_json::from_str::<Value>(text).unwrap()["playouts"].as_u64();
    assert!(playouts(&folder.read("igra.01.checkpoint")) >= playouts(checkpoint));
    folder.write("samegame.log.jsonl", include_str!("../fixtures/log-v1.jsonl"));
    folder.ok("report .");
    assert!(folder.read("report.html").contains("search time, over all runs"));
    folder.write("igra.01.checkpoint", "{\"samegame_checkpoint\": 99}");
    folder.run("solve . --time 1ms").exits(1).says("newer samegame");
    assert_eq!(folder.read("igra.01.checkpoint"), "{\"samegame_checkpoint\": 99}");
}

#[test]
fn the_log_has_the_run_and_each_improvement_even_after_a_torn_line() {
    let folder = Folder::with_boards(1);
    folder.write("samegame.log.jsonl", "{\"event\":\"impro");
    let solved = folder.ok("solve . --time 20ms --seed 9 --set hot=33 --json");
    let log = folder.read("samegame.log.jsonl");
    let lines: Vec<Value> = log.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&lines[0]["seed"], &lines[0]["parameters"]["hot"]), (&9.into(), &33.0.into()));
    assert_eq!(lines[0]["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(lines.last().unwrap()["score"], solved.first("score"));
}

#[test]
fn a_rerun_serves_the_least_served_board_first() {
    let folder = Folder::with_boards(2);
    folder.ok("solve igra.01.in --time 300ms");
    folder.ok("solve . --time 100ms");
    let written = |name| folder.path(name).metadata().unwrap().modified().unwrap();
    assert!(written("igra.02.checkpoint") < written("igra.01.checkpoint"));
}

#[test]
fn racing_runs_leave_the_best_of_their_answers() {
    let folder = Folder::with_boards(1);
    let run =
        |playouts: u32| folder.ok(&format!("solve . --playouts {playouts} --json")).first("search_score").as_i64();
    let best = std::thread::scope(|scope| {
        [20000, 10, 3000, 100].map(|playouts| scope.spawn(move || run(playouts))).map(|run| run.join().unwrap())
    });
    assert_eq!(folder.ok("check . --json").first("score").as_i64(), best.into_iter().flatten().max());
}

#[cfg(unix)]
#[test]
fn a_signal_saves_every_board_and_prints_the_summary() {
    for (signal, code) in [("-INT", 130), ("-TERM", 143)] {
        let folder = Folder::with_boards(3);
        let stopped = folder.signal_once_written("solve . --time 1h --json", "igra.03.out", signal).exits(code).json();
        assert_eq!(stopped["interrupted"], true);
        assert_eq!(stopped["total"], folder.ok("check . --json").json()["total"]);
    }
}

#[test]
fn merge_keeps_the_best_legal_answer_of_each_board() {
    let folder = Folder::with_boards(1);
    folder.ok("solve . --playouts 1 --rules standard --out-dir poor");
    folder.ok("solve . --playouts 20000 --rules standard --out-dir good");
    folder.ok("merge poor good --out-dir best");
    folder.ok("merge poor --out-dir best");
    assert_eq!(folder.read("best/igra.01.out"), folder.read("good/igra.01.out"));
    folder.ok("solve . --playouts 1 --out-dir other");
    folder.run("merge other --out-dir best").exits(1).says("made under the rules `contest`");

    let bare = Folder::with(&[("x.in", SMALL), ("a/x.out", "1\n9 9\n"), ("b/x.out", SMALL_ANSWER)]);
    bare.run("merge a b --out-dir best").exits(1).says("--boards");
    bare.run("merge a b --out-dir best --boards .").exits(1).says("illegal");
    assert_eq!(bare.read("best/x.out"), SMALL_ANSWER);
}
