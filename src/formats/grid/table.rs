//! From rows to a rectangle of cells, top row first: checked, and folded or turned as the options say.
use super::doubt::{Stop, ask, miss};

use super::row::Row;
use crate::formats::error::ReadErrorKind;
use crate::formats::numbered::too_large;
use crate::formats::options::{ColumnOrder, ReadOptions, Size};
use crate::formats::text::Line;
use crate::game::MAX_SIDE;

pub type Table<'t> = Vec<Vec<Line<'t>>>;

pub fn of_rows<'t>(rows: &[Row<'t>], options: &ReadOptions) -> Result<Table<'t>, Stop> {
    let top = &rows[0].line;
    let mut table = rectangle(rows, options)?;
    ask_about_layout(top, (table.len(), table[0].len()), options)?;
    if let ([line], Some((rows, columns))) = (&table[..], options.size)
        && Some(line.len()) == rows.checked_mul(columns)
    {
        table = line.chunks(if options.by_columns.is_some() { rows } else { columns }).map(<[_]>::to_vec).collect();
    }
    if let Some(extra) = table[0].get(MAX_SIDE).or(table.get(MAX_SIDE).map(|row| &row[0])) {
        let remedy = if table.len() == 1 { "; --size folds a single line" } else { "" };
        return Err(extra.fault(ReadErrorKind::TooLarge, too_large("rows or columns") + remedy).into());
    }
    if let Some(order) = options.by_columns {
        table = (0..table[0].len()).map(|row| table.iter().map(|column| column[row]).collect()).collect();
        if order == ColumnOrder::BottomUp {
            table.reverse();
        }
    }
    crate::formats::ReadError::check_size((table.len(), table[0].len()), options.size)?;
    Ok(table)
}

fn rectangle<'t>(rows: &[Row<'t>], options: &ReadOptions) -> Result<Table<'t>, Stop> {
    let rows = &rows[..rows.len().min(MAX_SIDE + 1)];
    let is_packed = 2 * rows.iter().filter(|row| row.is_packed(options)).count() > rows.len();
    if let Some(row) = rows.iter().find(|row| is_packed && options.cells.is_none() && row.words.len() > 1) {
        return miss(
            &row.words[1],
            "this line is in parts, unlike the rows; an empty cell is `-`, and a title starts with `# `",
        );
    }
    let table: Table =
        rows.iter().map(|row| row.cells(is_packed, options).take(MAX_SIDE.pow(2) + 1).collect()).collect();
    let rows_as_wide = |width: &usize| table.iter().filter(|cells| cells.len() == *width).count();
    let width = table.iter().map(Vec::len).max_by_key(rows_as_wide).unwrap_or(0);
    let Some((row, cells)) = rows.iter().zip(&table).find(|(_, cells)| cells.len() != width) else { return Ok(table) };
    let remedy = if std::ptr::eq(row, &rows[0]) && !row.has_fields && cells.len() > 2 {
        "; if it is a title, start it with `# `"
    } else {
        ""
    };
    let cause = format!("this row has {} cells, and the others have {width}{remedy}", cells.len());
    cells.get(width).map_or(Err(row.line.error(row.line.end(), &cause).into()), |extra| miss(extra, &cause))
}

/// In a game with one size of board, that size on its side or on one line is in doubt.
fn ask_about_layout(top: &Line, found: Size, options: &ReadOptions) -> Result<(), Stop> {
    let (lines, length) = found;
    let laid_out = |size, by_columns| ReadOptions { size, by_columns, ..options.clone() };
    let orders = [ColumnOrder::BottomUp, ColumnOrder::TopDown].map(Some);
    for &size @ (rows, columns) in options.fixed_sizes.iter().filter(|_| options.size.is_none()) {
        if found == (1, rows * columns) {
            let orders = options.by_columns.map_or([&[None], &orders[..]].concat(), |order| vec![Some(order)]);
            let folded = orders.into_iter().map(|order| laid_out(Some(size), order));
            let answers: Vec<_> = folded.chain([laid_out(Some(found), options.by_columns)]).collect();
            return ask(top, &format!("this game's boards are {rows}x{columns}, and this is one line"), answers);
        }
        if found == (columns, rows) && rows != columns && options.by_columns.is_none() {
            let question = format!("this game's boards are {rows}x{columns}, and this one is {lines}x{length}");
            return ask(
                top,
                &question,
                [laid_out(None, orders[0]), laid_out(None, orders[1]), laid_out(Some(found), None)],
            );
        }
    }
    Ok(())
}
