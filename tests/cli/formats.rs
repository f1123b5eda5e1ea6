mod cases;

use crate::folder::{Folder, SMALL, SMALL_ANSWER};

#[test]
fn a_set_is_answered_board_by_board_but_an_in_file_is_one_board() {
    let text = "1 1 \n0 0 \n\n0 1 \n0 1 \n";
    let folder = Folder::with(&[("set.txt", text), ("one.in", text)]);
    assert_eq!(folder.ok("solve set.txt --json").says("rules `standard`").json()["total"], 2000);
    folder.ok("solve one.in");
    folder.ok("check set.txt one.in");
    assert!(["set.01.out", "set.02.out", "one.out"].iter().all(|name| folder.path(name).exists()));
}

#[test]
fn flags_override_a_rules_file_and_a_formats_own_rules() {
    let folder = Folder::with(&[
        ("x.in", SMALL),
        ("x.out", SMALL_ANSWER),
        ("r.toml", "move_score = [0, 0, 5]\ndeduction = []\n"),
    ]);
    let score = |flags: &str| folder.ok(&format!("check x.in --json {flags}")).first("score");
    assert_eq!(score("--rules r.toml"), 5 * (9 + 16 + 4));
    assert_eq!(score("--rules r.toml --move-score 0,1 --clear-bonus 7"), 9 + 7);
    assert_eq!(score("--objective fewest-tiles"), 0);
    folder.ok("convert x.in --to bgf --min-group 3 --output y.bgf");
    folder.run("check y.bgf x.out").exits(1).says("--min-group=3").says("the rules need 3");
    folder.ok("check y.bgf x.out --min-group 2");
    folder.run("solve x.in --move-score 0,0,9000000000000000").exits(1).says("overflow");
}

#[test]
fn convert_goes_there_and_back() {
    let folder = Folder::with(&[("x.in", SMALL), ("x.out", SMALL_ANSWER)]);
    assert_eq!(folder.ok("convert x.in --to tatham").stdout, "3x3c3s2:1,1,2,1,2,2,3,3,2\n");
    for format in ["tatham", "bgf", "codingame"] {
        folder.ok(&format!("convert x.in --to {format} --output x.{format}"));
        assert_eq!(folder.ok(&format!("convert x.{format} --format {format}")).stdout, SMALL);
    }
    folder.ok("convert x.in --answer x.out --to codingame --output moves.txt");
    assert_eq!(folder.read("moves.txt"), "0 2\n2 2\n0 0\n");
    assert_eq!(folder.ok("convert x.in --answer moves.txt --from codingame").stdout, SMALL_ANSWER);
}

#[test]
fn a_prefix_is_kept_and_counted() {
    let folder = Folder::with(&[("x.in", "aaabaaa\ncccbccc\n"), ("opening.txt", "1 1\n"), ("bad.txt", "1 1\n1 1\n")]);
    let solved = folder.ok("solve x.in --prefix opening.txt --rules tatham --json");
    assert_eq!((solved.first("score"), solved.first("best_after_prefix")), ((1 + 1 + 16).into(), true.into()));
    assert_eq!(folder.read("x.out").lines().nth(1), Some("1 1"));
    assert_eq!(folder.ok("solve x.in --rules tatham --json").first("score"), 16 + 16);
    folder.run("solve x.in --prefix bad.txt --rules tatham").exits(1).says("in the prefix, move 2");
}

#[test]
fn the_largest_board_is_solved_and_a_larger_one_refused() {
    let folder = Folder::with(&[("wide.txt", &"a".repeat(65)), ("huge.txt", &"ab\n".repeat(2 << 20))]);
    folder.ok("generate --size 64 --colours 26 --count 1 --out-dir .");
    folder.ok("solve . --time 30ms").says("26 colours");
    folder.ok("check .");
    folder.run("solve wide.txt huge.txt").exits(1).says("the limit is 64×64").says("limit of 4 MiB");
}
