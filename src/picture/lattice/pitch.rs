//! Finds the pitch of a lattice, with a comb filter on the autocorrelation of the picture's edges.
use crate::picture::pixels::{Raster, ranked};

/// The smallest cell, in working pixels.
pub const SMALLEST: f64 = 8.0;
/// How many times longer than wide a cell may be.
const MOST_ASPECT_RATIO: f64 = 2.2;
/// This many pitches of each axis are paired, and this many of the pairs are tried.
const FOR_EACH_AXIS: usize = 5;
const PAIRS: usize = 6;
/// Most cells are square, so a pair with an aspect ratio under this counts four times.
const SQUARE: f64 = 1.05;
/// A peak is measured against the mean within this many pixels. Its width is a pixel plus this share of its pitch.
const BASELINE: usize = 6;
const PEAK_WIDTH: f64 = 0.05;
/// A pitch is found with a short comb, which fits on a small board, and refined with a long one.
const TEETH: u32 = 4;
const FINE_TEETH: u32 = 16;

/// The distance from one cell to the next, in working pixels.
#[derive(Clone, Copy, Debug)]
pub struct Pitch {
    pub x: f64,
    pub y: f64,
}

impl Pitch {
    /// The longer side over the shorter.
    pub fn aspect_ratio(self) -> f64 {
        (self.x / self.y).max(self.y / self.x)
    }

    pub fn shorter(self) -> f64 {
        self.x.min(self.y)
    }

    pub fn is_within(self, share: f64, other: Pitch) -> bool {
        (self.x / other.x - 1.0).abs().max((self.y / other.y - 1.0).abs()) < share
    }
}

/// The pitches worth a try, the likeliest first.
pub fn candidates(raster: &Raster) -> Vec<Pitch> {
    let [across, down] = raster.autocorrelations.each_ref().map(|pairs| Periodicity::of(pairs).peaks());
    let pair = |&(x, x_strength): &(f64, f32), &(y, y_strength): &(f64, f32)| {
        (Pitch { x, y }, -x_strength * y_strength * if (Pitch { x, y }).aspect_ratio() < SQUARE { 4.0 } else { 1.0 })
    };
    let pairs = ranked(across.iter().flat_map(|x| down.iter().map(move |y| pair(x, y))));
    let pairs = pairs.into_iter().map(|(pitch, _)| pitch).filter(|pitch| pitch.aspect_ratio() <= MOST_ASPECT_RATIO);
    // A board of few rows or columns shows its pitch along one axis only, and text may hide it along the other.
    let squares = across.iter().take(2).chain(down.iter().take(2)).map(|&(side, _)| Pitch { x: side, y: side });
    pairs.take(PAIRS).chain(squares).collect()
}

/// The autocorrelation at each lag, less its local mean.
struct Periodicity(Vec<f32>);

impl Periodicity {
    fn of(pairs: &[f32]) -> Periodicity {
        let mean = |lag: usize, radius: usize| {
            let near = lag.saturating_sub(radius).max(1).min(lag)..pairs.len().min(lag + radius + 1);
            pairs[near.clone()].iter().sum::<f32>() / near.len() as f32
        };
        // Rounding spreads a peak over its neighbours.
        let excess = |lag: usize| (pairs[lag] + 3.0 * mean(lag, 1)) / 4.0 - mean(lag, BASELINE);
        Periodicity((0..pairs.len()).map(excess).collect())
    }

    /// Interpolates between whole lags with a parabola, so that a peak can lie between them.
    fn at(&self, lag: f64) -> f32 {
        let nearest = lag.round() as usize;
        let Some(&[before, here, after]) = self.0.get(nearest - 1..nearest + 2) else { return 0.0 };
        let offset = (lag - nearest as f64) as f32;
        here + offset * (after - before) / 2.0 + offset * offset * (after + before - 2.0 * here) / 2.0
    }

    fn comb(&self, pitch: f64, teeth: u32) -> f32 {
        (1..=teeth).map(|tooth| self.at(pitch * f64::from(tooth))).sum()
    }

    /// The strongest pitches, each with its strength.
    fn peaks(&self) -> Vec<(f64, f32)> {
        let pitches = (SMALLEST as usize * 8..self.0.len() * 4).map(|eighths| eighths as f64 / 8.0);
        let combs = pitches.filter(|&pitch| self.at(pitch) > 0.0).map(|pitch| (pitch, -self.comb(pitch, TEETH)));
        let mut peaks: Vec<(f64, f32)> = Vec::new();
        for (pitch, strength) in ranked(combs).into_iter().map(|(pitch, rank)| (pitch, -rank)) {
            let is_new = peaks.iter().all(|(known, _)| (known - pitch).abs() > 1.0 + PEAK_WIDTH * pitch);
            if is_new && strength > 0.0 && peaks.len() < FOR_EACH_AXIS {
                peaks.push((self.refined(pitch), strength));
            }
        }
        peaks
    }

    /// The far teeth of a comb give the pitch to a small fraction of a pixel.
    fn refined(&self, pitch: f64) -> f64 {
        let near = (-30..=30).map(|hundredths| pitch + f64::from(hundredths) / 100.0);
        ranked(near.map(|pitch| (pitch, -self.comb(pitch, FINE_TEETH))))[0].0
    }
}
