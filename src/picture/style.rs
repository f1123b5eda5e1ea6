//! What the tiles of a pile have in common, by which one more can be known.
use super::look::{Look, SAME_PAINT, SAME_SHAPE, rivals};
use super::pile::Pile;
use super::rgb::{Rgb, SAME_HUE, quantile};
use super::sheet::{Sheet, Side, Spot};
use crate::game::MAX_COLOURS;

/// How the tiles of a pile are drawn.
pub struct Style {
    pub kinds: Vec<Look>,
    /// The colour between the tiles, if there is one.
    pub gaps: Option<Rgb>,
    /// The colours on the way from a tile to one of another kind, for some such pairs.
    seams: Vec<Vec<Rgb>>,
    /// Whether the kinds differ in shape, so that a rare one may have any.
    is_varied: bool,
    /// Whether a group is drawn as one patch.
    pub is_joined: bool,
    /// How far the faintest tile stands out from the corners of its cell.
    pub least_contrast: f32,
}

impl Style {
    pub fn of(sheet: &Sheet, pile: &Pile, backdrop: &[usize]) -> Style {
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
        let is_joined =
            2 * closed.iter().filter(|&&closed| closed).count() < closed.len() && kinds.iter().all(Look::is_solid);
        let least_contrast = quantile(kinds.iter().map(Look::contrast).collect(), 0.0);
        let meets_other =
            |spot: &&Spot| pile.has(spot.next(Side::Right)) && sheet.kind(spot.next(Side::Right)) != sheet.kind(**spot);
        let seams =
            spots.iter().filter(meets_other).filter_map(|&spot| sheet.seam(spot, Side::Right)).take(40).collect();
        let is_varied = !is_joined && kinds.iter().any(|kind| kind.likeness(&kinds[0]) < SAME_SHAPE);
        Style {
            kinds,
            is_varied,
            seams,
            least_contrast,
            gaps: (spread < SAME_PAINT && !is_joined).then_some(corners),
            is_joined,
        }
    }

    /// Whether `look` is that of a known tile.
    pub fn knows(&self, look: &Look) -> bool {
        self.kinds.iter().any(|kind| kind.matches(look))
    }

    /// The most that shows of any known tile, in colours other than those of the `backdrop`.
    pub fn shown(&self, look: &Look, backdrop: &[Rgb]) -> f32 {
        let shown = |index: usize| look.shows(&self.kinds[index], &rivals(&self.kinds, index), backdrop);
        (0..self.kinds.len()).map(shown).fold(0.0, f32::max)
    }

    /// The greatest likeness to a known tile. Joined tiles have no shape of their own.
    pub fn likeness(&self, look: &Look) -> f32 {
        if self.is_joined { 0.0 } else { self.kinds.iter().map(|kind| kind.likeness(look)).fold(0.0, f32::max) }
    }

    /// Whether `look` could be a tile with an outline that no other has.
    pub fn allows_own_shape(&self, look: &Look) -> bool {
        self.is_varied && self.kinds.iter().any(|kind| kind.corners().distance(look.corners()) < 2.0 * SAME_PAINT)
    }

    pub fn has_hue(&self, colour: Rgb) -> bool {
        self.kinds.iter().any(|kind| kind.colour.hue_angle(colour).is_some_and(|angle| angle < SAME_HUE))
    }

    /// Whether every tile is far more colourful than `paint`.
    pub fn is_dull(&self, paint: Rgb) -> bool {
        self.kinds.iter().all(|kind| kind.colour.chroma() > 1.5 * paint.chroma())
    }

    pub fn is_between_tiles(&self, paint: Rgb) -> bool {
        let is_paint = |colour: &Rgb| colour.distance(paint) < SAME_PAINT;
        self.gaps.iter().any(is_paint)
            || 2 * self.seams.iter().filter(|seam| seam.iter().any(is_paint)).count() > self.seams.len()
    }
}
