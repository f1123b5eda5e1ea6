//! A second look at the sorted tiles, for anything that a real board would hardly show.
use super::colours::{Colours, DISTINCT, TWINS, UNCOVERED};
use super::doubt::Cause;
use super::highlight;
use super::look::{Look, SAME_PAINT, SAME_SHAPE, rivals};
use super::pile::Pile;
use super::rgb::SAME_HUE;
use super::sheet::{SIDES, Sheet, Spot};

pub struct Review<'a> {
    pub sheet: &'a Sheet<'a>,
    pub pile: &'a Pile,
    pub colours: &'a Colours,
}

impl Review<'_> {
    /// Where the user gave the number of colours, each of them is taken to be real.
    pub fn doubts(&self, are_counted: bool) -> Vec<(Spot, Cause)> {
        let mut doubts = self.colours.doubts.clone();
        for (colour, tiles) in self.colours.tiles.iter().enumerate().filter(|_| !are_counted) {
            if let Some(cause) = self.objection(colour) {
                doubts.extend(tiles.iter().map(|&spot| (spot, cause)));
            }
        }
        doubts.extend(self.misfits().into_iter().map(|spot| (spot, Cause::Unknown)));
        doubts.extend(
            self.pile.spots().into_iter().filter(|&spot| self.blends_in(spot)).map(|spot| (spot, Cause::Empty)),
        );
        doubts
    }

    /// A tile of each colour that is down to one group, which a selection in a paint of its own would look like.
    pub fn last_groups(&self) -> impl Iterator<Item = Spot> {
        let may_be_lit = |tiles: &&Vec<Spot>| {
            tiles.len() > 1 && !highlight::possible_colours(self.sheet, self.colours, tiles).is_empty()
        };
        self.colours.tiles.iter().filter(may_be_lit).map(|tiles| tiles[0])
    }

    /// Why `colour` may not be one of its own.
    fn objection(&self, colour: usize) -> Option<Cause> {
        let Review { sheet, pile, colours } = *self;
        let (look, tiles) = (&colours.looks[colour], colours.tiles[colour].len());
        let others: Vec<Look> = rivals(&colours.looks, colour).into_iter().cloned().collect();
        let shown = |other: usize| look.shows(&others[other], &rivals(&others, other), &[]);
        let most_shown = if others.len() > 1 { (0..others.len()).map(shown).fold(0.0, f32::max) } else { 0.0 };
        let is_near = |&(other, distance): &(usize, f32)| other < colour && distance < DISTINCT * colours.reach;
        let unlit = highlight::possible_colours(sheet, colours, &colours.tiles[colour]);
        let is_shade = unlit.iter().any(|&plain| {
            look.colour
                .hue_angle(colours.looks[plain].colour)
                .map_or(look.colour.is_grey(), |angle| angle < 2.0 * SAME_HUE)
        });
        let is_rare = 5 * tiles * colours.tiles.len() < pile.tiles();
        let is_drawn_alike = look.is_solid() || others.iter().any(|other| other.likeness(look) >= SAME_SHAPE);
        if colours.nearest(look, Some(colour)).iter().any(is_near) || most_shown >= 2.0 * UNCOVERED {
            Some(Cause::Similar)
        } else if tiles > 1 && (is_shade || !unlit.is_empty() && pile.is_early()) {
            Some(Cause::Highlight)
        } else if self.frames(colour) || self.floats(colour) {
            Some(Cause::Empty)
        } else {
            let is_odd = tiles == 1 && (is_shade || !is_drawn_alike);
            (is_odd || is_rare && (pile.is_early() || most_shown >= UNCOVERED / 2.0)).then_some(Cause::Unknown)
        }
    }

    /// Whether `colour` lies only around the others, as a window does.
    fn frames(&self, colour: usize) -> bool {
        let (pile, tiles) = (self.pile, &self.colours.tiles[colour]);
        let is_outermost = |spot: &Spot| SIDES.iter().any(|&side| !pile.has(spot.next(side)));
        let side = pile.rows().len().min(pile.columns().len());
        pile.is_early() && pile.rows().len() > 5 && tiles.len() >= side.max(6) && tiles.iter().all(is_outermost)
    }

    /// Whether `colour` lies only over the others, as empty cells do, and too much so for chance.
    fn floats(&self, colour: usize) -> bool {
        let Review { pile, colours, .. } = *self;
        let upper = pile.kinds_from(&colours.tiles, colour);
        let cells: usize = upper.iter().map(|&upper| colours.tiles[upper].len()).sum();
        cells + pile.columns().len() <= pile.tiles()
            && (pile.is_full() && pile.tiles() >= 25
                || colours.looks[colour].colour.is_grey() && cells > 3
                || upper.len() + 1 < colours.tiles.len() && cells >= 2 * pile.columns().len())
    }

    /// A pointer, a label and a highlight cover tiles in a few places. More than that is a grid that does not fit.
    fn misfits(&self) -> Vec<Spot> {
        let unlike = |(spots, look): (&Vec<Spot>, &Look)| -> Vec<Spot> {
            spots.iter().copied().filter(|&spot| self.sheet.look(spot).distance(look) > 1.5 * SAME_PAINT).collect()
        };
        let covered: Vec<Spot> = self.colours.tiles.iter().zip(&self.colours.looks).flat_map(unlike).collect();
        if self.sheet.groups(&covered).len() > 3 + self.pile.tiles() / 50 { covered } else { Vec::new() }
    }

    /// Whether a tile looks just like an empty cell beside it.
    fn blends_in(&self, spot: Spot) -> bool {
        let mut empty =
            SIDES.map(|side| spot.next(side)).into_iter().filter(|&next| self.sheet.has(next) && !self.pile.has(next));
        empty.any(|next| self.sheet.look(spot).is_within(TWINS, self.sheet.look(next)))
    }
}
