//! A board as a member of a JSON object, such as `testIn` in a CodinGame test file.
use super::board_file::BoardFile;
use super::error::{ReadError, ReadErrorKind};
use super::grid;
use super::note::Note;
use super::options::{Format, ReadOptions};
use super::reason::Reason;
use super::text::{Line, lines};
use crate::game::Board;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// A tree of values would take a hundred times the file's size.
type Object = BTreeMap<String, Box<RawValue>>;

const CODINGAME_MEMBER: &str = "testin";
const BOARD_MEMBERS: [&str; 7] = [CODINGAME_MEMBER, "board", "boards", "grid", "rows", "cells", "tiles"];

/// Each line keeps its number.
fn without_comments(text: &str) -> String {
    lines(text).flat_map(|line| [if line.is_comment() { "" } else { line.text }, "\n"]).collect()
}

pub fn recognises(text: &str) -> bool {
    let text = without_comments(text);
    let after_brace = text.trim_start().strip_prefix('{').map(str::trim_start);
    after_brace
        .and_then(|rest| rest.strip_prefix('"')?.split_once('"'))
        .is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

pub fn read(text: &str, options: &ReadOptions) -> Result<BoardFile, ReadError> {
    let object: Object = serde_json::from_str(&without_comments(text)).map_err(|error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or("");
        ReadError::new(format!("this is not valid JSON: {error}")).at(error.line().max(1), error.column().max(1), line)
    })?;
    let (name, value) = board_member(&object)?;
    let is_codingame = name.eq_ignore_ascii_case(CODINGAME_MEMBER);
    let format = options.format.or(is_codingame.then_some(Format::Codingame));
    let string = serde_json::from_str::<String>(value.get()).map(|rows| super::text::decode(rows.as_bytes()));
    let rows = string.unwrap_or_else(|_| value.get().to_owned());
    if options.size.is_none() && serde_json::from_str::<Vec<f64>>(value.get()).is_ok() {
        return Err(ReadError::new("this is no list of rows").because(Reason::OneLine).within(name));
    }
    super::text::check_line_count(rows.lines().count())?;
    let mut file = grid::read(&rows, &ReadOptions { format, ..options.clone() }).map_err(|error| error.within(name))?;
    file.boards = file.boards.into_iter().map(|board| board.map_err(|error| error.within(name))).collect();
    file.notes = file.notes.iter().map(|note| Note::new(format!("in `{name}`, {note}")).of_kind(note.kind())).collect();

    file.notes.extend(lines(text).filter(Line::is_comment).map(|line| Note::skipped(&line, "a comment")));
    let mut skipped = Vec::new();
    for (other, value) in object.iter().filter(|(other, _)| *other != name) {
        match (side_named(other), value.get().parse::<u64>().ok()) {
            (Some(side), Some(stated)) => {
                if let Some(found) = file.boards.iter().flatten().map(side).find(|&found| found as u64 != stated) {
                    let cause = format!("`{other}` is {stated}, and the board has {found}");
                    return Err(ReadError::new(cause).of_kind(ReadErrorKind::Mismatch));
                }
            }
            _ => skipped.push(format!("`{other:.40}`")),
        }
    }
    if !skipped.is_empty() {
        file.notes.push(Note::new(format!("the board is `{name}`; skipped {}", skipped.join(", "))));
    }
    Ok(file)
}

fn board_member(object: &Object) -> Result<(&String, &RawValue), ReadError> {
    let is_board = |(name, value): &(&String, &RawValue)| {
        BOARD_MEMBERS.contains(&name.to_lowercase().as_str()) && value.get().starts_with(['[', '"'])
    };
    match object.iter().map(|(name, value)| (name, &**value)).filter(is_board).collect::<Vec<_>>()[..] {
        [member] => Ok(member),
        [] => Err(ReadError::new("no member holds a board; name it `board` or `grid`")),
        [(first, _), (second, _), ..] => {
            let cause = format!("the board could be `{first}` or `{second}`; rename the one that it is not");
            Err(ReadError::new(cause).of_kind(ReadErrorKind::Ambiguous))
        }
    }
}

fn side_named(name: &str) -> Option<fn(&Board) -> usize> {
    match name.to_lowercase().as_str() {
        "rows" | "height" => Some(Board::rows),
        "columns" | "cols" | "width" => Some(Board::columns),
        _ => None,
    }
}
