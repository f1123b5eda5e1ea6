//! Files with two readings, and the flags that choose between them.
use super::{offered_readings, with_flags};
use crate::formats::{ReadOptions, parse_boards, write_grid};
use crate::game::{Rules, Shape};

/// The boards, with `/` between rows and a space between boards, or the error.
fn boards(text: &str, options: &ReadOptions) -> String {
    parse_boards(text.as_bytes(), options).map_or_else(
        |error| error.to_string(),
        |file| Vec::from_iter(file.boards.iter().flatten().map(|board| board.spelled_rows().join("/"))).join(" "),
    )
}

fn offers(text: &str, given: &ReadOptions) -> Vec<String> {
    offered_readings(text, given).iter().map(|(options, flags)| format!("{flags}: {}", boards(text, options))).collect()
}

#[test]
fn each_reading_is_shown_with_its_flag() {
    let cases: [(&str, &[&str]); 17] = [
        ("2 2\n1 1\n1 2", &["--headings false: 22/11/12", "--headings true: 11/12"]),
        (",0,1,2\n0,1,1,2\n1,1,2,2", &["--headings false: -012/0112/1122", "--headings true: 112/122"]),
        ("Monday\n---\n112", &["--headings false: ---/112", "--headings true: 112"]),
        ("xxa\nabb", &["--empty none: xxa/abb", "--empty x: --a/abb"]),
        ("|1|2|\n|-|-|\n|2|1|\n|2|2|", &["--headings false: 12/21/22", "--headings true: 21/22"]),
        ("A,B,C\nR,R,G\nR,G,G", &["--headings false: abc/rrg/rgg", "--headings true: rrg/rgg"]),
        ("Level\naabba\nabbaa", &["--headings false: level/aabba/abbaa", "--headings true: aabba/abbaa"]),
        ("aab\nabb\nEND", &["--headings false: aab/abb/end", "--headings true: aab/abb"]),
        ("12345\n11221\n12211", &["--headings false: 12345/11221/12211", "--headings true: 11221/12211"]),
        ("Monday,,\n,,\na,a,b", &["--headings true: aab"]),
        ("2 3 3\n1 3 3\n2 1 3", &["--headings false: 233/133/213", "--headings size: 133/213"]),
        ("ab cd\ncd ab", &["--cells words: ab/ba", "--cells characters: abcd/cdab"]),
        ("rot rot blau\nblau blau rot", &["--cells words: bba/aab"]),
        ("['a', 'b']", &["--cells words: ab", "--cells characters: a/b"]),
        ("aab\nabb\n\nbba\nbaa", &["--format grid: aab/abb/bba/baa", "--format set: aab/abb bba/baa"]),
        ("0 0 0\n1 0 0\n1 2 2", &["--empty none: 000/100/122", "--empty 0: ---/1--/122"]),
        ("⬛🟥\n🟥🟥", &["--empty none: ab/bb", "--empty ⬛: -a/aa"]),
    ];
    for (text, expected) in cases {
        assert_eq!(offers(text, &ReadOptions::default()), expected, "{text}");
    }
}

#[test]
fn a_size_folds_a_line_and_columns_are_turned() {
    let read = |text, flags| boards(text, &with_flags(flags, &ReadOptions::default()));
    for line in ["aabcba", "a,a,b,c,b,a", "b = ['a', 'a', 'b',\n 'c', 'b', 'a']", r#"{"board": "aabcba"}"#] {
        assert_eq!(read(line, "--size 2x3"), "aab/cba");
        assert_eq!(read(line, "--size 2x3 --by-columns top-down"), "abb/aca");
        assert_eq!(read(line, "--size 2x3 --by-columns bottom-up"), "aca/abb");
        assert!(
            read(line, "--size 2x2").contains("1 rows and 6 columns, which is not the given size; --size says 2x2")
        );
    }
    assert_eq!(read("a--\nbca", "--by-columns bottom-up"), "-a/-c/ab");
    assert_eq!(read("aab\nabb\n\nbba\nbaa", "--size 2x3"), "aab/abb bba/baa");
    assert!(read("2x1:1,1", "--size 2x1").contains("--size says 2x1"));
    assert!(read("2x1:1,1", "--by-columns top-down").contains("always stored by rows"));
    assert!(read(&"a".repeat(225), "").contains("--size folds"));
}

#[test]
fn a_fixed_size_on_its_side_or_on_one_line_is_in_doubt() {
    let former = ReadOptions::default().under(&Rules::named("former").unwrap());
    let flags = |text: &str| Vec::from_iter(offered_readings(text, &former).into_iter().map(|(_, flags)| flags));
    let sideways = write_grid(&Shape { rows: 7, columns: 9, colours: 4 }.generate(1, 1));
    assert_eq!(flags(&sideways), ["--by-columns bottom-up", "--by-columns top-down", "--size 7x9"]);
    assert_eq!(
        flags(&sideways.replace('\n', "")),
        ["--size 9x7", "--size 9x7 --by-columns bottom-up", "--size 9x7 --by-columns top-down", "--size 1x63"]
    );
    assert_eq!(flags(&format!("{}aaaaaaaa-", &sideways[10..])), ["--by-columns bottom-up"]);
    assert_eq!(boards(&sideways, &former.for_file("x.in".as_ref())), sideways.trim().replace('\n', "/"));
}

#[test]
fn a_gap_lies_within_a_board_of_the_games_size() {
    let clean = write_grid(&Shape { rows: 9, columns: 7, colours: 4 }.generate(1, 1));
    let former = ReadOptions::default().under(&Rules::named("former").unwrap());
    assert_eq!(boards(&clean.replacen('\n', "\n,,,\n", 1), &former), boards(&clean, &former));
}

#[test]
fn source_code_is_read_rightly_or_refused_without_a_flag() {
    let sources = [
        "int b[2][3] = {\n  {1, 1, 2},\n  {1, 2, 2},\n};",
        "b := [][]int{{1, 1, 2}, {1, 2, 2}}",
        "let b = vec![vec![1, 1, 2], vec![1, 2, 2]];",
        "let b = vec![\n    vec![1, 1, 2],\n    vec![1, 2, 2],\n];",
        "int b[] = {\n  1, 1, 2,\n  1, 2, 2,\n};",
        "B = [1 1 2; 1 2 2];",
        "[1 1 2; 1 2 2]",
        "B = [1 1 2;\n     1 2 2];",
        "m <- matrix(c(1, 1, 1, 2, 2, 2), nrow = 2)",
        "(def b '((1 1 2) (1 2 2)))",
        "String b = \"112\" +\n  \"122\";",
        "val b = listOf(\n  listOf(1, 1, 2),\n  listOf(1, 2, 2)\n)",
        "- [1, 1, 2]\n- [1, 2, 2]",
        "board:\n  - 112\n  - 122",
        "b = \"\"\"\n112\n122\n\"\"\"",
        "b = [[1, 1, 2], [1, 2, 2]]\nmoves = [(1, 1), (2, 2)]",
        "DATA 1,1,2\nDATA 1,2,2",
    ];
    for text in sources {
        let read = boards(text, &ReadOptions::default());
        assert!(read == "112/122" || read.starts_with("line") && !read.contains("--"), "{text}\n{read}");
    }
}
