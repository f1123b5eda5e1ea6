use crate::folder::{Folder, SMALL, SMALL_ANSWER};
use serde_json::json;

#[test]
fn every_algorithm_writes_answers_that_check_confirms() {
    let folder = Folder::with_boards(2);
    for algorithm in ["auto", "anneal", "nrpa", "gnrpa", "nmcs", "uct", "beam"] {
        for budget in ["--time 1ms", "--playouts 1", "--total-time 40ms"] {
            let solved = folder.ok(&format!("solve . {budget} --algo {algorithm} --out-dir {algorithm} --json")).json();
            assert_eq!(solved["total"], folder.ok(&format!("check . --out-dir {algorithm} --json")).json()["total"]);
        }
    }
}

#[test]
fn a_count_repeats_exactly_on_both_kernels() {
    let folder = Folder::with_boards(1);
    let answer = |out: &str, flags: &str| {
        folder.ok(&format!("solve . --playouts 20000 --threads 2 --out-dir {out} {flags}"));
        folder.read(&format!("{out}/igra.01.out"))
    };
    let first = answer("a", "--seed 5");
    assert_eq!(answer("b", "--seed 5 --kernel portable"), first);
    assert_eq!(answer("a", "--seed 5"), first);
    assert_ne!(answer("c", "--seed 6"), first);
}

#[test]
fn a_board_with_no_move_gets_the_empty_answer() {
    let folder = Folder::with(&[("stuck.in", "ab\nba\n"), ("empty.in", "--\n--\n")]);
    folder.ok("solve . --time 1h").says("optimal").says("the contest's are 15×15");
    assert_eq!([folder.read("stuck.out"), folder.read("empty.out")], ["0\n", "0\n"]);
}

#[test]
fn one_bad_board_does_not_stop_the_others() {
    let folder = Folder::with(&[("a.in", "aab\na?b\nccb\n"), ("b.in", SMALL)]);
    folder
        .run("solve . missing.in --time 1s")
        .exits(1)
        .says("a.in: line 2, column 2: stray character")
        .says("missing.in");
    assert!(folder.path("b.out").exists() && !folder.path("a.out").exists());
}

#[test]
fn wrong_usage_exits_2_and_says_what_is_right() {
    let folder = Folder::with(&[("a/x.in", SMALL), ("b/x.in", SMALL), ("p.toml", "hot = 30\ncolt = 3\n")]);
    let cases = [
        ("--set hto=3", "did you mean `hot`"),
        ("--set aim=7", "nearest allowed value is 1"),
        ("--params p.toml", "line 2, column 8: there is no parameter `colt`; did you mean `cold`"),
        ("--threads 257", "limit of 256"),
        ("--time 0", "more than zero"),
        ("--time 1s --playouts 5", "cannot be used with"),
        ("--rules standrad", "contest, standard"),
        ("b --out-dir out", "would share the answer"),
    ];
    for (flags, words) in cases {
        folder.run(&format!("solve a {flags}")).exits(2).says(words);
    }
    assert!(!folder.path("out").exists() && !folder.path("a/x.out").exists());
}

#[test]
fn a_target_or_patience_ends_a_long_budget() {
    let folder = Folder::with_boards(1);
    assert!(folder.ok("solve . --time 1h --target 900 --json").first("score").as_i64() >= Some(900));
    folder.ok("solve . --time 1h --patience 20ms");
}

#[test]
fn check_names_the_wrong_move_and_why() {
    let folder = Folder::with(&[("x.in", "aab\nacb\n")]);
    let cases = [
        ("1\n3 1\n", "move 1 (row 3, column 1) is illegal: it is off the board"),
        ("1\n2 2\n", "move 1 (row 2, column 2) is illegal: the tile stands alone"),
        ("2\n1 1\n1 1\n", "move 2 (row 1, column 1) is illegal: the cell is empty"),
    ];
    for (answer, words) in cases {
        folder.write("x.out", answer);
        folder.run("check .").exits(1).says(words);
    }
}

#[test]
fn check_scores_an_unfinished_game_and_gives_contest_points() {
    let folder = Folder::with(&[("x.in", SMALL), ("x.out", SMALL_ANSWER), ("y.in", SMALL), ("y.out", "1\n1 1\n")]);
    folder.write("best.csv", "board,score\nx,2010\ny,1\n");
    let checked = folder.run("check . --rules standard --best best.csv --json").exits(1).json();
    let fields = |board: usize| ["score", "finished", "points"].map(|field| checked["boards"][board][field].clone());
    assert_eq!(fields(0), [json!(1005), json!(true), json!(1)]);
    assert_eq!(fields(1), [json!(1 - 4), json!(false), json!(0)]);
    assert_eq!(checked["points"], 1);
    folder.run("check y.in").exits(1).says("unfinished");
    folder.ok("check y.in x.out");
}

#[test]
fn the_kernel_that_is_named_is_the_one_that_searches() {
    let folder = Folder::with(&[]);
    folder.ok("generate --count 1 --size 33x17 --out-dir .");
    assert_eq!(
        folder.ok("solve . --playouts 1 --kernel sse --json").says("portable kernel").json()["kernel"],
        "portable"
    );
}
