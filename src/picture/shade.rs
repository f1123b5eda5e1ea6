//! A second paint among the tiles of one colour, too near for a glance but beyond the picture's noise.
use super::look::Look;
use super::rgb::{Rgb, quantile};
use super::sheet::{Sheet, Spot};

/// Rounding and dithering move a paint by less.
const LEAST_STEP: f32 = 3.0;
/// The step between two paints is so many times the noise in each, at least.
const CLEAR: f32 = 3.0;

/// The smaller set, if `tiles` are in two distinct paints and hardly any other.
pub fn second(sheet: &Sheet, tiles: &[Spot], look: &Look) -> Option<Vec<Spot>> {
    let tints: Vec<Rgb> = tiles.iter().map(|&spot| sheet.look(spot).tint_over(look)).collect();
    let (first, noise) = densest(&tints)?;
    let is_far = |tint: &Rgb| tint.distance(first) >= LEAST_STEP.max(CLEAR * noise);
    let (second, _) = densest(&tints.iter().copied().filter(is_far).collect::<Vec<_>>())?;
    let near = |paint: Rgb| -> Vec<Spot> {
        let is_near = |(_, tint): &(&Spot, &Rgb)| CLEAR * tint.distance(paint) <= first.distance(second);
        tiles.iter().zip(&tints).filter(is_near).map(|(&spot, _)| spot).collect()
    };
    let (first, second) = (near(first), near(second));
    let (fewer, more) = if first.len() < second.len() { (first, second) } else { (second, first) };
    let neither = tiles.len() - fewer.len() - more.len();
    let is_paint = || sheet.typical(&fewer).changes_all_over(&sheet.typical(&more));
    (fewer.len() > 1 + 4 * neither && is_paint()).then_some(fewer)
}

/// The tint that has a third of them nearest around it, and how near.
fn densest(tints: &[Rgb]) -> Option<(Rgb, f32)> {
    let spread = |&from: &Rgb| (from, quantile(tints.iter().map(|tint| tint.distance(from)).collect(), 1.0 / 3.0));
    tints.iter().step_by(tints.len().div_ceil(15).max(1)).map(spread).min_by(|a, b| a.1.total_cmp(&b.1))
}

/// Whether `some` of the `tiles` lie among the others as a colour would. What comes from the place of a cell, such as
/// rounding or a chequered backdrop, goes by rows, by columns or by turns.
pub fn is_shuffled(sheet: &Sheet, some: &[Spot], tiles: &[Spot]) -> bool {
    let mixes = |place: fn(&Spot) -> usize| {
        let is_shared = |spot: &&Spot| tiles.iter().any(|other| place(other) == place(spot) && !some.contains(other));
        4 * some.iter().filter(is_shared).count() >= some.len()
    };
    some.len() > 3
        && sheet.groups(some).len() > 1
        && mixes(|spot| spot.row)
        && mixes(|spot| spot.column)
        && mixes(|spot| (spot.row + spot.column) % 2)
}
