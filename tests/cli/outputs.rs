//! An output replaces only what we wrote and nobody has changed since.
use crate::folder::{Folder, SMALL, SMALL_ANSWER};

const SEALED: [&str; 6] = [
    "show x.in --svg",
    "report x.in --output",
    "bench x.in --playouts 10 --plot",
    "bench x.in --playouts 10 --runs",
    "bench x.in --playouts 10 --trace",
    "tune --playouts 10 --total-playouts 3000 --threads 1 --output",
];

fn solved() -> Folder {
    Folder::with(&[("x.in", SMALL), ("x.out", SMALL_ANSWER)])
}

/// Work that had started would not end.
fn endless(command: &str) -> String {
    command.replace("x.in --playouts 10", "--time 1h").replace("--playouts 10 --total-playouts 3000", "--total-time 1h")
}

#[track_caller]
fn assert_left_alone(folder: &Folder, command: &str, file: &str) {
    let before = folder.read(file);
    folder.run(&format!("{} {file}", endless(command))).exits(1).says("left alone");
    assert_eq!(folder.read(file), before);
}

#[test]
fn an_output_replaces_its_own_kind_and_nothing_else() {
    let folder = solved();
    folder.ok("solve x.in");
    folder.write("own.svg", "<svg/>");
    let commands = Vec::from_iter(SEALED.into_iter().chain(["bench x.in --playouts 10 --results"]));
    let mut files = ["x.checkpoint", "samegame.log.jsonl", "own.svg"].map(String::from).to_vec();
    for (number, command) in commands.iter().enumerate() {
        folder.ok(&format!("{command} new/output{number}"));
        folder.ok(&format!("{command} new/output{number}"));
        files.push(format!("new/output{number}"));
    }
    for (number, command) in commands.iter().enumerate() {
        for file in files.iter().filter(|file| **file != format!("new/output{number}")) {
            assert_left_alone(&folder, command, file);
        }
    }
    folder.run("show x.in --svg missing/../own.svg").exits(1).says("left alone");
}

#[test]
fn an_output_that_was_edited_is_left_alone() {
    for command in SEALED {
        let folder = solved();
        folder.write("file", "");
        folder.ok(&format!("{command} file"));
        let ours = folder.read("file");
        for edited in [format!("{ours}# mine\n"), ours.replacen('\n', "\n# mine\n", 1)] {
            folder.write("file", edited);
            assert_left_alone(&folder, command, "file");
        }
    }
}

#[test]
fn a_sealed_table_is_plain_csv() {
    let folder = solved();
    folder.ok("bench x.in --playouts 10 --runs runs.csv");
    assert_eq!(Vec::from_iter(folder.read("runs.csv").lines().map(|line| line.split(',').count())), [8, 8]);
}

#[test]
fn one_edited_man_page_stops_them_all() {
    let folder = Folder::with(&[]);
    folder.ok("man --out-dir .");
    folder.ok("man --out-dir .");
    folder.write("jawbreaker.1", folder.read("jawbreaker.1").replace("largest", "biggest"));
    std::fs::remove_file(folder.path("samegame.1")).unwrap();
    folder.run("man --out-dir .").exits(1).says("left alone");
    assert!(!folder.path("samegame.1").exists());
}

#[test]
fn a_command_that_fails_writes_nothing() {
    let folder = solved();
    folder.write("igra.03.in", SMALL);
    folder.write("bad.out", "1\n9 9\n");
    folder.ok("report x.in");
    let before = (folder.names(), folder.read("report.html"));
    for command in [
        "report x.in --out-dir typo",
        "report typo.in --output new/page.html",
        "show x.in bad.out --svg new/game.svg",
        "generate --out-dir .",
        "bench --time 1h --plot new/plot.svg --runs x.in/runs.csv",
        "bench --time 1h --plot new/",
    ] {
        folder.run(command).exits(1);
        assert_eq!((folder.names(), folder.read("report.html")), before, "{command}");
    }
}

#[test]
fn two_outputs_may_not_share_a_path() {
    let folder = solved();
    #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix lets every user make links"))]
    let mut spellings = vec!["a", "./a", "new/../a", "a/b"];
    #[cfg(unix)]
    for (target, name, spelling) in [("a", "link", "link"), (".", "here", "here/a")] {
        std::os::unix::fs::symlink(target, folder.path(name)).unwrap();
        spellings.push(spelling);
    }
    let before = folder.names();
    for spelling in spellings {
        for flag in ["--curve", "--results"] {
            folder.run(&format!("bench x.in --playouts 10 --plot a {flag} {spelling}")).exits(2).says("share");
            folder.run(&format!("bench x.in --playouts 10 --plot {spelling} {flag} a")).exits(2).says("share");
        }
    }
    assert_eq!(folder.names(), before);
}

#[test]
fn an_output_may_not_be_an_input() {
    let folder = solved();
    folder.write("unsolved.in", SMALL);
    folder.ok(&format!("{} tuned.toml", SEALED[5]));
    for command in [
        &format!("{} tuned.toml --params ./tuned.toml", SEALED[5]),
        "report . --output unsolved.out",
        "show x.in x.out --svg x.out",
        "convert . --to grid --out-dir .",
    ] {
        folder.run(command).exits(2).says("is an input");
    }
}
