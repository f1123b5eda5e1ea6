//! From pixels and what the user knows to a board: the first proposal that holds.
use super::doubt::{Assumption, Cause, Doubt};
use super::error::PictureError;
use super::grid::{Crop, Grid};
use super::hints::Hints;
use super::lattice::pitch::{self, Pitch};
use super::lattice::{Lattice, Site, groups};
use super::pixels::{Pixels, Raster};
use super::proposal::Proposal;
use super::{check, proposer};
use crate::game::{Board, MAX_SIDE, Move};

/// Fewer tiles than this are no evidence of a board, unless the user placed its grid.
const FEWEST_TILES: usize = 10;
/// A second board is so large, at least. Less may be a legend, a row of buttons, or the tiles that come next.
const FEWEST_IN_SECOND: usize = 20;
const SHORTEST_SIDE_OF_SECOND: usize = 4;
/// A grid that was placed by hand may be off by this share of a cell.
const PLACING_SLACK: f64 = 0.3;
/// A proposal fails widely if there is a doubt for one in so many of its tiles.
const WIDELY_ONE_IN: usize = 3;
/// It then gives way to those with this share of its merit. One with less must not win by raising no doubts.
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
    let reading = match first_that_holds(&raster, pitch::candidates(&raster), hints) {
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

fn first_that_holds(raster: &Raster, pitches: Vec<Pitch>, hints: &Hints) -> Result<Reading, PictureError> {
    let mut first_failure: Option<(f32, Result<Reading, PictureError>)> = None;
    for proposal in proposer::proposals(raster, pitches, hints) {
        let least = first_failure.as_ref().map_or(0.0, |(merit, _)| COMPARABLE * merit);
        if proposal.is_placed || proposal.merit >= least && is_board(&proposal) {
            match checked(raster, &proposal, hints) {
                Ok(reading) if !fails_widely(&reading) => return Ok(reading),
                failure => first_failure.get_or_insert((proposal.merit, failure)),
            };
        }
    }
    first_failure.map_or(Err(PictureError::NoBoard), |(_, failure)| failure)
}

/// A cut edge or a lack of colour says nothing against the lattice.
fn fails_widely(reading: &Reading) -> bool {
    let doubts = reading.doubts.iter().filter(|doubt| !matches!(doubt.cause, Cause::CutOff | Cause::Greyscale));
    WIDELY_ONE_IN * doubts.count() >= reading.board.tiles()
}

/// Whether there are enough tiles to show a lattice, twice as many if its cells could be pairs, and no more colours
/// than could recur.
fn is_board(proposal: &Proposal) -> bool {
    let (tiles, colours, (rows, columns)) = (proposal.tiles(), proposal.colours.len(), proposal.extent());
    let fewest = FEWEST_TILES * proposal.lattice.pitch().stretch().round() as usize;
    tiles >= fewest && rows.min(columns) > 1 && (2..=4 + tiles / 3).contains(&colours) && !check::splits_tiles(proposal)
}

fn checked(raster: &Raster, proposal: &Proposal, hints: &Hints) -> Result<Reading, PictureError> {
    let (grid, found @ (rows, columns)) = (proposal.lattice.grid(raster), proposal.extent());
    if rows.max(columns) > MAX_SIDE {
        return Err(PictureError::TooManyCells { rows, columns });
    }
    // A size adds empty rows and columns, but not to a board that looks unplayed: there, tiles were missed.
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
    if proposal.is_placed && proposal.tiles() >= FEWEST_TILES && check::splits_tiles(proposal) {
        failures = proposal.lattice.sites().map(|site| (site, Cause::Grid)).collect();
    }
    // No tile lies beyond as many rows or columns as the board is known to have.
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

/// Two boards that share a floor look like one whose empty columns stay open, until a size says so.
fn large_parts(raster: &Raster, proposal: &Proposal) -> Vec<Crop> {
    let mut parts = groups(&proposal.colours.concat());
    parts.sort_by_key(|part| part[0].column);
    let part_of = |tiles: Vec<Site>| Proposal { colours: vec![tiles], ..proposal.clone() };
    let is_large = |part: &Proposal| part.tiles() >= FEWEST_IN_SECOND && part.extent().1 >= SHORTEST_SIDE_OF_SECOND;
    let outline = |part: Proposal| part.lattice.part(part.span(|site| site.row), part.span(|site| site.column));
    parts.into_iter().map(part_of).filter(is_large).map(|part| outline(part).grid(raster).crop()).collect()
}

/// No pixel shows whole rows under a banner, or that a full board is on its side. Only the game's size does.
fn refuse_other_size(board: &Board, hints: &Hints) -> Result<(), PictureError> {
    let found @ (rows, columns) = (board.rows(), board.columns());
    let is_suspect = hints.size.is_none() && board.tiles() == rows * columns && !hints.fixed_sizes.contains(&found);
    let holds = |&&(a, b): &&(usize, usize)| rows.min(columns) <= a.min(b) && rows.max(columns) <= a.max(b);
    let usual = hints.fixed_sizes.iter().find(holds).filter(|_| is_suspect);
    usual.map_or(Ok(()), |&usual| Err(PictureError::GameSize { found, usual }))
}

/// Where another board lies, once the `first` is hidden. Much finer lattices are slow to try, and mostly text.
fn second_board(pixels: &Pixels, raster: &Raster, first: &Reading) -> Option<Crop> {
    let raster = Raster::new(pixels, raster.crop, Some(first.crop));
    let known = Lattice::through(&raster, first.grid).pitch();
    let likeliest = pitch::candidates(&raster).into_iter().take(2).filter(|pitch| 2.0 * pitch.shorter() > known.x);
    let second = first_that_holds(&raster, likeliest.chain([known]).collect(), &Hints::default()).ok()?;
    let is_large = second.grid.rows >= SHORTEST_SIDE_OF_SECOND && second.board.tiles() >= FEWEST_IN_SECOND;
    let shared = second.crop.within(first.crop);
    let is_apart = 2 * shared.width < first.crop.width || 2 * shared.height < first.crop.height;
    (is_large && is_apart && FEWEST_TILES * second.doubts.len() < second.board.tiles()).then_some(second.crop)
}
