//! Where the borders of a lattice's cells lie.
//!
//! A cell that lies on one tile is like its neighbour all over, or unlike it all over; one that straddles tiles is
//! nearly always unlike it in part. So the best shift gathers the differences in the fewest cells. Rows are placed by
//! the differences across, and columns by those down, which the long lines of a window do not have.
use super::Lattice;
use crate::picture::pixels::{Raster, Rgb, SIDE};
use std::f64::consts::TAU;

/// Samples this near differ by compression or by a gradient.
const NOISE: f32 = 12.0;
/// Text differs in lightness, and tiles mostly in colour, so lightness counts this much less.
const LIGHTNESS_WEIGHT: f32 = 1.0 / 12.0;
/// So many lines of samples are enough.
const SAMPLED_LINES: usize = 300;

/// One way through the samples.
#[derive(Clone, Copy)]
struct Run {
    cells: usize,
    stride: usize,
}

/// A lattice of the same pitch over the whole picture, shifted to fit the tiles that `lattice` covers.
pub fn aligned(raster: &Raster, lattice: Lattice) -> Lattice {
    let samples = lattice.samples(raster);
    let across = Run { cells: lattice.columns.cells as usize, stride: 1 };
    let down = Run { cells: lattice.rows.cells as usize, stride: across.cells * SIDE };
    let corner = (lattice.columns.at(shift(&samples, across, down)), lattice.rows.at(shift(&samples, down, across)));
    Lattice::covering(raster, lattice.pitch(), corner)
}

/// The best shift `along` one axis, in cells. Thin lines of samples need no shift along the `other`.
fn shift(samples: &[Rgb], along: Run, other: Run) -> f64 {
    let mut spread = [0.0; SIDE];
    let lines = other.cells.saturating_sub(1) * SIDE;
    for line in (0..lines).step_by(lines.div_ceil(SAMPLED_LINES).max(1)) {
        let mut sums = vec![0.0; SIDE + 1];
        for place in 0..along.cells * SIDE {
            let at = line * other.stride + place * along.stride;
            sums.push(sums[sums.len() - 1] + unlikeness(samples[at], samples[at + SIDE * other.stride]));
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

fn unlikeness(a: Rgb, b: Rgb) -> f32 {
    let excess = a.distance(b) - NOISE;
    if excess > 0.0 { a.minus(b).chroma() + LIGHTNESS_WEIGHT * excess } else { 0.0 }
}
