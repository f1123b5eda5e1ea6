//! The players' games, and pipes.
use crate::folder::{Folder, SMALL, SMALL_ANSWER};
use serde_json::json;

#[test]
fn each_game_has_its_line_of_help_its_board_and_answers_that_check_confirms() {
    let games = [
        ("swell-foop", 10, 15),
        ("ksame", 10, 15),
        ("klickety", 16, 10),
        ("popstar", 10, 10),
        ("bubble-breaker", 12, 11),
        ("former", 9, 7),
    ];
    for (game, rows, columns) in games {
        let folder = Folder::with(&[]);
        folder.ok("solve --help").says(&format!("{game}: "));
        let board = folder.ok(&format!("generate --rules {game}")).stdout;
        assert_eq!(board.lines().map(str::len).collect::<Vec<_>>(), vec![columns; rows], "{game}");
        folder.write("x.in", board);
        let solved = folder.ok(&format!("solve x.in --rules {game} --playouts 2000 --json"));
        assert_eq!(folder.ok(&format!("check x.in --rules {game} --json")).first("score"), solved.first("score"));
    }
}

#[test]
fn flags_and_a_rules_file_spell_the_same_games() {
    let folder = Folder::with(&[("x.in", SMALL)]);
    let games = [
        (
            "popstar",
            "--rules fivefold --end-bonus 2000,0,-20",
            "preset = 'fivefold'\nend_bonus = [2000, 0, -20]",
            5 * (9 + 16 + 4) + 2000,
        ),
        ("bubble-breaker", "--rules bubblet --close-columns right", "preset = 'bubblet'\nclose_columns = 'right'", 20),
        (
            "former",
            "--objective fewest-moves --min-group 1 --close-columns false",
            "objective = 'fewest-moves'\nmin_group = 1\nclose_columns = false",
            -3,
        ),
    ];
    for (game, flags, file, optimum) in games {
        folder.write("rules.toml", file);
        for rules in [flags, "--rules rules.toml"] {
            let solved = folder.ok(&format!("solve x.in --print --json {rules}"));
            let told = ["rules", "score", "optimal"].map(|field| solved.first(field));
            assert_eq!(told, [json!(game), json!(optimum), json!(true)]);
        }
    }
}

#[test]
fn summaries_count_moves_and_not_their_negative() {
    let folder = Folder::with(&[("x.in", SMALL), ("best.csv", "board,fewest_moves\nx,2\n")]);
    for command in ["solve x.in", "check x.in --best best.csv", "bench x.in --playouts 50 --best best.csv"] {
        assert!(!folder.ok(&format!("{command} --rules former")).says("3 moves").stdout.contains("-3"), "{command}");
    }
    folder.ok("status . --best best.csv").says("3 moves").says("1 more");
    folder.ok("report x.in --rules former");
    assert!(folder.read("report.html").contains("3 moves"));
}

#[test]
fn a_piped_board_gets_just_its_moves_and_leaves_no_file() {
    let folder = Folder::with(&[]);
    let board = "aab\nccd\n";
    let moves = |flags: &str| folder.pipe(&format!("solve - --min-group 3 {flags}"), "abc\nadd\nabc\n").exits(0).stdout;
    // A move may name any tile of its group.
    assert!(["1\n1 1\n", "1\n2 1\n", "1\n3 1\n"].contains(&moves("").as_str()));
    assert!(["0 0\n", "0 1\n", "0 2\n"].contains(&moves("--notation codingame").as_str()));
    assert_eq!(folder.pipe("solve - --json", board).first("move_list").as_array().unwrap().len(), 2);
    assert_eq!(folder.pipe("solve -", "aab\na?b\n").exits(1).says("line 2, column 2").stdout, "");
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 0);

    folder.write("x.in", SMALL);
    let printed = folder.ok("solve x.in --print --rules standard").stdout;
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
    assert_eq!(folder.pipe("check x.in - --rules standard --json", &printed).first("score"), 1005);
}

#[test]
fn check_show_and_convert_take_a_pipe() {
    let folder = Folder::with(&[("x.out", SMALL_ANSWER)]);
    assert_eq!(folder.pipe("check - x.out --json", SMALL).exits(0).first("score"), 1);
    folder.pipe("show -", SMALL).exits(0).says("a a b\na b b\nc c b\n");
    assert_eq!(folder.pipe("convert - --to codingame", SMALL).exits(0).stdout, "0 0 1\n0 1 1\n2 2 1\n");
    folder.pipe("check - -", SMALL).exits(2).says("standard input");
}

#[test]
fn stepping_names_each_move_and_waits_for_the_user() {
    let folder = Folder::with(&[("x.in", SMALL), ("x.out", SMALL_ANSWER)]);
    let shown = folder.pipe("show x.in x.out --step", "\nq\n").exits(0);
    let shown = shown.says("Move 1 of 3: row 1, column 1 (3 tiles of a).").says("Move 2 of 3: row 1, column 3");
    assert!(!shown.stdout.contains("Move 3 of 3"));
}

#[test]
fn generate_makes_each_games_usual_board() {
    let folder = Folder::with(&[]);
    for (preset, usual) in [("clickomania", (20, 10, 5)), ("klickety", (16, 10, 4)), ("tatham", (10, 15, 3))] {
        let board = folder.ok(&format!("generate --rules {preset}")).stdout;
        let colours = std::collections::BTreeSet::from_iter(board.lines().flat_map(str::chars)).len();
        assert_eq!((board.lines().count(), board.find('\n').unwrap(), colours), usual, "{preset}");
    }
}

#[test]
fn a_moves_score_may_have_halves_where_its_total_is_whole() {
    let toml = "preset = 'tatham'\nmin_group = 1\nmove_score = [0, 0.5, '1/2']";
    let folder = Folder::with(&[("x.in", "112\n133\n312\n"), ("rules.toml", toml)]);
    for rules in ["tatham --min-group 1 --move-score 0,0.5,0.5", "rules.toml"] {
        let run = folder.ok(&format!("solve x.in --json --rules {rules}"));
        assert_eq!(run.first("score"), 17);
        run.says("--move-score=0,1/2,1/2");
    }
    assert_eq!(folder.ok("status . --json").first("score"), 17);
    folder.run("solve x.in --move-score 0,0,0.5").exits(2).says("for k = 1 these terms give 1/2");
}
