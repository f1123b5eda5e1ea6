//! The colours of a pile's tiles.
use super::doubt::Cause;
use super::highlight::{self, Lighting};
use super::look::{Look, SAME_PAINT, SAME_SHAPE, rivals};
use super::pile::{Pile, largest_first};
use super::rgb::{Rgb, quantile, ranked};
use super::shade;
use super::sheet::{Sheet, Spot};
use crate::game::MAX_COLOURS;

/// Tiles this near are twins, even in a picture without noise.
pub const TWINS: f32 = 9.0;
/// Two colours differ by so many times the distance of twins, at least.
pub const DISTINCT: f32 = 2.0;
/// So much of a tile must show from under a pointer or a label, and three times as much as of any other.
pub const UNCOVERED: f32 = 0.3;

pub struct Colours {
    /// The tiles of each colour.
    pub tiles: Vec<Vec<Spot>>,
    pub looks: Vec<Look>,
    /// The distance within which tiles are twins in this picture.
    pub reach: f32,
    /// The tiles that had to be put with a colour that they are not like.
    pub doubts: Vec<(Spot, Cause)>,
    /// A tile of the group that was taken for a highlight.
    pub highlighted: Option<Spot>,
}

impl Colours {
    /// `count` is the number of colours, if the user gave it.
    pub fn of(sheet: &Sheet, pile: &Pile, count: Option<usize>) -> Colours {
        let (kinds, reach) = twins(sheet, &pile.spots());
        let mut colours =
            Colours { tiles: Vec::new(), looks: Vec::new(), reach, doubts: Vec::new(), highlighted: None };
        // A kind in several places is a colour. One in a single place may be another colour, lit or covered.
        let (scattered, local): (Vec<_>, Vec<_>) = kinds.into_iter().partition(|spots| sheet.groups(spots).len() > 1);
        scattered.into_iter().chain(local).for_each(|spots| colours.add(sheet, pile, spots));
        (0..colours.tiles.len()).for_each(|colour| colours.part_shades(sheet, colour));
        if count.is_none_or(|count| count < colours.tiles.len())
            && let Some((lit, plain)) = highlight::find(sheet, pile, &colours, count.is_some())
        {
            colours.highlighted = Some(colours.tiles[lit][0]);
            colours.merge(lit, plain);
        }
        colours.keep_commonest(count.unwrap_or(MAX_COLOURS));
        colours
    }

    pub fn paint(&self, colour: usize) -> Rgb {
        self.looks[colour].own_colour(&rivals(&self.looks, colour))
    }

    fn doubt(&mut self, colour: usize, cause: Cause) {
        self.doubts.extend(self.tiles[colour].iter().map(|&spot| (spot, cause)));
    }

    /// The other colours by their distance from `look`, the nearest first.
    pub fn nearest(&self, look: &Look, except: Option<usize>) -> Vec<(usize, f32)> {
        let others = (0..self.looks.len()).filter(|&colour| Some(colour) != except);
        ranked(others.map(|colour| (colour, self.looks[colour].distance(look))).collect())
    }

    /// Adds a kind to the colour that it is a noisy or covered form of, or else as a new colour.
    fn add(&mut self, sheet: &Sheet, pile: &Pile, spots: Vec<Spot>) {
        let (look, reach) = (sheet.typical(&spots), self.reach);
        let is_rare = 10 * spots.len() <= pile.tiles() && spots.len() <= 3 || sheet.groups(&spots).len() == 1;
        let nearest = self.nearest(&look, None);
        let second = nearest.get(1).map_or(f32::MAX, |second| second.1);
        let noisy = nearest.first().filter(|&&(colour, distance)| {
            let known = &self.looks[colour];
            let change = look.colour.distance(known.colour).min(look.tint_over(known).distance(Rgb::default()));
            let is_blurred = change <= 1.5 * reach && look.likeness(known) >= SAME_SHAPE;
            let is_noise = distance <= DISTINCT * reach && (is_blurred || spots.len() <= 2)
                || distance <= look.rounding() && is_blurred;
            distance <= reach || is_noise && 1.5 * distance < second
        });
        let covered = || (is_rare && self.looks.len() > 1).then(|| self.shown(&look)).flatten();
        match noisy.map(|&(colour, _)| colour).or_else(covered) {
            Some(colour) => self.tiles[colour].extend(spots),
            None if self.tiles.len() > MAX_COLOURS => {
                self.doubts.extend(spots.iter().map(|&spot| (spot, Cause::Unknown)));
                self.tiles[nearest[0].0].extend(spots);
            }
            None => {
                self.tiles.push(spots);
                self.looks.push(look);
            }
        }
    }

    /// The one colour that shows in `look`.
    fn shown(&self, look: &Look) -> Option<usize> {
        let shown = |colour: usize| (colour, -look.shows(&self.looks[colour], &rivals(&self.looks, colour), &[]));
        let ranked = ranked((0..self.looks.len()).map(shown).collect());
        let (colour, most, second) = (ranked[0].0, -ranked[0].1, -ranked[1].1);
        (most >= UNCOVERED && most >= 3.0 * second && !look.is_tinted(&self.looks[colour], self.reach))
            .then_some(colour)
    }

    /// Makes a colour of a second shade in `colour`, if it lies about as a colour does, or is another colour lit up.
    fn part_shades(&mut self, sheet: &Sheet, colour: usize) {
        let Some(spots) = shade::second(sheet, &self.tiles[colour], &self.looks[colour]) else { return };
        let look = sheet.typical(&spots);
        let lights = |plain: usize| Lighting::between(&self.looks[plain], &look).is_some();
        if shade::is_shuffled(sheet, &spots, &self.tiles[colour])
            || highlight::possible_colours(sheet, self, &spots).into_iter().any(lights)
        {
            self.tiles[colour].retain(|spot| !spots.contains(spot));
            self.looks[colour] = sheet.typical(&self.tiles[colour]);
            self.tiles.push(spots);
            self.looks.push(look);
        }
    }

    fn merge(&mut self, colour: usize, into: usize) {
        let spots = std::mem::take(&mut self.tiles[colour]);
        self.tiles[into].extend(spots);
        self.tiles.remove(colour);
        self.looks.remove(colour);
    }

    /// Merges the nearest colours until `count` are left, and doubts each merger that is not clear.
    fn keep_commonest(&mut self, count: usize) {
        while self.tiles.len() > count.max(1) {
            let gap = |colour: usize| self.nearest(&self.looks[colour], Some(colour))[0].1;
            let cost = |colour: usize| (colour, gap(colour) * (self.tiles[colour].len() as f32).sqrt());
            let colour = ranked((0..self.tiles.len()).map(cost).collect())[0].0;
            let nearest = self.nearest(&self.looks[colour], Some(colour));
            if nearest[0].1 > 1.5 * SAME_PAINT || nearest.get(1).is_some_and(|second| second.1 < 2.0 * nearest[0].1) {
                self.doubt(colour, Cause::Unknown);
            }
            self.merge(colour, nearest[0].0);
        }
    }
}

/// The sets of tiles that chains of twins join, the largest first, and the distance within which tiles are twins. It
/// follows the picture's noise.
fn twins(sheet: &Sheet, spots: &[Spot]) -> (Vec<Vec<Spot>>, f32) {
    let distance = |a: Spot, b: Spot| sheet.look(a).distance(sheet.look(b));
    let to_nearest = |&spot: &Spot| {
        spots.iter().filter(|&&other| other != spot).map(|&other| distance(spot, other)).fold(f32::MAX, f32::min)
    };
    let noise = quantile(spots.iter().step_by(spots.len().div_ceil(100)).map(to_nearest).collect(), 0.5);
    let reach = (2.0 * noise).clamp(TWINS, SAME_PAINT);
    let mut left = spots.to_vec();
    let mut kinds = Vec::new();
    while let Some(first) = left.pop() {
        let (mut kind, mut next) = (vec![first], 0);
        while let Some(&spot) = kind.get(next) {
            kind.extend(left.extract_if(.., |other| sheet.look(spot).is_within(reach, sheet.look(*other))));
            next += 1;
        }
        kinds.push(kind);
    }
    largest_first(&mut kinds);
    (kinds, reach)
}
