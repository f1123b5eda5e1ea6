//! The proposer's ways of describing a cell, and of comparing two.
use crate::picture::pixels::{BODY, CENTRE, MIDDLE, Patch, Plane, Rgb, SAMPLES, SIDE, share};

/// Two samples nearer than this show the same paint.
pub const SAME_PAINT: u8 = 24;
/// Two drawings with this likeness have one shape.
pub const SAME_SHAPE: f32 = 0.7;
/// A tile is solid if so much of its middle is of one paint.
const SOLID: f32 = 0.75;
/// A match in the centre alone is weaker evidence than one in the whole body, by this share.
const CENTRE_DISCOUNT: f32 = 0.2;
/// A chroma of this much makes a cell twice as likely to be a tile as a grey is, and more is no better.
const VIVID: f32 = 40.0;
/// The middle counts this many times as much as the rest of the body, where the backdrop may show.
const MIDDLE_WEIGHT: u32 = 6;

/// The root mean square of the gaps.
pub fn distance(a: &Patch, b: &Patch) -> f32 {
    let gaps = a.gaps(b);
    let squares = |samples: &[usize]| samples.iter().map(|&at| u32::from(gaps[at]).pow(2)).sum::<u32>();
    let total = BODY.len() as u32 + (MIDDLE_WEIGHT - 1) * MIDDLE.len() as u32;
    ((squares(&BODY) + (MIDDLE_WEIGHT - 1) * squares(&MIDDLE)) as f32 / total as f32).sqrt()
}

pub fn is_within(reach: f32, a: &Patch, b: &Patch) -> bool {
    // The mean colours rule out most pairs quickly.
    a.colour.distance(b.colour) <= 2.0 * reach && distance(a, b) <= reach
}

/// The share of the body that is alike.
pub fn agreement(a: &Patch, b: &Patch) -> f32 {
    let gaps = a.gaps(b);
    share(&BODY, |at| gaps[at] <= SAME_PAINT)
}

/// How much of `templates[index]` shows in `patch`: the share of the samples that tell it from another template, for
/// the one that leaves least. A wide frame around a tile leaves its centre.
pub fn shown(patch: &Patch, templates: &[Patch], index: usize) -> f32 {
    let own = patch.gaps(&templates[index]);
    let rivals = templates.iter().enumerate().filter(|(other, _)| *other != index);
    let aparts: Vec<Plane> = rivals.map(|(_, rival)| rival.gaps(&templates[index])).chain([[u8::MAX; _]]).collect();
    let least = |samples: &[usize]| {
        let against = |apart: &Plane| {
            let telling: Vec<usize> = samples.iter().copied().filter(|&at| apart[at] > SAME_PAINT).collect();
            let matching = telling.iter().filter(|&&at| own[at] < SAME_PAINT.min(apart[at] / 3)).count();
            matching as f32 / telling.len().max(CENTRE.len()) as f32
        };
        aparts.iter().map(against).fold(1.0, f32::min)
    };
    least(&BODY).max(least(&CENTRE) - CENTRE_DISCOUNT)
}

/// Tiles are mostly coloured, and what is around them is mostly grey.
pub fn vividness(patch: &Patch) -> f32 {
    1.0 + (patch.colour.chroma() / VIVID).min(1.0)
}

/// How far the body stands out from the corners.
pub fn contrast(patch: &Patch) -> f32 {
    let corners = patch.corners();
    BODY.iter().map(|&at| patch.sample(at).distance(corners)).sum::<f32>() / BODY.len() as f32
}

pub fn is_solid(patch: &Patch) -> bool {
    let paint = Rgb::median(MIDDLE.into_iter().map(|at| patch.sample(at)));
    share(&MIDDLE, |at| patch.sample(at).distance(paint) < f32::from(SAME_PAINT)) >= SOLID
}

/// How well the lines of two drawings agree, whatever their colours: 1 at best, and about 0 by chance.
pub fn likeness(a: &Patch, b: &Patch) -> f32 {
    let (mut both, mut in_a, mut in_b) = (0.0, 0.0, 0.0);
    for at in (0..SAMPLES - SIDE).filter(|at| at % SIDE < SIDE - 1) {
        let (a, b) = (orientation(a, at), orientation(b, at));
        both += a[0] * b[0] + a[1] * b[1];
        in_a += a[0] * a[0] + a[1] * a[1];
        in_b += b[0] * b[0] + b[1] * b[1];
    }
    both / (in_a * in_b).sqrt().max(1.0)
}

/// The line between four samples, at twice its angle so that light on dark is the same as dark on light. Its length
/// nears 1 as it gets clear.
fn orientation(patch: &Patch, at: usize) -> [f32; 2] {
    let falling = patch.sample(at).minus(patch.sample(at + SIDE + 1));
    let rising = patch.sample(at + SIDE).minus(patch.sample(at + 1));
    let strength = falling.dot(falling) + rising.dot(rising) + f32::from(SAME_PAINT).powi(2);
    [(falling.dot(falling) - rising.dot(rising)) / strength, 2.0 * falling.dot(rising) / strength]
}
