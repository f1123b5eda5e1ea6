//! Flags for how board files are written.
use super::size::SizeArg;
use crate::cli::values::{self, names_of};
use crate::formats::{Cells, ColumnOrder, Format, Heading, Headings, ReadOptions};
use clap::ValueEnum;

// A doc comment here would replace the help of the commands that take these.
#[derive(clap::Args)]
pub struct SpellingArgs {
    #[command(flatten)]
    size: SizeArg<false>,
    /// The file lists the board column by column, each from this end
    #[arg(long, value_name = "ORDER", hide_short_help = true)]
    by_columns: Option<ColumnOrder>,
    /// The format of the board files [default: recognised by its marks]
    #[arg(long, hide_short_help = true)]
    format: Option<Format>,
    /// One more symbol for an empty cell, or `none` to keep 0 as a colour
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, value_parser = values::symbol, hide_short_help = true)]
    empty: Option<String>,
    /// Whether a line or column that could be tiles is a heading: true, false, or some of size,title,columns,rows,footer
    #[arg(long, value_name = "WHICH", value_parser = headings, hide_short_help = true)]
    headings: Option<Headings>,
    /// What makes a cell in a row of several words
    #[arg(long, value_name = "UNIT", hide_short_help = true)]
    cells: Option<Cells>,
}

#[derive(Debug, thiserror::Error)]
#[error("this is true, false, or some of {}, with commas between", names_of::<Heading>())]
struct BadHeadings;

fn headings(text: &str) -> Result<Headings, BadHeadings> {
    text.parse().map(Headings::all).or_else(|_| {
        let named: Result<Vec<Heading>, _> = text.split(',').map(|name| Heading::from_str(name, true)).collect();
        Ok(Headings::only(&named.map_err(|_| BadHeadings)?))
    })
}

impl SpellingArgs {
    pub fn options(&self) -> ReadOptions {
        let SpellingArgs { size: SizeArg(size), by_columns, format, headings, cells, .. } = *self;
        let headings = headings.unwrap_or_default();
        ReadOptions { format, empty: self.empty.clone(), headings, cells, size, by_columns, ..ReadOptions::default() }
    }
}
