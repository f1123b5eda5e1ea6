//! What all commands do about the files that they are given.
use crate::cli::console::{self, Failure, usage};
use crate::formats::text::is_standard_input;
use crate::formats::{Note, note};
use std::path::Path;

/// Refuses to read both a board and its answer from standard input.
pub fn ensure_one_pipe(board: &Path, answer: &Path) -> Result<(), Failure> {
    if is_standard_input(board) && is_standard_input(answer) {
        return Err(usage("only one of the board and the answer can come from standard input"));
    }
    Ok(())
}

/// Prints what a reader skipped or doubted in `file`.
pub fn tell_notes(file: &Path, notes: &[Note]) {
    note::messages(file, notes).iter().for_each(|message| console::note(message));
}
