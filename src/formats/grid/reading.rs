//! One reading of a file, under options that settle every doubt that it meets.
use super::block::{self, Block};
use super::doubt::{EITHER, Stop, ask, is_heading, miss};
use super::row::Row;
use super::symbol::Kind;
use super::{colours, labels, list, parting, size, split, table};
use crate::formats::board_file::{BoardFile, OwnRules, Symbols};
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::note::Note;
use crate::formats::options::{Format, Heading, Headings, ReadOptions};
use crate::game::{Board, Cell, Colour, MAX_SIDE};

/// Colours in one file, and empty cells in the next.
const DOUBTFUL_SYMBOLS: [&str; 6] = ["0", "x", "⬛", "⬜", "⚫", "⚪"];
/// For `--empty`, it adds no symbol.
const NO_SYMBOL: &str = "none";

/// A file's text, split once for all readings. It has either lines or lists.
pub struct Source<'t> {
    lines: Vec<Row<'t>>,
    lists: Vec<Block<'t>>,
    notes: Vec<Note>,
}

impl<'t> Source<'t> {
    pub fn new(text: &'t str, options: &ReadOptions) -> Result<Source<'t>, ReadError> {
        let mut notes = Vec::new();
        let lines = split::without_end_comments(text, options, &mut notes);
        let lists = list::blocks(&lines, options, &mut notes)?;
        Ok(Source { lines: if lists.is_empty() { split::rows(&lines)? } else { Vec::new() }, lists, notes })
    }

    /// The board of a `.in` file whose every line is a row in one letter case, unless flags ask for headings.
    pub fn as_rectangle(&self, options: &ReadOptions) -> Option<BoardFile> {
        let (first, last) = self.lines.first().zip(self.lines.last()).filter(|_| options.is_in_file)?;
        let add = |kind: Kind, row: &Row| kind.and(row.style(options).filter(|_| !row.line.is_table_rule())?.kind);
        let has_gap = first.line.number + self.lines.len() - 1 != last.line.number;
        if has_gap
            || options.headings != Headings::default()
            || self.lines.iter().try_fold(Kind::Empty, add)? == Kind::Letter
        {
            return None;
        }
        let plainly = ReadOptions { headings: Headings::all(false), fixed_sizes: Vec::new(), ..options.clone() };
        read_blocks(&[Block { rows: self.lines.clone(), ..Block::default() }], &plainly, self.notes.clone()).ok()
    }

    pub fn read(&self, options: &ReadOptions) -> Result<BoardFile, Stop> {
        let mut notes = self.notes.clone();
        let blocks = match self.lists.is_empty() {
            true => block::of_lines(&self.lines, options, &mut notes)?,
            false => list::oriented(self.lists.clone(), options)?,
        };
        let blocks = parting::boards(blocks, options, &mut notes)?;
        let file = read_blocks(&blocks, options, notes)?;
        let is_open = options.empty.is_none() && file.format != Format::Codingame;
        let Some(symbol) = DOUBTFUL_SYMBOLS.into_iter().find(|it| is_open && could_be_empty(it, &file)) else {
            return Ok(file);
        };
        let answer = |empty: &str| ReadOptions { empty: Some(empty.into()), ..options.clone() };
        let question = format!("every {symbol} lies on top, so it could be a colour, or an empty cell");
        ask(&blocks[0].rows[0].line, &question, [NO_SYMBOL, symbol].map(answer))
    }
}

/// A board for each block. Only the first raises doubts about labels, and the others follow it.
fn read_blocks(blocks: &[Block], options: &ReadOptions, mut notes: Vec<Note>) -> Result<BoardFile, Stop> {
    let (mut labelled, mut stated) = (Vec::new(), None);
    let mut read = |index: usize, block: &Block| {
        let mut judge = |heading: Heading, row: &Row, answers: &[bool]| {
            let is_skipped = match answers {
                [] => false,
                EITHER if index > 0 => labelled.contains(&heading),
                _ => is_heading(heading, &row.line, answers, options)?,
            };
            labelled.extend((is_skipped && index == 0).then_some(heading));
            let (part, role) =
                if heading == Heading::Rows { (&row.words[0], "row labels") } else { (&row.line, "column labels") };
            notes.extend((is_skipped && !row.is_blank()).then(|| Note::skipped(part, role)));
            Ok(is_skipped)
        };
        let is_bare = block.is_list || block.rows.len() > MAX_SIDE + 2;
        let rows =
            if is_bare { &block.rows } else { &labels::remove(&block.rows, block.is_ruled, options, &mut judge)? };
        let (board, symbols) = colours::board(&table::of_rows(rows, options)?, options, &mut notes)?;
        let size = size::check(&block.numbers, &board, index, blocks.len())?;
        // A size holds for the boards below that have none, and one number above the first of them is their count.
        let sides = (board.rows(), board.columns());
        match &stated {
            _ if size.len() > 1 || size.len() == 1 && blocks.last().is_some_and(|last| !last.numbers.is_empty()) => {
                stated = Some((index, sides, size))
            }
            Some((earlier, own, _)) if *own != sides => {
                return Err(size::mismatch(&blocks[*earlier].numbers[0], &board, 1).into());
            }
            _ if size.len() == 1 => return Err(size::mismatch(&block.numbers[0], &board, blocks.len()).into()),
            _ => {}
        }
        let could_be_tiles = block.numbers.iter().filter(|_| board.symbol(Colour(1)).is_numeric());
        notes.extend(
            could_be_tiles.filter(|line| line.numbers().is_some()).map(|line| Note::skipped(line, "a size or a count")),
        );
        Ok((board, symbols))
    };
    let member = |(index, block)| match read(index, block) {
        Ok((board, symbols)) => Ok((Ok(board), symbols)),
        // Above the first board, it may be the count of the whole set that is wrong.
        Err(Stop::Miss(error)) if index > 0 || error.kind() != ReadErrorKind::Mismatch => {
            Ok((Err(error), Symbols::new()))
        }
        Err(stop) => Err(stop),
    };
    let (boards, symbols): (Vec<_>, Vec<_>) = blocks.iter().enumerate().map(member).collect::<Result<_, _>>()?;
    if let (Err(error), true) = (&boards[0], boards.iter().all(Result::is_err)) {
        return Err(error.clone().into());
    }
    let is_clickomania = stated.is_some_and(|(_, (rows, _), size)| size.len() == 3 && size[0] == rows);
    let has_letters = symbols[0].values().all(|symbol| symbol.starts_with(char::is_alphabetic));
    let has_minus_one = blocks[0].rows.iter().any(|row| row.words.len() > 1 && row.texts().any(|word| word == "-1"));
    let format = match options.format {
        _ if blocks.len() > 1 || options.format == Some(Format::Set) && !options.is_in_file => Format::Set,
        Some(Format::Clickomania) if !is_clickomania => {
            return miss(&blocks[0].rows[0].line, "a Click-o-Mania file starts with `rows columns colours`");
        }
        Some(Format::Set) => Format::Grid,
        Some(format) => format,
        None if is_clickomania && has_letters => Format::Clickomania,
        None if has_minus_one => Format::Codingame,
        None => Format::Grid,
    };
    Ok(BoardFile { boards, symbols, format, rules: OwnRules::of(format), notes })
}

/// Whether `symbol` lies just where empty cells could, in a file that has no others.
fn could_be_empty(symbol: &str, file: &BoardFile) -> bool {
    let lies_on_top = |(board, symbols): (&Board, &Symbols)| {
        let is_above = |cell: Cell, colour| board.colour(Cell { y: cell.y + 1, ..cell }).is_some_and(|it| it != colour);
        let is_covered = |(cell, colour)| symbols[&colour] == symbol && is_above(cell, colour);
        board.tiles() == board.rows() * board.columns() && !board.occupied().any(is_covered)
    };
    let mut boards = file.boards.iter().zip(&file.symbols).filter_map(|(board, own)| Some((board.as_ref().ok()?, own)));
    file.symbols.iter().any(|own| own.len() > 1 && own.values().any(|own| own == symbol)) && boards.all(lies_on_top)
}
