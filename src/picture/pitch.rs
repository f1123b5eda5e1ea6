//! The distances at which a picture repeats.
use super::edges::Edges;
use super::raster::Raster;

/// The smallest cell, in working pixels.
pub const SMALLEST: f64 = 8.0;
/// How many times longer than wide a cell may be.
const LONGEST: f64 = 2.2;
const FOR_EACH_AXIS: usize = 5;
const PAIRS: usize = 6;

/// From one cell to the next, in working pixels.
#[derive(Clone, Copy, Debug)]
pub struct Pitch {
    pub x: f64,
    pub y: f64,
}

impl Pitch {
    /// The longer side over the shorter.
    pub fn stretch(self) -> f64 {
        (self.x / self.y).max(self.y / self.x)
    }

    pub fn is_possible(self) -> bool {
        self.x.min(self.y) >= SMALLEST && self.stretch() <= LONGEST
    }

    pub fn is_near(self, other: Pitch) -> bool {
        (self.x - other.x).abs() < 0.004 * self.x && (self.y - other.y).abs() < 0.004 * self.y
    }
}

/// The pitches worth a try, the likeliest first.
pub fn candidates(raster: &Raster) -> Vec<Pitch> {
    let (across, down) = (Repeats::of(&raster.across).peaks(), Repeats::of(&raster.down).peaks());
    let mut pairs = Vec::new();
    for &(x, x_strength) in &across {
        for &(y, y_strength) in &down {
            let pitch = Pitch { x, y };
            pairs.push((pitch, x_strength * y_strength * if pitch.stretch() < 1.05 { 4.0 } else { 1.0 }));
        }
    }
    pairs.sort_by(|a, b| b.1.total_cmp(&a.1));
    let pairs = pairs.into_iter().map(|(pitch, _)| pitch).filter(|pitch| pitch.is_possible()).take(PAIRS);
    // A board of few rows or columns shows its pitch along one axis only, and text may hide it along the other.
    let squares = across.iter().take(2).chain(down.iter().take(2)).map(|&(side, _)| Pitch { x: side, y: side });
    pairs.chain(squares).collect()
}

/// For each distance, how many more pairs of edges are so far apart than at the distances around it.
struct Repeats(Vec<f32>);

impl Repeats {
    fn of(edges: &Edges) -> Repeats {
        let pairs = edges.autocorrelation();
        let mean = |distance: usize, reach: usize| {
            let near =
                &pairs[distance.saturating_sub(reach).max(1).min(distance)..pairs.len().min(distance + reach + 1)];
            near.iter().sum::<f32>() / near.len() as f32
        };
        Repeats(
            (0..pairs.len())
                .map(|distance| (pairs[distance] + 3.0 * mean(distance, 1)) / 4.0 - mean(distance, 6))
                .collect(),
        )
    }

    /// Between whole distances it follows a parabola, which can peak there.
    fn at(&self, distance: f64) -> f32 {
        let nearest = distance.round() as usize;
        let Some(&[before, here, after]) = self.0.get(nearest - 1..nearest + 2) else { return 0.0 };
        let offset = (distance - nearest as f64) as f32;
        here + offset * (after - before) / 2.0 + offset * offset * (after + before - 2.0 * here) / 2.0
    }

    fn comb(&self, pitch: f64, teeth: u32) -> f32 {
        (1..=teeth).map(|tooth| self.at(pitch * f64::from(tooth))).sum()
    }

    /// The strongest pitches, each with its strength.
    fn peaks(&self) -> Vec<(f64, f32)> {
        let pitches = (SMALLEST as usize * 8..self.0.len() * 4).map(|eighths| eighths as f64 / 8.0);
        let mut combs: Vec<(f64, f32)> =
            pitches.filter(|&pitch| self.at(pitch) > 0.0).map(|pitch| (pitch, self.comb(pitch, 4))).collect();
        combs.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut peaks: Vec<(f64, f32)> = Vec::new();
        for (pitch, strength) in combs {
            let is_new = peaks.iter().all(|(known, _)| (known - pitch).abs() > 1.0 + 0.02 * pitch);
            if is_new && strength > 0.0 && peaks.len() < FOR_EACH_AXIS {
                peaks.push((self.refined(pitch), strength));
            }
        }
        peaks
    }

    /// The far teeth of a comb tell the pitch to a small part of a pixel.
    fn refined(&self, pitch: f64) -> f64 {
        let near = (-30..=30).map(|hundredths| pitch + f64::from(hundredths) / 100.0);
        near.map(|pitch| (pitch, self.comb(pitch, 16))).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(pitch, |best| best.0)
    }
}
