//! What the user says about a file of boards.
use crate::game::{PRESETS, Preset, Rules};
use crate::picture::Crop;

/// A way of writing boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Format {
    /// One board, as rows of letters or digits
    #[cfg_attr(feature = "cli", value(alias = "contest"))]
    Grid,
    /// Several boards, with a blank line or a title between them
    Set,
    /// Rows of 0 to 4 with spaces, -1 for empty
    Codingame,
    /// HackerRank's `rows columns colours`, then rows of letters
    Clickomania,
    /// sgbust's binary file
    Bgf,
    /// A game ID or a saved game of Simon Tatham's Same Game
    Tatham,
}

/// What makes one cell in a row of several words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Cells {
    /// Each character is a cell
    Characters,
    /// Each word is a cell, and any word is a colour
    Words,
}

/// Which end of a column comes first, in a file that lists a board column by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum ColumnOrder {
    /// Each column starts with its bottom cell
    BottomUp,
    /// Each column starts with its top cell
    TopDown,
}

/// What a line or a column at the edge of a board may be, if it is not tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Heading {
    /// A size or a count
    Size,
    /// A title, or a blank row that sets one off
    Title,
    /// Labels of the columns
    Columns,
    /// Labels of the rows
    Rows,
    /// Labels of the columns, under the board
    Footer,
}

impl Heading {
    pub(super) const ALL: [Heading; 5] =
        [Heading::Size, Heading::Title, Heading::Columns, Heading::Rows, Heading::Footer];
}

/// For each [`Heading`], whether what could be either is that heading or tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Headings([Option<bool>; Heading::ALL.len()]);

impl Headings {
    pub fn all(are_headings: bool) -> Headings {
        Headings([Some(are_headings); _])
    }

    pub fn only(headings: &[Heading]) -> Headings {
        headings.iter().fold(Headings::all(false), |chosen, &heading| chosen.with(heading, true))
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
    /// The options for boards that are played under `rules`.
    pub fn under(&self, rules: &Rules) -> ReadOptions {
        let presets = PRESETS.iter().filter(|preset| preset.rules() == *rules);
        ReadOptions { fixed_sizes: presets.filter_map(Preset::fixed_size).collect(), ..self.clone() }
    }

    #[cfg(feature = "cli")]
    pub fn for_file(&self, path: &std::path::Path) -> ReadOptions {
        let is_in_file = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"));
        ReadOptions { is_in_file, ..self.clone() }
    }

    pub(super) fn size_fault(&self, rows: usize, columns: usize) -> Option<String> {
        let (wanted_rows, wanted_columns) = self.size.filter(|&size| size != (rows, columns))?;
        Some(format!("the board has {rows} rows and {columns} columns, and --size says {wanted_rows}x{wanted_columns}"))
    }
}
