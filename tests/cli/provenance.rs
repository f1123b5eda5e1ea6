//! Who made an answer: a person's bytes are kept, and a search gets the credit for its own games only.
use crate::folder::Folder;
use serde_json::{Value, json};

const BOARD: &str = "aaa\nbbb\n";
const COMMENTED: &str = "Found by hand on Monday\n2\n1 1  # key move\n2 1\nTry column 3 next\n";
const EXACT: &str = "2\n1 1\n2 1\n";

#[test]
fn the_original_of_a_respelled_answer_is_kept_once() {
    let utf16: Vec<u8> = "\u{feff}2\n1 1\n2 1\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for original in [COMMENTED.as_bytes(), b"2\r\n1 1\r\n2 1", &utf16] {
        let folder = Folder::with(&[("x.in", BOARD)]);
        // The second time, the moves are on record as well.
        for _ in 0..2 {
            folder.write("x.out", original);
            folder.ok("solve . --rules tatham").says("the original is kept as");
        }
        assert_eq!(std::fs::read(folder.path("x.out.aside-1")).unwrap(), original);
        assert_eq!(folder.read("x.out"), EXACT);
        assert!(!folder.path("x.out.aside-2").exists());
    }
}

#[test]
fn comments_survive_a_better_answer_from_solve_or_merge() {
    for (command, is_ours) in [("solve . --playouts 5000", true), ("merge good", true), ("merge good", false)] {
        let folder = Folder::with_boards(1);
        folder.ok("solve . --playouts 5000 --seed 1 --out-dir good");
        folder.ok("solve . --playouts 1 --seed 1 --out-dir out");
        let commented = format!("# mine\n{}", folder.read("out/igra.01.out"));
        folder.write("out/igra.01.out", &commented);
        if !is_ours {
            std::fs::remove_file(folder.path("out/igra.01.checkpoint")).unwrap();
        }
        folder.ok(&format!("{command} --out-dir out"));
        assert!(!commented.ends_with(&folder.read("out/igra.01.out")), "{command}");
        assert_eq!(folder.read("out/igra.01.out.aside-1"), commented);
        assert!(!folder.path("out/igra.01.out.aside-2").exists());
    }
}

#[test]
fn an_answer_past_the_limit_on_files_is_kept_whole() {
    let long = format!("{EXACT}# {}\n", "x".repeat(5 << 20));
    let folder = Folder::with(&[("x.in", BOARD), ("x.out", &long)]);
    folder.ok("solve .").says("too long");
    assert!(folder.read("x.out.aside-1") == long);
}

fn found_by(folder: &Folder, command: &str) -> Value {
    folder.ok(&format!("{command} --json")).first("found_by")
}

#[test]
fn an_answer_knows_what_found_it_through_reruns_and_merges() {
    let folder = Folder::with_boards(1);
    let flags = "--algo nrpa --playout tabu --set learning_rate=0.5";
    let nrpa = json!({"algorithm": "nrpa", "playout": "tabu", "move_code": null, "parameters": {"learning_rate": 0.5}});
    // `search_length` is set to its default.
    let solved =
        folder.ok(&format!("solve . --playouts 5000 --seed 1 {flags} --set search_length=1 --out-dir good --json"));
    assert_eq!(solved.says(&format!("{flags} --threads")).first("found_by"), nrpa);
    assert_eq!(found_by(&folder, "solve . --playouts 1 --algo nmcs --out-dir good"), nrpa);
    assert_eq!(found_by(&folder, "solve . --playouts 1 --algo uct --out-dir poor")["algorithm"], "uct");
    for command in ["merge poor good --out-dir best", "merge poor --out-dir best", "merge best --out-dir poor"] {
        assert_eq!(found_by(&folder, command), nrpa, "{command}");
    }
    assert_eq!(found_by(&folder, "status poor"), nrpa);
    let words = flags.trim_start_matches("--algo ");
    folder.ok("status best").says(words);
    folder.ok("report . --out-dir best");
    assert!(folder.read("report.html").contains(words));
}

#[test]
fn the_initial_answer_is_part_of_the_default_search() {
    let folder = Folder::with_boards(1);
    assert_eq!(found_by(&folder, "solve . --total-time 1us")["algorithm"], "auto");
}

#[test]
fn no_search_gets_the_credit_for_an_answer_from_elsewhere() {
    let folder = Folder::with_boards(1);
    folder.ok("solve . --playouts 5000 --seed 1 --out-dir good");
    assert_eq!(found_by(&folder, "solve . --playouts 1 --algo uct")["algorithm"], "uct");
    folder.write("igra.01.out", folder.read("good/igra.01.out"));
    for command in ["status .", "solve . --playouts 1", "merge . --out-dir best"] {
        assert_eq!(found_by(&folder, command), Value::Null, "{command}");
    }
}
