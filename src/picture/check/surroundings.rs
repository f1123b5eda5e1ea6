//! No empty cell, and no cell around the board, may show a part of a tile.
use super::evidence::{CORRELATED, Evidence, MARGIN, Template, correlation, inner, strip};
use crate::picture::doubt::Cause;
use crate::picture::lattice::{SIDES, Side, Site};
use crate::picture::pixels::{MIDDLE, Patch, Rgb, SAMPLES, SIDE, share};
use std::ops::Range;

/// A part of a tile is sought at these depths from each side, in samples. The first line may be a neighbour's blur.
const DEPTHS: [Range<usize>; 4] = [0..2, 1..3, 1..4, 1..6];
/// A part matches a template if this share of its samples do.
const MATCHING: f32 = 0.85;
/// This share of its samples must also differ from the background, by more than `UNLIKE`.
const DISTINCTIVE: f32 = 0.15;
const UNLIKE: f32 = 36.0;
/// A sample is part of a tile's drawing if its tolerance is within `STEADY`, and it is `DRAWN` from an empty cell's.
const STEADY: u8 = 24;
const DRAWN: f32 = 54.0;
/// A tile beside the board implies others below it, and one under the board a whole row. One in this many must show.
const IMPLIED_ONE_IN: usize = 4;
/// An unknown tile differs from the background in this share of its middle.
const FOREGROUND: f32 = 0.6;

pub fn failures(evidence: &Evidence) -> Vec<(Site, Cause)> {
    let board = evidence.proposal.lattice;
    let (rows, columns) = (board.rows.cells, board.columns.cells);
    let around = evidence.extended.sites().map(|site| Site { row: site.row - MARGIN, column: site.column - MARGIN });
    let free: Vec<Site> = around.filter(|&site| evidence.colour(site).is_none()).collect();
    let background = Background::of(evidence, &free);
    let parts: Vec<Site> = free.iter().copied().filter(|&site| background.shows_part(site)).collect();
    let stands = |site: &Site| {
        let implied: Vec<Site> = match site.row < rows {
            true if (0..columns).contains(&site.column) => return true,
            true => (site.row..rows).map(|row| Site { row, ..*site }).collect(),
            false => (0..columns).map(|column| Site { column, ..*site }).collect(),
        };
        let visible = implied.iter().filter(|site| parts.contains(site)).count();
        implied.contains(site) && IMPLIED_ONE_IN * visible > implied.len()
    };
    let is_on_floor = |site: &Site| site.row == rows - 1 && (-1..=columns).contains(&site.column);
    let rests = |site: &Site| is_on_floor(site) || evidence.colour(site.next(Side::Bottom)).is_some();
    let may_be_tile = |&site: &Site| match evidence.shows(site, &MIDDLE) {
        true => (board.has(site) || !evidence.is_nearly_full()) && background.shows_foreground(site),
        false => board.has(site),
    };
    let unknown = free.iter().copied().filter(rests).filter(may_be_tile);
    let cause = |site: Site| if evidence.shows(site, &inner()) { Cause::Tile } else { Cause::CutOff };
    parts.iter().copied().filter(stands).chain(unknown).map(|site| (site, cause(site))).collect()
}

/// What a cell with no tile may look like: the typical empty cell, or a frame, which is the same all along.
struct Background<'a> {
    evidence: &'a Evidence<'a>,
    /// For each row and each column of the surroundings, the typical colour at each depth.
    rows: Vec<[Rgb; SIDE]>,
    columns: Vec<[Rgb; SIDE]>,
}

impl<'a> Background<'a> {
    fn of(evidence: &'a Evidence<'a>, free: &[Site]) -> Background<'a> {
        let (rows, columns) = (evidence.proposal.lattice.rows.cells, evidence.proposal.lattice.columns.cells);
        // The samples come from the cells' boundaries, where a row of tiles shows its gaps but a frame shows its paint.
        let profile = |is_on_line: &dyn Fn(&&Site) -> bool, boundaries: fn(usize) -> [usize; 2]| {
            let patches = Vec::from_iter(free.iter().filter(is_on_line).map(|&site| evidence.patch(site)));
            let samples = |depth| patches.iter().flat_map(move |patch| boundaries(depth).map(|at| patch.sample(at)));
            std::array::from_fn(|depth| Rgb::median(samples(depth)))
        };
        let row = |row: i32| {
            profile(&|it| it.row == row && (-1..=columns).contains(&it.column), |y| [y * SIDE, y * SIDE + SIDE - 1])
        };
        let column = |column: i32| {
            profile(&|it| it.column == column && (-1..=rows).contains(&it.row), |x| [x, x + SAMPLES - SIDE])
        };
        let lines = |count: i32| -MARGIN..count + MARGIN;
        Background { evidence, rows: lines(rows).map(row).collect(), columns: lines(columns).map(column).collect() }
    }

    /// Whether a sample of the cell is unlike the frame of its row, and unlike that of its column.
    fn is_unlike_frames(&self, site: Site, at: usize) -> bool {
        let (row, column) = (&self.rows[(site.row + MARGIN) as usize], &self.columns[(site.column + MARGIN) as usize]);
        let sample = self.evidence.patch(site).sample(at);
        sample.distance(row[at / SIDE]).min(sample.distance(column[at % SIDE])) > UNLIKE
    }

    fn is_unlike_empty(&self, patch: &Patch, at: usize, least: f32) -> bool {
        self.evidence.empty.as_ref().is_none_or(|empty| empty.patch.sample(at).distance(patch.sample(at)) > least)
    }

    /// Whether the cell matches a template. Beside a tile a strip is enough, but elsewhere the whole cell must match.
    fn shows_part(&self, site: Site) -> bool {
        let evidence = self.evidence;
        let near = Vec::from_iter(SIDES.into_iter().filter(|&side| evidence.colour(site.next(side)).is_some()));
        let strips = near.iter().flat_map(|&side| DEPTHS.map(|depths| strip(side, depths)));
        let parts: Vec<Vec<usize>> = strips.chain([inner()]).filter(|samples| evidence.shows(site, samples)).collect();

        evidence.templates.iter().chain(&evidence.highlight).any(|template @ Template { patch: tile, tolerance }| {
            let outliers = template.outliers(evidence.patch(site));
            parts.iter().filter(|samples| share(samples, |at| !outliers[at]) >= MATCHING).any(|samples| {
                // A sample that varies widely shows the background. A tile's own paint is never taken for a frame.
                let discriminative = evidence.discriminative(template);
                let has_paint = !near.is_empty() && !tile.colour.is_grey();
                let is_distinctive = |at: usize| {
                    let is_paint = has_paint && tile.colour.distance(tile.sample(at)) < UNLIKE;
                    let is_steady = tolerance[at] <= STEADY || discriminative.contains(&at);
                    let is_drawn = is_steady && self.is_unlike_empty(tile, at, DRAWN);
                    !outliers[at] && is_drawn && (is_paint || self.is_unlike_frames(site, at))
                };
                share(samples, is_distinctive) >= DISTINCTIVE
            })
        })
    }

    /// Whether something that may be a tile of another colour fills the middle of the cell.
    fn shows_foreground(&self, site: Site) -> bool {
        let patch = self.evidence.patch(site);
        let outliers = self.evidence.empty.as_ref().map_or([true; _], |empty| empty.outliers(patch));
        let is_foreground =
            |at| outliers[at] && self.is_unlike_empty(patch, at, UNLIKE) && self.is_unlike_frames(site, at);
        let is_drawn_like = |tile: &Template| correlation(patch, &tile.patch) >= Some(CORRELATED);
        share(&MIDDLE, is_foreground) >= FOREGROUND || self.evidence.templates.iter().any(is_drawn_like)
    }
}
