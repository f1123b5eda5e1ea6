//! Small files in the shapes that people's files have, each with its best score.
use crate::folder::{Folder, Run, SMALL, SMALL_ANSWER};

const SAVED_GAME: &str = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :9:Same Game\n\
    PARAMS  :7:3x2c3s2\nCPARAMS :7:3x2c3s2\nDESC    :11:1,1,2,1,2,2\nNSTATES :1:1\nSTATEPOS:1:1\n";

fn solve(text: &str, flags: &str) -> Run {
    Folder::with(&[("x.txt", text)]).run(&format!("solve x.txt --rules standard --json {flags}"))
}

#[track_caller]
fn scores(run: Run) -> Vec<i64> {
    let json = run.exits(0).json();
    json["boards"].as_array().unwrap().iter().map(|board| board["score"].as_i64().unwrap()).collect()
}

#[test]
fn ordinary_files_get_their_best_scores() {
    let cases: [(&str, &[i64]); 8] = [
        ("2\nRRG\nBGG\nBBR\n\nGGB\nRRB\nRGG\n", &[1003, 1005]),
        ("3___\n12__\n1223\n1132\n", &[3]),
        ("red red blue\nblue red red\n", &[1004]),
        ("2 4\n1 1 2 2\n1 2 2 1\n", &[1008]),
        ("10 10 11\n10 11 11\n", &[1002]),
        ("[[1,1,2],[1,2,2]]\n", &[1002]),
        (r#"{"title": {"2": "Tiny"}, "testIn": "0 0 1\n0 1 1"}"#, &[1002]),
        (SAVED_GAME, &[1002]),
    ];
    for (text, expected) in cases {
        assert_eq!(scores(solve(text, "")), expected, "{text}");
    }
}

#[test]
fn a_size_as_wide_as_the_board_is_asked_about() {
    let text = "3 3 2\n1 1 2\n1 2 2\n1 1 2\n";
    solve(text, "").exits(1).says("--headings true reads 3×3").says("--headings false reads 4×3");
    assert_eq!(scores(solve(text, "--headings true")), [1013]);
    assert_eq!(scores(solve(text, "--headings false")), [1018]);
}

#[test]
fn a_file_cut_short_is_refused() {
    solve("10 10\nRRGGBBRRGG\nRRGGBBRRGG\n", "").exits(1).says("line 1").says("has 2 rows");
}

#[test]
fn zeros_on_top_have_two_readings() {
    let text = "0 0 0\n1 0 0\n1 2 2\n";
    solve(text, "--quiet").exits(1).says("--empty none reads 3×3: 000").says("--empty 0 reads 3×3: ---");
    assert_eq!(scores(solve(text, "--empty none")), [1009]);
    assert_eq!(scores(solve(text, "--empty 0")), [1000]);
}

/// What `convert` makes of a file with this name.
fn convert(name: &str, text: &str, flags: &str) -> Run {
    Folder::with(&[(name, text)]).run(&format!("convert {name} {flags}"))
}

#[test]
fn nothing_is_trimmed_from_a_board_or_taken_for_a_heading() {
    let cases = [
        ("blank-column.csv", "g,,g\ng,,g\n", "former", "g-g g-g"),
        ("blank-edges.csv", ",,,\n,,g,b\n,o,g,b\n", "bubble-breaker", "---- --gb -ogb"),
        ("low-top-row.csv", "1,,,\n1,,2,\n2,3,2,3\n", "former", "b--- b-c- cdcd"),
        ("counting-tiles.csv", "a,b,,\na,b,c,\nb,a,c,\n", "contest", "ab-- abc- bac-"),
        ("rare-colours-on-top.in", "cdeab\naabba\nababb\naabba\nbbaab\n", "contest", "cdeab aabba ababb aabba bbaab"),
        (
            "list-hides-grid.txt",
            "grgbr\nrbrgb\nrbrrr\nggrrr\ntried so far: [(4, 1), (3, 2), (4, 4)]\n",
            "contest",
            "grgbr rbrgb rbrrr ggrrr",
        ),
        (
            "side-and-colours.txt",
            "5 3\n21311\n11233\n13123\n33321\n31112\n",
            "contest",
            "cbdbb bbcdd bdbcd dddcb dbbbc",
        ),
        ("emoji.txt", "🟩🟩🟥🟦🟥\n🟥🟦🟩🟦🟩\n🟩🟩🟥🟩🟩\n🟥🟦🟩🟥🟩\n", "contest", "ccaba abcbc ccacc abcac"),
    ];
    for (name, text, rules, rows) in cases {
        let written = convert(name, text, &format!("--rules {rules}")).exits(0).stdout;
        assert_eq!(written.trim().replace('\n', " "), rows, "{name}");
    }
    let folder = Folder::with(&[("x.csv", cases[0].1)]);
    assert_eq!(folder.ok("solve x.csv --rules former --json").first("moves"), 2);
}

#[test]
fn spaces_are_empty_cells_only_when_the_user_says_so() {
    for (text, rows) in [(" B\n R\nYG\n", "-b\n-r\nyg\n"), ("R  B\nRV B\nVVRR\n", "r--b\nrv-b\nvvrr\n")] {
        convert("x.txt", text, "").exits(1).says("--empty ' '");
        let folder = Folder::with(&[("x.txt", text)]);
        let mut command = folder.samegame("convert x.txt --empty");
        command.arg(" ");
        assert_eq!(Run::of(command).exits(0).stdout, rows);
    }
    convert("x.txt", "  1\n122\n112\n", "").exits(1).says("--empty ' '");
}

#[test]
fn only_a_rectangle_of_letters_in_an_in_file_is_beyond_doubt() {
    convert("x.in", "abcab\nbbcaa\ncabcb\nc1?ab\n", "").exits(1).says("line 4, column 2");
    convert("x.in", "0 0 1\n0 2 2\n1 1 2\n", "").exits(1).says("--empty none").says("--empty 0");
    convert("x.in", ",0,1,2\n0,1,1,2\n1,1,2,2\n", "").exits(1).says("--headings true reads 2×3: 112 122");
    convert("x.in", "3 3 2\n1,1,2\n1,2,2\n1,1,2\n", "").exits(0).says("3 rows, 3 columns");
    assert_eq!(convert("x.in", "xxa\nabb\n", "").exits(0).stdout, "xxa\nabb\n");
}

#[test]
fn other_words_and_shapes_are_cells() {
    for (text, rows) in [
        ("N/A,N/A,r\nr,g,g\nr,r,g\n", "--r rgg rrg"),
        ("grey gray red\nred red grey\n", "aab bba"),
        ("((nil nil 2) (1 nil 2) (1 3 3))\n", "--c b-c bdd"),
        ("●●△■\n△●■■\n△△●■\n", "ccba bcaa bbca"),
    ] {
        assert_eq!(convert("x.txt", text, "").exits(0).stdout.trim().replace('\n', " "), rows);
    }
}

#[test]
fn a_refusal_names_the_real_cause() {
    convert("x.txt", "4 2\n1 1 2 3\n1 2 2 1\n3 3 1 1\n1 2 1 2\n", "").exits(1).says("4 rows, 4 columns and 3 colours");
    convert("x.txt", &",".repeat(4 << 20), "").exits(1).says("line 1, column 65").says("the limit is 64×64");
}

#[test]
fn each_board_of_a_counted_set_has_its_size() {
    let text =
        "2\n4 4 3\n0 2 1 2\n0 2 1 2\n1 0 1 0\n2 2 2 1\n4 6 3\n2 0 2 0 0 1\n2 0 0 2 1 1\n2 0 0 1 1 1\n0 2 2 1 1 2\n";
    convert("x.txt", text, "--to set").exits(0).says("Read 2 boards: 4 rows, 4 to 6 columns");
}

#[test]
fn former_asks_about_a_board_on_its_side_or_on_one_line() {
    let columns = ["opbooogop", "ppgogpogp", "gbobpoboo", "gggobbogo", "gbbpbgppg", "poooppbpp", "bgpgobpgp"];
    let list = format!("{:?}", columns.map(|column| Vec::from_iter(column.chars())));
    let line = "pbbpgpoobppobgpbopogbgbopbbbpbgopbogpgboppoggppbbpogoggboppboop\n";
    let cases = [(&*list, "--by-columns bottom-up", "ppoogpp"), (line, "--size 9x7 --by-columns top-down", "ppobppg")];
    for (text, flags, top_row) in cases {
        convert("x.txt", text, "--rules former").exits(1).says(&format!("{flags} reads 9×7: {top_row} "));
        let written = convert("x.txt", text, &format!("--rules former {flags}")).exits(0).stdout;
        assert_eq!((written.lines().count(), written.lines().next()), (9, Some(top_row)));
    }
}

#[test]
fn stored_rules_ask_as_a_preset_does() {
    let folder = Folder::with(&[("x.txt", &"aaaaaaaab\n".repeat(7))]);
    folder.ok("solve x.txt --rules former --by-columns top-down");
    folder.run("check x.txt").exits(1).says("--by-columns top-down reads 9×7");
    folder.ok("check x.txt --by-columns top-down");
}

#[test]
fn one_size_flag_serves_generated_boards_and_files() {
    let folder = Folder::with(&[("x.txt", "aabcba\n")]);
    folder.ok("bench x.txt --size 2x3 --playouts 10");
    folder.run("bench x.txt --size 2x2 --playouts 10").exits(1).says("--size says 2x2");
}

#[test]
fn moves_may_close_with_an_end_mark() {
    let folder = Folder::with(&[
        ("x.txt", "1\n4 4 3\n1 2 2 2\n0 0 2 2\n2 1 2 2\n2 0 2 2\n"),
        ("moves.txt", "Y\n0 1\n3 0\n3 0\n3 0\n-1 -1\n"),
    ]);
    let run = folder.ok("convert x.txt --answer moves.txt --from clickomania").says("skipped `-1 -1`");
    assert_eq!(run.stdout, "4\n1 2\n4 1\n4 1\n4 1\n");
}

#[test]
fn moves_on_one_line_are_converted() {
    let folder = Folder::with(&[("x.in", "aab\nabb\n"), ("moves.txt", "0 0;0 0\n")]);
    folder.ok("convert x.in --answer moves.txt --from codingame --output x.out");
    assert_eq!(folder.ok("check x.in --rules codingame --json").first("score"), 1002);
}

#[test]
fn one_line_says_what_was_read() {
    let folder = Folder::with(&[("a.in", SMALL), ("b.in", "a--\nabb\n")]);
    folder.ok("convert a.in").says("Read a: 3 rows, 3 columns, 3 colours, 9 tiles; rules `contest`");
    folder.ok("convert . --to set").says("Read 2 boards: 2 to 3 rows, 3 columns, 2 to 3 colours, 4 to 9 tiles;");
}

#[test]
fn check_names_what_it_skips_and_the_columns_that_it_uses() {
    let folder = Folder::with(&[
        ("x.in", &format!("Monday's board\n{SMALL}")),
        ("x.out", &format!("My answer\n{SMALL_ANSWER}")),
        ("r.toml", "My rules\nmin_group = 2\n"),
        ("best.csv", "board,score,year\nx,9,2016\n"),
    ]);
    let run = folder.ok("check x.in --rules r.toml --best best.csv --json").says("are `score`, and not `year`");
    let run = run.says("x.in: line 1: skipped").says("x.out: line 1: skipped").says("r.toml: line 1: skipped");
    assert_eq!(run.first("best"), 9);
    assert_eq!(folder.ok("check x.in --best best.csv --best-column year --json").first("best"), 2016);
}
