//! The colours of a pile's tiles.
use super::doubt::Cause;
use super::look::{Look, SAME_PAINT, rivals};
use super::pile::{Pile, largest_first};
use super::rgb::{Rgb, quantile};
use super::rim::SAME_SHAPE;
use super::sheet::{Sheet, Spot};
use crate::game::MAX_COLOURS;

/// Tiles this near are twins, even in a picture without noise.
pub const TWINS: f32 = 9.0;
/// Two colours differ by so many times the distance of twins, at least.
pub const DISTINCT: f32 = 2.0;
/// So much of a tile must show from under a pointer or a label, and three times as much as of any other.
pub const UNCOVERED: f32 = 0.3;
/// Hues within this many degrees are shades of one colour, and at twice as many they are not.
pub const SAME_HUE: f32 = 10.0;

pub struct Colours {
    /// The tiles of each colour.
    pub tiles: Vec<Vec<Spot>>,
    pub looks: Vec<Look>,
    /// The distance within which tiles are twins in this picture.
    pub reach: f32,
    /// The tiles that had to be put with a colour that they are not like.
    pub doubts: Vec<(Spot, Cause)>,
}

impl Colours {
    /// `count` is the number of colours, if the user gave it.
    pub fn of(sheet: &Sheet, pile: &Pile, count: Option<usize>) -> Colours {
        let (kinds, reach) = twins(sheet, &pile.spots());
        let mut colours = Colours { tiles: Vec::new(), looks: Vec::new(), reach, doubts: Vec::new() };
        // A kind in several places is a colour. One in a single place may be another colour, lit or covered.
        let (scattered, local): (Vec<_>, Vec<_>) =
            kinds.into_iter().partition(|spots| spots.len() > 2 && sheet.groups(spots).len() > 1);
        scattered.into_iter().chain(local).for_each(|spots| colours.add(sheet, pile, spots));
        colours.merge_highlight(sheet, pile, count);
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
            let is_blurred = look.colour.distance(self.looks[colour].colour) <= 1.5 * reach
                && look.likeness(&self.looks[colour]) >= SAME_SHAPE;
            distance <= reach
                || distance <= DISTINCT * reach && (is_blurred || spots.len() <= 2) && 1.5 * distance < second
        });
        let covered = || (is_rare && self.looks.len() > 1).then(|| self.shown(&look, spots.len() > 1)).flatten();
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
    fn shown(&self, look: &Look, is_group: bool) -> Option<usize> {
        let shown = |colour: usize| (colour, -look.shows(&self.looks[colour], &rivals(&self.looks, colour), &[]));
        let ranked = ranked((0..self.looks.len()).map(shown).collect());
        let (colour, most, second) = (ranked[0].0, -ranked[0].1, -ranked[1].1);
        // A dark colour, lit up, can have the paint of a light one.
        let may_be_lit =
            |other: &&Look| is_group && other.colour.hue_angle(look.colour).is_some_and(|angle| angle < SAME_HUE / 2.0);
        (most >= UNCOVERED && most >= 3.0 * second && !rivals(&self.looks, colour).iter().any(may_be_lit))
            .then_some(colour)
    }

    /// The colours that `colour` could be a highlighted group of, with the angle to each one's hue, the least first.
    /// A group touches no tile of its own colour.
    pub fn unlit(&self, sheet: &Sheet, colour: usize) -> Vec<(usize, f32)> {
        let group = &self.tiles[colour];
        if sheet.groups(group).len() > 1 {
            return Vec::new();
        }
        let touches = |other: usize| self.tiles[other].iter().any(|spot| group.iter().any(|own| own.touches(*spot)));
        let others = (0..self.tiles.len()).filter(|&other| other != colour && (group.len() == 1 || !touches(other)));
        let angle = |other: usize| self.looks[colour].colour.hue_angle(self.looks[other].colour);
        let unknown = if self.looks[colour].colour.is_grey() { 1.5 * SAME_HUE } else { 180.0 };
        ranked(others.map(|other| (other, angle(other).unwrap_or(unknown))).collect())
    }

    /// Gives the highlighted group, if there is one, to the colour of its hue and shape.
    fn merge_highlight(&mut self, sheet: &Sheet, pile: &Pile, count: Option<usize>) {
        let lit = |colour: usize| {
            let unlit = self.unlit(sheet, colour);
            let &(plain, angle) = unlit.first()?;
            let (a, b) = (&self.looks[colour], &self.looks[plain]);
            let is_alike = angle < SAME_HUE && (a.likeness(b) >= SAME_SHAPE || a.is_solid() && b.is_solid());
            let is_only = unlit.get(1).is_none_or(|second| second.1 > 2.0 * angle + SAME_HUE / 2.0);
            // Late in a game, the last few tiles of a colour may well lie together.
            let (lit, each) = (self.tiles[colour].len(), pile.tiles() / self.tiles.len());
            let is_lighter = a.colour.lightness() > b.colour.lightness();
            let is_no_chance = count.is_some()
                || pile.is_early()
                || is_lighter && lit > 1 && lit + each >= 11 && !self.has_shades(colour);
            (is_alike && is_only && is_no_chance).then_some((colour, plain))
        };
        let found: Vec<(usize, usize)> = (0..self.tiles.len()).filter_map(lit).collect();
        if let Some(&(colour, plain)) = found.last().filter(|_| count.is_none_or(|count| count < self.tiles.len()))
            && found.iter().all(|&pair| pair == (colour, plain) || pair == (plain, colour))
        {
            self.merge(colour, plain);
        }
    }

    /// Whether two colours, `except` aside, share a hue.
    fn has_shades(&self, except: usize) -> bool {
        let others = rivals(&self.looks, except);
        let is_shade = |a: &Look, b: &Look| a.colour.hue_angle(b.colour).is_some_and(|angle| angle < SAME_HUE);
        (0..others.len()).any(|index| others[..index].iter().any(|other| is_shade(other, others[index])))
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

fn ranked(mut values: Vec<(usize, f32)>) -> Vec<(usize, f32)> {
    values.sort_by(|a, b| a.1.total_cmp(&b.1));
    values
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
