//! Takes the labels of the columns and of the rows off a block.
use super::doubt::{EITHER, Stop};
use super::row::{Row, count};
use super::symbol::{Kind, is_one_character};
use crate::formats::options::{Heading, ReadOptions};

/// Is told of a heading, the row at which it stands and the answers that are possible, and says whether to skip it.
pub type Judge<'j> = dyn FnMut(Heading, &Row, &[bool]) -> Result<bool, Stop> + 'j;

pub fn remove<'t>(
    mut rows: &[Row<'t>],
    is_ruled: bool,
    options: &ReadOptions,
    judge: &mut Judge,
) -> Result<Vec<Row<'t>>, Stop> {
    let mut columns = None;
    if let [top, rest @ ..] = rows
        && judge(Heading::Columns, top, of_columns(top, rest, if is_ruled { 1 } else { 2 }, options))?
    {
        (rows, columns) = (rest, top.counted_columns());
    }
    if let [rest @ .., bottom] = rows
        && judge(Heading::Footer, bottom, of_columns(bottom, rest, 3, options))?
    {
        (rows, columns) = (rest, bottom.counted_columns());
    }
    let Some(body) = unlabelled(rows) else { return Ok(rows.to_vec()) };
    let labels: Vec<&str> = rows.iter().map(|row| row.words[0].text).collect();
    let is_set_off = body.iter().any(|row| row.is_packed(options) && row.width(options) > 1);
    let least = if columns.is_some() || is_set_off {
        1
    } else if labels[0].starts_with(['0', '1']) && labels.last() != Some(&"0") {
        2
    } else {
        3
    };
    let has_corner = columns.is_some_and(|columns| columns != rows[0].width(options));
    let answers = if has_corner { &[true] } else { answers(&labels, least, &body, options) };
    Ok(if judge(Heading::Rows, &rows[0], answers)? { body } else { rows.to_vec() })
}

/// The rows without their first words, if those count them from the top or from the bottom.
fn unlabelled<'t>(rows: &[Row<'t>]) -> Option<Vec<Row<'t>>> {
    let labels = || rows.iter().map(|row| row.words[0].text);
    let upwards = count(labels().rev().filter(|label| label.contains(char::is_numeric))).filter(|&it| it == rows.len());
    count(labels()).or(upwards).and_then(|_| rows.iter().map(Row::unlabelled).collect())
}

/// Whether `line` could label the columns of `rows`. Where even one label would count, it is a table's header.
fn of_columns(line: &Row, rows: &[Row], least: usize, options: &ReadOptions) -> &'static [bool] {
    let Some(width) = rows.last().map(|row| row.width(options)) else { return &[] };
    let labels: Vec<&str> =
        line.cells(line.is_packed(options), options).take(width + 1).map(|cell| cell.text).collect();
    let are_distinct = || (1..labels.len()).all(|end| !labels[..end].contains(&labels[end]));
    let body = unlabelled(rows).filter(|body| line.counted_columns() == Some(body[0].width(options)));
    match (line.counted_columns(), body.filter(|_| least < 3 || rows.len() > 1)) {
        (_, Some(_)) if labels.len() != width => &[true],
        (_, Some(body)) => answers(&labels, 1, &body, options),
        // Packed letters are tiles in the contest's own format.
        (Some(count), _) if count == width && least > 1 && line.words.len() == 1 => {
            answers(&labels, if labels[0].starts_with(char::is_numeric) { 3 } else { usize::MAX }, rows, options)
        }
        (Some(count), _) if count == width => answers(&labels, least, rows, options),
        _ if least == 1 && line.is_blank() && !rows.iter().any(|row| row.texts().any(str::is_empty)) => &[true],
        _ if least == 1 && labels.len() == width && (line.is_blank() || are_distinct()) => EITHER,
        _ => &[],
    }
}

/// Labels that are spelled otherwise than the tiles are labels. Others are in doubt, if there are `least` of them.
fn answers(labels: &[&str], least: usize, rows: &[Row], options: &ReadOptions) -> &'static [bool] {
    let tiles = || rows.iter().flat_map(|row| row.cells(row.is_packed(options), options)).map(|cell| cell.text);
    let kind = tiles().fold(Kind::Empty, |kind, tile| kind.with(tile, options).unwrap_or(kind));
    let is_long = |text: &str| !is_one_character(text) && Kind::of(text, options) == Some(Kind::Number);
    let is_like_tile = |label: &&str| kind.with(label, options).is_some_and(|both| both == kind || kind == Kind::Empty);
    let are_like_tiles =
        labels.iter().all(is_like_tile) && (!labels.iter().any(|it| is_long(it)) || tiles().any(is_long));
    match (are_like_tiles, labels.len()) {
        (true, count) if count < least => &[],
        (true, _) | (false, 1) => EITHER,
        (false, _) => &[true],
    }
}
