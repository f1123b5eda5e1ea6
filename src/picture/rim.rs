//! The cells around a pile: a tile that is rare, lit or partly covered, or just backdrop.
use super::look::{Look, SAME_PAINT, SAME_SHAPE, rivals};
use super::pile::Pile;
use super::rgb::{Rgb, SAME_HUE, quantile};
use super::sheet::{SIDES, Sheet, Side, Spot};
use crate::game::MAX_COLOURS;

/// So much of a known tile makes a cell a tile.
const SHOWN: f32 = 0.4;
/// So much raises a doubt.
const GLIMPSED: f32 = 0.25;
/// Chance does not give this likeness.
const SIMILAR_SHAPE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    Tile,
    Unsure,
    Backdrop,
}

/// Adds the tiles at the rim to `pile`, and returns the cells that it is unsure of.
pub fn grow(sheet: &Sheet, pile: &mut Pile, backdrop: &[usize]) -> Vec<Spot> {
    loop {
        let style = Style::of(sheet, pile, backdrop);
        let judge = |spot: Spot| (spot, style.judge(pile, spot));
        let standing = pile.columns().filter(|&column| pile.heights[column] > 0);
        let under = standing.map(|column| Spot { row: pile.floor + 1, column }).filter(|&spot| sheet.has(spot));
        let under: Vec<(Spot, Verdict)> = under.map(judge).collect();
        let around: Vec<(Spot, Verdict)> = around(sheet, pile).into_iter().map(judge).collect();
        let tiles = |cells: &[(Spot, Verdict)]| -> Vec<Spot> {
            cells.iter().filter(|(_, verdict)| *verdict == Verdict::Tile).map(|(spot, _)| *spot).collect()
        };
        if 2 * tiles(&under).len() > under.len() {
            *pile = Pile::holding(sheet, pile.floor + 1, &pile.spots());
        } else if !tiles(&around).is_empty() {
            tiles(&around).into_iter().for_each(|spot| pile.raise_to(spot));
        } else {
            // A row that is hidden shows in many columns.
            let unsure = |cells: Vec<(Spot, Verdict)>, is_row: bool| {
                let unsure: Vec<Spot> =
                    cells.iter().filter(|cell| cell.1 != Verdict::Backdrop).map(|cell| cell.0).collect();
                if is_row && 3 * unsure.len() < cells.len() { Vec::new() } else { unsure }
            };
            return [unsure(under, true), unsure(around, false), style.strays(pile)].concat();
        }
    }
}

/// The cells where one more tile could rest.
fn around(sheet: &Sheet, pile: &Pile) -> Vec<Spot> {
    let columns = if pile.tiles() == 0 { 0..pile.heights.len() } else { pile.columns() };
    let tops = columns.clone().map(|column| Spot { row: pile.floor.wrapping_sub(pile.heights[column]), column });
    // The next cell along the floor, and the first one beyond it that differs, since empty columns may stay open.
    let beside = |column: usize, side: Side| {
        let next = Spot { row: pile.floor, column }.next(side);
        let mut further =
            std::iter::successors(Some(next), |spot| Some(spot.next(side))).take_while(|&spot| sheet.has(spot));
        let is_open = sheet.has(next) && sheet.look(next).contrast() < SAME_PAINT / 2.0;
        let far = further.find(|&spot| is_open && !sheet.look(spot).matches(sheet.look(next)));
        std::iter::once(next).chain(far)
    };
    let tops = tops.chain(beside(columns.start, Side::Left)).chain(beside(columns.end - 1, Side::Right));
    tops.filter(|&spot| sheet.has(spot)).collect()
}

/// How the tiles of a pile are drawn.
struct Style<'a> {
    sheet: &'a Sheet<'a>,
    backdrop: &'a [usize],
    kinds: Vec<Look>,
    /// The colour between the tiles, if there is one.
    gaps: Option<Rgb>,
    /// The colours on the way from a tile to one of another kind, for some such pairs.
    seams: Vec<Vec<Rgb>>,
    /// Whether the kinds differ in shape, so that a rare one may have any.
    is_varied: bool,
    /// Whether a group is drawn as one patch.
    joined: bool,
    /// How far the faintest tile stands out from the corners of its cell.
    least_contrast: f32,
}

impl<'a> Style<'a> {
    fn of(sheet: &'a Sheet<'a>, pile: &Pile, backdrop: &'a [usize]) -> Style<'a> {
        let recurring =
            pile.kinds(sheet).into_iter().filter(|spots| spots.len() > 1 && !backdrop.contains(&sheet.kind(spots[0])));
        let mut kinds: Vec<Look> = Vec::new();
        for look in recurring.take(MAX_COLOURS).map(|spots| sheet.typical(&spots)) {
            if !kinds.iter().any(|known| known.is_within(1.5 * SAME_PAINT, &look)) {
                kinds.push(look);
            }
        }
        let corners = Rgb::mean(&mut kinds.iter().map(Look::corners));
        let spread = quantile(kinds.iter().map(|kind| kind.corners().distance(corners)).collect(), 0.5);
        let spots = pile.spots();
        let sides = spots.iter().flat_map(|&spot| [Side::Right, Side::Top].map(|side| (spot, side)));
        let inner =
            sides.filter(|&(spot, side)| pile.has(spot.next(side)) && sheet.kind(spot.next(side)) == sheet.kind(spot));
        let closed: Vec<bool> = inner.take(30).map(|(spot, side)| sheet.is_closed(spot, side)).collect();
        let joined =
            2 * closed.iter().filter(|&&closed| closed).count() < closed.len() && kinds.iter().all(Look::is_solid);
        let least_contrast = quantile(kinds.iter().map(Look::contrast).collect(), 0.0);
        let meets_other =
            |spot: &&Spot| pile.has(spot.next(Side::Right)) && sheet.kind(spot.next(Side::Right)) != sheet.kind(**spot);
        let seams =
            spots.iter().filter(meets_other).filter_map(|&spot| sheet.seam(spot, Side::Right)).take(40).collect();
        let is_varied = !joined && kinds.iter().any(|kind| kind.likeness(&kinds[0]) < SAME_SHAPE);
        Style {
            sheet,
            backdrop,
            kinds,
            is_varied,
            seams,
            least_contrast,
            gaps: (spread < SAME_PAINT && !joined).then_some(corners),
            joined,
        }
    }

    fn judge(&self, pile: &Pile, spot: Spot) -> Verdict {
        let (sheet, look) = (self.sheet, self.sheet.look(spot));
        let is_flat = look.contrast() < SAME_PAINT / 2.0 && !sheet.has_corner(spot);
        let is_blank = !self.joined && (is_flat || look.contrast() < SAME_PAINT.min(self.least_contrast / 3.0));
        if self.backdrop.contains(&sheet.kind(spot)) || is_blank || sheet.is_cut(spot) {
            return Verdict::Backdrop;
        }
        let paint = look.main_paint();
        let patch = self.patch(pile, spot, paint);
        let backdrop: Vec<Rgb> = self.gaps.into_iter().chain(patch.is_none().then_some(paint)).collect();
        let shown = |index: usize| look.shows(&self.kinds[index], &rivals(&self.kinds, index), &backdrop);
        let shown = (0..self.kinds.len()).map(shown).fold(0.0, f32::max);
        let is_known = (patch.is_some() || !self.joined) && self.kinds.iter().any(|kind| kind.matches(look));
        let likeness =
            if self.joined { 0.0 } else { self.kinds.iter().map(|kind| kind.likeness(look)).fold(0.0, f32::max) };
        let is_closed = SIDES.iter().all(|&side| sheet.is_closed(spot, side));
        let is_enclosed = patch.is_some_and(|patch| {
            let is_inner = |cell: Spot, side| {
                self.joined && sheet.has(cell.next(side)) && sheet.look(cell.next(side)).share_in(paint) > 0.6
            };
            patch.iter().all(|&cell| SIDES.iter().all(|&side| is_inner(cell, side) || sheet.is_closed(cell, side)))
        });
        let is_shade =
            self.kinds.iter().any(|kind| kind.colour.hue_angle(look.colour).is_some_and(|angle| angle < SAME_HUE));
        // What lies around an unplayed board, or under any, is no new colour.
        let may_be_new = spot.row <= pile.floor && (!pile.is_full() || pile.tiles() < 25);
        let is_scenery = self.is_scenery(pile, paint);
        let stands_out = !(self.is_between_tiles(paint) || is_scenery && self.is_dull(paint));
        let is_patch = is_enclosed && stands_out && !is_scenery && look.is_solid();
        let is_slot = look.is_solid()
            && !(is_shade && likeness > 0.9)
            && (!stands_out || self.is_dull(paint) && !self.kinds.iter().any(Look::is_solid));
        let is_like = is_closed && !is_slot && likeness >= SIMILAR_SHAPE && look.contrast() > 0.6 * self.least_contrast;
        let is_own_shape = self.is_varied
            && look.share_in(paint) > 0.25
            && self.kinds.iter().any(|kind| kind.corners().distance(look.corners()) < 2.0 * SAME_PAINT);
        let is_drawing = is_like || is_enclosed && stands_out && (is_own_shape || look.share_in(paint) > 0.6);
        if shown >= SHOWN
            || is_closed && (is_known || likeness >= SAME_SHAPE && !is_slot)
            || is_patch && (may_be_new || is_shade)
        {
            Verdict::Tile
        } else if may_be_new && (shown >= GLIMPSED || is_drawing) || shown >= GLIMPSED && spot.row > pile.floor {
            Verdict::Unsure
        } else {
            Verdict::Backdrop
        }
    }

    fn is_dull(&self, paint: Rgb) -> bool {
        self.kinds.iter().all(|kind| kind.colour.chroma() > 1.5 * paint.chroma())
    }

    /// Whether `paint` fills cells where no tile could be: those of the backdrop, under the floor or to one side.
    fn is_scenery(&self, pile: &Pile, paint: Rgb) -> bool {
        let (sheet, columns) = (self.sheet, pile.columns());
        let is_off = |spot: &&Spot| {
            let is_aside = !columns.contains(&spot.column) && spot.row < pile.floor;
            spot.row > pile.floor || is_aside || self.backdrop.contains(&sheet.kind(**spot))
        };
        let kinds = sheet.kinds.iter().filter(|spots| sheet.look(spots[0]).colour.distance(paint) < SAME_PAINT);
        kinds.flatten().filter(is_off).nth(2).is_some()
    }

    fn is_between_tiles(&self, paint: Rgb) -> bool {
        let is_paint = |colour: &Rgb| colour.distance(paint) < SAME_PAINT;
        self.gaps.iter().any(is_paint)
            || 2 * self.seams.iter().filter(|seam| seam.iter().any(is_paint)).count() > self.seams.len()
    }

    /// The cells off the pile that `paint` spreads over from `start`, unless they could not all be tiles.
    fn patch(&self, pile: &Pile, start: Spot, paint: Rgb) -> Option<Vec<Spot>> {
        // A dull paint may be that of the empty cells, even where lines part them.
        let is_dull = self.is_dull(paint);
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
    fn strays(&self, pile: &Pile) -> Vec<Spot> {
        let reach = |cells: std::ops::Range<usize>| cells.start.saturating_sub(3)..cells.end + 3;
        let (rows, columns) = (reach(pile.rows()), reach(pile.columns()));
        let near = rows.flat_map(|row| columns.clone().map(move |column| Spot { row, column }));
        let is_tile = |spot: Spot| {
            let look = self.sheet.look(spot);
            self.kinds.iter().any(|kind| kind.matches(look))
                && self.sheet.has_corner(spot)
                && !self.backdrop.contains(&self.sheet.kind(spot))
        };
        near.filter(|&spot| self.sheet.has(spot) && !pile.has(spot) && !self.sheet.is_cut(spot) && is_tile(spot))
            .collect()
    }
}
