//! Whether a cell beside a pile holds a tile.
use super::look::{Look, SAME_PAINT, SAME_SHAPE};
use super::pile::Pile;
use super::rgb::Rgb;
use super::sheet::{SIDES, Sheet, Side, Spot};
use super::style::Style;

/// So much of a known tile makes a cell a tile.
const SHOWN: f32 = 0.4;
/// So much raises a doubt.
const GLIMPSED: f32 = 0.25;
/// Chance does not give this likeness.
const SIMILAR_SHAPE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Tile,
    Unsure,
    Backdrop,
}

pub struct Judge<'a> {
    pub sheet: &'a Sheet<'a>,
    pub pile: &'a Pile,
    pub style: &'a Style,
    /// The sheet's kinds that are known to be no tiles.
    pub backdrop: &'a [usize],
}

impl Judge<'_> {
    pub fn verdict(&self, spot: Spot) -> Verdict {
        let Judge { sheet, pile, style, .. } = *self;
        if self.backdrop.contains(&sheet.kind(spot)) || self.is_blank(spot) || sheet.is_cut(spot) {
            return Verdict::Backdrop;
        }
        let look = sheet.look(spot);
        let paint = look.main_paint();
        let patch = self.patch(spot, paint);
        let is_closed = SIDES.iter().all(|&side| sheet.is_closed(spot, side));

        // A known tile, whole or under a pointer.
        let backdrop: Vec<Rgb> = style.gaps.into_iter().chain(patch.is_none().then_some(paint)).collect();
        let shown = style.shown(look, &backdrop);
        if shown >= SHOWN || is_closed && (patch.is_some() || !style.is_joined) && style.knows(look) {
            return Verdict::Tile;
        }

        // A known shape in another colour, unless it is the slot that a tile leaves.
        let (likeness, is_shade, is_dull) = (style.likeness(look), style.has_hue(look.colour), style.is_dull(paint));
        let is_scenery = self.is_scenery(paint);
        let stands_out = !(style.is_between_tiles(paint) || is_scenery && is_dull);
        let is_faint = !stands_out || is_dull && !style.kinds.iter().any(Look::is_solid);
        let is_slot = look.is_solid() && is_faint && !(is_shade && likeness > 0.9);
        let has_shape = |least: f32| is_closed && !is_slot && likeness >= least;

        // A patch of one paint. What lies around an unplayed board, or under any, is no new colour.
        let is_patch = stands_out && patch.is_some_and(|patch| self.is_enclosed(&patch, paint));
        let may_be_new = spot.row <= pile.floor && (!pile.is_full() || pile.tiles() < 25);
        if has_shape(SAME_SHAPE) || is_patch && look.is_solid() && !is_scenery && (may_be_new || is_shade) {
            return Verdict::Tile;
        }

        let is_drawing = has_shape(SIMILAR_SHAPE) && look.contrast() > 0.6 * style.least_contrast
            || is_patch && look.share_in(paint) > if style.allows_own_shape(look) { 0.25 } else { 0.6 };
        let is_glimpsed = shown >= GLIMPSED && (may_be_new || spot.row > pile.floor);
        if is_glimpsed || may_be_new && is_drawing { Verdict::Unsure } else { Verdict::Backdrop }
    }

    /// Whether the cell is far plainer than a tile that is drawn by itself.
    fn is_blank(&self, spot: Spot) -> bool {
        let look = self.sheet.look(spot);
        let contrast = look.contrast();
        let is_flat = contrast < SAME_PAINT / 2.0 && !self.sheet.has_corner(spot);
        let is_faint = contrast < SAME_PAINT.min(self.style.least_contrast / 3.0) && !look.is_coloured();
        !self.style.is_joined && (is_flat || is_faint)
    }

    /// Whether edges run all around `patch`, and between its cells too unless tiles are joined.
    fn is_enclosed(&self, patch: &[Spot], paint: Rgb) -> bool {
        let sheet = self.sheet;
        let is_joined = |next: Spot| self.style.is_joined && sheet.has(next) && sheet.look(next).share_in(paint) > 0.6;
        patch.iter().all(|&cell| SIDES.iter().all(|&side| is_joined(cell.next(side)) || sheet.is_closed(cell, side)))
    }

    /// Whether `paint` fills cells where no tile could be: those of the backdrop, under the floor or to one side.
    fn is_scenery(&self, paint: Rgb) -> bool {
        let (sheet, pile, columns) = (self.sheet, self.pile, self.pile.columns());
        let is_off = |spot: &&Spot| {
            let is_aside = !columns.contains(&spot.column) && spot.row < pile.floor;
            spot.row > pile.floor || is_aside || self.backdrop.contains(&sheet.kind(**spot))
        };
        let kinds = sheet.kinds.iter().filter(|spots| sheet.look(spots[0]).colour.distance(paint) < SAME_PAINT);
        kinds.flatten().filter(is_off).nth(2).is_some()
    }

    /// The cells off the pile that `paint` spreads over from `start`, unless they could not all be tiles.
    fn patch(&self, start: Spot, paint: Rgb) -> Option<Vec<Spot>> {
        let pile = self.pile;
        // A dull paint may be that of the empty cells, even where lines part them.
        let is_dull = self.style.is_dull(paint);
        let within = pile.rows().flat_map(|row| pile.columns().map(move |column| Spot { row, column }));
        let elsewhere = within.filter(|&spot| {
            is_dull
                && spot != start
                && !pile.has(spot)
                && self.sheet.look(spot).colour.distance(paint) < SAME_PAINT / 2.0
        });
        let (mut patch, mut next) = (std::iter::once(start).chain(elsewhere).collect::<Vec<_>>(), 0);
        while let Some(&cell) = patch.get(next) {
            for spot in SIDES.map(|side| cell.next(side)) {
                let is_free = self.sheet.has(spot) && !pile.has(spot) && !patch.contains(&spot);
                patch.extend((is_free && self.sheet.look(spot).share_in(paint) > 0.3).then_some(spot));
            }
            if patch.len() > pile.tiles().clamp(10, 200) {
                return None;
            }
            next += 1;
        }
        let floor = pile.floor.max(start.row);
        let rests = |cell: &Spot| {
            let below = cell.next(Side::Bottom);
            cell.row == floor || cell.row < floor && (pile.has(below) || patch.contains(&below))
        };
        patch.iter().all(rests).then_some(patch)
    }

    /// Known tiles that are near the pile but not on it, as while they fall, or beyond something that hides a row.
    pub fn strays(&self) -> Vec<Spot> {
        let pile = self.pile;
        let reach = |cells: std::ops::Range<usize>| cells.start.saturating_sub(3)..cells.end + 3;
        let (rows, columns) = (reach(pile.rows()), reach(pile.columns()));
        let near = rows.flat_map(|row| columns.clone().map(move |column| Spot { row, column }));
        let is_tile = |spot: Spot| {
            self.style.knows(self.sheet.look(spot))
                && self.sheet.has_corner(spot)
                && !self.backdrop.contains(&self.sheet.kind(spot))
        };
        near.filter(|&spot| self.sheet.has(spot) && !pile.has(spot) && !self.sheet.is_cut(spot) && is_tile(spot))
            .collect()
    }
}
