//! Cells of one size, laid over a picture.
pub mod phase;
pub mod pitch;
mod site;

use super::grid::Grid;
use super::pixels::{Patch, Raster, Rgb, SAMPLES, SIDE};
pub use site::{SIDES, Side, Site, components, largest_first};
use std::ops::Range;

/// Games round a tile's place to whole pixels, and a pitch is never exact, so a tile may lie this many pixels off.
const JITTER: f64 = 0.6;
/// The limits of the jitter, in samples. Large tiles drift further, but over half a sample would hide their lines.
const JITTER_RANGE: (f64, f64) = (0.25, 0.5);
/// A cell is left out if the picture's edge cuts off more than this share of its side.
const MOST_LOST: f64 = 0.25;

/// The columns of a lattice, or its rows, in working pixels.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub start: f64,
    pub pitch: f64,
    pub cells: i32,
    /// The picture's extent.
    length: f64,
}

impl Axis {
    /// The cells that the picture's edge does not cut off, placed so that one starts at `boundary`.
    fn covering(length: f64, pitch: f64, boundary: f64) -> Axis {
        let start = (boundary + pitch * MOST_LOST).rem_euclid(pitch) - pitch * MOST_LOST;
        Axis { start, pitch, cells: ((length - start) / pitch + MOST_LOST) as i32, length }
    }

    pub fn at(&self, cell: f64) -> f64 {
        self.start + cell * self.pitch
    }

    /// Whether the picture shows the place that lies this `share` of the way through `cell`.
    pub fn shows(&self, cell: i32, share: f64) -> bool {
        (0.0..=self.length).contains(&self.at(f64::from(cell) + share))
    }

    fn part(&self, cells: Range<i32>) -> Axis {
        Axis { start: self.at(f64::from(cells.start)), cells: cells.end - cells.start, ..*self }
    }

    fn sample_lines(&self) -> Vec<f64> {
        (0..=self.cells as usize * SIDE).map(|line| self.at(line as f64 / SIDE as f64)).collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub columns: Axis,
    pub rows: Axis,
}

impl Lattice {
    /// The lattice over the whole picture that has a corner of a cell at `(x, y)`.
    pub fn covering(raster: &Raster, pitch: pitch::Pitch, (x, y): (f64, f64)) -> Lattice {
        let columns = Axis::covering(raster.width as f64, pitch.x, x);
        Lattice { columns, rows: Axis::covering(raster.height as f64, pitch.y, y) }
    }

    /// The lattice over the whole picture that holds the cells of `grid`.
    pub fn through(raster: &Raster, grid: Grid) -> Lattice {
        let (scale, crop) = (raster.scale as f64, raster.crop);
        let pitch = pitch::Pitch { x: grid.cell_width / scale, y: grid.cell_height / scale };
        Lattice::covering(raster, pitch, ((grid.x - f64::from(crop.x)) / scale, (grid.y - f64::from(crop.y)) / scale))
    }

    /// Its position in the picture that `raster` was made from.
    pub fn grid(&self, raster: &Raster) -> Grid {
        let scale = raster.scale as f64;
        Grid {
            x: f64::from(raster.crop.x) + scale * self.columns.start,
            y: f64::from(raster.crop.y) + scale * self.rows.start,
            cell_width: scale * self.columns.pitch,
            cell_height: scale * self.rows.pitch,
            rows: self.rows.cells as usize,
            columns: self.columns.cells as usize,
        }
    }

    pub fn pitch(&self) -> pitch::Pitch {
        pitch::Pitch { x: self.columns.pitch, y: self.rows.pitch }
    }

    /// Just these cells, which may go past the picture's edge.
    pub fn part(&self, rows: Range<i32>, columns: Range<i32>) -> Lattice {
        Lattice { columns: self.columns.part(columns), rows: self.rows.part(rows) }
    }

    pub fn has(&self, site: Site) -> bool {
        (0..self.rows.cells).contains(&site.row) && (0..self.columns.cells).contains(&site.column)
    }

    /// Its cells, row after row.
    pub fn sites(&self) -> impl Iterator<Item = Site> + use<> {
        let columns = self.columns.cells;
        (0..self.rows.cells).flat_map(move |row| (0..columns).map(move |column| Site { row, column }))
    }

    /// The index of `site` in [`Lattice::sites`].
    pub fn index(&self, site: Site) -> usize {
        (site.row * self.columns.cells + site.column) as usize
    }

    fn samples(&self, raster: &Raster) -> Vec<Rgb> {
        raster.box_means(&self.columns.sample_lines(), &self.rows.sample_lines())
    }

    /// One for each of [`Lattice::sites`].
    pub fn patches(&self, raster: &Raster) -> Vec<Patch> {
        let jitter = (JITTER * SIDE as f64 / self.pitch().shorter()).clamp(JITTER_RANGE.0, JITTER_RANGE.1) as f32;
        let width = self.columns.cells as usize * SIDE;
        let patches_of_row = |row: i32| {
            let samples = self.part(row..row + 1, 0..self.columns.cells).samples(raster);
            (0..width).step_by(SIDE).map(move |left| {
                let mut channels = [[0; SAMPLES]; 3];
                for at in 0..SAMPLES {
                    let [red, green, blue] = samples[at / SIDE * width + left + at % SIDE].bytes();
                    (channels[0][at], channels[1][at], channels[2][at]) = (red, green, blue);
                }
                Patch::new(channels, jitter)
            })
        };
        (0..self.rows.cells).flat_map(patches_of_row).collect()
    }
}
