//! Flags for how board files are written.
use crate::cli::values;
use crate::formats::{Cells, Format, ReadOptions};

// A doc comment here would replace the help of the commands that take these.
#[derive(clap::Args)]
pub struct SpellingArgs {
    /// The format of the board files [default: recognised by its marks]
    #[arg(long)]
    format: Option<Format>,
    /// A symbol that means an empty cell, besides -, . and _
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, value_parser = values::symbol)]
    empty: Option<String>,
    /// Whether a first line or column that could be tiles is a size, a title or labels [default: ask]
    #[arg(long, value_name = "BOOL")]
    headings: Option<bool>,
    /// What makes a cell in a row of several words [default: recognised, else ask]
    #[arg(long, value_name = "UNIT")]
    cells: Option<Cells>,
}

impl SpellingArgs {
    pub fn options(&self) -> ReadOptions {
        let SpellingArgs { format, headings, cells, .. } = *self;
        ReadOptions { format, empty: self.empty.clone(), headings, cells, one_board: false }
    }
}
