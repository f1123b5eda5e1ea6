mod boards;
mod doubts;
mod spellings;
mod tables;

use super::answer::{AnswerFile, Notation};
use super::best_scores::BestScores;
use super::rules_file::RuleChoices;
use super::*;
use crate::game::naive::{any_board, seeded};
use crate::game::named::Named;
use crate::game::{Board, Cell, Move, Polynomial, Replay, Rules, Shape};
use proptest::prelude::*;

fn read(bytes: impl AsRef<[u8]>) -> Result<Board, String> {
    parse_board(bytes.as_ref(), &ReadOptions::default()).map(|(board, _)| board).map_err(|error| error.to_string())
}

fn in_format(format: Option<Format>) -> ReadOptions {
    ReadOptions { format, ..ReadOptions::default() }
}

/// A board, whatever its colours are called.
type Pattern = (usize, usize, Vec<Vec<Cell>>);

fn pattern(board: &Board) -> Pattern {
    (board.rows(), board.columns(), board.groups(1))
}

/// `options` with the command line's `flags`.
fn with_flags(flags: &str, options: &ReadOptions) -> ReadOptions {
    let option = |flag: &[&str]| ReadOption::from_text(flag[0].strip_prefix("--").unwrap(), flag[1]).unwrap();
    let words = Vec::from_iter(flags.split_whitespace());
    words.chunks(2).fold(options.clone(), |options, flag| options.with(&option(flag)))
}

/// The options and the flags of each reading that the refusal of `text` shows, once each is seen to give that reading.
fn offered_readings(text: &str, given: &ReadOptions) -> Vec<(ReadOptions, String)> {
    let refusal = parse_boards(text.as_bytes(), given).expect_err(text).to_string();
    let offers = refusal.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(" reads "));
    let follow = |(flags, shown): (&str, &str)| {
        let options = with_flags(flags, given);
        let file = parse_boards(text.as_bytes(), &options).unwrap_or_else(|error| panic!("{text}{refusal}\n{error}"));
        let board = file.boards.iter().flatten().next().unwrap();
        let count = if file.boards.len() > 1 { format!("{} boards, the first ", file.boards.len()) } else { "".into() };
        let found = format!("{count}{}×{}: {}", board.rows(), board.columns(), board.spelled_rows().join(" "));
        assert!(found.starts_with(shown.trim_end_matches('…')), "{text}{refusal}\n{flags} gave {found}");
        (options, flags.to_owned())
    };
    offers.map(follow).collect()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}

/// The ways in which any text file gets saved.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let respelled = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text.trim_end().to_owned(),
        text.replace('\n', "  \n"),
        format!("\n\n{}", text.replace('\n', "\n\n")),
        format!("{}\n,,,\n", text.trim_end()),
        text.to_uppercase(),
        format!("Monday's file, number 3\n{text}"),
        format!("Level\n\n{text}"),
    ];
    respelled
        .into_iter()
        .map(String::into_bytes)
        .chain([utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)])
        .collect()
}

#[test]
fn boards_read_the_same_however_they_are_saved() {
    let letters = write_grid(&Shape::CONTEST.generate(1, 1));
    let digits: String =
        letters.chars().map(|c| if c == '\n' { c } else { char::from(c as u8 - b'a' + b'1') }).collect();
    for clean in [letters, digits] {
        let expected = read(&clean).unwrap();
        let parted = |by: &str| {
            clean.lines().map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(by) + "\n").collect()
        };
        let texts: [String; 6] = ["", " ", "\t", ",", ";", ", "].map(parted);
        for bytes in texts.iter().flat_map(|text| savings(text)) {
            assert_eq!(read(&bytes).as_ref(), Ok(&expected), "{}", String::from_utf8_lossy(&bytes));
        }
        for title in [
            "igra.01",
            "Board 1",
            "Board number twenty",
            "Razarač balona\n",
            "# seed 5",
            "15 15",
            "Title\nand subtitle",
            "Puzzle",
        ] {
            assert_eq!(read(format!("{title}\n{clean}")).as_ref(), Ok(&expected), "{title}");
        }
    }
}

#[test]
fn a_bad_board_is_refused_at_its_line_and_column() {
    let cases = [
        ("", "line 1, column 1: the file is empty"),
        (" \n\t\n", "line 1, column 1: the file is empty"),
        ("abc\nabca\nbbca\nccab", "line 1, column 4: this row has 3 cells, and the others have 4"),
        ("a\nabca\nbbca\nccab", "line 1, column 2: this row has 1 cells"),
        ("a b\na b c a\nb b c a\nc c a b", "line 1, column 4: this row has 2 cells"),
        ("eda\nabca\nbbca\nccab", "line 1, column 4: this row has 3 cells"),
        ("121\n1231\n2231\n3312", "line 1, column 1: this line is no whole row"),
        ("abca\n\nbbcaa\nccab", "line 3, column 5: this row has 5 cells"),
        ("ab?a\nbbca\nccab", "line 1, column 3: stray character '?'"),
        ("ab?\nbbcabc\nccabba", "line 1, column 4: this row has 3 cells"),
        ("ab1a\nbbca\nccab", "line 1, column 3: stray character '1'"),
        ("1 2 3\n2 x 1\n3 3 1", "line 2, column 3: stray character 'x'"),
        ("1 2 1 1 1\n2 12 1 1\n3 3 1 1 1", "line 2, column 9: this row has 4 cells"),
        ("abc\nb-c\ncca", "line 1, column 2: this tile floats"),
    ];
    for (text, expected) in cases {
        assert!(read(text).is_err_and(|message| message.starts_with(expected)), "{text:?} gave {:?}", read(text));
    }
    for text in ["a".repeat(65), "ab\n".repeat(65), "ab\n".repeat(100_000)] {
        assert!(read(text).unwrap_err().contains("the limit is 64×64"));
    }
}

#[test]
fn each_format_is_recognised_with_its_rules() {
    let own = |text: &[u8]| {
        parse_boards(text, &in_format(None)).map(|file| (file.format, RuleChoices::default().resolve(&file.rules)))
    };
    let named = |name| Rules::named(name).unwrap();
    assert_eq!(own(b"2 2 2\nR-\nRB"), Ok((Format::Clickomania, named("clickomania"))));
    assert_eq!(own(b"0 -1\n0 1\n"), Ok((Format::Codingame, named("codingame"))));
    assert_eq!(own(b"1 1 \n0 1 \n\n1 1 \n0 2 \n"), Ok((Format::Set, named("standard"))));
    assert_eq!(own(b"2x2c3s1r:1,0,1,3"), Ok((Format::Tatham, named("squares").with_clear_first(true))));
    assert_eq!(own(b"2:1,0,1,3"), Ok((Format::Tatham, named("tatham"))));
    assert_eq!(own(b"BGF2\x02\x01\x03\x05\x07"), Ok((Format::Bgf, Rules { min_group: 3, ..Rules::contest() })));
    assert_eq!(own(b"1 1 3\n1 2 3\n1 1 1"), Ok((Format::Grid, Rules::contest())));
    assert!(own(b"10x10c3s2#12345").unwrap_err().to_string().contains("holds no board"));
    assert!(own(b"0 1 1\n0 1 2\n\n1 1 0\n0 2 0\n").unwrap_err().to_string().contains("--format"));
}

#[test]
fn answers_tables_and_rules_read_the_same_however_they_are_saved() {
    for bytes in
        ["2\n1 2\n3 4\n", "2\n1,2\n3,4\n", "2;\n1;2\n3;4\n", "2\n1\t2\n3\t4\n"].iter().flat_map(|text| savings(text))
    {
        assert_eq!(answer::parse(&text::decode(&bytes)), Ok(vec![Move::from((1, 2)), Move::from((3, 4))]));
    }
    for separator in [",", ";", "\t", " "] {
        let table = "board,old,new\nigra.01,5,70\nigra.02.in,-9,-10\n".replace(',', separator);
        for bytes in savings(&table).into_iter().chain([table.split_once('\n').unwrap().1.into()]) {
            let text = text::decode(&bytes);
            let table = BestScores::parse(&text, &[]).unwrap();
            let best = ["igra.01", "igra.02"].map(|board| table.best(board, Default::default()));
            assert_eq!(best, [Some(70), Some(-9)], "{text}");
        }
    }
    for bytes in savings("preset = \"standard\"\nmove_score = [0, -1, 1]\nmin-group = 3\n") {
        let rules = RuleChoices::parse(&text::decode(&bytes)).unwrap().0.resolve(&OwnRules::default());
        assert_eq!(rules, Rules { move_score: Polynomial::of(&[0, -1, 1]), min_group: 3, ..Rules::standard() });
    }
}

#[test]
fn doubtful_answers_and_tables_are_refused_with_the_cause() {
    let answers =
        [("3\n1 2\n", "announces 3 moves and lists 1"), ("1\n1 x\n", "line 2, column 3"), ("1 2\n", "number of moves")];
    for (text, cause) in answers {
        assert!(answer::parse(text).unwrap_err().to_string().contains(cause), "{text:?}");
    }
    let tables = [
        ("a,3.413\n", "not a score"),
        ("a,\"3,413\"\n", "not a score"),
        ("a,1\na,2\n", "twice"),
        ("board,score\na1,ten\na2,5\n", "line 2, column 4"),
        ("board,score\na,3,413\n", "more fields"),
    ];
    for (text, cause) in tables {
        assert!(BestScores::parse(text, &[]).unwrap_err().to_string().contains(cause), "{text:?}");
    }
}

#[test]
fn moves_may_share_a_line_and_text_around_them_is_named() {
    let moves = [Move::from((1, 2)), Move::from((3, 4))];
    for text in ["1 2;3 4", "1,2 3,4", "1 2, 3 4", "[(1, 2), (3, 4)]", "[[1,2],[3,4]]", "2; 1 2; 3 4;", "1;2\n3;4"] {
        assert_eq!(AnswerFile::parse_opening(text), Ok(AnswerFile { moves: moves.to_vec(), notes: vec![] }), "{text}");
    }
    let answer = AnswerFile::parse("Best so far\n2\n1 2 # red\n# then\n3 4\nScore: 12\n").unwrap();
    let mut lines: Vec<String> = answer.notes.iter().map(|note| note.to_string()[..6].to_owned()).collect();
    lines.sort();
    assert_eq!((answer.moves, lines), (moves.to_vec(), [1, 3, 4, 6].map(|line| format!("line {line}")).to_vec()));
    for text in ["l 2\n3 4", "1 2\nmove 3 4", "1 2 3 4", "1 2;3", "1 2\nthen\n3 4"] {
        assert!(AnswerFile::parse_opening(text).is_err(), "{text}");
    }
}

#[test]
fn a_title_above_rules_is_named_but_a_rule_without_its_sign_is_refused() {
    let (_, notes) = RuleChoices::parse("House rules\n# mine\nmin_group = 3\n").unwrap();
    assert_eq!(notes.iter().map(Note::to_string).collect::<Vec<_>>(), ["line 1: skipped `House rules` as a title"]);
    assert_eq!(RuleChoices::parse("").unwrap().1[0].to_string(), "the file sets nothing");
    for line in ["clear_bonus 500", "preset: standard", "bonus: 500"] {
        let error = RuleChoices::parse(&format!("{line}\nmin_group = 3\n")).unwrap_err();
        assert!(error.to_string().contains("lacks its `=`"), "{line}");
    }
}

#[test]
fn notations_name_the_same_tile() {
    let board = read("abb\naca\ncca").unwrap();
    let rules = Rules::contest();
    let moves = [Move::from((2, 3)), Move::from((1, 1))];
    let spelled = [Notation::Contest, Notation::Codingame, Notation::Clickomania, Notation::Sgbust]
        .map(|n| n.write(&moves, &board, &rules));
    assert_eq!(spelled, ["2\n2 3\n1 1\n", "2 1\n0 2\n", "1 2\n0 0\n", "DA\n"]);
}

fn parse_everything(bytes: &[u8]) {
    for format in Format::ALL.iter().copied().map(Some).chain([None]) {
        for board in parse_boards(bytes, &in_format(format)).into_iter().flat_map(|file| file.boards) {
            match board {
                Ok(board) => assert_eq!(board.floating_tile(), None),
                Err(error) => assert!(!error.to_string().is_empty()),
            }
        }
    }
    let text = text::decode(bytes);
    let board = Shape::CONTEST.generate(1, 1);
    Notation::ALL.iter().for_each(|notation| drop(notation.parse(bytes, &board, &Rules::contest())));
    drop((BestScores::parse(&text, &[]), RuleChoices::parse(&text)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn boards_and_answers_survive_every_format(board in prop_oneof![any_board(3, 3), any_board(12, 7), any_board(24, 4)]) {
        let rules = Rules::contest();
        for &format in Format::ALL {
            let bytes = write_boards(&[&board], &rules, format).unwrap();
            // A full board in CodinGame's format has no mark of its own.
            let options = in_format(Some(format).filter(|&format| format == Format::Codingame));
            let read_back = parse_board(&bytes, &options).unwrap().0;
            prop_assert_eq!(pattern(&read_back), pattern(&board));
        }
        let mut game = Replay::new(&board, &rules);
        while let Some(group) = game.board().groups(2).pop().filter(|_| game.moves().len() < 5) {
            game.play(game.board().move_at(group[0])).unwrap();
        }
        for &notation in Notation::ALL {
            let text = notation.write(game.moves(), &board, &rules);
            prop_assert_eq!(&notation.parse(text.as_bytes(), &board, &rules).unwrap().moves, game.moves());
        }
    }

    #[test]
    fn a_written_set_reads_back(boards in prop::collection::vec(any_board(4, 3), 1..4)) {
        let bytes = write_boards(&Vec::from_iter(&boards), &Rules::contest(), Format::Set).unwrap();
        let read_back = parse_boards(&bytes, &ReadOptions::default()).unwrap().boards;
        prop_assert!(read_back.iter().flatten().map(pattern).eq(boards.iter().map(pattern)), "{}", text::decode(&bytes));
    }

    #[test]
    fn no_reader_panics_on_damaged_files(board in any_board(6, 5), cut in 0..200usize, at in 0..200usize, byte in any::<u8>()) {
        for &format in Format::ALL {
            let mut bytes = write_boards(&[&board], &Rules::contest(), format).unwrap();
            parse_everything(&bytes[..cut % bytes.len()]);
            let at = at % bytes.len();
            bytes[at] = byte;
            parse_everything(&bytes);
        }
    }

    #[test]
    fn no_reader_panics_on_random_files(bytes in any::<Vec<u8>>(), text in "([0-9]{1,20}|[-abxcsA(č):#=,;|🟥\"\\[\\]{} \n\n]|BGF2){0,40}") {
        parse_everything(&bytes);
        parse_everything(text.as_bytes());
    }
}
