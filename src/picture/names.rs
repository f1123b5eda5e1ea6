//! Letters for a picture's colours.
use super::rgb::Rgb;
use crate::game::Colour;
use crate::game::paints::initials;

/// A different letter for each of up to 26 paints: the initial of its name where that is free, the best fits first.
pub fn letters(paints: &[Rgb]) -> Vec<Colour> {
    let mut fits = Vec::new();
    for (index, &paint) in paints.iter().enumerate() {
        for (letter, named) in initials() {
            let named = Rgb(named.map(f32::from));
            let hue = paint.hue_angle(named).unwrap_or(if paint.is_grey() == named.is_grey() { 0.0 } else { 90.0 });
            fits.push((
                index,
                letter,
                paint.distance(named) + 4.0 * hue + if b"vi".contains(&letter) { 80.0 } else { 0.0 },
            ));
        }
        fits.extend(
            (b'a'..=b'z').map(|letter| {
                (index, letter, if initials().any(|named| named.0 == letter) { f32::MAX } else { 300.0 })
            }),
        );
    }
    fits.sort_by(|a, b| a.2.total_cmp(&b.2));
    let mut letters = vec![0; paints.len()];
    for (index, letter, _) in fits {
        if letters[index] == 0 && !letters.contains(&letter) {
            letters[index] = letter;
        }
    }
    letters.into_iter().map(|letter| Colour(letter - b'a' + 1)).collect()
}
