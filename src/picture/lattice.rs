//! Cells of one size, laid over the whole picture.
use super::look::{Look, SIDE};
use super::pitch::Pitch;
use super::raster::Raster;
use super::rgb::Rgb;
use std::f64::consts::TAU;
use std::ops::Range;

/// A cell belongs to the lattice if so much of its width and height is in the picture.
const SLIVER: f64 = 0.25;

/// The columns of a lattice, or its rows, in working pixels.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub start: f64,
    pub pitch: f64,
    pub cells: usize,
}

impl Axis {
    /// The cells that cover `length`, with a border at `border`.
    fn through(border: f64, pitch: f64, length: usize) -> Axis {
        let start = (border + pitch * (1.0 - SLIVER)).rem_euclid(pitch) - pitch * (1.0 - SLIVER);
        Axis { start, pitch, cells: ((length as f64 - start) / pitch + 1.0 - SLIVER) as usize }
    }

    pub fn dividing(length: usize, cells: usize) -> Axis {
        Axis { start: 0.0, pitch: length as f64 / cells as f64, cells }
    }

    pub fn at(&self, cell: f64) -> f64 {
        self.start + cell * self.pitch
    }

    /// The pixels of `cell` between two shares of its side.
    pub fn part(&self, cell: usize, from: f64, to: f64) -> Range<f64> {
        self.at(cell as f64 + from)..self.at(cell as f64 + to)
    }

    /// The given cells and one more on each side, as far as there are any.
    pub fn around(&self, cells: Range<usize>) -> Axis {
        let first = cells.start.saturating_sub(1);
        Axis { start: self.at(first as f64), pitch: self.pitch, cells: (cells.end + 1).min(self.cells) - first }
    }

    fn sample_lines(&self) -> Vec<f64> {
        (0..=self.cells * SIDE).map(|line| self.at(line as f64 / SIDE as f64)).collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub columns: Axis,
    pub rows: Axis,
}

impl Lattice {
    pub fn anywhere(raster: &Raster, pitch: Pitch) -> Lattice {
        Lattice { columns: Axis::through(0.0, pitch.x, raster.width), rows: Axis::through(0.0, pitch.y, raster.height) }
    }

    fn samples(&self, raster: &Raster) -> Vec<Rgb> {
        raster.boxes(&self.columns.sample_lines(), &self.rows.sample_lines())
    }

    /// The look of each cell, row after row.
    pub fn looks(&self, raster: &Raster) -> Vec<Look> {
        let samples = self.samples(raster);
        let width = self.columns.cells * SIDE;
        // Games round a tile's place to whole pixels, and the pitch is never exact.
        let shift = (0.6 * SIDE as f32 / self.columns.pitch.min(self.rows.pitch) as f32).clamp(0.2, 0.5);
        let look = |cell: usize| {
            let corner = (cell / self.columns.cells * width + cell % self.columns.cells) * SIDE;
            Look::new(std::array::from_fn(|at| samples[corner + at / SIDE * width + at % SIDE]), shift)
        };
        (0..self.rows.cells * self.columns.cells).map(look).collect()
    }

    /// A lattice of this pitch over the whole picture, shifted to fit the tiles that this one covers.
    ///
    /// A cell that lies on one tile is like its neighbour all over, or unlike it all over; one that straddles tiles is
    /// nearly always unlike it in part. So the best shift gathers the differences in the fewest cells. Rows are placed
    /// by the differences across, and columns by those down, which the long lines of a window do not have.
    pub fn aligned(&self, raster: &Raster) -> Lattice {
        let samples = self.samples(raster);
        let (columns, rows) = ((self.columns.cells, 1), (self.rows.cells, self.columns.cells * SIDE));
        let shifted = |axis: Axis, shift: f64, length| Axis::through(axis.at(shift), axis.pitch, length);
        Lattice {
            columns: shifted(self.columns, best_shift(&samples, columns, rows), raster.width),
            rows: shifted(self.rows, best_shift(&samples, rows, columns), raster.height),
        }
    }
}

/// The shift in cells along one axis. `along` and `other` each give a number of cells, and the stride in `samples`.
fn best_shift(samples: &[Rgb], along: (usize, usize), other: (usize, usize)) -> f64 {
    const NOISE: f32 = 12.0;
    let mut spread = [0.0; SIDE];
    // Thin lines of samples need no shift along the other axis.
    for line in 0..other.0.saturating_sub(1) * SIDE {
        let mut sums = vec![0.0; SIDE + 1];
        for place in 0..along.0 * SIDE {
            let at = line * other.1 + place * along.1;
            let (a, b) = (samples[at], samples[at + SIDE * other.1]);
            // Text differs in lightness, and tiles mostly in colour.
            let unlike = if a.distance(b) > NOISE { a.minus(b).chroma() + (a.distance(b) - NOISE) / 12.0 } else { 0.0 };
            sums.push(sums[sums.len() - 1] + unlike);
        }
        sums.extend([sums[sums.len() - 1]; SIDE - 1]);
        for (start, window) in sums.windows(SIDE + 1).enumerate() {
            spread[start % SIDE] += f64::from((window[SIDE] - window[0]).sqrt());
        }
    }
    // Where there are gaps between the tiles, many shifts are as good. The first harmonic finds their middle.
    let harmonic = |wave: fn(f64) -> f64| -> f64 {
        spread.iter().enumerate().map(|(shift, spread)| -spread * wave(TAU * shift as f64 / SIDE as f64)).sum()
    };
    libm::atan2(harmonic(libm::sin), harmonic(libm::cos)) / TAU
}
