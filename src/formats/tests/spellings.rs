//! Properties that hold for every way of spelling a board. The boards are small and partly empty, so that their tiles
//! often happen to spell a size or labels.
use super::{Pattern, offered_readings, pattern};
use crate::formats::{ReadErrorKind, ReadOptions, parse_boards};
use crate::game::naive::{any_board, seeded};
use crate::game::{Board, Cell};
use proptest::prelude::*;
use proptest::sample::{Index, select};

const PALETTES: [[&str; 4]; 7] = [
    ["a", "b", "c", "d"],
    ["R", "G", "B", "Y"],
    ["1", "2", "3", "4"],
    ["0", "1", "2", "3"],
    ["🟥", "🟩", "🟦", "❤️"],
    ["9", "10", "11", "12"],
    ["red", "green", "blue", "yellow"],
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Packed,
    Parted(&'static str),
    /// With labels for the columns.
    Markdown,
    /// With labels for the columns and the rows, counted from this number.
    Spreadsheet(usize),
    List,
    Strings,
}

#[derive(Clone, Copy, Debug)]
struct Spelling {
    palette: [&'static str; 4],
    layout: Layout,
    empty: &'static str,
    title: &'static str,
    size: &'static str,
}

fn any_spelling() -> impl Strategy<Value = Spelling> {
    use Layout::*;
    let parted = [" ", ",", ";", "\t"].map(Parted);
    let layouts = select([&parted[..], &[Packed, Markdown, Spreadsheet(0), Spreadsheet(1), List, Strings]].concat());
    let titles = select(
        &["", "", "# from the paper\n", "Monday's puzzle\n\n", "Level 7 of the 20 as I found them on 1 June\n"][..],
    );
    let sizes = select(&["", "", "R C\n", "CxR\n", "R C 4\n"][..]);
    (select(&PALETTES[..]), layouts, select(&["-", ".", "–", ""][..]), titles, sizes)
        .prop_map(|(palette, layout, empty, title, size)| Spelling { palette, layout, empty, title, size })
}

impl Spelling {
    /// Nothing shows a blank field or a long word to be a cell but the separators beside it.
    fn suits(&self, board: &Board) -> bool {
        let is_packed = matches!(self.layout, Layout::Packed | Layout::Strings);
        let is_unparted = is_packed || board.columns() == 1 && matches!(self.layout, Layout::Parted(_));
        let needs_separators = self.empty.is_empty() || self.palette[1].len() > 1 && self.palette[1].is_ascii();
        let is_size_like_labels = (board.rows(), board.columns(), self.size) == (1, 2, "R C\n");
        // A line of text is one field, and so could be a row of two.
        let is_title_like_row = board.columns() < 3 && self.title.starts_with("Level");
        !(is_size_like_labels
            || is_title_like_row
            || needs_separators && is_unparted
            || self.empty.is_empty() && self.layout == Layout::Parted(" "))
    }

    fn rows(&self, board: &Board) -> Vec<Vec<&'static str>> {
        let cell = |cell| board.colour(cell).map_or(self.empty, |colour| self.palette[colour.index() - 1]);
        board.lines().map(|line| line.map(cell).collect()).collect()
    }

    fn text(&self, board: &Board, rows: &[Vec<&str>]) -> String {
        let first = if let Layout::Spreadsheet(first) = self.layout { first } else { 1 };
        let labels: Vec<String> = (first..).take(board.columns()).map(|number| number.to_string()).collect();
        let line = |(number, row): (usize, &Vec<&str>)| match self.layout {
            Layout::Packed => row.concat() + "\n",
            Layout::Parted(separator) => row.join(separator) + "\n",
            Layout::Markdown => format!("| {} |\n", row.join(" | ")),
            Layout::Spreadsheet(_) => format!("{number},{}\n", row.join(",")),
            Layout::List => format!("  ['{}'],\n", row.join("', '")),
            Layout::Strings => format!("  \"{}\",\n", row.concat()),
        };
        let lines: String = (first..).zip(rows).map(line).collect();
        let body = match self.layout {
            Layout::Markdown => format!("| {} |\n|{}\n{lines}", labels.join(" | "), "---|".repeat(labels.len())),
            Layout::Spreadsheet(_) => format!(",{}\n{lines}", labels.join(",")),
            Layout::List | Layout::Strings => format!("[\n{lines}]\n"),
            Layout::Packed | Layout::Parted(_) => lines,
        };
        let size = self.size.replace('R', &board.rows().to_string()).replace('C', &board.columns().to_string());
        format!("{}{size}{body}", self.title)
    }
}

fn any_empty_board() -> impl Strategy<Value = Board> {
    (1..6usize, 1..6usize).prop_map(|(rows, columns)| Board::from_fn(rows, columns, |_| None))
}

fn any_spelled_board() -> impl Strategy<Value = (Board, Spelling)> {
    (any_board(5, 4), any_spelling()).prop_filter("cells need marking off", |(board, spelling)| spelling.suits(board))
}

fn patterns(text: &str, options: &ReadOptions) -> Option<Vec<Pattern>> {
    parse_boards(text.as_bytes(), options).ok()?.boards.iter().map(|board| board.as_ref().ok().map(pattern)).collect()
}

/// Whether the flags of a refusal, if there is one, lead to `boards`.
fn reads_as(text: &str, boards: &[&Board]) -> bool {
    let expected = Some(boards.iter().map(|board| pattern(board)).collect());
    let plainly = ReadOptions::default();
    match parse_boards(text.as_bytes(), &plainly) {
        Err(error) if error.kind == ReadErrorKind::Ambiguous => {
            offered_readings(text, &plainly).iter().any(|(options, _)| patterns(text, options) == expected)
        }
        _ => patterns(text, &plainly) == expected,
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_board_comes_back_from_an_in_file(
        board in prop_oneof![4 => any_board(4, 26), 4 => any_board(4, 3), 1 => any_board(64, 3), 1 => any_empty_board()],
        in_capitals in any::<bool>(),
    ) {
        let text = if in_capitals { board.to_string().to_uppercase() } else { board.to_string() };
        let file = parse_boards(text.as_bytes(), &ReadOptions::default().for_file("x.in".as_ref()));
        prop_assert_eq!(file.map(|file| (file.boards, file.notes)), Ok((vec![Ok(board)], vec![])), "{}", text);
    }

    #[test]
    fn any_spelling_reads_back_or_is_refused_with_its_flag((board, spelling) in any_spelled_board()) {
        let text = spelling.text(&board, &spelling.rows(&board));
        prop_assert!(reads_as(&text, &[&board]), "{}{:?}", text, parse_boards(text.as_bytes(), &Default::default()));
    }

    #[test]
    fn a_set_reads_back_or_is_refused_with_its_flag((first, spelling) in any_spelled_board(), second in any_board(5, 4)) {
        let is_ordinary = |board: &Board| board.rows() > 1 && board.columns() > 2 && spelling.suits(board);
        if is_ordinary(&first) && is_ordinary(&second) {
            let text = [&first, &second].map(|board| spelling.text(board, &spelling.rows(board))).join("\n");
            let read = parse_boards(text.as_bytes(), &Default::default());
            prop_assert!(reads_as(&text, &[&first, &second]), "{}{:?}", text, read);
        }
    }

    #[test]
    fn a_slip_never_makes_another_board(
        (board, spelling) in any_spelled_board(),
        (row, column) in any::<(Index, Index)>(),
        slip in 0..4usize,
        stray in select(&["?", "#", "é", "*"][..]),
    ) {
        let mut rows = spelling.rows(&board);
        let (row, column) = (row.index(board.rows()), column.index(board.columns()));
        match slip {
            0 => drop(rows[row].remove(column)),
            1 => rows[row].insert(column, spelling.palette[board.colour(Cell::new(0, 0)).unwrap().index() - 1]),
            2 => rows[row].insert(column + 1, stray),
            _ => rows[row][column] = stray,
        }
        let text = spelling.text(&board, &rows);
        // On a smaller board a slip can leave a whole file of another shape.
        if board.rows() > 2 && board.columns() > 3 {
            prop_assert!(patterns(&text, &Default::default()).is_none_or(|read| read == [pattern(&board)]), "{}", text);
        }
    }

    #[test]
    fn moves_under_a_board_are_never_read_as_one(
        (board, spelling) in any_spelled_board(),
        moves in select(&["2\n1 1\n2 3\n", "1 2\n2 1\n", "Moves:\n1,1\n2,2\n", "[(1, 1), (2, 1)]\n", "0 0;1 0\n"][..]),
        gap in select(&["", "\n"][..]),
    ) {
        let text = format!("{}{gap}{moves}", spelling.text(&board, &spelling.rows(&board)));
        if board.columns() > 2 && board.rows() > 1 {
            prop_assert!(patterns(&text, &Default::default()).is_none_or(|read| read == [pattern(&board)]), "{}", text);
        }
    }
}
