//! Rules that are given once are not asked for again.
use crate::folder::{Folder, Run, SMALL, SMALL_ANSWER};
use serde_json::json;

/// The best game of [`SMALL`] under each rule set.
const POPSTAR: i64 = 5 * (9 + 16 + 4) + 2000;
const STANDARD: i64 = 1005;
const CONTEST: i64 = 1;

fn solved_as_popstar() -> Folder {
    let folder = Folder::with(&[("x.in", SMALL)]);
    folder.ok("solve x.in --rules popstar");
    folder
}

fn notes_on_rules(run: &Run) -> Vec<&str> {
    run.stderr.lines().filter(|line| line.starts_with("note:") && line.contains("rules")).collect()
}

#[test]
fn every_command_takes_the_stored_rules_and_says_so_once() {
    let folder = Folder::with(&[("x.in", SMALL), ("y.in", SMALL)]);
    folder.ok("solve . --rules popstar --out-dir out");
    let commands = [
        "check . --out-dir out",
        "check x.in out/x.out",
        "show x.in out/x.out --delay 0",
        "status out",
        "merge out --out-dir best",
        "solve . --out-dir out",
        "solve . --out-dir out --fresh",
    ];
    for command in commands {
        let run = folder.ok(command).says(&POPSTAR.to_string());
        assert_eq!(notes_on_rules(&run), ["note: using the stored rules `popstar`"], "{command}");
    }
    folder.ok("report . --out-dir out").says("stored rules `popstar`");
    assert!(folder.read("report.html").contains(&format!("<bdi>x</bdi> {POPSTAR}<")));
}

#[test]
fn the_stored_rules_decide_what_is_legal() {
    // Only `former` allows the lone tile and the empty column.
    let folder = Folder::with(&[("x.in", "a-b\n")]);
    folder.ok("solve x.in --rules former --out-dir out");
    assert_eq!(folder.ok("convert x.in --answer out/x.out --to codingame").stdout.lines().count(), 2);
    assert_eq!(folder.ok("merge out --boards x.in --out-dir best --json").first("score"), -2);
    assert_eq!(folder.ok("solve x.in --out-dir best --json").first("score"), -2);
}

#[test]
fn a_board_that_was_meant_to_lie_on_its_side_is_not_asked_about_again() {
    let folder = Folder::with(&[("x.txt", &"aaaaaaaab\n".repeat(7))]);
    folder.run("solve x.txt --rules former").exits(1).says("--by-columns");
    folder.ok("solve x.txt --rules former --size 7x9");
    assert_eq!(folder.ok("check x.txt --json").first("score"), -2);
}

#[test]
fn a_game_keeps_the_name_that_it_was_chosen_by() {
    let folder = Folder::with(&[("x.in", SMALL)]);
    folder.ok("solve . --rules klickety");
    for command in ["solve .", "check .", "merge . --out-dir best", "status best"] {
        assert_eq!(folder.ok(&format!("{command} --json")).first("rules"), "klickety", "{command}");
    }
}

#[test]
fn a_flag_changes_the_stored_rules_and_a_rule_set_replaces_them() {
    let folder = solved_as_popstar();
    folder.write("own.toml", "clear_bonus = 500");
    let score = |flags: &str| folder.ok(&format!("check . --json {flags}")).says("--rules popstar").first("score");
    assert_eq!(score("--clear-bonus 500"), POPSTAR + 500);
    assert_eq!(score("--rules own.toml"), CONTEST + 500);
    assert_eq!(score("--rules contest"), CONTEST);
    assert_eq!(folder.ok("solve . --min-group 2 --json").first("score"), POPSTAR);
    folder.run("solve . --min-group 3").exits(1).says("left alone");
}

#[test]
fn stored_rules_come_before_a_formats_own() {
    let folder = Folder::with(&[("x.txt", "3x3c3s2:1,1,2,1,2,2,3,3,2"), ("set.txt", &format!("{SMALL}\n{SMALL}"))]);
    folder.ok("solve x.txt --rules popstar");
    folder.ok("solve set.txt --rules contest");
    assert_eq!(folder.ok("check x.txt --json").first("score"), POPSTAR);
    assert_eq!(folder.ok("check set.txt --json").says("stored rules `contest`").first("score"), CONTEST);
}

#[test]
fn each_board_of_a_mixed_folder_has_its_own_rules_and_one_line_names_them() {
    let folder = Folder::with(&["a.in", "b.in", "c.in", "d.in", "e.in", "new.in"].map(|name| (name, SMALL)));
    folder.ok("solve a.in b.in c.in d.in --rules popstar");
    folder.ok("solve e.in --rules standard");
    let run = folder.ok("solve . --json");
    let sum = |rules, total| json!({"rules": rules, "total": total, "points": null});
    let totals = json!([sum("popstar", 4 * POPSTAR), sum("standard", STANDARD), sum("contest", CONTEST)]);
    assert_eq!([&run.json()["total"], &run.json()["totals"]], [&json!(null), &totals]);
    for command in ["solve .", "check .", "status .", "merge . --out-dir best"] {
        let table = folder.ok(command).stdout;
        let sums = table.lines().filter(|line| line.starts_with("total")).map(|line| line.split_whitespace().collect());
        let expected = [["total", "popstar", "8580"], ["total", "standard", "1005"], ["total", "contest", "1"]];
        assert_eq!(sums.collect::<Vec<Vec<_>>>(), expected, "{command}");
    }
    let line = "note: using the stored rules `popstar` for 4 boards; `standard` for e; otherwise `contest` for new";
    assert_eq!(notes_on_rules(&run), [line]);
    assert_eq!(folder.ok("check new.in").stderr, "");
}

#[test]
fn a_file_keeps_its_rules_whatever_it_now_holds() {
    let set = format!("{SMALL}\n{SMALL}");
    for board in ["aab\nabb\ncca\n", "aab\nabb\n", "3x3c3s2:1,1,2,1,2,2,3,3,1", "-1 1 2\n0 1 2\n", &set] {
        for out_dir in ["", "--out-dir out"] {
            let folder = Folder::with(&[("x.txt", SMALL)]);
            folder.ok(&format!("solve x.txt --rules former {out_dir}"));
            folder.write("x.txt", board);
            let run = folder.ok(&format!("solve x.txt --json {out_dir}")).says("using the stored rules `former`");
            assert_eq!(run.first("rules"), "former", "{board}");
        }
    }
}

#[test]
fn a_board_that_joins_a_set_plays_its_game() {
    let folder = Folder::with(&[("set.txt", &format!("{SMALL}\n{SMALL}"))]);
    folder.ok("solve set.txt --rules popstar --out-dir out");
    folder.write("set.txt", format!("{SMALL}\n{SMALL}\n{SMALL}"));
    assert_eq!(folder.ok("solve set.txt --out-dir out --json").json()["total"], 3 * POPSTAR);
    folder.write("set.txt", SMALL);
    assert_eq!(folder.ok("solve set.txt --out-dir out --json").json()["total"], POPSTAR);
}

#[test]
fn a_namesake_inherits_nothing_and_takes_nothing_away() {
    let folder = Folder::with(&[("A/1.in", SMALL), ("B/1.in", "aab\nabb\ncca\n"), ("A/1.txt", "aab\nabb\ncac\n")]);
    let rules = |arguments: &str| folder.ok(&format!("solve {arguments} --out-dir out --json")).first("rules");
    assert_eq!(rules("A/1.in --rules popstar"), "popstar");
    assert_eq!([rules("B/1.in"), rules("A/1.txt"), rules("A/1.in")], ["contest", "contest", "popstar"]);
    std::fs::remove_file(folder.path("A/1.in")).unwrap();
    assert_eq!(rules("B/1.in"), "contest");
}

#[test]
fn a_copy_of_a_file_inherits_nothing_and_leaves_the_answer_alone() {
    let folder = Folder::with(&[("A/x.in", SMALL), ("B/x.in", SMALL)]);
    folder.ok("solve A --rules popstar --out-dir out");
    folder.run("solve B --out-dir out").exits(1).says("pass --rules popstar");
    assert_eq!(folder.ok("check A --out-dir out --json").first("score"), POPSTAR);
}

#[test]
fn rules_outlast_a_run_that_stopped_before_its_first_answer_to_a_new_board() {
    let folder = solved_as_popstar();
    folder.write("x.in", "aab\nabb\n");
    std::fs::rename(folder.path("x.checkpoint"), folder.path("x.checkpoint.aside-1")).unwrap();
    assert_eq!(folder.ok("solve x.in --json").first("rules"), "popstar");
}

#[test]
fn a_file_that_was_moved_is_known_by_its_board() {
    let folder = Folder::with(&[("A/x.in", SMALL)]);
    folder.ok("solve A --rules popstar --out-dir out");
    std::fs::rename(folder.path("A"), folder.path("B")).unwrap();
    assert_eq!(folder.ok("solve B --out-dir out --json").first("score"), POPSTAR);
}

#[cfg(unix)]
#[test]
fn a_file_in_the_home_folder_keeps_its_rules_in_a_folder_outside() {
    let folder = Folder::with(&[("ana/x.in", SMALL), ("ana/other/x.in", "aa\nbb\n")]);
    let rules = |arguments: &str| {
        let mut solve = folder.samegame(&format!("solve {arguments} --out-dir out --json"));
        solve.env("HOME", folder.path("ana"));
        Run::of(solve).exits(0).first("rules")
    };
    rules("ana/x.in --rules popstar");
    assert!(!folder.read("out/x.checkpoint").contains("ana"));
    folder.write("ana/x.in", "aab\nabb\n");
    assert_eq!([rules("ana/x.in"), rules("ana/other/x.in")], ["popstar", "contest"]);
}

#[test]
fn an_experiment_refuses_boards_of_different_games() {
    let folder = Folder::with(&[("x.in", SMALL), ("y.txt", "3x3c3s2:1,1,2,1,2,2,3,3,2")]);
    folder.run("bench x.in y.txt --playouts 10").exits(2).says("`contest` and `tatham`");
    folder.ok("bench x.in y.txt --playouts 10 --rules tatham");
}

/// Squares of four colours on white, in the board that `seed` generates.
fn screenshot(folder: &Folder, rows: u32, columns: u32, seed: u64) {
    const CELL: u32 = 24;
    const PAINTS: [[u8; 3]; 4] = [[220, 40, 40], [40, 160, 60], [40, 80, 220], [240, 200, 30]];
    let board = samegame::Board::random(rows as usize, columns as usize, PAINTS.len(), seed).unwrap();
    let picture = image::RgbImage::from_fn((columns + 2) * CELL, (rows + 2) * CELL, |x, y| {
        let colour = board.colour_at(samegame::Move { row: (y / CELL).into(), column: (x / CELL).into() });
        let is_tile = x % CELL >= 2 && y % CELL >= 2;
        image::Rgb(colour.filter(|_| is_tile).map_or([255; 3], |colour| PAINTS[usize::from(colour)]))
    });
    picture.save(folder.path("shot.png")).unwrap();
}

#[test]
fn a_screenshot_is_solved_only_as_a_game_that_was_named() {
    let folder = Folder::with(&[]);
    for (rows, columns, games) in [(10, 10, ": brick-pop, popstar\n"), (8, 8, "No game usually"), (9, 7, ": former\n")]
    {
        screenshot(&folder, rows, columns, 1);
        folder.run("solve shot.png").exits(1).says("pass --rules").says(games);
        assert_eq!(folder.names(), ["shot.png"]);
    }
    folder.run("bench shot.png").exits(1).says("pass --rules");
    assert_eq!(folder.ok("convert shot.png --to grid").stdout.lines().count(), 9);
    folder.ok("solve shot.png --rules former --playouts 100");
    for (rows, seed) in [(9, 2), (6, 3)] {
        screenshot(&folder, rows, 7, seed);
        assert_eq!(
            folder.ok(&format!("solve shot.png --size {rows}x7 --playouts 100 --json")).first("rules"),
            "former"
        );
    }
}

#[test]
fn a_named_answer_is_judged_by_its_own_checkpoint_or_else_by_the_boards() {
    let folder = solved_as_popstar();
    folder.ok("solve x.in --rules standard --out-dir other");
    folder.write("friend.out", SMALL_ANSWER);
    folder.write("other/x.out.aside-1", SMALL_ANSWER);
    let score = |answer: &str| folder.ok(&format!("check x.in {answer} --json")).first("score");
    assert_eq!([score("other/x.out"), score("friend.out")], [STANDARD, POPSTAR]);
    assert_eq!(score("friend.out --out-dir other"), STANDARD);
    assert_eq!(score("other/x.out.aside-1"), STANDARD);
    assert_eq!(folder.pipe("check x.in - --json", SMALL_ANSWER).first("score"), POPSTAR);
    assert_eq!(folder.pipe("check - other/x.out --json", SMALL).first("score"), STANDARD);
}

#[test]
fn stored_rules_that_cannot_be_read_are_not_passed_over_in_silence() {
    let folder = solved_as_popstar();
    for (checkpoint, cause) in [("{\"samegame_che", "EOF"), ("{\"samegame_checkpoint\": 99}", "newer samegame")] {
        folder.write("x.checkpoint", checkpoint);
        folder.ok("check .").says("unknown rules").says(cause);
    }
}

#[test]
fn printing_takes_the_stored_rules_and_changes_no_file() {
    let folder = solved_as_popstar();
    let checkpoint = folder.read("x.checkpoint");
    assert_eq!(folder.ok("solve x.in --print --notation codingame --json").first("score"), POPSTAR);
    assert_eq!(folder.read("x.checkpoint"), checkpoint);
    folder.write("stdin.checkpoint", checkpoint);
    assert_eq!(folder.pipe("solve - --json", SMALL).first("score"), CONTEST);
}

#[test]
fn a_judges_notation_brings_its_rules_unless_others_are_known() {
    let folder = Folder::with(&[]);
    let played = |flags: &str, board: &str| {
        let run = folder.pipe(&format!("solve - --json --notation {flags}"), board).exits(0);
        json!([run.first("rules"), run.first("score")])
    };
    assert_eq!(played("codingame", SMALL), json!(["codingame", 1005]));
    assert_eq!(played("clickomania", SMALL), json!(["clickomania", 0]));
    assert_eq!(played("clickomania", &format!("{SMALL}\n{SMALL}")), json!(["clickomania", 0]));
    assert_eq!(played("sgbust", SMALL), json!(["contest", CONTEST]));
    assert_eq!(played("codingame --rules contest", SMALL), json!(["contest", CONTEST]));
    assert_eq!(played("codingame", "3x3c3s2:1,1,2,1,2,2,3,3,2"), json!(["tatham", 5]));
    folder.pipe("solve - --notation codingame", SMALL).says("--notation brings the rules `codingame`");
}

#[test]
fn merge_does_not_choose_between_rule_sets() {
    let folder = solved_as_popstar();
    folder.ok("solve x.in --rules standard --out-dir other");
    for order in [". other", "other ."] {
        folder.run(&format!("merge {order} --out-dir best")).exits(1).says("choose with --rules");
        assert!(!folder.path("best/x.out").exists());
    }
    assert_eq!(folder.run("merge . other --rules standard --out-dir best --json").exits(1).first("score"), STANDARD);
}

#[test]
fn only_a_game_that_is_scored_gets_the_contests_points() {
    let folder = Folder::with(&[("x.in", SMALL), ("best.csv", "board,best\nx,0\nbad,0\n")]);
    folder.ok("solve x.in --rules klickety");
    folder.write("bad.in", "a?\nab\n");
    for command in ["check .", "status ."] {
        assert_eq!(folder.run(&format!("{command} --best best.csv --json")).json()["points"], json!(null));
        assert!(!folder.run(&format!("{command} --best best.csv")).says("0 left").stdout.contains("points"));
    }
    folder.ok("report x.in --best best.csv");
    let page = folder.read("report.html");
    assert!(page.contains(">Gap<") && !page.contains(">Points<"));
}
