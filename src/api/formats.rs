//! Boards and moves, to and from every format that the programs read.
use super::{Error, ErrorKind};
use crate::formats::answer::{self, Notation};
use crate::formats::picture_file::is_picture;
use crate::formats::rules_file::RuleChoices;
use crate::formats::{self, Cells, ColumnOrder, Format, Heading, Note, OwnRules, ReadOption, numbered};
use crate::game::named::Named;
use crate::game::{Answer, Board, Move, Replay, Rules};

/// Reads one board in any text format, such as rows of letters or digits with `-` or `.` for an empty cell. It skips a
/// title without a word; [`Reader`] names what it skips.
///
/// ```
/// let board: samegame::Board = "a-\nab\nbb".parse()?;
/// assert_eq!((board.rows(), board.columns(), board.tiles()), (3, 2, 5));
/// assert!("ab\na?".parse::<samegame::Board>().unwrap_err().to_string().starts_with("line 2, column 2"));
/// # Ok::<(), samegame::Error>(())
/// ```
impl std::str::FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board, Error> {
        let (board, _) = formats::parse_board(text.as_bytes(), &Default::default()).map_err(Error::of_text)?;
        Ok(board)
    }
}

/// The text of a `.in` file: rows of letters, top row first.
impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&formats::write_grid(self))
    }
}

/// The text of a `.out` file.
impl std::fmt::Display for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&answer::write(self.moves()))
    }
}

/// Reads the text of a `.out` file: the number of moves, then a line `row column` for each.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, Error> {
    answer::parse(&formats::text::decode(text.as_bytes())).map_err(Error::of_text)
}

/// Reads board files as `samegame solve` does. Each method is one of that command's flags.
///
/// ```
/// use samegame::{Format, Reader, Rules};
///
/// let file = Reader::new().read(b"Level 1\n2 3 2\nRRG\nGRG\n")?;
/// assert_eq!(file.rules(), Rules::named("clickomania").as_ref());
/// assert_eq!(file.notes(), ["line 1: skipped `Level 1` as text"]);
///
/// let file = Reader::new().empty("0").read(b"[[0, 2], [1, 2]]")?;
/// assert_eq!(file.boards()[0].write(Format::Codingame, &Rules::contest())?, b"-1 2\n1 2\n");
/// # Ok::<(), samegame::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader(pub(super) formats::ReadOptions);

impl Reader {
    /// A reader that tells the format by its marks, and refuses a file that could be read in two ways.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Take one option, such as one of an ambiguous file's [`Reading`](crate::Reading).
    pub fn with(self, option: &ReadOption) -> Reader {
        Reader(self.0.with(option))
    }

    /// Read this format.
    pub fn format(self, format: Format) -> Reader {
        self.with(&ReadOption::Format(format))
    }

    /// Take one more symbol for an empty cell. `none` adds no symbol, and says that 0 is a colour.
    pub fn empty(self, symbol: &str) -> Reader {
        self.with(&ReadOption::Empty(symbol.to_owned()))
    }

    /// Whether a first line or column that could be tiles is a size, a title or labels.
    pub fn headings(self, are_headings: bool) -> Reader {
        self.only_headings(if are_headings { Heading::ALL } else { &[] })
    }

    /// Of what could be tiles, just these are headings.
    pub fn only_headings(self, headings: &[Heading]) -> Reader {
        self.with(&ReadOption::Headings(headings.to_vec()))
    }

    /// Refuse a board of another size, and fold a single line to this one.
    ///
    /// ```
    /// use samegame::{ColumnOrder, Reader};
    ///
    /// let file = Reader::new().size(2, 3).by_columns(ColumnOrder::BottomUp).read(b"a-bbca")?;
    /// assert_eq!(file.boards()[0].to_string(), "-ba\nabc\n");
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn size(self, rows: usize, columns: usize) -> Reader {
        self.with(&ReadOption::Size((rows, columns)))
    }

    /// The file lists the board column by column, from the left.
    pub fn by_columns(self, order: ColumnOrder) -> Reader {
        self.with(&ReadOption::ByColumns(order))
    }

    /// The boards are for these rules. If their game has one size of board, a board of that size on its side or on one
    /// line has two readings.
    pub fn rules(self, rules: &Rules) -> Reader {
        Reader(self.0.under(rules))
    }

    /// Whether each word of a row is one cell, or each character.
    pub fn words_are_cells(self, are_cells: bool) -> Reader {
        self.with(&ReadOption::Cells(if are_cells { Cells::Words } else { Cells::Characters }))
    }

    /// The boards in the bytes of a file. It fails if any of them is bad.
    pub fn read(&self, bytes: &[u8]) -> Result<BoardFile, Error> {
        let mut file = formats::parse_boards(bytes, &self.0).map_err(Error::of_text)?;
        file.notes.retain(|_| !is_picture(bytes));
        BoardFile::of(file)
    }

    /// The board in `rows` of numbers or symbols, top row first. Every cell is a tile or empty, and any word is a
    /// colour. The options and the doubts are those of a file; [`Board::from_cells`] has none.
    ///
    /// ```
    /// use samegame::Reader;
    ///
    /// let rows = [vec![0, 2], vec![1, 2]];
    /// assert_eq!(Reader::new().empty("0").read_cells(&rows)?.boards()[0].to_string(), "-c\nbc\n");
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn read_cells(&self, rows: &[Vec<impl ToString>]) -> Result<BoardFile, Error> {
        let rows = Vec::from_iter(rows.iter().map(|row| row.iter().map(ToString::to_string).collect()));
        BoardFile::of(formats::parse_cells(&rows, &self.0).map_err(Error::of_text)?)
    }
}

/// What a [`Reader`] found in a file.
#[derive(Clone, Debug)]
pub struct BoardFile {
    boards: Vec<Board>,
    rules: Option<Rules>,
    notes: Vec<Note>,
    sentences: Vec<String>,
}

impl BoardFile {
    fn of(file: formats::BoardFile) -> Result<BoardFile, Error> {
        Ok(BoardFile {
            boards: file.boards.into_iter().collect::<Result<_, _>>().map_err(Error::of_text)?,
            rules: (file.rules != OwnRules::default()).then(|| RuleChoices::default().resolve(&file.rules)),
            sentences: file.notes.iter().map(ToString::to_string).collect(),
            notes: file.notes,
        })
    }

    /// One board, or the several of a set.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// The rules that the format brings, if it has any.
    pub fn rules(&self) -> Option<&Rules> {
        self.rules.as_ref()
    }

    /// Each line that was skipped, and the key to colours that were renamed. Show them to the user.
    pub fn notes(&self) -> &[String] {
        &self.sentences
    }

    /// The same notes, each with its kind and its line.
    pub fn typed_notes(&self) -> &[Note] {
        &self.notes
    }
}

impl ReadOption {
    /// The option with this [`name`](ReadOption::name) and [`value`](ReadOption::value).
    ///
    /// ```
    /// use samegame::ReadOption;
    ///
    /// assert_eq!(ReadOption::parse("size", "9x7")?, ReadOption::Size((9, 7)));
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn parse(name: &str, value: &str) -> Result<ReadOption, Error> {
        ReadOption::from_text(name, value).map_err(|cause| Error::new(ErrorKind::Parameter, cause))
    }
}

impl Board {
    /// The board with these `cells`, row after row from the top left. Colours count from 0, as in
    /// [`Board::colour_at`], and `None` is an empty cell. It fails past the limits, or if a tile lies above an empty
    /// cell, which [`Error::cell`] then names.
    ///
    /// ```
    /// use samegame::{Board, Move};
    ///
    /// assert_eq!(Board::from_cells(2, 2, &[Some(0), None, Some(0), Some(1)])?.to_string(), "a-\nab\n");
    /// let floating = Board::from_cells(2, 2, &[Some(0), Some(1), Some(0), None]).unwrap_err();
    /// assert_eq!(floating.cell(), Some(Move { row: 1, column: 2 }));
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn from_cells(rows: usize, columns: usize, cells: &[Option<u8>]) -> Result<Board, Error> {
        let numbers = Vec::from_iter(cells.iter().map(|cell| cell.map_or(0, |colour| usize::from(colour) + 1)));
        numbered::board(rows, columns, &numbers).map_err(Error::of_text)
    }

    /// The cells, as [`Board::from_cells`] takes them.
    pub fn cells(&self) -> Vec<Option<u8>> {
        self.lines().flatten().map(|cell| self.colour(cell).map(|colour| colour.0 - 1)).collect()
    }

    /// The bytes of a file in `format`. Some formats record a part of the `rules`, and some hold few colours.
    pub fn write(&self, format: Format, rules: &Rules) -> Result<Vec<u8>, Error> {
        formats::write_boards(&[self], rules, format).map_err(|cause| Error::new(ErrorKind::Limit, cause))
    }
}

/// ```
/// use samegame::{Move, Notation, Rules};
///
/// let board = "aab\nabb\nccb".parse()?;
/// let rules = Rules::contest();
/// let moves = Notation::Codingame.read_moves(b"0 2", &board, &rules)?;
/// assert_eq!(moves, [Move { row: 1, column: 1 }]);
/// assert_eq!(Notation::Sgbust.write_moves(&moves, &board, &rules)?, "A\n");
/// # Ok::<(), samegame::Error>(())
/// ```
impl Notation {
    /// Reads legal moves on `board`. The game may be unfinished.
    pub fn read_moves(self, bytes: &[u8], board: &Board, rules: &Rules) -> Result<Vec<Move>, Error> {
        rules.admit(board).map_err(Error::of_rules)?;
        let moves = self.parse(bytes, board, rules).map_err(Error::of_text)?.moves;
        Replay::of(board, rules, &moves).map_err(Error::of_game)?;
        Ok(moves)
    }

    /// Writes legal moves on `board`.
    pub fn write_moves(self, moves: &[Move], board: &Board, rules: &Rules) -> Result<String, Error> {
        rules.admit(board).map_err(Error::of_rules)?;
        Replay::of(board, rules, moves).map_err(Error::of_game)?;
        Ok(self.write(moves, board, rules))
    }
}
