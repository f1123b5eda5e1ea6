//! The command line's wording of the remedy for each [`Reason`].
use super::options::ReadOption;
use super::reason::{Reading, Reason};
use crate::picture::PictureError;

/// What follows the statement of the cause, in the same sentence.
pub fn remedy(reason: &Reason) -> Option<String> {
    Some(match reason {
        Reason::MaybeEmpty(symbol) if symbol == " " => "if spaces are empty cells, pass --empty ' '".into(),
        Reason::MaybeEmpty(symbol) => format!("if it is an empty cell, pass --empty {}", quoted(symbol)),
        Reason::OneLine => "--size folds a single line".into(),
        Reason::SecondBoard => "a set needs a name that does not end in .in, and no --format but `set`".into(),
        Reason::Size { given: (rows, columns), .. } => format!("--size says {rows}x{columns}"),
        Reason::Colours { given, .. } => format!("--colours says {given}"),
        Reason::Inapplicable(name) => format!("leave out --{name}"),
        Reason::NoMoveCount => "`samegame convert` reads other notations".into(),
        _ => return None,
    })
}

/// The lines that follow the cause and its place.
pub fn advice(reason: &Reason) -> Vec<String> {
    match reason {
        Reason::Ambiguous(readings) => readings.iter().map(offer).collect(),
        Reason::Picture(error) => Vec::from_iter(picture_remedy(error)),
        _ => Vec::new(),
    }
}

fn picture_remedy(error: &PictureError) -> Option<String> {
    Some(match error {
        PictureError::NoBoard => {
            "If there is one, place it with --crop X,Y,WIDTH,HEIGHT and --size ROWSxCOLUMNS.".into()
        }
        PictureError::TwoBoards(first, second) => format!("Choose one with --crop {first} or --crop {second}."),
        PictureError::Parted(first, second) => {
            format!("Give --size if they are one board, or else --crop {first} or --crop {second}.")
        }
        PictureError::GameSize { found: (rows, columns), .. } => {
            format!("If that is the whole board, give --size {rows}x{columns}.")
        }
        PictureError::Size { .. } => "Mend --size, or leave it out.".into(),
        PictureError::Colours { .. } => "Mend --colours, or leave it out.".into(),
        _ => return None,
    })
}

/// A reading, after the flags that choose it.
fn offer(reading: &Reading) -> String {
    let flag = |option: &ReadOption| format!("--{} {}", option.name(), quoted(&option.value()));
    format!("{} reads {reading}", Vec::from_iter(reading.options().iter().map(flag)).join(" "))
}

/// A flag's value, as a shell takes it.
fn quoted(value: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || ",-/".contains(c) || !c.is_ascii() && !c.is_whitespace();
    if value.chars().all(is_plain) { value.to_owned() } else { format!("'{}'", value.replace('\'', r"'\''")) }
}
