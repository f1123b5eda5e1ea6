//! The library's errors as data, for which the page has its own words: the `Details` of `src/page/refusal.ts`.
use samegame::{Crop, Error, Move, PictureError, ReadOption, Reason};
use serde_json::{Value, json};
use wasm_bindgen::JsValue;

/// Its parts are boxed, since nearly every function of the engine returns one.
#[derive(Default, serde::Serialize)]
pub struct Refusal {
    cause: &'static str,
    statement: Box<str>,
    line: Option<usize>,
    column: Option<usize>,
    r#move: Option<usize>,
    cell: Option<Box<Move>>,
    readings: Box<[Value]>,
    boxes: Box<[Value]>,
}

impl Refusal {
    pub fn new(statement: impl ToString) -> Refusal {
        Refusal { statement: statement.to_string().into(), ..Refusal::default() }
    }

    /// Marks an open column at its foot, on a board of so many `rows`.
    pub fn on_board(error: Error, rows: usize) -> Refusal {
        let &Reason::OpenColumn(column) = error.reason() else { return error.into() };
        Refusal { cell: Some(Box::new(Move { row: rows as i64, column: column as i64 })), ..error.into() }
    }
}

fn reading(options: &[ReadOption], board: Option<String>) -> Value {
    let words = Vec::from_iter(options.iter().map(ToString::to_string).chain(board)).join(", ");
    let settings = Value::from_iter(options.iter().map(|option| (option.name(), option.value())));
    json!({ "words": words, "settings": settings })
}

fn readings(reason: &Reason) -> Vec<Value> {
    match reason {
        Reason::Ambiguous(all) => all.iter().map(|one| reading(one.options(), Some(format!("as {one}")))).collect(),
        Reason::MaybeEmpty(symbol) => vec![reading(&[ReadOption::Empty(symbol.clone())], None)],
        _ => Vec::new(),
    }
}

fn cause(reason: &Reason) -> &'static str {
    match reason {
        Reason::Ambiguous(_) => "ambiguous",
        Reason::FloatingTile => "floating-tile",
        Reason::OneLine => "one-line",
        Reason::SecondBoard => "second-board",
        Reason::Size { .. } => "size",
        Reason::Inapplicable(_) => "inapplicable",
        Reason::OpenColumn(_) => "open-column",
        Reason::Picture(PictureError::NoBoard) => "no-board",
        Reason::Picture(PictureError::TwoBoards(..) | PictureError::Parted(..)) => "two-boards",
        Reason::Picture(PictureError::Size { .. }) => "picture-size",
        Reason::Picture(PictureError::Colours { .. }) => "picture-colours",
        Reason::Picture(PictureError::TooLarge { .. }) => "large-picture",
        _ => "other",
    }
}

fn boxes(reason: &Reason) -> Vec<Value> {
    let &Reason::Picture(PictureError::TwoBoards(first, second) | PictureError::Parted(first, second)) = reason else {
        return Vec::new();
    };
    let outline = |Crop { x, y, width, height }| json!({ "x": x, "y": y, "width": width, "height": height });
    [first, second].map(outline).into()
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal {
            cause: cause(error.reason()),
            statement: error.statement().into(),
            line: error.line(),
            column: error.column(),
            r#move: error.move_number(),
            cell: error.cell().map(Box::new),
            readings: readings(error.reason()).into(),
            boxes: boxes(error.reason()).into(),
        }
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Refusal {
        Refusal::new(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> JsValue {
        json!(refusal).to_string().into()
    }
}
