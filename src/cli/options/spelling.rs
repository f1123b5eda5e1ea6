//! Flags for how board files are written.
use super::size::ShapeArgs;
use crate::cli::values;
use crate::formats::{BadOption, Cells, ColumnOrder, Format, Headings, ReadOptions, parse_headings};
use crate::picture::Crop;

// A doc comment here would replace the help of the commands that take these.
#[derive(clap::Args)]
pub struct SpellingArgs {
    #[command(flatten)]
    pub(super) shape: ShapeArgs,
    /// Look in this part of a picture, in pixels from its top left. With --size, it may be the board's own outline
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = values::crop, hide_short_help = true)]
    crop: Option<Crop>,
    /// The file lists the board column by column, each from this end
    #[arg(long, value_name = "ORDER", hide_short_help = true)]
    by_columns: Option<ColumnOrder>,
    /// The format of the board files [default: recognised by its marks]
    #[arg(long, hide_short_help = true)]
    format: Option<Format>,
    /// One more symbol for an empty cell, ' ' for spaces, or `none` to keep 0 as a colour
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, value_parser = values::empty_symbol, hide_short_help = true)]
    empty: Option<String>,
    /// Whether a line or column that could be tiles is a heading: true, false, or some of size,title,columns,rows,footer
    #[arg(long, value_name = "WHICH", value_parser = headings, hide_short_help = true)]
    headings: Option<Headings>,
    /// What makes a cell in a row of several words
    #[arg(long, value_name = "UNIT", hide_short_help = true)]
    cells: Option<Cells>,
}

fn headings(text: &str) -> Result<Headings, BadOption> {
    Ok(Headings::only(&parse_headings(text)?))
}

impl SpellingArgs {
    pub fn options(&self) -> ReadOptions {
        let SpellingArgs { shape: ShapeArgs { size, colours }, crop, by_columns, format, headings, cells, .. } = *self;
        let headings = headings.unwrap_or_default();
        ReadOptions {
            format,
            empty: self.empty.clone(),
            headings,
            cells,
            size,
            by_columns,
            crop,
            colours,
            ..ReadOptions::default()
        }
    }
}
