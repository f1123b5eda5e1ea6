//! `bench --outside`.
use crate::folder::{Folder, Run};

fn bench(folder: &Folder, flags: &str, command: &str) -> Run {
    let mut bench = folder.samegame(&format!("bench --json --quiet {flags}"));
    bench.args(["--outside", command]);
    Run::of(bench)
}

fn ourselves(flags: &str) -> String {
    format!("'{}' solve {{board}} --print --quiet --seed {{seed}} {flags}", env!("CARGO_BIN_EXE_samegame"))
}

#[test]
fn another_program_is_compared_on_the_same_boards_whatever_their_names() {
    let folder = Folder::with_boards(5);
    folder.write("a b; $(touch c) {seconds}'.in", folder.read("igra.01.in"));
    let weak = ourselves("--algo nmcs --playout random --set level=0 --once --threads 1");
    let results = bench(&folder, ". --time 20ms", &weak).exits(0).json();
    let row = &results["rows"][1];
    assert_eq!((&row["boards"], &row["difference"]["verdict"]), (&6.into(), &"worse".into()));
    assert!(row["playouts_a_second"].is_null() && !folder.path("c").exists());
    assert_eq!(folder.read("bench.jsonl").lines().count(), 6);
}

#[test]
fn a_command_that_cannot_work_is_refused() {
    let folder = Folder::with_boards(1);
    bench(&folder, ".", "solver").exits(2).says("{board}");
    bench(&folder, ".", "'solver {board}").exits(2).says("quote");
    bench(&folder, ". --playouts 5", "solver {board}").exits(2).says("--playouts");
    bench(&folder, ". --time 1ms", "./missing {board}").exits(1).says("cannot run `./missing {board}`");
}

#[cfg(unix)]
#[test]
fn a_run_without_a_legal_answer_in_time_is_reported_and_its_board_is_in_no_row() {
    let folder = Folder::with_boards(3);
    for (fault, cause) in [
        ("printf '1\\n99 99\\n'", "is illegal"),
        ("echo 0", "not finished"),
        ("echo hello", "no answer"),
        ("yes", "no answer"),
        ("echo out of luck >&2; exit 3", "out of luck"),
        ("sleep 600", "overran"),
    ] {
        let solve = ourselves("--playouts 1").replace("{board}", "\"$1\"").replace("{seed}", "1");
        folder.write("run.sh", format!("case $1 in *.02.in) {fault};; *) {solve};; esac"));
        let run = bench(&folder, ". --time 1ms", "sh run.sh {board}").exits(1).says("error: igra.02: ").says(cause);
        assert_eq!(run.json()["boards"], serde_json::json!(["igra.01", "igra.03"]));
        assert_eq!(run.json()["failures"][0]["board"], "igra.02");
        assert!(run.json()["rows"].as_array().unwrap().iter().all(|row| row["runs"] == 2));
    }
}
