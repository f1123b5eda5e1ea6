//! One cell of a picture, scaled to a fixed size.
use super::rgb::{Rgb, quantile};

/// A cell is sampled this many times along each side.
pub const SIDE: usize = 12;
pub const SAMPLES: usize = SIDE * SIDE;
/// One value for each sample, row after row.
pub type Plane = [u8; SAMPLES];

/// The smallest of three circular masks. A frame drawn around a tile does not reach it.
pub const CENTRE: [usize; 16] = disc(18);
/// The mask that most tiles cover, even small balls.
pub const MIDDLE: [usize; 52] = disc(64);
/// The largest mask, which stays clear of outlines and of neighbouring tiles.
pub const BODY: [usize; 88] = disc(110);
/// The samples that show the background around most tiles, and that a grid line does not reach.
pub const CORNERS: [usize; 4] = [SIDE + 1, 2 * SIDE - 2, SAMPLES - 2 * SIDE + 1, SAMPLES - SIDE - 2];
/// A median is taken over at most this many patches, which is enough to be stable.
const ENOUGH_FOR_MEDIAN: usize = 21;

/// The samples within a circle, whose diameter is given squared.
const fn disc<const COUNT: usize>(diameter_squared: usize) -> [usize; COUNT] {
    let (mut inside, mut count, mut at) = ([0; COUNT], 0, 0);
    while at < SAMPLES {
        let (x, y) = ((2 * (at % SIDE)).abs_diff(SIDE - 1), (2 * (at / SIDE)).abs_diff(SIDE - 1));
        if x * x + y * y <= diameter_squared {
            inside[count] = at;
            count += 1;
        }
        at += 1;
    }
    assert!(count == COUNT);
    inside
}

/// The share of the `samples` that pass `test`.
pub fn share(samples: &[usize], test: impl Fn(usize) -> bool) -> f32 {
    samples.iter().filter(|&&at| test(at)).count() as f32 / samples.len().max(1) as f32
}

#[derive(Clone)]
pub struct Patch {
    channels: [Plane; 3],
    /// How far to one side the tile may be drawn, in samples.
    jitter: f32,
    /// The least and the most that each sample could be, given that jitter.
    low: [Plane; 3],
    high: [Plane; 3],
    /// The mean of the middle.
    pub colour: Rgb,
}

impl Patch {
    pub fn new(channels: [Plane; 3], jitter: f32) -> Patch {
        let bound = |plane: &Plane, pick: fn(u8, u8) -> u8| -> Plane {
            let mut extreme = *plane;
            let mut meet = |a: usize, b: usize| {
                (extreme[a], extreme[b]) = (pick(extreme[a], plane[b]), pick(extreme[b], plane[a]));
            };
            (SIDE..SAMPLES).for_each(|at| meet(at, at - SIDE));
            (0..SIDE).for_each(|row| (1..SIDE).for_each(|column| meet(row * SIDE + column, row * SIDE + column - 1)));
            let weight = (256.0 * jitter) as u16;
            std::array::from_fn(|at| {
                ((u16::from(plane[at]) * (256 - weight) + u16::from(extreme[at]) * weight) >> 8) as u8
            })
        };
        let (low, high) = (channels.map(|plane| bound(&plane, u8::min)), channels.map(|plane| bound(&plane, u8::max)));
        let patch = Patch { channels, jitter, low, high, colour: Rgb::default() };
        Patch { colour: patch.mean(&MIDDLE), ..patch }
    }

    /// The median of one or more patches, which a pointer on a few of them does not change.
    pub fn median<'a>(patches: impl IntoIterator<Item = &'a Patch>) -> Patch {
        let patches: Vec<&Patch> = patches.into_iter().collect();
        let some = || patches.iter().step_by(patches.len().div_ceil(ENOUGH_FOR_MEDIAN));
        let median = |channel: usize, at| quantile(some().map(|patch| f32::from(patch.channels[channel][at])), 0.5);
        Patch::new([0, 1, 2].map(|channel| std::array::from_fn(|at| median(channel, at) as u8)), patches[0].jitter)
    }

    pub fn sample(&self, at: usize) -> Rgb {
        Rgb([0, 1, 2].map(|channel| f32::from(self.channels[channel][at])))
    }

    pub fn mean(&self, samples: &[usize]) -> Rgb {
        Rgb::mean(samples.iter().map(|&at| self.sample(at)))
    }

    /// The background around the tile. The median ignores a tile that reaches into one corner.
    pub fn corners(&self) -> Rgb {
        Rgb::median(CORNERS.into_iter().map(|at| self.sample(at)))
    }

    /// For each sample, the largest difference in a channel that jitter does not explain. This is Birchfield and
    /// Tomasi's dissimilarity.
    pub fn differences(&self, other: &Patch) -> Plane {
        let mut differences = [0; SAMPLES];
        for channel in 0..3 {
            for (at, difference) in differences.iter_mut().enumerate() {
                let beyond = |a: &Patch, b: &Patch| {
                    let value = a.channels[channel][at];
                    value.saturating_sub(b.high[channel][at]) | b.low[channel][at].saturating_sub(value)
                };
                *difference = beyond(self, other).min(beyond(other, self)).max(*difference);
            }
        }
        differences
    }
}
