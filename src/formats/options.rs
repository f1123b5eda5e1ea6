//! What the user says about a file of boards.
use crate::game::named::{Named, UnknownName, named_enum};
use crate::game::{Preset, Rules};
use crate::picture::Crop;

named_enum! {
    /// A way of writing boards.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Format {
        /// One board, as rows of letters or digits
        #[cfg_attr(feature = "cli", value(alias = "contest"))]
        Grid = "grid",
        /// Several boards, with a blank line or a title between them
        Set = "set",
        /// Rows of 0 to 4 with spaces, -1 for empty
        Codingame = "codingame",
        /// HackerRank's `rows columns colours`, then rows of letters
        Clickomania = "clickomania",
        /// sgbust's binary file
        Bgf = "bgf",
        /// A game ID or a saved game of Simon Tatham's Same Game
        Tatham = "tatham",
    }
}

named_enum! {
    /// What makes one cell in a row of several words.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Cells {
        /// Each character is a cell
        Characters = "characters",
        /// Each word is a cell, and any word is a colour
        Words = "words",
    }
}

named_enum! {
    /// Which end of a column comes first, in a file that lists a board column by column.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum ColumnOrder {
        /// Each column starts with its bottom cell
        BottomUp = "bottom-up",
        /// Each column starts with its top cell
        TopDown = "top-down",
    }
}

named_enum! {
    /// What a line or a column at the edge of a board may be, if it is not tiles.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Heading {
        /// A size or a count
        Size = "size",
        /// A title, or a blank row that sets one off
        Title = "title",
        /// Labels of the columns
        Columns = "columns",
        /// Labels of the rows
        Rows = "rows",
        /// Labels of the columns, under the board
        Footer = "footer",
    }
}

/// For each [`Heading`], whether what could be either is that heading or tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Headings([Option<bool>; Heading::ALL.len()]);

impl Headings {
    /// These are headings, and the others are tiles.
    pub fn only(headings: &[Heading]) -> Headings {
        Heading::ALL.iter().fold(Headings::default(), |told, heading| told.with(*heading, headings.contains(heading)))
    }

    pub(super) fn get(self, heading: Heading) -> Option<bool> {
        self.0[heading as usize]
    }

    pub(super) fn with(mut self, heading: Heading, is_heading: bool) -> Headings {
        self.0[heading as usize] = Some(is_heading);
        self
    }
}

/// Rows, then columns.
pub type Size = (usize, usize);

/// One option of a reader, with its value. It prints as a phrase, such as "with 0 as an empty cell".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadOption {
    /// The file's format.
    Format(Format),
    /// One more symbol for an empty cell. `none` adds no symbol, and says that 0 is a colour.
    Empty(String),
    /// Of what could be tiles, just these are headings.
    Headings(Vec<Heading>),
    /// What makes a cell in a row of several words.
    Cells(Cells),
    /// The board's rows and columns, to which a single line is folded.
    Size(Size),
    /// The file lists the board column by column.
    ByColumns(ColumnOrder),
}

/// Why a name and a value are no [`ReadOption`].
#[derive(Debug, thiserror::Error)]
pub enum BadOption {
    #[error(transparent)]
    Value(#[from] UnknownName),
    #[error("{0}; give true, false, or some of these with commas between")]
    Headings(UnknownName),
    #[error("a size is ROWSxCOLUMNS, such as 9x7")]
    Size,
    #[error("a reader has no option `{0}`")]
    Name(String),
}

/// Reads `true`, `false`, or names of headings with commas between.
pub fn parse_headings(text: &str) -> Result<Vec<Heading>, BadOption> {
    match text.to_lowercase().parse() {
        Ok(true) => Ok(Heading::ALL.to_vec()),
        Ok(false) => Ok(Vec::new()),
        Err(_) => text.split(',').map(Heading::from_name).collect::<Result<_, _>>().map_err(BadOption::Headings),
    }
}

impl ReadOption {
    /// The option's name, such as `by-columns`.
    pub fn name(&self) -> &'static str {
        match self {
            ReadOption::Format(_) => "format",
            ReadOption::Empty(_) => "empty",
            ReadOption::Headings(_) => "headings",
            ReadOption::Cells(_) => "cells",
            ReadOption::Size(_) => "size",
            ReadOption::ByColumns(_) => "by-columns",
        }
    }

    /// The option's value as text, such as `top-down`, `9x7` or `size,rows`.
    pub fn value(&self) -> String {
        match self {
            ReadOption::Format(format) => format.name().into(),
            ReadOption::Empty(symbol) => symbol.clone(),
            ReadOption::Headings(headings) if headings.is_empty() => "false".into(),
            ReadOption::Headings(headings) if headings == Heading::ALL => "true".into(),
            ReadOption::Headings(headings) => Vec::from_iter(headings.iter().map(|heading| heading.name())).join(","),
            ReadOption::Cells(cells) => cells.name().into(),
            ReadOption::Size((rows, columns)) => format!("{rows}x{columns}"),
            ReadOption::ByColumns(order) => order.name().into(),
        }
    }

    pub(crate) fn from_text(name: &str, value: &str) -> Result<ReadOption, BadOption> {
        let size = || {
            let (rows, columns) = value.split_once(['x', 'X', '×'])?;
            rows.trim().parse().ok().zip(columns.trim().parse().ok())
        };
        Ok(match name {
            "format" => ReadOption::Format(Format::from_name(value)?),
            "empty" => ReadOption::Empty(value.into()),
            "headings" => ReadOption::Headings(parse_headings(value)?),
            "cells" => ReadOption::Cells(Cells::from_name(value)?),
            "size" => ReadOption::Size(size().ok_or(BadOption::Size)?),
            "by-columns" => ReadOption::ByColumns(ColumnOrder::from_name(value)?),
            _ => return Err(BadOption::Name(name.into())),
        })
    }
}

impl std::fmt::Display for ReadOption {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let value = self.value();
        match self {
            ReadOption::Format(Format::Grid) => f.write_str("as one board"),
            ReadOption::Format(Format::Set) => f.write_str("as several boards"),
            ReadOption::Format(_) => write!(f, "in the format {value}"),
            ReadOption::Empty(_) if value == NO_SYMBOL => f.write_str("with no empty cells"),
            ReadOption::Empty(_) => write!(f, "with {value} as an empty cell"),
            ReadOption::Headings(_) if value == "false" => f.write_str("without headings"),
            ReadOption::Headings(_) if value == "true" => f.write_str("with headings"),
            ReadOption::Headings(_) => write!(f, "with these headings: {}", value.replace(',', ", ")),
            ReadOption::Cells(Cells::Words) => f.write_str("with a tile for each word"),
            ReadOption::Cells(Cells::Characters) => f.write_str("with a tile for each character"),
            ReadOption::Size((rows, columns)) => write!(f, "as {rows}×{columns}"),
            ReadOption::ByColumns(ColumnOrder::BottomUp) => f.write_str("column by column from the bottom"),
            ReadOption::ByColumns(ColumnOrder::TopDown) => f.write_str("column by column from the top"),
        }
    }
}

/// As the symbol for an empty cell, it adds none.
pub(super) const NO_SYMBOL: &str = "none";

/// Whatever is unset is told from the file, or asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub format: Option<Format>,
    /// A further symbol for an empty cell.
    pub empty: Option<String>,
    pub headings: Headings,
    pub cells: Option<Cells>,
    pub size: Option<Size>,
    pub by_columns: Option<ColumnOrder>,
    /// The part of a picture to look in.
    pub crop: Option<Crop>,
    /// How many colours the board has.
    pub colours: Option<usize>,
    /// The size of every board in the game that is played, or in a game with the same rules.
    pub fixed_sizes: Vec<Size>,
    /// A `.in` file is one board, and a rectangle of cells in it is nothing else.
    pub is_in_file: bool,
}

impl ReadOptions {
    pub fn with(mut self, option: &ReadOption) -> ReadOptions {
        match option {
            ReadOption::Format(format) => self.format = Some(*format),
            ReadOption::Empty(symbol) => self.empty = Some(symbol.clone()),
            ReadOption::Headings(headings) => self.headings = Headings::only(headings),
            ReadOption::Cells(cells) => self.cells = Some(*cells),
            ReadOption::Size(size) => self.size = Some(*size),
            ReadOption::ByColumns(order) => self.by_columns = Some(*order),
        }
        self
    }

    /// The options for boards that are played under `rules`.
    pub fn under(&self, rules: &Rules) -> ReadOptions {
        let presets = Preset::all().filter(|preset| preset.rules() == *rules);
        ReadOptions { fixed_sizes: presets.filter_map(Preset::fixed_size).collect(), ..self.clone() }
    }

    pub fn for_file(&self, path: &std::path::Path) -> ReadOptions {
        let is_in_file = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"));
        ReadOptions { is_in_file, ..self.clone() }
    }
}
