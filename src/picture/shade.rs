//! A second paint among the tiles of one colour, too near for a glance but beyond the picture's noise.
use super::look::Look;
use super::rgb::{Rgb, quantile};
use super::sheet::{Sheet, Spot};

/// Rounding and dithering move a paint by less.
const LEAST_STEP: f32 = 3.0;
/// A step is so many times the noise, at least.
const CLEAR: f32 = 6.0;

/// The smaller set, if `tiles` are in two distinct paints and hardly any other.
pub fn second(sheet: &Sheet, tiles: &[Spot], look: &Look) -> Option<Vec<Spot>> {
    let tints: Vec<(Spot, Rgb)> = tiles.iter().map(|&spot| (spot, sheet.look(spot).tint_over(look))).collect();
    let distances = |from: Rgb| tints.iter().map(|(_, tint)| tint.distance(from)).collect::<Vec<f32>>();
    let densest = |among: &[(Spot, Rgb)]| {
        let spread = |from: Rgb| quantile(among.iter().map(|(_, tint)| tint.distance(from)).collect(), 0.4);
        let some = among.iter().step_by(among.len().div_ceil(15).max(1));
        some.map(|&(_, tint)| (tint, spread(tint))).min_by(|a, b| a.1.total_cmp(&b.1))
    };
    let (first, noise) = densest(&tints)?;
    let step = LEAST_STEP.max(CLEAR * noise);
    let (second, _) =
        densest(&tints.iter().copied().filter(|(_, tint)| tint.distance(first) >= step).collect::<Vec<_>>())?;
    let near = |paint: Rgb| -> Vec<Spot> {
        let is_near = |&(_, distance): &(&Spot, f32)| CLEAR * distance <= first.distance(second);
        tiles.iter().zip(distances(paint)).filter(is_near).map(|(&spot, _)| spot).collect()
    };
    let (first, second) = (near(first), near(second));
    let are_all = 10 * (first.len() + second.len()) >= 9 * tiles.len();
    Some(if first.len() < second.len() { first } else { second }).filter(|fewer| are_all && fewer.len() > 1)
}

/// Whether `some` of the `tiles` lie among the others as a colour would. What comes from the place of a cell, such as
/// rounding or a chequered backdrop, goes by rows, by columns or by turns.
pub fn is_shuffled(sheet: &Sheet, some: &[Spot], tiles: &[Spot]) -> bool {
    let mixes = |place: fn(&Spot) -> usize| {
        let is_shared = |spot: &&Spot| tiles.iter().any(|other| place(other) == place(spot) && !some.contains(other));
        2 * some.iter().filter(is_shared).count() > some.len()
    };
    some.len() > 3
        && sheet.groups(some).len() > 1
        && mixes(|spot| spot.row)
        && mixes(|spot| spot.column)
        && mixes(|spot| (spot.row + spot.column) % 2)
}
