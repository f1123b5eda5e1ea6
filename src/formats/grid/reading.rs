//! One reading of a file, under options that settle every doubt that it meets.
use super::block::{self, Block};
use super::doubt::{Stop, ask};
use super::row::Row;
use super::size::Position;
use super::symbol::Kind;
use super::{colours, labels, list, parting, size, split, table};
use crate::formats::board_file::{BoardFile, OwnRules, Symbols};
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::note::Note;
use crate::formats::options::{Format, Headings, ReadOptions};
use crate::game::{Board, Cell};

/// Colours in one file, and empty cells in the next.
const DOUBTFUL_SYMBOLS: [&str; 6] = ["0", "x", "⬛", "⬜", "⚫", "⚪"];
/// For `--empty`, it adds no symbol.
const NO_SYMBOL: &str = "none";

/// A file's text, split once for all readings.
pub struct Source<'t> {
    lines: Vec<Row<'t>>,
    lists: Option<list::Lists<'t>>,
    comments: Vec<Note>,
}

impl<'t> Source<'t> {
    pub fn new(text: &'t str, options: &ReadOptions) -> Result<Source<'t>, ReadError> {
        let mut comments = Vec::new();
        let lines = split::without_end_comments(text, options, &mut comments);
        match list::find(&lines, options)? {
            None => Ok(Source { lines: split::rows(&lines)?, lists: None, comments }),
            lists => Ok(Source { lines: Vec::new(), lists, comments }),
        }
    }

    /// The board of a `.in` file whose every line is a row, unless flags ask for more.
    pub fn as_rectangle(&self, options: &ReadOptions) -> Option<BoardFile> {
        if !options.is_in_file || options.headings != Headings::default() || options.cells.is_some() {
            return None;
        }
        let empty = options.empty.clone().or(Some(NO_SYMBOL.into()));
        let plainly = ReadOptions { headings: Headings::all(false), empty, fixed_sizes: Vec::new(), ..options.clone() };
        let block = Block { rows: self.lines.iter().collect(), ..Block::default() };
        let style = block.rows.iter().filter_map(|row| row.style(&plainly)).find(|style| style.kind != Kind::Empty);
        // A word in another letter case than the rows may be a title.
        let is_alike = |row: &&Row| {
            row.style(&plainly).is_some_and(|own| own.kind == Kind::Empty || Some(own.kind) == style.map(|it| it.kind))
        };
        let has_gap = block.rows.windows(2).any(|pair| pair[0].line.number + 1 != pair[1].line.number);
        if block.rows.is_empty()
            || has_gap
            || !block.rows.iter().all(is_alike)
            || block.rows.iter().any(|row| row.is_rule())
        {
            return None;
        }
        read_blocks(&[block], &plainly, self.comments.clone()).ok()
    }

    pub fn read(&self, options: &ReadOptions) -> Result<BoardFile, Stop> {
        let mut notes = self.comments.clone();
        let blocks = match &self.lists {
            Some(lists) => parting::of_lists(lists.blocks(options, &mut notes)?, options)?,
            None => parting::of_lines(block::of_lines(&self.lines, options, &mut notes)?, options, &mut notes)?,
        };
        let file = read_blocks(&blocks, options, notes)?;
        match doubtful_symbol(&file).filter(|_| options.empty.is_none() && file.format != Format::Codingame) {
            None => Ok(file),
            Some(symbol) => ask(
                &blocks[0].rows[0].line,
                &format!("every {symbol} lies on top, so it could be a colour, or an empty cell"),
                [NO_SYMBOL, symbol].map(|empty| ReadOptions { empty: Some(empty.into()), ..options.clone() }),
            ),
        }
    }
}

/// A board for each block.
fn read_blocks(blocks: &[Block], options: &ReadOptions, mut notes: Vec<Note>) -> Result<BoardFile, Stop> {
    let is_set = blocks.len() > 1 || options.format == Some(Format::Set) && !options.is_in_file;
    let is_each_numbered = blocks.iter().all(|block| !block.numbers.is_empty());
    let (mut boards, mut symbols, mut stated) = (Vec::new(), Vec::new(), None);
    let mut taken = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let position = Position { index, boards: blocks.len(), is_each_numbered };
        let read = labels::remove(block, index == 0, &mut taken, options, &mut notes).and_then(|rows| {
            let (board, symbols) = colours::board(&table::of_rows(&rows, options)?, options, &mut notes)?;
            size::check(&block.numbers, &board, position, &mut stated, &mut notes)?;
            Ok((board, symbols))
        });
        let (board, own_symbols) = match read {
            Ok((board, symbols)) => (Ok(board), symbols),
            // Above the first board, it may be the count of the whole set that is wrong.
            Err(Stop::Miss(error)) if index > 0 || error.kind() != ReadErrorKind::Mismatch => {
                (Err(error), Symbols::new())
            }
            Err(stop) => return Err(stop),
        };
        boards.push(board);
        symbols.push(own_symbols);
    }
    if let (Err(error), true) = (&boards[0], boards.iter().all(Result::is_err)) {
        return Err(error.clone().into());
    }
    let is_clickomania = stated.is_some_and(|stated| stated.is_rows_columns_colours);
    let has_letters = symbols[0].values().all(|symbol| symbol.starts_with(char::is_alphabetic));
    let has_minus_one = || blocks[0].rows.iter().any(|row| row.words.len() > 1 && row.texts().any(|word| word == "-1"));
    let format = match options.format {
        _ if is_set => Format::Set,
        Some(Format::Clickomania) if !is_clickomania => {
            let cause = "a Click-o-Mania file starts with `rows columns colours`";
            return Err(blocks[0].rows[0].line.error(1, cause).into());
        }
        Some(Format::Set) => Format::Grid,
        Some(format) => format,
        None if is_clickomania && has_letters => Format::Clickomania,
        None if !has_letters && has_minus_one() => Format::Codingame,
        None => Format::Grid,
    };
    let rules = match format {
        Format::Set => OwnRules::named("standard"),
        Format::Codingame => OwnRules::named("codingame"),
        Format::Clickomania => OwnRules::named("clickomania"),
        _ => OwnRules::default(),
    };
    Ok(BoardFile { boards, symbols, format, rules, notes })
}

/// A symbol that lies just where empty cells could, in a file that has no others.
fn doubtful_symbol(file: &BoardFile) -> Option<&'static str> {
    let boards = || file.boards.iter().zip(&file.symbols).filter_map(|(board, own)| Some((board.as_ref().ok()?, own)));
    let could_be_empty = |symbol: &str, board: &Board, symbols: &Symbols| {
        let colour = symbols.iter().find_map(|(&colour, own)| (own == symbol).then_some(colour));
        let is_covered = |(cell, own): (Cell, _)| {
            Some(own) == colour && board.colour(Cell { y: cell.y + 1, ..cell }).is_some_and(|above| above != own)
        };
        board.tiles() == board.rows() * board.columns() && !board.occupied().any(is_covered)
    };
    DOUBTFUL_SYMBOLS.into_iter().find(|symbol| {
        boards().any(|(_, symbols)| symbols.len() > 1 && symbols.values().any(|own| own == symbol))
            && boards().all(|(board, symbols)| could_be_empty(symbol, board, symbols))
    })
}
