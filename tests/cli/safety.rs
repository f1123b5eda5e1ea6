//! Nothing of a user's is lost, and nothing false is claimed.
use crate::folder::{Folder, Run, SMALL};

/// A folder whose answer was made under `standard` rules, and copied without its checkpoint.
fn with_foreign_answer(playouts: u32) -> (Folder, String) {
    let folder = Folder::with_boards(1);
    folder.ok(&format!("solve . --playouts {playouts} --seed 1 --rules standard --out-dir elsewhere"));
    let answer = folder.read("elsewhere/igra.01.out");
    folder.write("igra.01.out", &answer);
    (folder, answer)
}

#[test]
fn an_answer_from_elsewhere_is_kept_aside_before_it_is_replaced() {
    let (folder, answer) = with_foreign_answer(500);
    // This run writes a checkpoint, which must not pass the answer off as ours.
    folder.ok("solve . --playouts 1 --seed 1").says("kept the answer on disk");
    folder.ok("solve . --playouts 20000 --seed 1").says("kept aside");
    assert_eq!(folder.read("igra.01.out.aside-1"), answer);
    let own = folder.read("igra.01.out");
    folder.ok("solve . --playouts 300000 --seed 1");
    assert!(folder.read("igra.01.out") != own && !folder.path("igra.01.out.aside-2").exists());
}

#[test]
fn a_run_under_other_rules_does_not_claim_an_answer_that_it_left_alone() {
    let (folder, answer) = with_foreign_answer(5000);
    folder.ok("solve . --playouts 1 --seed 1");
    folder.ok("solve . --playouts 1 --seed 1 --rules standard");
    assert_eq!(folder.read("igra.01.out"), answer);
}

#[cfg(unix)]
#[test]
fn answers_are_written_again_if_their_folder_vanishes() {
    use std::process::{Command, Stdio};
    let folder = Folder::with_boards(1);
    folder.write("a.in", SMALL);
    let mut run = folder.samegame("solve . --time 1h --out-dir out").stdout(Stdio::null()).spawn().unwrap();
    // The small board is proved at once, and then never saved again.
    while !std::fs::read_to_string(folder.path("out/a.checkpoint")).is_ok_and(|text| text.contains("\"optimum\":1,")) {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let answer = folder.read("out/a.out");
    std::fs::rename(folder.path("out"), folder.path("gone")).unwrap();
    Command::new("kill").args(["-INT", &run.id().to_string()]).status().unwrap();
    run.wait().unwrap();
    assert_eq!(folder.ok("check . --out-dir out --json").first("moves"), answer.lines().count() - 1);
    assert!(folder.path("out/a.checkpoint").exists());
}

#[cfg(unix)]
#[test]
fn an_answer_that_is_a_link_is_written_through() {
    let folder = Folder::with_boards(1);
    folder.write("kept/readme", "");
    let link = |target: &str, name: &str| std::os::unix::fs::symlink(target, folder.path(name)).unwrap();
    link("kept/best.out", "igra.01.out");
    for playouts in [1, 5000] {
        let score = folder.ok(&format!("solve . --playouts {playouts} --json")).first("search_score");
        assert_eq!(folder.ok("check igra.01.in kept/best.out --json").first("score"), score);
    }
    assert!(folder.path("igra.01.out").is_symlink());

    folder.write("x.in", SMALL);
    link("igra.01.in", "x.out");
    let board = folder.read("igra.01.in");
    folder.ok("solve x.in").says("moved aside");
    assert_eq!(folder.read("igra.01.in"), board);
}

#[test]
fn the_best_game_after_a_prefix_is_not_called_optimal() {
    let folder = Folder::with(&[("x.in", "aaabaaa\ncccbccc\n"), ("opening.txt", "1 1\n")]);
    let command = "solve x.in --prefix opening.txt --rules tatham";
    assert!(!folder.ok(command).says("the best game after this prefix").stdout.contains("optimal"));
    assert_eq!(folder.ok(&format!("{command} --json")).first("optimal"), false);
    let whole = folder.ok("solve x.in --rules tatham --json");
    assert_eq!([whole.first("optimal"), whole.first("best_after_prefix")], [true, false]);
}

#[test]
fn a_batch_budget_that_is_too_short_for_its_boards_says_so_and_answers_them() {
    let folder = Folder::with_boards(20);
    folder.ok("solve . --total-time 1us --quiet").says("which is more than the budget of 1us");
    folder.ok("check .");
}

#[test]
fn a_local_time_in_an_unknown_zone_is_refused() {
    let folder = Folder::with(&[("x.in", SMALL)]);
    let run = |zone: &str, until: &str| {
        let mut command = folder.samegame(&format!("solve x.in --print --until {until}"));
        command.env("TZ", zone);
        Run::of(command)
    };
    for zone in ["Europe/Belgrad", "CEST", ":/no/such/file"] {
        run(zone, "07:00").exits(2).says("time zone is unknown").says(zone);
        run(zone, "2001-01-01T07:00+01:00").exits(2).says("06:00:00 UTC has passed");
    }
    run("JST-9", "07:00").exits(0).says("07:00:00 JST");
}
