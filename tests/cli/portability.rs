//! What differs between operating systems: names, paths, open files and the size of the stack.
use crate::folder::{Folder, Run, SMALL};

#[test]
fn names_with_spaces_and_accents_go_through_every_command() {
    let folder = Folder::with(&[("moje ploče/igra č 日本.in", SMALL)]);
    let run = |arguments: &[&str]| {
        let mut command = folder.samegame("");
        command.args(arguments);
        Run::of(command).exits(0)
    };
    run(&["solve", "moje ploče", "--rules", "standard", "--out-dir", "noćni rad"]).says("igra č 日本");
    run(&["merge", "noćni rad", "--out-dir", "sve zajedno"]);
    let status = run(&["status", "sve zajedno", "--json"]);
    assert_eq!((status.first("board"), status.first("score")), ("igra č 日本".into(), 1005.into()));
    run(&["check", "moje ploče", "--out-dir", "sve zajedno"]).says("1005");
    run(&["report", "moje ploče", "--out-dir", "sve zajedno", "--output", "izveštaj 1.html"]);
    assert!(folder.read("izveštaj 1.html").contains("igra č 日本"));
    // The checkpoint must mean the same file on any system.
    assert!(folder.read("noćni rad/igra č 日本.checkpoint").contains("\"../moje ploče/igra č 日本.in\""));
}

#[test]
fn another_program_may_be_named_by_its_native_path() {
    let folder = Folder::with(&[("x.in", SMALL)]);
    let program = std::path::Path::new("bin").join(format!("solver{}", std::env::consts::EXE_SUFFIX));
    std::fs::create_dir(folder.path("bin")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_samegame"), folder.path("").join(&program)).unwrap();
    #[cfg(windows)]
    std::fs::copy(env!("CARGO_BIN_EXE_samegame"), folder.path("").join(&program)).unwrap();
    let mut bench = folder.samegame("bench x.in --time 10s --json --outside");
    bench.arg(format!("{} solve {{board}} --print", program.display()));
    let rows = &Run::of(bench).exits(0).json()["rows"];
    assert_eq!([&rows[0]["runs"], &rows[1]["runs"]], [1, 1]);
}

/// Windows gives the main thread 1 or 2 MB, where Linux gives 8.
#[test]
fn the_largest_board_fits_the_main_threads_stack() {
    let folder = Folder::with(&[]);
    let bench = "bench --size 64 --boards 1 --playouts 2 --jobs 1 --algo auto,anneal,nrpa,nmcs,uct,beam --json";
    assert_eq!(folder.ok(bench).json()["rows"].as_array().unwrap().len(), 6);
}

/// A spreadsheet or a virus scanner opens files in this way, and Windows then refuses to replace them.
#[cfg(windows)]
#[test]
fn an_answer_that_another_program_holds_open_stays_and_the_better_game_is_not_lost() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READING_ONLY: u32 = 1;
    let folder = Folder::with_boards(1);
    folder.ok("solve . --playouts 1");
    let (old, names) = (folder.read("igra.01.out"), folder.names());
    let held = std::fs::File::options().read(true).share_mode(SHARE_READING_ONLY).open(folder.path("igra.01.out"));
    let refused = folder.run("solve . --playouts 20000 --json").exits(1).says("cannot write");
    assert_eq!((folder.read("igra.01.out"), folder.names()), (old, names));
    drop(held.unwrap());
    let recovered = folder.ok("solve . --time 1ms --json").first("score");
    assert!(recovered.as_i64() >= refused.first("search_score").as_i64());
    assert_eq!(folder.ok("check . --json").first("score"), recovered);
}
