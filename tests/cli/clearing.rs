//! Games that are won by clearing the board.
use crate::folder::{Folder, Run};
use serde_json::{Value, json};
use std::path::Path;

/// Under k(k-1), clearing it scores 54, and leaving a tile 74.
const MUST_CLEAR: &str = "rbrgr\ngggbg\nrrgrg\ngbrbg\n";
/// It is stuck after two moves, or cleared in four.
const STUCK: &str = "cbbc\nbccb\ncaba\n";

fn ending(run: &Run) -> Value {
    json!(["score", "tiles_left", "clearance"].map(|field| run.first(field)))
}

fn fixture(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn copy_of(fixtures: &str) -> Folder {
    let folder = Folder::with(&[]);
    for entry in fixture(fixtures).read_dir().unwrap().flatten() {
        folder.write(entry.file_name().to_str().unwrap(), std::fs::read(entry.path()).unwrap());
    }
    folder
}

/// `cleared/` and `greedy/` hold the two answers to `x.in`, with no checkpoints.
fn with_both_answers() -> Folder {
    let folder = Folder::with(&[("x.in", MUST_CLEAR)]);
    for (rules, answer) in [("brick-pop", "cleared/x.out"), ("bubblet", "greedy/x.out")] {
        folder.write(answer, folder.ok(&format!("solve x.in --print --rules {rules}")).stdout);
    }
    folder
}

#[test]
fn clearing_comes_first_and_the_score_stays_the_games_own() {
    let folder = Folder::with(&[("x.in", MUST_CLEAR), ("own.toml", "preset = 'bubblet'\nclear_first = true")]);
    let solved = |rules: &str| ending(&folder.ok(&format!("solve x.in --print --json --rules {rules}")));
    for rules in ["brick-pop", "own.toml", "bubblet --clear-first", "bubblet --clear-first true"] {
        assert_eq!(solved(rules), json!([54, 0, "cleared"]), "{rules}");
    }
    for rules in ["bubblet", "brick-pop --clear-first=false", "brick-pop --objective score"] {
        assert_eq!(solved(rules), json!([74, 1, "not_yet"]), "{rules}");
    }
}

#[test]
fn the_store_and_merge_prefer_a_cleared_board_to_a_higher_score() {
    let folder = with_both_answers();
    for order in ["cleared greedy", "greedy cleared"] {
        let merged = folder.ok(&format!("merge {order} --boards x.in --rules brick-pop --out-dir best --json"));
        assert_eq!(ending(&merged), json!([54, 0, "cleared"]));
        std::fs::remove_dir_all(folder.path("best")).unwrap();
    }
    folder.write("prefix.txt", folder.read("greedy/x.out"));
    folder.ok("solve x.in --rules brick-pop --out-dir cleared --prefix prefix.txt").says("found 74 with 1 left");
    assert_eq!(folder.ok("check x.in --out-dir cleared --json").first("score"), 54);
    folder.ok("solve x.in --rules brick-pop --out-dir greedy").says("1 fewer left");
    assert_eq!(folder.ok("status greedy --json").first("proved"), true);
}

#[test]
fn a_game_that_leaves_tiles_meets_no_target_and_no_best_score() {
    let folder = with_both_answers();
    folder.write("best.csv", "board,best\nx,54\n");
    let check =
        |answers| folder.ok(&format!("check x.in --rules brick-pop --out-dir {answers} --best best.csv --json"));
    assert_eq!([check("cleared").first("gap"), check("greedy").first("gap")], [json!(0), json!(null)]);
    for target in ["10", "-1000000"] {
        folder.write("x.out", folder.read("greedy/x.out"));
        assert_eq!(folder.ok(&format!("solve x.in --rules brick-pop --target {target} --json")).first("tiles_left"), 0);
    }
}

#[test]
fn bench_compares_the_tiles_left_before_the_scores() {
    let folder = Folder::with(&[]);
    let bench = "bench --rules brick-pop --colours 6 --boards 8 --playouts 2000 --algo uct,auto";
    let rows = &folder.ok(&format!("{bench} --json")).json()["rows"];
    let [before, after] = [0, 1].map(|row| rows[row]["tiles_left"].as_f64().unwrap());
    assert_eq!([&rows[1]["difference"]["mean"], &rows[1]["differs_in_tiles"]], [&json!(before - after), &json!(true)]);
    folder.ok(bench).says("better, in tiles cleared");
}

#[test]
fn the_fewest_moves_are_those_that_clear_the_board() {
    let folder = Folder::with(&[("x.in", STUCK)]);
    for rules in ["--objective fewest-moves", "--rules former --min-group 2 --close-columns left"] {
        let run = folder.ok(&format!("solve x.in --print --json {rules}"));
        assert_eq!((ending(&run), run.first("optimal")), (json!([-4, 0, "cleared"]), json!(true)), "{rules}");
        assert_eq!(run.first("rules"), "former --min-group=2 --close-columns=true");
    }
}

#[test]
fn a_rule_that_the_objective_would_drop_is_refused() {
    let both = "clear_bonus = 5\nobjective = 'fewest-tiles'\n";
    let folder = Folder::with(&[("x.in", STUCK), ("both.toml", both), ("one.toml", "objective = 'fewest-moves'")]);
    let dropped = [
        "--clear-bonus=5",
        "--move-score=0,1",
        "--end-bonus=9",
        "--deduction=0",
        "--deduct-per-colour=true",
        "--clear-first=false",
    ];
    for objective in ["--objective fewest-moves", "--objective fewest-tiles", "--rules one.toml"] {
        for flag in dropped {
            let key = flag[2..].split('=').next().unwrap().replace('-', "_");
            folder
                .run(&format!("solve x.in {objective} {flag}"))
                .exits(2)
                .says(&format!("`{key}` would have no effect"));
        }
    }
    folder.run("solve x.in --rules both.toml").exits(2).says("`clear_bonus` would have no effect");
    assert!(!folder.path("x.out").exists());
}

#[test]
fn every_command_says_whether_a_board_was_cleared() {
    let folder = with_both_answers();
    folder.ok("check x.in --rules brick-pop --out-dir greedy").says("not cleared so far");
    assert!(!folder.ok("check x.in --rules bubblet --out-dir greedy").stdout.contains("cleared"));
    // The first is ruled out by its colours' counts, and the second only by a search.
    for (board, words) in [("aab\n", "cannot be cleared"), ("aabcbc\n", "cannot be cleared"), (STUCK, "  cleared")] {
        let folder = Folder::with(&[("x.in", board)]);
        for command in ["solve x.in --rules tatham", "check x.in", "status .", "merge . --out-dir best"] {
            folder.ok(command).says(words);
        }
    }
}

#[test]
fn a_colour_of_one_tile_proves_one_left_at_once() {
    let folder = Folder::with(&[]);
    let board = folder.ok("generate --size 20x10 --colours 3").stdout;
    folder.write("x.in", format!("f{}", &board[1..]));
    let run = folder.ok("solve x.in --rules clickomania --playouts 3000000 --threads 1 --seed 1 --json");
    assert_eq!((ending(&run), run.first("optimal")), (json!([-1, 1, "impossible"]), json!(true)));
    assert!(run.first("playouts").as_u64().unwrap() < 300_000);
}

#[test]
fn a_folder_of_version_1_opens_whole_and_claims_only_what_still_holds() {
    let status = copy_of("folder-v1").ok("status . --json").json();
    let boards = status["boards"].as_array().unwrap();
    let fields = ["board", "rules", "score", "tiles_left", "proved", "races"];
    let expected = json!([
        ["cleared", "tatham", 5, 0, true, 1],
        ["id", "tatham", 33, 1, false, 0],
        ["named", "tatham", 33, 1, false, 0],
        ["plain", "contest --deduction=0", 33, 1, true, 1],
        ["stuck", "former --min-group=2 --close-columns=true", -2, 8, false, 0],
    ]);
    assert_eq!(json!(Vec::from_iter(boards.iter().map(|board| fields.map(|field| &board[field])))), expected);
    assert!(boards.iter().all(|board| board["found_by"].is_object() && board["last_gain_time"].is_string()));
}

#[test]
fn a_rerun_of_version_1_clears_the_board_and_keeps_the_old_answer() {
    let reruns = [
        ("named", "named.in"),
        ("named", "named.in --rules tatham"),
        ("plain", "plain.in --rules tatham"),
        ("id", "id.txt"),
        ("id", "id.txt --rules tatham"),
        ("stuck", "stuck.in"),
        ("stuck", "stuck.in --objective fewest-moves"),
    ];
    for (name, arguments) in reruns {
        let folder = copy_of("folder-v1");
        let old = folder.read(&format!("{name}.out"));
        let run = folder.ok(&format!("solve {arguments} --json")).says("is kept aside");
        assert_eq!([run.first("clearance"), run.first("optimal")], [json!("cleared"), json!(true)], "{arguments}");
        assert_eq!(folder.read(&format!("{name}.out.aside-1")), old);
        assert!(!folder.ok(&format!("solve {arguments}")).stderr.contains("aside"));
    }
}

#[test]
fn a_folder_of_version_1_can_still_be_played_for_score() {
    let folder = copy_of("folder-v1");
    for arguments in ["plain.in", "plain.in --deduction 0", "named.in --rules tatham --clear-first=false", "named.in"] {
        let run = folder.ok(&format!("solve {arguments} --json"));
        assert_eq!([run.first("score"), run.first("playouts")], [33, 0], "{arguments}");
    }
}
