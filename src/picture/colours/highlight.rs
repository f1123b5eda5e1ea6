//! Finds a highlighted group, which clustering takes for one more colour.
use crate::picture::lattice::{Site, components};
use crate::picture::pixels::{BODY, Patch, Rgb, SAME_HUE, ranked};
use crate::picture::tiles::Region;
use crate::picture::tiles::appearance::{SAME_SHAPE, is_solid, shape_similarity};

/// On a board with fewer tiles, a real colour may well have only one group left.
const FEWEST_TILES: usize = 20;
/// No real colour is down to one group on a nearly full board with this many tiles for each colour, or on any board
/// with twice as many.
const TILES_PER_COLOUR: usize = 10;
/// A slight highlight scales a tile's chroma by a factor in this range. Palettes make real colours by larger changes.
const SLIGHT: std::ops::Range<f32> = 0.55..1.6;
/// The levels of a translucent white overlay. Shading that is drawn over it dims it.
const OVERLAYS: [f32; 3] = [255.0, 240.0, 225.0];
/// A change of lighting fits if its residual is under this noise plus this share of the change.
const NOISE: f32 = 4.0;
const RESIDUAL_SHARE: f32 = 0.1;

/// The colour that is a highlighted group, and its true colour. `is_known` says that such a group must exist.
pub fn find(region: &Region, tiles: &[Vec<Site>], templates: &[Patch], is_known: bool) -> Option<(usize, usize)> {
    let all = || 0..tiles.len();
    let enough = TILES_PER_COLOUR * (tiles.len() - 1) * if region.is_nearly_full() { 1 } else { 2 };
    let is_certain = is_known || region.tiles() >= enough;
    let plain_form = |lit: usize| {
        let (group, patch) = (&tiles[lit], &templates[lit]);
        if components(group).len() > 1 {
            return None;
        }
        // A group touches no other tile of its colour. A single tile may, since the pointer can highlight it alone.
        let touches = |tile: &Site| group.len() > 1 && group.iter().any(|own| own.touches(*tile));
        let possible: Vec<usize> = all().filter(|&other| other != lit && !tiles[other].iter().any(touches)).collect();
        let alike = || possible.iter().copied().filter(|&plain| is_known || have_one_shape(&templates[plain], patch));
        if !is_certain {
            let is_slight = |plain: &Patch| SLIGHT.contains(&(patch.colour.chroma() / plain.colour.chroma()));
            let fits = Vec::from_iter(alike().filter(|&plain| is_relit(&templates[plain], patch)));
            let is_clear = fits.len() == 1 && group.len() > 1 && region.tiles() >= FEWEST_TILES;
            return fits.first().copied().filter(|&plain| is_clear && is_slight(&templates[plain]));
        }
        // A hand-drawn highlight keeps only the tile's hue and shape, and a grey one keeps only its shape.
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
    shape_similarity(a, b) >= SAME_SHAPE || is_solid(a) && is_solid(b)
}

/// Whether a white overlay or a change of brightness turns `plain` into `lit`.
fn is_relit(plain: &Patch, lit: &Patch) -> bool {
    // The background around the tile is not highlighted, so only the samples that changed count.
    let differences = plain.differences(lit);
    let changed: Vec<usize> = BODY.into_iter().filter(|&at| f32::from(differences[at]) > 2.0 * NOISE).collect();
    let (plain, lit) = (plain.mean(&changed), lit.mean(&changed));
    let change = lit.minus(plain);
    let off_ray = |ray: Rgb| change.distance(ray.times((change.dot(ray) / ray.dot(ray).max(1.0)).max(0.0)));
    let rays = OVERLAYS.map(|white| Rgb([white; 3]).minus(plain)).into_iter().chain([plain, plain.times(-1.0)]);
    let residual = rays.map(off_ray).fold(f32::MAX, f32::min);
    // Greys are excluded, since any grey is a lighter form of any darker one.
    residual < NOISE + RESIDUAL_SHARE * lit.distance(plain) && !plain.is_grey() && !lit.is_grey()
}
