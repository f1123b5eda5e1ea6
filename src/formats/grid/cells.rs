//! From rows of cells to a board: folded or turned as the options say, and with a colour for each symbol.
use super::choice::{Stop, ask};
use super::split::Row;
use super::symbol::{Kind, Symbol};
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::note::{Note, NoteKind};
use crate::formats::numbered::too_large;
use crate::formats::options::{ColumnOrder, NO_SYMBOL, ReadOption, ReadOptions, Size};
use crate::formats::reason::Reason;
use crate::formats::text::Line;
use crate::game::paints::{Paints, paint_named};
use crate::game::{Board, Cell, Colour, MAX_COLOURS, MAX_SIDE};
use std::collections::{BTreeMap, BTreeSet};

/// Colours in one file, and empty cells in the next. So is any shape.
const DOUBTFUL_SYMBOLS: [&str; 6] = ["0", "x", "⬛", "⬜", "⚫", "⚪"];

/// Each cell is its part of a line.
pub type Table<'t> = Vec<Vec<Line<'t>>>;
/// For each symbol of a file's boards, whether it lies just where empty cells could.
pub type OnTop = BTreeMap<Symbol, bool>;

/// The cells from column `first` on, of `rows` that must all be like the commonest of them.
pub fn table<'t>(rows: &[&Row<'t>], first: usize, options: &ReadOptions) -> Result<Table<'t>, ReadError> {
    let rows =
        Vec::from_iter(rows.iter().take(MAX_SIDE + 1).map(|row| (row, Kind::of_all(&row.cells[first..], options))));
    let fits = |a: &(&&Row, Option<Kind>), b: &(&&Row, _)| {
        a.0.is_like(b.0) && a.1.zip(b.1).and_then(|(a, b)| a.and(b)).is_some()
    };
    let rank =
        |model: &&(_, Option<Kind>)| (model.1 > Some(Kind::Empty), rows.iter().filter(|row| fits(row, model)).count());
    let model = rows.iter().max_by_key(rank).expect("a block has a row");
    match rows.iter().find(|row| !fits(row, model)) {
        Some((odd, _)) => Err(misfit(odd, model.0, first, options)),
        None => Ok(rows
            .iter()
            .map(|(row, _)| row.cells[first..].iter().map(|cell| row.line.part(cell)).collect())
            .collect()),
    }
}

/// Refuses `row` at the first thing, from column `first` on, that keeps it from standing beside `model`.
pub fn misfit(row: &Row, model: &Row, first: usize, options: &ReadOptions) -> ReadError {
    let usual = Kind::of_all(&model.cells[first..], options).unwrap_or(Kind::Empty);
    let mut strays =
        row.cells[first..].iter().filter(|cell| Kind::of(cell, options).and_then(|kind| kind.and(usual)).is_none());
    let stray = strays.next();
    let (place, cause) = match stray {
        _ if row.split != model.split => {
            (row.line.text.trim(), "this line could be a row, but is not parted into cells as the rows are".into())
        }
        _ if !row.is_like(model) => {
            let cause = format!("this row has {} cells, and the others have {}", row.width(), model.width());
            (row.cells.get(model.width()).copied().unwrap_or(row.line.end()), cause)
        }
        Some(&stray) if stray.chars().count() == 1 => (stray, format!("stray character '{stray}'")),
        Some(&stray) => (stray, format!("`{stray:.40}` is not a colour like the others")),
        None => (row.line.text, "this line is not spelled as the rows are".into()),
    };
    let symbol = stray.filter(|&stray| {
        row.is_like(model)
            && row.line.number <= model.line.number
            && strays.all(|it| it == stray)
            && !stray.contains(' ')
    });
    let cause = format!("{cause}; mend the line, or if it is no row, start it with `# `");
    let reason = symbol.map_or(Reason::NotARow, |&symbol| Reason::MaybeEmpty(format!("{symbol:.40}")));
    row.line.part(place).error(cause).because(reason)
}

/// The board of a `table` whose rows are equally long, and not empty.
pub fn board(table: Table, options: &ReadOptions, on_top: &mut OnTop, notes: &mut Vec<Note>) -> Result<Board, Stop> {
    let table = arranged(table, options)?;
    let spelled = table.iter().flatten().map(|cell| (Symbol::of(cell.text), cell.text));
    let spellings = BTreeSet::from_iter(spelled.filter(|(symbol, _)| !symbol.is_empty(options)));
    let (first, symbols) = (&table[0][0], BTreeSet::from_iter(spellings.iter().map(|(symbol, _)| symbol)));
    if symbols.len() > MAX_COLOURS {
        let cause = format!("the board has {} colours; the limit is {MAX_COLOURS}", symbols.len());
        return Err(first.fault(ReadErrorKind::TooLarge, cause).into());
    }
    let are_letters = symbols.iter().all(|symbol| matches!(symbol, Symbol::Letter(_)));
    let are_digits = !are_letters && symbols.iter().all(|symbol| matches!(symbol, Symbol::Number(..=9)));
    let colour = |(rank, symbol): (u8, &&Symbol)| match **symbol {
        Symbol::Letter(letter) if are_letters => Colour(letter as u8 - b'a' + 1),
        Symbol::Number(digit) if are_digits => Colour(digit as u8 + 1),
        _ => Colour(rank),
    };
    let colours: BTreeMap<&Symbol, Colour> = symbols.iter().copied().zip((1..).zip(&symbols).map(colour)).collect();
    let at = |cell: Cell| &table[table.len() - 1 - usize::from(cell.y)][usize::from(cell.x)];
    let board = Board::from_fn(table.len(), table[0].len(), |cell| colours.get(&Symbol::of(at(cell).text)).copied());
    if let Some((cell, place)) = board.floating_tile().map(|cell| (at(cell), board.move_at(cell))) {
        let cause = format!("this tile floats above an empty cell, in row {}, column {}", place.row, place.column);
        return Err(cell.error(cause).because(Reason::FloatingTile).at_cell(place).into());
    }
    for cell in board.lines().flatten().filter(|&cell| symbols.len() > 1 || board.colour(cell).is_none()) {
        let above = board.colour(Cell { y: cell.y + 1, ..cell });
        *on_top.entry(Symbol::of(at(cell).text)).or_insert(true) &= above.is_none() || above == board.colour(cell);
    }
    if !are_letters && !are_digits {
        let key = Vec::from_iter(('a'..).zip(&symbols).map(|(letter, symbol)| format!("{symbol} as {letter}")));
        notes.push(
            Note::at(first, format!("colours are shown as letters: {}", key.join(", "))).of_kind(NoteKind::ColourKey),
        );
    }
    if let Some((one, other)) = spellings.iter().zip(spellings.iter().skip(1)).find(|(one, other)| one.0 == other.0) {
        let text = format!("{:.20} and {:.20} are read as one colour", one.1, other.1);
        notes.push(Note::at(first, text).of_kind(NoteKind::OneColour));
    }
    let paints: Option<_> =
        colours.iter().map(|(symbol, colour)| Some((colour.0, paint_named(&symbol.to_string())?))).collect();
    let board = board.painted(paints.map(|paints| Paints::new(paints, false)).unwrap_or_default());
    Ok(if are_digits { board.spelled_in_digits() } else { board })
}

/// In a file with no empty cells, asks about a symbol that could be one.
pub fn ask_about_empty(on_top: &OnTop, line: &Line, options: &ReadOptions) -> Result<(), Stop> {
    let is_doubtful =
        |symbol: &String| DOUBTFUL_SYMBOLS.contains(&symbol.as_str()) || Kind::of(symbol, options) == Some(Kind::Shape);
    let mut symbols = on_top.iter().filter(|(_, lies_on_top)| **lies_on_top).map(|(symbol, _)| symbol.to_string());
    let is_open = options.empty.is_none() && !on_top.contains_key(&Symbol::Empty);
    let Some(symbol) = symbols.find(is_doubtful).filter(|_| is_open) else { return Ok(()) };
    let question = format!("every {symbol} lies on top, so it could be a colour, or an empty cell");
    ask(line, &question, &[NO_SYMBOL.into(), symbol].map(ReadOption::Empty), options)
}

/// The table with its top row first, within the limits and of the given size.
fn arranged<'t>(mut table: Table<'t>, options: &ReadOptions) -> Result<Table<'t>, Stop> {
    ask_about_order(&table[0][0], (table.len(), table[0].len()), options)?;
    if let ([line], Some((rows, columns))) = (&table[..], options.size)
        && Some(line.len()) == rows.checked_mul(columns)
    {
        table = line.chunks(if options.by_columns.is_some() { rows } else { columns }).map(<[_]>::to_vec).collect();
    }
    if let Some(extra) = table[0].get(MAX_SIDE).or(table.get(MAX_SIDE).map(|row| &row[0])) {
        let reason = if table.len() == 1 { Reason::OneLine } else { Reason::Other };
        return Err(extra.fault(ReadErrorKind::TooLarge, too_large("rows or columns")).because(reason).into());
    }
    if let Some(order) = options.by_columns {
        table = (0..table[0].len()).map(|row| table.iter().map(|column| column[row]).collect()).collect();
        if order == ColumnOrder::BottomUp {
            table.reverse();
        }
    }
    ReadError::check_size((table.len(), table[0].len()), options.size)?;
    Ok(table)
}

/// In a game with one size of board, that size on its side or on one line is in doubt.
fn ask_about_order(first: &Line, found @ (lines, length): Size, options: &ReadOptions) -> Result<(), Stop> {
    let is_folded = |(rows, columns): Size| found == (1, rows * columns);
    let is_turned = |size: Size| size == (length, lines) && lines != length && options.by_columns.is_none();
    let mut sizes = options.fixed_sizes.iter().copied().filter(|_| options.size.is_none());
    let Some(size) = sizes.find(|&size| is_folded(size) || is_turned(size)) else { return Ok(()) };
    let is_open = |order: &Option<_>| {
        options.by_columns.map_or(order.is_some() || is_folded(size), |_| *order == options.by_columns)
    };
    let orders = [None, Some(ColumnOrder::BottomUp), Some(ColumnOrder::TopDown)].into_iter().filter(is_open);
    let answer = |size, by_columns| ReadOptions { size, by_columns, ..options.clone() };
    let answers = orders
        .map(|order| answer(is_folded(size).then_some(size), order))
        .chain([answer(Some(found), options.by_columns)]);
    let question = format!("this game's boards are {}x{}, and this one is {lines}x{length}", size.0, size.1);
    Err(Stop::Question(first.fault(ReadErrorKind::Ambiguous, question), answers.collect()))
}
