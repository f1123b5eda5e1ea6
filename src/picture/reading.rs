//! Reads a picture: takes the first proposal that passes the check, and compares it with the user's hints.
use super::doubt::{Assumption, Cause, Doubt};
use super::error::PictureError;
use super::grid::{Crop, Grid};
use super::hints::Hints;
use super::lattice::pitch::{self, Pitch};
use super::lattice::{Lattice, Site, components};
use super::pixels::{Pixels, Raster};
use super::proposal::Proposal;
use super::{check, detector};
use crate::game::{Board, MAX_SIDE, Move};

/// Fewer tiles than this are no evidence of a board, unless the user placed its grid.
const FEWEST_TILES: usize = 10;
/// A second board is at least this large. Less may be a legend, a row of buttons, or the tiles that come next.
const FEWEST_IN_SECOND: usize = 20;
const SHORTEST_SIDE_OF_SECOND: usize = 4;
/// A grid that was placed by hand may be off by this share of a cell.
const PLACING_SLACK: f64 = 0.3;
/// A proposal fails widely if at least one in this many of its tiles is in doubt.
const WIDELY_ONE_IN: usize = 3;
/// Later proposals are then tried, if they have this share of its confidence. A weaker one must not win merely by
/// raising no doubts.
const COMPARABLE: f32 = 0.4;

/// The best reading of a picture. It is right only if it has no doubts.
#[derive(Clone, Debug)]
pub struct Reading {
    pub board: Board,
    pub grid: Grid,
    /// The part of the grid that is in the picture.
    pub crop: Crop,
    pub doubts: Vec<Doubt>,
    pub assumptions: Vec<Assumption>,
}

pub fn read(pixels: &Pixels, hints: &Hints) -> Result<Reading, PictureError> {
    let whole = pixels.whole();
    let wanted = hints.placed_grid().map(|grid| grid.with_margin(PLACING_SLACK)).or(hints.crop).unwrap_or(whole);
    let raster = Raster::new(pixels, wanted.within(whole), None);
    let reading = match first_that_passes(&raster, pitch::candidates(&raster), hints) {
        Err(PictureError::NoBoard) if hints.crop.is_some_and(|crop| crop.within(whole) != crop) => {
            Err(PictureError::CropOutside { width: whole.width, height: whole.height })
        }
        found => found,
    }?;
    if !reading.doubts.is_empty() {
        return Ok(reading);
    }
    refuse_other_size(&reading.board, hints)?;
    match second_board(pixels, &raster, &reading) {
        Some(second) => Err(PictureError::TwoBoards(reading.crop, second)),
        None => Ok(reading),
    }
}

fn first_that_passes(raster: &Raster, pitches: Vec<Pitch>, hints: &Hints) -> Result<Reading, PictureError> {
    let mut first_failure: Option<(f32, Result<Reading, PictureError>)> = None;
    for proposal in detector::proposals(raster, pitches, hints) {
        let least = first_failure.as_ref().map_or(0.0, |(confidence, _)| COMPARABLE * confidence);
        if proposal.is_placed || proposal.confidence >= least && is_board(&proposal) {
            match checked(raster, &proposal, hints) {
                Ok(reading) if !fails_widely(&reading) => return Ok(reading),
                failure => first_failure.get_or_insert((proposal.confidence, failure)),
            };
        }
    }
    first_failure.map_or(Err(PictureError::NoBoard), |(_, failure)| failure)
}

/// A cut edge or a greyscale picture is no evidence against the lattice, so those doubts do not count.
fn fails_widely(reading: &Reading) -> bool {
    let doubts = reading.doubts.iter().filter(|doubt| !matches!(doubt.cause, Cause::CutOff | Cause::Greyscale));
    WIDELY_ONE_IN * doubts.count() >= reading.board.tiles()
}

/// Whether a proposal is plausible. It needs enough tiles to show a lattice, twice as many if each cell could be two
/// tiles, and few enough colours for them to repeat.
fn is_board(proposal: &Proposal) -> bool {
    let (tiles, colours, (rows, columns)) = (proposal.tiles(), proposal.colours.len(), proposal.extent());
    let fewest = FEWEST_TILES * proposal.lattice.pitch().aspect_ratio().round() as usize;
    let has_enough = tiles >= fewest && rows.min(columns) > 1;
    has_enough && (2..=4 + tiles / 3).contains(&colours) && !check::is_oversegmented(proposal)
}

fn checked(raster: &Raster, proposal: &Proposal, hints: &Hints) -> Result<Reading, PictureError> {
    let (grid, found @ (rows, columns)) = (proposal.lattice.grid(raster), proposal.extent());
    if rows.max(columns) > MAX_SIDE {
        return Err(PictureError::TooManyCells { rows, columns });
    }
    // A given size may add empty rows and columns. If the tiles fill a rectangle, though, some were probably missed.
    let is_padded = |given| found != given && proposal.tiles() == rows * columns && !proposal.is_placed;
    if let Some(given) = hints.size.filter(|&given| given != (grid.rows, grid.columns) || is_padded(given)) {
        return Err(PictureError::Size { found, given });
    }
    if let Some(given) = hints.colours.filter(|&given| given != proposal.colours.len()) {
        return Err(PictureError::Colours { found: proposal.colours.len(), given });
    }
    if let ([first, second, ..], None) = (&large_parts(raster, proposal)[..], hints.size) {
        return Err(PictureError::Parted(*first, *second));
    }

    let mut failures = check::failures(raster, proposal, hints.colours.is_some());
    if proposal.is_placed && proposal.tiles() >= FEWEST_TILES && check::is_oversegmented(proposal) {
        failures = proposal.lattice.sites().map(|site| (site, Cause::Grid)).collect();
    }
    // Once all the rows or columns that the board is known to have are found, doubts beyond them are dropped.
    let known = hints.size.or(Some(found).filter(|found| hints.fixed_sizes.contains(found))).unwrap_or_default();
    let allows = |known: usize, found: usize, line: i32| known != found || (0..found as i32).contains(&line);
    failures.retain(|(site, _)| allows(known.0, rows, site.row) && allows(known.1, columns, site.column));
    let cell = |site: Site| Move { row: i64::from(site.row) + 1, column: i64::from(site.column) + 1 };
    let highlighted = proposal.highlighted.iter().min().map(|&site| Assumption::Highlighted(cell(site)));
    let padding = grid.columns - proposal.span(|site| site.column).end as usize;
    let padded = (padding > 0 && hints.crop.is_none()).then_some(Assumption::EmptyOnTheRight(padding));
    Ok(Reading {
        board: proposal.board(),
        grid,
        crop: grid.crop().within(raster.crop),
        doubts: failures.into_iter().map(|(site, cause)| Doubt { cell: cell(site), cause }).collect(),
        assumptions: highlighted.into_iter().chain(padded).collect(),
    })
}

/// The components that are large enough to be boards. Two boards side by side look like one with empty columns.
fn large_parts(raster: &Raster, proposal: &Proposal) -> Vec<Crop> {
    let mut parts = components(&proposal.colours.concat());
    parts.sort_by_key(|part| part[0].column);
    let part_of = |tiles: Vec<Site>| Proposal { colours: vec![tiles], ..proposal.clone() };
    let is_large = |part: &Proposal| part.tiles() >= FEWEST_IN_SECOND && part.extent().1 >= SHORTEST_SIDE_OF_SECOND;
    let outline = |part: Proposal| part.lattice.part(part.span(|site| site.row), part.span(|site| site.column));
    parts.into_iter().map(part_of).filter(is_large).map(|part| outline(part).grid(raster).crop()).collect()
}

/// Pixels cannot show that a banner hides whole rows, or that a full board is rotated. Only the game's size can.
fn refuse_other_size(board: &Board, hints: &Hints) -> Result<(), PictureError> {
    let found @ (rows, columns) = (board.rows(), board.columns());
    let is_suspect = hints.size.is_none() && board.tiles() == rows * columns && !hints.fixed_sizes.contains(&found);
    let contains = |&&(a, b): &&(usize, usize)| rows.min(columns) <= a.min(b) && rows.max(columns) <= a.max(b);
    let usual = hints.fixed_sizes.iter().find(contains).filter(|_| is_suspect);
    usual.map_or(Ok(()), |&usual| Err(PictureError::GameSize { found, usual }))
}

/// Finds another board, with the `first` masked out. Much finer lattices are slow and mostly text, so are skipped.
fn second_board(pixels: &Pixels, raster: &Raster, first: &Reading) -> Option<Crop> {
    let raster = Raster::new(pixels, raster.crop, Some(first.crop));
    let known = Lattice::through(&raster, first.grid).pitch();
    let likeliest = pitch::candidates(&raster).into_iter().take(2).filter(|pitch| 2.0 * pitch.shorter() > known.x);
    let second = first_that_passes(&raster, likeliest.chain([known]).collect(), &Hints::default()).ok()?;
    let is_large = second.grid.rows >= SHORTEST_SIDE_OF_SECOND && second.board.tiles() >= FEWEST_IN_SECOND;
    let shared = second.crop.within(first.crop);
    let is_apart = 2 * shared.width < first.crop.width || 2 * shared.height < first.crop.height;
    (is_large && is_apart && FEWEST_TILES * second.doubts.len() < second.board.tiles()).then_some(second.crop)
}
