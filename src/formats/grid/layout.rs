//! Reads a file in one layout: which blocks make a board, and what stands around each.
use super::block::{self, Block};
use super::cells::{self, OnTop};
use super::choice::{Stop, ask, choose, miss};
use super::split::{self, Row, Split};
use super::symbol::Kind;
use super::{labels, list, size};
use crate::formats::board_file::{BoardFile, OwnRules};
use crate::formats::error::ReadError;
use crate::formats::note::{Note, NoteKind};
use crate::formats::options::{Cells, Format, Headings, NO_SYMBOL, ReadOption, ReadOptions};
use crate::formats::reason::Reason;
use crate::formats::text::Line;
use crate::game::Shape;

pub fn read(text: &str, given: &ReadOptions) -> Result<BoardFile, ReadError> {
    // JSON may escape emoji, and U+FE0F only asks for the coloured form of one.
    let unescaped =
        |part: &str| part.contains("\\u").then(|| serde_json::from_str::<String>(&format!("\"{part}\"")).ok())?;
    let parts = text
        .split_inclusive('"')
        .map(|part| part.strip_suffix('"').and_then(unescaped).map_or(part.into(), |it| it + "\""));
    let text = &parts.collect::<String>().replace('\u{fe0f}', "");
    if text.trim().is_empty() {
        return Err(ReadError::empty("board"));
    }
    let mut options = given.clone();
    if given.is_in_file && given.headings == Headings::default() && is_rectangle_of_letters(text) {
        options = ReadOptions { headings: Headings::only(&[]), fixed_sizes: Vec::new(), ..options };
        options.cells.get_or_insert(Cells::Characters);
        options.empty.get_or_insert(NO_SYMBOL.into());
    }
    let read = |options: &ReadOptions| choose(options, &|options| read_text(text, options));
    read(&options).map_err(|error| {
        let spaces = ReadOptions { empty: Some(" ".into()), ..given.clone() };
        let last_line = text.trim_end().lines().last().unwrap_or_default();
        let could_be_spaces =
            error.diagnostic.reason == Reason::NotARow && text.contains(' ') && !last_line.contains(' ');
        if could_be_spaces && read(&spaces).is_ok() { error.because(Reason::MaybeEmpty(" ".into())) } else { error }
    })
}

/// Reads rows that are already apart, and hold nothing but cells. Each row counts as a line.
pub fn read_cells(rows: &[Vec<String>], given: &ReadOptions) -> Result<BoardFile, ReadError> {
    let width = rows.first().map(Vec::len).filter(|&width| width > 0).ok_or(ReadError::empty("board"))?;
    if let Some(odd) = rows.iter().position(|row| row.len() != width) {
        return Err(ReadError::new(format!("row {} has length {}, and row 1 has {width}", odd + 1, rows[odd].len())));
    }
    choose(given, &|options| {
        let (mut on_top, mut notes) = (OnTop::new(), Vec::new());
        let table = (1..).zip(rows).map(|(number, row)| row.iter().map(|cell| Line::new(number, cell)).collect());
        let board = cells::board(table.collect(), options, &mut on_top, &mut notes)?;
        cells::ask_about_empty(&on_top, &Line::new(1, &rows[0][0]), options)?;
        Ok(BoardFile::of_one(board, Format::Grid, OwnRules::default(), notes))
    })
}

/// The contest's format: rows of letters in one case, with no separators.
fn is_rectangle_of_letters(text: &str) -> bool {
    let rows = || text.trim().lines().map(str::trim);
    let is_in =
        |is_letter: fn(&u8) -> bool| rows().flat_map(str::bytes).all(|it| is_letter(&it) || b"-._".contains(&it));
    rows().zip(rows().skip(1)).all(|(above, row)| above.len() == row.len())
        && (is_in(u8::is_ascii_lowercase) || is_in(u8::is_ascii_uppercase))
}

fn read_text(text: &str, options: &ReadOptions) -> Result<BoardFile, Stop> {
    let (mut notes, mut on_top, mut boards) = (Vec::new(), OnTop::new(), Vec::new());
    let lists = list::read(text, options, &mut notes)?;
    let lines = if lists.is_empty() { split::rows(text, options, &mut notes)? } else { Vec::new() };
    let mut blocks = if lists.is_empty() {
        block::find(&lines, options, &mut notes)?
    } else {
        lists.iter().map(list::List::block).collect()
    };
    if blocks.len() > 1 && !is_set(&blocks, options)? {
        blocks = vec![joined(blocks, options, &mut notes)?];
    }
    let first_column = labels::remove(&mut blocks, options, &mut notes)?;
    for block in &blocks {
        let table = cells::table(&block.rows, first_column, options).map_err(Stop::Miss);
        boards.push(match table.and_then(|table| cells::board(table, options, &mut on_top, &mut notes)) {
            Err(Stop::Miss(error)) => Err(error),
            board => Ok(board?),
        });
    }
    let has_colour_count =
        size::check(&Vec::from_iter(blocks.iter().map(|block| &block.numbers[..])), &mut boards, &mut notes)?;
    if let (Err(error), true) = (&boards[0], boards.iter().all(Result::is_err)) {
        return Err(error.clone().into());
    }
    let rows = &blocks[0].rows;
    let format = match options.format {
        _ if blocks.len() > 1 => Format::Set,
        Some(Format::Clickomania) if !has_colour_count => {
            return miss(&rows[0].line, "a Click-o-Mania file starts with `rows columns colours`");
        }
        Some(Format::Set) if options.is_in_file => Format::Grid,
        Some(format) => format,
        None if has_colour_count && rows.iter().all(|row| row.kind <= Some(Kind::Capital)) => Format::Clickomania,
        None if rows.iter().any(|row| row.width() > 1 && row.cells.contains(&"-1")) => Format::Codingame,
        None => Format::Grid,
    };
    if format != Format::Codingame {
        cells::ask_about_empty(&on_top, &rows[0].line, options)?;
    }
    Ok(BoardFile { boards, format, rules: OwnRules::of(format), notes })
}

/// Whether several blocks are as many boards, and not one with gaps in it.
fn is_set(blocks: &[Block], options: &ReadOptions) -> Result<bool, Stop> {
    let all = |is_so: &dyn Fn(&Block) -> bool| blocks.iter().all(is_so);
    let width = |block: &Block| block.rows[block.rows.len() - 1].width();
    let is_pair = |row: &&Row| row.width() == 2 && row.split != Split::Characters && row.kind == Some(Kind::Number);
    let are_pairs =
        |block: &Block| block.rows.iter().all(is_pair) && block.numbers.iter().all(|row| row.kind.is_some());
    let size = (blocks.iter().map(|block| block.rows.len()).sum(), width(&blocks[0]));
    let is_usual = options.fixed_sizes.contains(&size)
        || options.fixed_sizes.is_empty() && size == (Shape::CONTEST.rows, Shape::CONTEST.columns);
    match blocks.iter().find(|block| are_pairs(block)) {
        _ if options.format.is_some() || options.is_in_file => {
            Ok(options.format == Some(Format::Set) && !options.is_in_file)
        }
        Some(moves) if blocks[0].numbers.len() < 2 && !all(&are_pairs) => {
            miss(&moves.rows[0].line, "these pairs could be moves; if not, put a size such as `4x2` above them")
        }
        _ if all(&|block| block.is_list || !block.numbers.is_empty()) || all(&|block| block.title.is_some()) => {
            Ok(true)
        }
        _ if !all(&|block| width(block) == size.1) => Ok(all(&|block| block.rows.len() > 1)),
        _ if all(&|block| block.numbers.is_empty()) && (is_usual || all(&|block| block.rows.len() == size.1)) => {
            Ok(!is_usual)
        }
        _ => {
            let question = "this row could start a second board, or go on with the one above";
            ask(&blocks[1].rows[0].line, question, &[Format::Grid, Format::Set].map(ReadOption::Format), options)
        }
    }
}

fn joined<'t>(mut blocks: Vec<Block<'t>>, options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Block<'t>, Stop> {
    let (mut board, is_told) = (blocks.remove(0), options.format == Some(Format::Grid));
    for block in blocks {
        let line = &block.rows[0].line;
        let is_titled = block.title.is_some_and(|title| !title.is_comment() || board.title.is_some());
        if block.is_list || !block.numbers.is_empty() || is_titled && !is_told {
            let error = line.error("a second board starts here, where one is expected");
            return Err(error.because(Reason::SecondBoard).into());
        }
        let note = Note::at(line, "the gap above lies within the one board").of_kind(NoteKind::Gap);
        notes.extend((!is_told).then_some(note));
        board.rows.extend(block.rows);
    }
    Ok(board)
}
