//! Showing the user what was read from a picture.
use super::console::{self, Ending};
use crate::formats::ReadOptions;
use crate::formats::picture_file::is_picture;
use crate::formats::screenshot::{draft, read_picture};
use crate::formats::text::{printable, read_bytes};
use crate::run::inputs::Instance;
use crate::view::frames::Frame;
use crate::view::painter::Painter;
use anstream::{AutoStream, ColorChoice};
use std::io::Write;
use std::path::Path;

/// Draws each board that came from a picture, on standard error, in the picture's own colours.
pub fn show_readings<'a>(instances: impl IntoIterator<Item = &'a Instance>) {
    let in_colour = AutoStream::choice(&std::io::stderr()) != ColorChoice::Never;
    for Instance { name, board, .. } in
        instances.into_iter().filter(|instance| instance.board.paints().are_from_picture)
    {
        console::say(&format!("Compare {} with its picture:", printable(name)));
        let lines =
            Painter::new(board, in_colour, true).lines(&Frame { board: board.clone(), caption: None }, usize::MAX);
        let _ = writeln!(AutoStream::auto(std::io::stderr()), "{}", lines.join("\n"));
    }
}

/// If `path` is a picture that is in doubt, hands `deliver` the text to correct.
pub fn offer_draft(path: &Path, options: &ReadOptions, deliver: impl FnOnce(&[u8]) -> Ending) -> Ending {
    let reading =
        read_bytes(path).ok().filter(|bytes| is_picture(bytes)).and_then(|bytes| read_picture(&bytes, options).ok());
    reading.filter(|reading| !reading.doubts.is_empty()).map_or(Ok(()), |reading| deliver(draft(&reading).as_bytes()))
}
