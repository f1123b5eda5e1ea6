use crate::folder::{Folder, Run, SMALL, SMALL_ANSWER};
use std::process::Stdio;

/// Jawbreaker's frames, each with its rows joined by `/` and without spaces, and its closing line.
fn frames(board: &str) -> (Vec<String>, String) {
    let output = Run::of(Folder::with(&[("input.txt", board)]).jawbreaker("input.txt --delay 0")).exits(0).stdout;
    let mut blocks: Vec<&str> = output.split("\n\n").collect();
    let closing = blocks.pop().unwrap().to_owned();
    assert!(blocks.iter().flat_map(|block| block.lines()).all(|row| row.split(' ').all(|cell| cell.len() == 1)));
    (blocks.iter().map(|block| block.replace(' ', "").replace('\n', "/")).collect(), closing)
}

#[test]
fn the_five_by_five_example_frame_by_frame() {
    let expected = [
        "11223/22233/12311/45534/44255",
        "11--3/---33/1-311/45534/44255",
        "----3/1--33/11311/45534/44255",
        "----3/---33/--311/45534/44255",
        "----3/---33/--311/45534/44255",
        "----3/---33/--311/-5534/--255",
        "----3/---33/--311/--534/-5255",
        "-----/-----/--311/--534/-5255",
        "-----/-----/--311/--534/-5255",
        "-----/-----/--3--/--534/-5255",
        "-----/-----/--3--/--534/-5255",
        "-----/-----/--3--/--534/-52--",
        "-----/-----/--3--/--5--/-5234",
    ];
    let (shown, closing) = frames("1 1 2 2 3\n2 2 2 3 3\n1 2 3 1 1\n4 5 5 3 4\n4 4 2 5 5\n");
    assert_eq!(shown, expected);
    assert_eq!(closing, "Moves: 6. Tiles left: 6.\n");
}

#[test]
fn stripes_go_from_the_left_and_columns_stay_put() {
    let after = |gone: usize| vec!["-".repeat(gone) + &"1234512345"[gone..]; 10].join("/");
    let expected: Vec<String> = (1..22).map(|frame| after(frame / 2)).collect();
    assert_eq!(frames(&"1234512345\n".repeat(10)), (expected, "Moves: 10. Tiles left: 0.\n".into()));
}

#[test]
fn a_tie_in_one_column_goes_to_the_group_that_is_higher_there() {
    assert_eq!(frames("113\n456\n227\n").0[1], "--3/456/227");
    // Nine each: the 2s reach higher, but the 1s are higher in the leftmost column.
    assert_eq!(frames("34532\n11112\n11112\n13452\n22222\n").0[1], "34532/----2/----2/-3452/22222");
}

#[test]
fn a_closed_pipe_ends_both_programs_quietly() {
    let folder = Folder::with(&[("input.txt", &"12\n".repeat(2)), ("x.in", SMALL)]);
    for mut command in
        [folder.jawbreaker("input.txt --delay 1h"), folder.samegame("solve x.in --rules standard --quiet")]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        command.stdout(Stdio::from(writer));
        assert_eq!(Run::of(command).exits(0).stderr, "");
    }
}

#[test]
fn show_draws_animates_and_saves_a_picture() {
    let folder = Folder::with(&[("x.in", SMALL), ("x.out", SMALL_ANSWER), ("bad.out", "1\n9 9\n")]);
    folder.ok("show x.in").says("a a b\na b b\nc c b\n");
    folder.ok("show x.in x.out --delay 0").says("Move 2 of 3: 4 tiles, +4. Score: 5.").says("Tiles left: 0. Score: 1.");
    folder.ok("show x.in --svg x.svg");
    assert_eq!(folder.read("x.svg").matches("rx=").count(), 9);
    folder.run("show x.in bad.out").exits(1).says("illegal");
}

#[cfg(unix)]
#[test]
fn a_report_keeps_names_as_text_and_lists_bad_boards() {
    let name = "<img src=x onerror='go()'>{script}";
    let folder =
        Folder::with(&[(&format!("{name}.in"), SMALL), (&format!("{name}.out"), SMALL_ANSWER), ("bad.in", "<b>\n<b>")]);
    folder.run("report .").exits(1);
    let page = folder.read("report.html");
    assert!(
        page.contains("&lt;img")
            && !page.contains("<img")
            && page.contains("4×b, 3×a, 2×c")
            && page.contains("bad.in: line 1, column 1")
    );
}

#[test]
fn a_report_says_what_its_total_leaves_out() {
    let boards = [("done.in", SMALL), ("half.in", SMALL), ("none.in", SMALL)];
    let folder = Folder::with(&[&boards[..], &[("done.out", SMALL_ANSWER), ("half.out", "1\n1 1\n")]].concat());
    folder.run("report .").exits(1);
    let page = folder.read("report.html");
    for words in ["no answer yet", "<bdi>half</bdi> unfinished<", "Total, 1 of 3", "total leaves out", "<dt>Left:"] {
        assert!(page.contains(words), "{words}");
    }
    assert!(!page.contains("os error") && !page.contains("<dt>Races:"));
}

#[test]
fn a_report_has_a_total_for_each_game_and_says_which_boards_are_cleared() {
    let folder = Folder::with(&[("a.in", SMALL), ("b.in", SMALL), ("c.in", "aab\nacb\n")]);
    folder.run("solve a.in b.in --rules standard --playouts 100").exits(0);
    folder.run("solve c.in --rules brick-pop --playouts 100").exits(0);
    folder.run("report .").exits(0);
    let page = folder.read("report.html");
    for words in
        ["Total standard, 2 of 3", ">2010<", "Total brick-pop, 1 of 3", ">8 with 1 left<", ">cannot be cleared<"]
    {
        assert!(page.contains(words), "{words}");
    }
    assert!(!page.contains(">2018<"));
}

#[test]
fn a_board_with_no_answer_brings_no_points_into_a_report() {
    let folder = Folder::with(&[("a.in", SMALL), ("b.in", SMALL), ("best.csv", "board,best\na,3\nb,3\n")]);
    folder.run("solve a.in --rules former --playouts 100").exits(0);
    folder.run("report . --best best.csv").exits(1);
    let page = folder.read("report.html");
    assert!(page.contains("data-value='3'>3 moves<") && !page.contains("Points"));
}

#[test]
fn a_picture_is_read_as_the_assignment_prints_it() {
    let (shown, closing) = frames("– – – – 3\n1 – – 3 3\n1 1 3 1 1\n4 5 5 3 4\n4 4 2 5 5\n");
    assert_eq!([&shown[0], &shown[10]], ["----3/1--33/11311/45534/44255", "-----/-----/--3--/--5--/-5234"]);
    assert_eq!(closing, "Moves: 5. Tiles left: 6.\n");
}
