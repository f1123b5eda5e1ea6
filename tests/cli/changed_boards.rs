//! A board's file is edited after it was solved.
use crate::folder::{Folder, SMALL, SMALL_ANSWER};
use serde_json::Value;

const EDITED: &str = "aab\nabb\ncca\n";

/// `old/` answers `boards/x.in` as it was, and `new/` as it is.
fn two_versions() -> Folder {
    let folder = Folder::with(&[("boards/x.in", SMALL)]);
    folder.ok("solve boards --out-dir old");
    folder.write("boards/x.in", EDITED);
    folder.ok("solve boards --out-dir new");
    folder
}

fn is_marked(folder: &Folder, arguments: &str) -> bool {
    folder.ok(&format!("status {arguments} --json")).first("board_changed").as_bool().unwrap()
}

/// Makes the checkpoint one of the first release, which did not name the board's file.
fn forget_the_file(folder: &Folder, checkpoint: &str) {
    let mut fields: Value = serde_json::from_str(&folder.read(checkpoint)).unwrap();
    fields.as_object_mut().unwrap().remove("board_file").unwrap();
    folder.write(checkpoint, fields.to_string());
}

#[test]
fn merge_says_that_the_boards_differ_and_changes_nothing() {
    let folder = two_versions();
    let stored = || ["old/x.out", "old/x.checkpoint", "new/x.out", "new/x.checkpoint"].map(|file| folder.read(file));
    let before = stored();
    let orders = ["old new", "new old"].into_iter().flat_map(|from| ["old", "new", "best"].map(|into| (from, into)));
    for (from, into) in orders.chain([("old", "new"), ("new", "old")]) {
        let run = folder.run(&format!("merge {from} --out-dir {into}")).exits(1).says("the boards differ");
        assert!(!run.stderr.contains("illegal"));
        assert!(stored() == before && !folder.path("best/x.out").exists(), "{from} into {into}");
    }
    folder.run("merge old new --boards boards --out-dir old").exits(1).says("the boards differ");
    assert_eq!(stored(), before);
}

#[test]
fn merge_takes_the_version_that_is_named_and_goes_on_with_other_boards() {
    let folder = two_versions();
    folder.write("y.in", SMALL);
    folder.ok("solve y.in --out-dir old");
    folder.run("merge old new --out-dir best").exits(1);
    assert_eq!(folder.read("best/y.out"), folder.read("old/y.out"));
    folder.run("merge old new --boards boards --out-dir best").exits(1).says("x.out is for another board");
    assert_eq!(folder.read("best/x.out"), folder.read("new/x.out"));
}

#[test]
fn merge_knows_a_version_by_the_board_beside_the_answer_too() {
    let folder = Folder::with(&[("a/x.in", SMALL), ("a/x.out", SMALL_ANSWER), ("b/x.in", EDITED)]);
    folder.ok("solve b");
    folder.run("merge a b --out-dir best").exits(1).says("the boards differ");
    folder.write("b/x.in", SMALL);
    folder.run("merge b --out-dir best").exits(1).says("the boards differ");
}

#[test]
fn status_marks_the_answer_to_an_earlier_version_even_after_a_merge() {
    let folder = two_versions();
    folder.ok("merge old --out-dir far/away/best");
    assert_eq!(["old", "far/away/best", "new"].map(|out| is_marked(&folder, out)), [true, true, false]);
    let shown = folder.ok("status old").says("x.in has changed").says("board changed").says("Solve again");
    assert!(!shown.stdout.contains("optimal"));

    folder.write("boards/x.in", SMALL.to_uppercase().replace('\n', "\r\n"));
    assert_eq!(["old", "new"].map(|out| is_marked(&folder, out)), [false, true]);
    std::fs::remove_file(folder.path("boards/x.in")).unwrap();
    assert!(!is_marked(&folder, "new"));
}

#[test]
fn status_tells_the_boards_of_a_set_apart_and_needs_no_flags() {
    let folder = Folder::with(&[("set.txt", &format!("{SMALL}\n{SMALL}")), ("z.in", "zab\naab\n")]);
    folder.ok("solve set.txt --out-dir sets");
    folder.write("set.txt", format!("{SMALL}\n{EDITED}"));
    let status = folder.ok("status sets --json").json();
    assert_eq!([0, 1].map(|board| status["boards"][board]["board_changed"].clone()), [false, true]);
    folder.ok("solve z.in --empty z --out-dir flagged");
    assert!(!is_marked(&folder, "flagged"));
}

#[test]
fn a_checkpoint_that_names_no_file_is_compared_with_the_one_beside_it_or_the_one_named() {
    for (board, flags, is_found) in [("out/x.in", "", true), ("a/x.in", "--boards a", true), ("a/x.in", "", false)] {
        let folder = Folder::with(&[(board, SMALL)]);
        folder.ok(&format!("solve {board} --out-dir out"));
        forget_the_file(&folder, "out/x.checkpoint");
        assert!(!is_marked(&folder, &format!("out {flags}")), "{board}");
        folder.write(board, EDITED);
        assert_eq!(is_marked(&folder, &format!("out {flags}")), is_found, "{board}");
    }
}

#[test]
fn a_checkpoint_names_its_board_by_a_relative_path() {
    let folder = Folder::with(&[("boards/x.in", SMALL)]);
    let mut solve = folder.samegame("solve --out-dir out");
    solve.arg(folder.path("boards"));
    crate::folder::Run::of(solve).exits(0);
    let checkpoint: Value = serde_json::from_str(&folder.read("out/x.checkpoint")).unwrap();
    assert_eq!(checkpoint["board_file"]["path"], "../boards/x.in");
}
