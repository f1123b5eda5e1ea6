//! A group that is highlighted, and looks like one more colour.
use crate::picture::lattice::{Site, groups};
use crate::picture::pixels::{BODY, Patch, Rgb, SAME_HUE, ranked};
use crate::picture::tiles::Pile;
use crate::picture::tiles::appearance::{SAME_SHAPE, is_solid, likeness};

/// On fewer tiles, any colour may well be down to one group.
const FEWEST_TILES: usize = 20;
/// With so many tiles of each colour on a board that is nearly full, or twice as many on any, none is.
const PLENTY: usize = 10;
/// A slight highlight leaves this share of a tile's chroma. Half white, or twice as bright, is how a palette gets one
/// more colour.
const SLIGHT: std::ops::Range<f32> = 0.55..1.6;
/// The whites of a veil. Shading that is drawn over it dims it.
const VEILS: [f32; 3] = [255.0, 240.0, 225.0];
/// A lighting fits if it leaves no more unexplained than this noise, and this share of the change.
const NOISE: f32 = 4.0;
const MISFIT_SHARE: f32 = 0.1;

/// The colour that is a highlighted group, and the one that it belongs to. `is_known` says that there is such a group.
pub fn find(pile: &Pile, tiles: &[Vec<Site>], templates: &[Patch], is_known: bool) -> Option<(usize, usize)> {
    let all = || 0..tiles.len();
    let is_certain = is_known || pile.tiles() >= PLENTY * (tiles.len() - 1) * if pile.is_early() { 1 } else { 2 };
    let plain_form = |lit: usize| {
        let (group, patch) = (&tiles[lit], &templates[lit]);
        if groups(group).len() > 1 {
            return None;
        }
        // A group touches no tile of its own colour. A single tile may be lit by the pointer.
        let touches = |tile: &Site| group.len() > 1 && group.iter().any(|own| own.touches(*tile));
        let possible: Vec<usize> = all().filter(|&other| other != lit && !tiles[other].iter().any(touches)).collect();
        let alike = || possible.iter().copied().filter(|&plain| is_known || have_one_shape(&templates[plain], patch));
        if !is_certain {
            let is_slight = |plain: &Patch| SLIGHT.contains(&(patch.colour.chroma() / plain.colour.chroma()));
            let fits = Vec::from_iter(alike().filter(|&plain| is_lighting(&templates[plain], patch)));
            let is_clear = fits.len() == 1 && group.len() > 1 && pile.tiles() >= FEWEST_TILES;
            return fits.first().copied().filter(|&plain| is_clear && is_slight(&templates[plain]));
        }
        // A highlight that an artist drew keeps only the hue and the shape, and one in grey only the shape.
        let hues = ranked(alike().filter_map(|plain| Some((plain, patch.colour.hue_angle(templates[plain].colour)?))));
        let is_clear =
            |angle: f32| angle < SAME_HUE && hues.get(1).is_none_or(|next| next.1 > 2.0 * angle + SAME_HUE / 2.0);
        let by_hue = hues.first().filter(|best| is_clear(best.1)).map(|best| best.0);
        let is_forced = possible.len() == 1 && (is_known || patch.colour.is_grey());
        by_hue.or(possible.first().copied().filter(|_| is_forced))
    };
    let found: Vec<(usize, usize)> = all().filter_map(|lit| Some((lit, plain_form(lit)?))).collect();
    let &(lit, plain) = found.last()?;
    found.iter().all(|&pair| pair == (lit, plain) || pair == (plain, lit)).then_some((lit, plain))
}

fn have_one_shape(a: &Patch, b: &Patch) -> bool {
    likeness(a, b) >= SAME_SHAPE || is_solid(a) && is_solid(b)
}

/// Whether `lit` comes from `plain` by a white veil or by a change of brightness.
fn is_lighting(plain: &Patch, lit: &Patch) -> bool {
    // Only the tile is lit, and not the backdrop that shows around it.
    let gaps = plain.gaps(lit);
    let changed: Vec<usize> = BODY.into_iter().filter(|&at| f32::from(gaps[at]) > 2.0 * NOISE).collect();
    let (plain, lit) = (plain.mean(&changed), lit.mean(&changed));
    let change = lit.minus(plain);
    let unexplained = |way: Rgb| change.distance(way.times((change.dot(way) / way.dot(way).max(1.0)).max(0.0)));
    let ways = VEILS.map(|white| Rgb([white; 3]).minus(plain)).into_iter().chain([plain, plain.times(-1.0)]);
    let misfit = ways.map(unexplained).fold(f32::MAX, f32::min);
    // Any grey is a lighter form of any darker one.
    misfit < NOISE + MISFIT_SHARE * lit.distance(plain) && !plain.is_grey() && !lit.is_grey()
}
