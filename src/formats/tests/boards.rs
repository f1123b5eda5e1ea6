//! Boards in the shapes that people's files have. In the expected boards, `/` parts rows and a space parts boards.
use crate::formats::{BoardFile, ReadError, ReadErrorKind, ReadOptions, note, parse_boards};

fn parse(text: &str, options: &ReadOptions) -> Result<BoardFile, ReadError> {
    let file = parse_boards(text.as_bytes(), options)?;
    file.boards.iter().try_for_each(|board| board.clone().map(drop))?;
    Ok(file)
}

/// The boards and the notes, or the error.
fn reading(text: &str, options: &ReadOptions) -> (String, String) {
    match parse(text, options) {
        Ok(file) => {
            let boards: Vec<String> =
                file.boards.iter().flatten().map(|board| board.spelled_rows().join("/")).collect();
            (boards.join(" "), note::messages("f".as_ref(), &file.notes).join("\n"))
        }
        Err(error) => (error.to_string(), String::new()),
    }
}

/// Each case is a file, its boards, and a part of its notes. An empty part stands for no notes.
#[track_caller]
fn assert_read(cases: &[(&str, &str, &str)]) {
    let wrong = |&(text, boards, note): &(&str, &str, &str)| {
        let (found, notes) = reading(text, &ReadOptions::default());
        let is_right = found == boards && notes.contains(note) && notes.is_empty() == note.is_empty();
        (!is_right).then(|| format!("{text:?} gave {found} with {notes:?}"))
    };
    let wrong: Vec<String> = cases.iter().filter_map(wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[track_caller]
fn assert_refused(kind: ReadErrorKind, texts: &[&str]) {
    let options = ReadOptions::default();
    let is_wrong = |text: &&&str| parse(text, &options).err().map(|error| error.kind) != Some(kind);
    let wrong: Vec<String> =
        texts.iter().filter(is_wrong).map(|text| format!("{text:?} gave {:?}", reading(text, &options))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn sizes_and_counts_are_held_against_the_rows() {
    assert_read(&[
        ("4 2\n1 1 2 2\n1 2 2 1", "1122/1221", "as a size"),
        ("2x4\n1122\n1221", "1122/1221", ""),
        ("rows=2 columns=4 colours=2\naabb\nabba", "aabb/abba", ""),
        ("2\n4\n\naabb\nabba", "aabb/abba", ""),
        ("3\n112\n122\n211", "112/122/211", "as a size"),
        ("1\n2 4\naabb\nabba", "aabb/abba", ""),
        ("2\n2 3\naab\nabb\n1 4\nccdd", "aab/abb ccdd", ""),
        ("2\n2 4\n1122\n1221\n2 4\n2211\n2112", "1122/1221 2211/2112", "as a size"),
        ("2\naabb\nabba\n\nbbaa\nbaab", "aabb/abba bbaa/baab", ""),
        ("1\naab\nabb\n\n2\nbba\nbaa", "aab/abb bba/baa", ""),
        ("1.\naab\nabb\n\n2.\nbba\nbaa", "aab/abb bba/baa", ""),
        ("4 3\naab\nabb\n\nbba\nbaa", "aab/abb/bba/baa", ""),
    ]);
    assert_refused(
        ReadErrorKind::Mismatch,
        &[
            "3x4\naabb\nabba",
            "Size: 3 x 4\n1122\n1221",
            "4\naabb\nabba",
            "width 4\nheight 3\naabb\nabba",
            "3 boards\naa\nab\n\nbb\nba",
            "3\n1 1\n1 3\n3 1",
            "3\naab\nabb\nbbb\n\nbba\nbaa\naaa",
            "2 4 1\naabb\nabba",
            "3\naab\nabb\n\nbba\nbaa\n\n2x3",
            "4\naab\nabb\nbbb\n\nbba\nbaa\naaa",
            "3 3\naab\nabb\nbbb\n\nbba\nbaa",
            "2\naab\nabb\nbba\nbaa",
            "[[1, 1, 2],\n [1, 2, 2],",
            r#"{"width": 3, "height": 3, "board": ["aab", "abb"]}"#,
        ],
    );
}

#[test]
fn text_is_skipped_with_a_note() {
    assert_read(&[
        ("Board 1\naabb\nabba\nBoard 2\nbbaa\nbaab", "aabb/abba bbaa/baab", "line 4: skipped `Board 2`"),
        ("# one\n112\n122\n\n# two\n221\n211", "112/122 221/211", "line 5: skipped `# two`"),
        ("Simple\nRRG\nRGG\nBBG\n\nHard\n\nYYOO\nYOOY", "rrg/rgg/bbg yyoo/yooy", "line 6: skipped `Hard`"),
        ("aa\nab\n=====\nbb\nba\n-----\nab\nab", "aa/ab bb/ba ab/ab", "line 3"),
        ("aab # top\nabb\nGood luck!", "aab/abb", "line 3: skipped `Good luck!`"),
        ("```\n1 1 2\n1 2 2\n```", "112/122", "line 4"),
        ("Level\n\n11221\n12211\n22111", "11221/12211/22111", "skipped `Level`"),
        ("2024-01-05\n1,1,2\n1,2,2", "112/122", "skipped `2024-01-05`"),
        ("   1 2 3\n  ------\n1 | a a b\n2 | a b b", "aab/abb", "as column labels"),
        ("Case #1:\naabb\nabba", "aabb/abba", "skipped `Case #1:`"),
        ("aab\nabb\nbbb\n---\nbba\nbaa\naaa", "aab/abb/bbb bba/baa/aaa", "line 4: skipped `---`"),
        ("# seed 5\na a b\na b b", "aab/abb", "skipped `# seed 5`"),
        ("0123\naabb\nabba", "aabb/abba", "skipped `0123`"),
        ("aab\n\nabb\n\nbbb\n\n\n\nbba\n\nbaa\n\naaa", "aab/abb/bbb bba/baa/aaa", ""),
    ]);
}

#[test]
fn a_line_that_could_be_a_row_is_never_skipped() {
    assert_refused(
        ReadErrorKind::Malformed,
        &[
            "3***\n12**\n1223\n1132",
            "****\n12**\n1223\n1132",
            "3xxx\n1223\n1132",
            "0000\naabb\nabba",
            "🍎🍌🍎\n🟥🟦🟩",
            "puzzle\naabb\nabba",
            "#abb\naabb\nabba",
            "#N/A,1,2\n1,2,2\n1,1,2",
            "[[Infinity, 1, 2], [1, 2, 2]]",
            "# # 1\n1 2 2\n1 1 2",
            "aabb <- top\naabb\nabba",
            "top: 1 1 2\n1 2 2\n1 1 2",
            "aabb\nabba\nab",
            "1 1 2\n1 2 2\n1 2\n1 1 2",
            "red red\nred bleu",
            "[[1, 1], 2, [1, 2]]",
            "abcab\nbbcaa\ncabcb\nc1?ab",
            "abcab\nbbcaa\ncabcb\n?!*1",
            "a ? b\nabb\nabb",
            "%b?a\nabba\nabba",
            "Easy\nRRG\nRGG",
            "Level\n11221\n12211",
            "Level one\nred empty\nred blue",
            "Monday,,\na,a,b",
            "Day\n---\n112",
            "  1\n122\n112",
        ],
    );
}

#[test]
fn labels_and_tables_are_not_tiles() {
    assert_read(&[
        ("| 1 | 2 | 3 |\n|---|---|---|\n| a | a | b |\n| a | b | b |", "aab/abb", "as column labels"),
        ("|A|B|C|\n|-|-|-|\n|1|1|2|\n|1|2|2|", "112/122", "as column labels"),
        ("| c1 | c2 | c3 |\n|---|---|---|\n| a | a | b |\n| a | b | b |", "aab/abb", "as column labels"),
        ("| left | mid | right |\n|---|---|---|\n| a | a | b |\n| a | b | b |", "aab/abb", "line 1: skipped"),
        ("| a | a | b |\n|---|---|---|\n| a | b | b |", "aab/abb", ""),
        ("|  |  |  |\n|---|---|---|\n| a | a | b |\n| a | b | b |", "aab/abb", ""),
        ("+---+---+\n| b | a |\n+---+---+\n| a | a |\n+---+---+\n| b | b |\n+---+---+", "ba/aa/bb", ""),
        (",A,B,C\n1,a,a,b\n2,a,b,b", "aab/abb", "as row labels"),
        ("row,c1,c2,c3\n1,1,1,2\n2,1,2,2", "112/122", "as row labels"),
        ("1: 1 1 2\n2: 1 2 2", "112/122", "as row labels"),
        ("1) 1 1 2\n2) 1 2 2", "112/122", "as row labels"),
        ("3 aab\n2 abb\n1 bbb", "aab/abb/bbb", "as row labels"),
        ("  1 2 3\n1 a a b\n2 a b b", "aab/abb", "as row labels"),
        ("1 a a b\n2 a b b\n  1 2 3", "aab/abb", "as row labels"),
        (",,2\n1,,2\n1,2,2\n1,1,2", "--2/1-2/122/112", ""),
        ("\taab\n\tabb", "aab/abb", ""),
        ("\ta\tb\n\ta\ta", "-ab/-aa", ""),
        ("| a |   |\n| a | b |", "a-/ab", ""),
    ]);
}

#[test]
fn lists_words_and_wide_numbers_are_read() {
    assert_read(&[
        ("[\n  [\n    1,\n    2\n  ],\n  [\n    1,\n    1\n  ]\n]", "12/11", ""),
        ("[[1 1 2]\n [1 2 2]]", "112/122", ""),
        ("[[1. 1. 2.]\n [1. 2. 2.]]", "112/122", ""),
        ("2.000000e+00 2.000000e+00\n2.000000e+00 1.000000e+00", "22/21", ""),
        ("b = np.array([[1, 1, 2],  # top\n    [1, 2, 2]], dtype=int8)", "112/122", "beside the list"),
        ("((1, None), (1, 2))", "1-/12", ""),
        ("{'board': [[1, 1], [1, 2]]}", "11/12", "beside the list"),
        ("['aab', 'abb']", "aab/abb", ""),
        ("[\n \"112\",\n \"122\",\n]", "112/122", ""),
        ("[[1,,2], [1,,2]]", "1-2/1-2", ""),
        ("[['a', ''], ['a', 'b']]", "a-/ab", ""),
        ("[1, 1, 2]\n[1, 2, 2]", "112/122", ""),
        ("[[[1,1],[1,2]],[[2,2],[2,1]]]", "11/12 22/21", ""),
        (r#"[["aab","abb"],["bba","baa"]]"#, "aab/abb bba/baa", ""),
        (r#"{"name": "x", "rows": 2, "grid": [["red", "Blue"], ["red", "red"]]}"#, "ba/bb", "skipped `name`"),
        ("# Level one\nred empty\nred blue", "b-/ba", "blue as a, red as b"),
        (r#"["\ud83d\udfe9\ud83d\udfe5", "\ud83d\udfe9\ud83d\udfe9"]"#, "ba/bb", "🟥 as a"),
        ("```json\n{\"board\": [[1, 1], [1, 2]]}\n```", "11/12", "line 3: skipped"),
        ("2 3\n+---+\n|112|\n|122|\n+---+", "112/122", "as a size"),
        ("9 10 -1\n9 10 10", "ab-/abb", "9 as a, 10 as b"),
    ]);
}

#[test]
fn any_symbol_can_be_named_empty() {
    for symbol in ["0", "*", "#", "x", "X"] {
        let options = ReadOptions { empty: Some(symbol.into()), ..ReadOptions::default() };
        for text in ["???\n1??\n122", "? ? ?\n1 ? ?\n1 2 2", "[[?, ?, ?], [1, ?, ?], [1, 2, 2]]"] {
            let text = text.replace('?', symbol);
            assert_eq!(reading(&text, &options), ("---/1--/122".into(), String::new()), "{text}");
        }
    }
}

#[test]
fn a_saved_game_is_read_as_it_stands() {
    let start = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :9:Same Game\n\
                 CPARAMS :7:3x2c3s2\nDESC    :11:1,1,2,1,2,2\n";
    let save = |state: usize, steps: &str| format!("{start}STATEPOS:1:{state}\n{steps}");
    let step = "MOVE    :6:M0,1,3\n";
    assert_read(&[
        (&save(2, step), "-b-/bb-", "after the moves made so far (1)"),
        (&save(1, step), "aab/abb", ""),
        (&save(3, &format!("{step}RESTART :11:1,1,2,1,2,2\n")), "aab/abb", ""),
    ]);
    assert_refused(ReadErrorKind::Mismatch, &[start, &start[..start.len() - 3], &save(2, "")]);
    assert_refused(ReadErrorKind::Malformed, &[&save(2, "MOVE    :4:M0,1\n"), &save(1, "").replace("Same", "Tame")]);
}

#[test]
fn a_set_has_a_limit() {
    assert_refused(ReadErrorKind::TooLarge, &[&"aa\nab\n\n".repeat(50_002), &"[[1]]\n".repeat(50_002)]);
}

#[test]
fn an_error_tells_its_place() {
    let error = parse("[[1, 1],\n [1, 2], [1, ?]]", &ReadOptions::default()).unwrap_err();
    let place = error.diagnostic.place.unwrap();
    assert_eq!((error.kind, place.line, place.column), (ReadErrorKind::Malformed, 2, 14));
}
