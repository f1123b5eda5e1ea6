//! Saved games of Simon Tatham's collection: a `KEY:length:value` record on each line.
use super::id::Parameters;
use crate::formats::board_file::BoardFile;
use crate::formats::error::{ReadError, ReadErrorKind};
use crate::formats::note::Note;
use crate::formats::text::{Line, filled_lines};
use crate::game::{Board, Cell, Closing};

struct Record<'t> {
    key: String,
    value: Line<'t>,
}

fn is_first_record(line: &Line) -> bool {
    line.text.trim_start().get(..9).is_some_and(|start| start.eq_ignore_ascii_case("SAVEFILE:"))
}

pub fn recognises(text: &str) -> bool {
    filled_lines(text).take(4).any(|line| is_first_record(&line))
}

/// The position that the game would show on loading the file.
pub fn read(text: &str) -> Result<BoardFile, ReadError> {
    let titles = filled_lines(text).take_while(|line| !is_first_record(line));
    let mut notes: Vec<Note> = titles.map(|line| Note::skipped(&line, "text")).collect();
    let records = filled_lines(text).skip(notes.len()).map(record).collect::<Result<Vec<_>, _>>()?;
    let value = |key: &str| {
        let cause = format!("the saved game has no {key} line; is the file cut short?");
        let record = records.iter().find(|record| record.key == key);
        record.map(|record| record.value).ok_or(ReadError::new(cause).of_kind(ReadErrorKind::Mismatch))
    };

    let game = value("GAME")?;
    if !game.text.eq_ignore_ascii_case("Same Game") {
        return Err(game.error("this is a saved game of another puzzle than Same Game"));
    }
    let size = value("CPARAMS").or_else(|_| value("PARAMS"))?;
    let parameters = Parameters::parse(size.text).ok_or_else(|| size.error("expected a size like `10x10c3s2`"))?;
    let mut board = parameters.board(&size, [value("DESC")?])?;

    // The first state is the start, and the states past this one were undone.
    let state = value("STATEPOS")?;
    let played = state.text.parse().ok().and_then(|number: usize| number.checked_sub(1));
    let steps: Vec<&Record> = records.iter().filter(|record| matches!(&*record.key, "MOVE" | "RESTART")).collect();
    let steps = played.and_then(|played| steps.get(..played)).ok_or_else(|| {
        state.fault(ReadErrorKind::Mismatch, "the file does not hold the moves to this state; is it cut short?")
    })?;
    let since_restart = steps.rsplit(|step| step.key == "RESTART").next().unwrap_or_default();
    for step in since_restart {
        let group = removed_group(&board, step.value.text);
        board.remove(&group.ok_or_else(|| step.value.error("this move removes no group of the board"))?, Closing::Left);
    }
    if !since_restart.is_empty() {
        let text = format!(
            "the board is the position after the moves made so far ({}), whose points are not counted; \
             for the first position, restart the game and save it",
            since_restart.len()
        );
        notes.push(Note::at(&state, text));
    }
    Ok(parameters.file(board, notes))
}

fn record(line: Line) -> Result<Record, ReadError> {
    let [key, length, rest] = line.text.splitn(3, ':').collect::<Vec<_>>()[..] else {
        return Err(line.error("a line of a saved game is `KEY:length:value`; is the file cut short?"));
    };
    let value = line.part(rest.trim_end());
    if length.parse() != Ok(value.text.len()) {
        let cause = format!("this line announces {length:.20} characters and has {}", value.text.len());
        return Err(line.fault(ReadErrorKind::Mismatch, cause));
    }
    Ok(Record { key: key.trim().to_uppercase(), value })
}

/// A move is `M` and the cells of a group, each by its index in reading order.
fn removed_group(board: &Board, step: &str) -> Option<Vec<Cell>> {
    let cell = |index: &str| {
        let index: usize = index.parse().ok()?;
        let y = (board.rows() - 1).checked_sub(index / board.columns())?;
        Some(Cell::new(index % board.columns(), y))
    };
    let mut cells: Vec<Cell> = step.strip_prefix(['M', 'm'])?.split(',').map(cell).collect::<Option<_>>()?;
    let mut group = board.group(*cells.first()?);
    cells.sort();
    group.sort();
    (cells == group && group.len() > 1).then_some(group)
}
