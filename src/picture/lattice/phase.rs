//! Finds the phase of a lattice, which is where the boundaries of its cells lie.
//!
//! An aligned cell either matches its neighbour everywhere or differs everywhere, while one that straddles tiles nearly
//! always differs in part. So the best shift concentrates the differences in the fewest cells. Rows are aligned on
//! horizontal differences and columns on vertical ones, because the long lines of a window have none.
use super::Lattice;
use crate::picture::pixels::{Raster, Rgb, SIDE};
use std::f64::consts::TAU;

/// A smaller difference between samples comes from compression or from a gradient.
const NOISE: f32 = 12.0;
/// Text differs in lightness, and tiles mostly in colour, so lightness counts this much less.
const LIGHTNESS_WEIGHT: f32 = 1.0 / 12.0;
/// At most this many lines of samples are used.
const SAMPLED_LINES: usize = 300;

/// The horizontal or the vertical dimension of the samples.
#[derive(Clone, Copy)]
struct Dimension {
    cells: usize,
    stride: usize,
}

/// A lattice of the same pitch over the whole picture, shifted to fit the tiles that `lattice` covers.
pub fn aligned(raster: &Raster, lattice: Lattice) -> Lattice {
    let samples = lattice.samples(raster);
    let across = Dimension { cells: lattice.columns.cells as usize, stride: 1 };
    let down = Dimension { cells: lattice.rows.cells as usize, stride: across.cells * SIDE };
    let corner = (lattice.columns.at(shift(&samples, across, down)), lattice.rows.at(shift(&samples, down, across)));
    Lattice::covering(raster, lattice.pitch(), corner)
}

/// The best shift `along` one axis, in cells. Each line is one sample thin, so the `other` axis need not be aligned.
fn shift(samples: &[Rgb], along: Dimension, other: Dimension) -> f64 {
    let mut spread = [0.0; SIDE];
    let lines = other.cells.saturating_sub(1) * SIDE;
    for line in (0..lines).step_by(lines.div_ceil(SAMPLED_LINES).max(1)) {
        let mut sums = vec![0.0; SIDE + 1];
        for place in 0..along.cells * SIDE {
            let at = line * other.stride + place * along.stride;
            sums.push(sums[sums.len() - 1] + difference(samples[at], samples[at + SIDE * other.stride]));
        }
        sums.extend([sums[sums.len() - 1]; SIDE - 1]);
        for (start, window) in sums.windows(SIDE + 1).enumerate() {
            spread[start % SIDE] += f64::from((window[SIDE] - window[0]).sqrt());
        }
    }
    // With gaps between the tiles, a range of shifts is equally good. The first harmonic's phase is its middle.
    let harmonic = |wave: fn(f64) -> f64| -> f64 {
        spread.iter().enumerate().map(|(shift, spread)| -spread * wave(TAU * shift as f64 / SIDE as f64)).sum()
    };
    libm::atan2(harmonic(libm::sin), harmonic(libm::cos)) / TAU
}

fn difference(a: Rgb, b: Rgb) -> f32 {
    let excess = a.distance(b) - NOISE;
    if excess > 0.0 { a.minus(b).chroma() + LIGHTNESS_WEIGHT * excess } else { 0.0 }
}
