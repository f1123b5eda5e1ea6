//! The detector's features of a cell, and its measures of similarity.
use crate::picture::pixels::{BODY, CENTRE, MIDDLE, Patch, Plane, Rgb, SAMPLES, SIDE, share};

/// Two samples nearer than this show the same paint.
pub const SAME_PAINT: u8 = 24;
/// Two patches with this shape similarity have one shape.
pub const SAME_SHAPE: f32 = 0.7;
/// A tile is solid if this share of its middle has one paint.
const SOLID: f32 = 0.75;
/// A match in the centre alone is weaker evidence than one in the whole body, by this share.
const CENTRE_DISCOUNT: f32 = 0.2;
/// The saliency of a cell rises from 1 for a grey to 2 at this chroma.
const VIVID: f32 = 40.0;
/// The middle weighs this many times as much as the rest of the body, where the background may show.
const MIDDLE_WEIGHT: u32 = 6;

/// The weighted root mean square of the differences.
pub fn distance(a: &Patch, b: &Patch) -> f32 {
    let differences = a.differences(b);
    let squares = |samples: &[usize]| samples.iter().map(|&at| u32::from(differences[at]).pow(2)).sum::<u32>();
    let total = BODY.len() as u32 + (MIDDLE_WEIGHT - 1) * MIDDLE.len() as u32;
    ((squares(&BODY) + (MIDDLE_WEIGHT - 1) * squares(&MIDDLE)) as f32 / total as f32).sqrt()
}

pub fn is_within(radius: f32, a: &Patch, b: &Patch) -> bool {
    // The mean colours rule out most pairs quickly.
    a.colour.distance(b.colour) <= 2.0 * radius && distance(a, b) <= radius
}

/// The share of the body that is alike.
pub fn agreement(a: &Patch, b: &Patch) -> f32 {
    let differences = a.differences(b);
    share(&BODY, |at| differences[at] <= SAME_PAINT)
}

/// How much of `templates[index]` is visible in `patch`: the share of matches among the samples that distinguish it
/// from another template, at worst. The centre is also tried alone, since a wide frame may hide the rest.
pub fn visible_share(patch: &Patch, templates: &[Patch], index: usize) -> f32 {
    let own = patch.differences(&templates[index]);
    let rivals = templates.iter().enumerate().filter(|(other, _)| *other != index);
    let from_rivals = Vec::from_iter(rivals.map(|(_, rival)| rival.differences(&templates[index])));
    let least = |samples: &[usize]| {
        let against = |from_rival: &Plane| {
            let discriminative = || samples.iter().filter(|&&at| from_rival[at] > SAME_PAINT);
            let matching = discriminative().filter(|&&at| own[at] < SAME_PAINT.min(from_rival[at] / 3)).count();
            matching as f32 / discriminative().count().max(CENTRE.len()) as f32
        };
        from_rivals.iter().chain(&[[u8::MAX; _]]).map(against).fold(1.0, f32::min)
    };
    least(&BODY).max(least(&CENTRE) - CENTRE_DISCOUNT)
}

/// A weight that favours colour, since tiles are mostly coloured and their surroundings mostly grey.
pub fn saliency(patch: &Patch) -> f32 {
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

/// The correlation of two patches' edge orientations, whatever their colours: 1 at best, and about 0 by chance.
pub fn shape_similarity(a: &Patch, b: &Patch) -> f32 {
    let (mut both, mut in_a, mut in_b) = (0.0, 0.0, 0.0);
    for at in (0..SAMPLES - SIDE).filter(|at| at % SIDE < SIDE - 1) {
        let (a, b) = (orientation(a, at), orientation(b, at));
        both += a[0] * b[0] + a[1] * b[1];
        in_a += a[0] * a[0] + a[1] * a[1];
        in_b += b[0] * b[0] + b[1] * b[1];
    }
    both / (in_a * in_b).sqrt().max(1.0)
}

/// The Roberts cross gradient, of a length under 1. Its angle is doubled, so that light on dark equals dark on light.
fn orientation(patch: &Patch, at: usize) -> [f32; 2] {
    let falling = patch.sample(at).minus(patch.sample(at + SIDE + 1));
    let rising = patch.sample(at + SIDE).minus(patch.sample(at + 1));
    let strength = falling.dot(falling) + rising.dot(rising) + f32::from(SAME_PAINT).powi(2);
    [(falling.dot(falling) - rising.dot(rising)) / strength, 2.0 * falling.dot(rising) / strength]
}
