//! The paint and the letter of each of a picture's colours.
use crate::game::Colour;
use crate::game::paints::initials;
use crate::picture::pixels::{BODY, Patch, Rgb, ranked};

/// Samples this near are shades of one paint.
const SHADES: f32 = 60.0;
/// A sample weighs more the more it differs from every other template, up to this difference.
const CLEARLY_APART: u8 = 80;
/// This chroma doubles a paint's support, since outlines and highlights are grey.
const VIVID: f32 = 50.0;
/// The cost of a degree of hue, relative to a step in one channel, when a paint is matched with a name.
const HUE_WEIGHT: f32 = 4.0;
/// Few people say violet or indigo, so those must fit this much better than purple or blue.
const UNCOMMON: f32 = 80.0;
/// A name that fits worse than this gives way to a letter that stands for no colour.
const WORST_FIT: f32 = 300.0;

/// A different letter for each of up to 26 `templates`, with its paint. The initials of the paints' names are assigned
/// greedily, the best fits first.
pub fn name(templates: &[Patch]) -> Vec<(Colour, Rgb)> {
    let paints: Vec<Rgb> = (0..templates.len()).map(|index| paint(templates, index)).collect();
    let fits =
        |(index, &paint): (usize, &Rgb)| (b'a'..=b'z').map(move |letter| ((index, letter), misfit(paint, letter)));
    let mut letters = vec![0; paints.len()];
    for ((index, letter), _) in ranked(paints.iter().enumerate().flat_map(fits)) {
        if letters[index] == 0 && !letters.contains(&letter) {
            letters[index] = letter;
        }
    }
    letters.into_iter().map(|letter| Colour(letter - b'a' + 1)).zip(paints).collect()
}

fn misfit(paint: Rgb, letter: u8) -> f32 {
    let misfit = |named: Rgb| {
        let hue = paint.hue_angle(named).unwrap_or(if paint.is_grey() == named.is_grey() { 0.0 } else { 90.0 });
        paint.distance(named) + HUE_WEIGHT * hue + if b"vi".contains(&letter) { UNCOMMON } else { 0.0 }
    };
    let named = initials().filter(|named| named.0 == letter).map(|(_, named)| Rgb(named.map(f32::from)));
    named.map(misfit).reduce(f32::min).unwrap_or(WORST_FIT)
}

/// The paint that sets one template apart from the others.
fn paint(templates: &[Patch], index: usize) -> Rgb {
    let own = &templates[index];
    let rivals = templates.iter().enumerate().filter(|(other, _)| *other != index);
    let differences: Vec<_> = rivals.map(|(_, rival)| own.differences(rival)).collect();
    let weights = BODY.map(|at| 1.0 + f32::from(differences.iter().map(|it| it[at]).fold(CLEARLY_APART, u8::min)));
    let shades = |at: usize| {
        BODY.into_iter().zip(weights).filter(move |&(other, _)| own.sample(at).distance(own.sample(other)) < SHADES)
    };
    let support = |at: usize| shades(at).map(|(_, weight)| weight).sum::<f32>() * (VIVID + own.sample(at).chroma());
    let best = ranked(BODY.map(|at| (at, -support(at))))[0].0;
    Rgb::mean(shades(best).map(|(at, _)| own.sample(at)))
}
