//! A group that is lit up, and looks like one more colour.
use super::colours::Colours;
use super::look::{Look, SAME_SHAPE};
use super::pile::Pile;
use super::rgb::{Rgb, SAME_HUE, ranked};
use super::sheet::{Sheet, Spot};

/// On fewer tiles, any colour may well be down to one group.
const FEWEST_TILES: usize = 20;
/// With so many tiles of each colour on a full board, none is.
const PLENTY: usize = 12;
/// A highlight leaves a tile recognisable. Half white, or twice as bright, is how a palette gets one more colour.
const THICKEST_VEIL: f32 = 0.45;
const GREATEST_GAIN: f32 = 1.6;

/// How a colour comes from a darker one, by a white veil or by a gain in brightness.
#[derive(Clone, Copy)]
pub struct Lighting {
    /// What that leaves unexplained, as a share of what noise could.
    misfit: f32,
    is_slight: bool,
}

impl Lighting {
    pub fn between(plain: &Look, lit: &Look) -> Option<Lighting> {
        let change = lit.colour.minus(plain.colour);
        let noise = 4.0 + 0.1 * lit.colour.distance(plain.colour);
        let misfit = |way: Rgb| change.distance(way.times((change.dot(way) / way.dot(way).max(1.0)).max(0.0))) / noise;
        // Shading that is drawn over the veil dims its white.
        let veils = [255.0, 240.0, 225.0].map(|white| Rgb([white; 3]).minus(plain.colour));
        let misfit = veils.into_iter().chain([plain.colour]).map(misfit).fold(f32::MAX, f32::min);
        let is_slight = (1.0 - THICKEST_VEIL..GREATEST_GAIN).contains(&(lit.colour.chroma() / plain.colour.chroma()));
        // Any grey is a lighter form of any darker one.
        (misfit < 1.0 && !plain.colour.is_grey() && have_one_shape(plain, lit))
            .then_some(Lighting { misfit, is_slight })
    }
}

fn have_one_shape(a: &Look, b: &Look) -> bool {
    a.likeness(b) >= SAME_SHAPE || a.is_solid() && b.is_solid()
}

/// The colours that `group` could be a highlighted group of. A group touches no tile of its own colour.
pub fn possible_colours(sheet: &Sheet, colours: &Colours, group: &[Spot]) -> Vec<usize> {
    if sheet.groups(group).len() > 1 {
        return Vec::new();
    }
    let meets = |tile: &Spot| group.contains(tile) || group.len() > 1 && group.iter().any(|own| own.touches(*tile));
    (0..colours.tiles.len()).filter(|&other| !colours.tiles[other].iter().any(meets)).collect()
}

/// The colour that is a highlighted group, and the one that it belongs to. `is_known` says that there is such a group.
pub fn find(sheet: &Sheet, pile: &Pile, colours: &Colours, is_known: bool) -> Option<(usize, usize)> {
    let looks = &colours.looks;
    let all = || 0..looks.len();
    let is_certain = is_known || pile.is_full() && pile.tiles() >= PLENTY * (looks.len() - 1);
    let has_tints = |lit: usize| {
        let others = || all().filter(|&other| other != lit);
        others().any(|a| others().any(|b| a != b && Lighting::between(&looks[a], &looks[b]).is_some()))
    };
    let by_lighting = |lit: usize| {
        let plains = possible_colours(sheet, colours, &colours.tiles[lit]).into_iter();
        // A pointer spoils the look of a small group, but not of each tile.
        let lit_looks = || colours.tiles[lit].iter().take(2).map(|&spot| sheet.look(spot)).chain([&looks[lit]]);
        let fits = plains.filter_map(|plain| {
            let fits = lit_looks().filter_map(|look| Lighting::between(&looks[plain], look));
            fits.min_by(|a, b| a.misfit.total_cmp(&b.misfit)).map(|fit| ((plain, fit), fit.misfit))
        });
        let (plain, lighting) = clear_best(fits.collect(), 0.2)?;
        let is_likely = lighting.is_slight && colours.tiles[lit].len() > 1 && pile.tiles() >= FEWEST_TILES;
        (is_certain || is_likely && !has_tints(lit)).then_some((lit, plain))
    };
    // A highlight that an artist drew keeps only the hue and the shape, as a second shade in the palette would.
    let by_hue = |lit: usize| {
        let plains = possible_colours(sheet, colours, &colours.tiles[lit]).into_iter();
        let angle = |plain: usize| looks[lit].colour.hue_angle(looks[plain].colour).unwrap_or(180.0);
        let plain = clear_best(plains.map(|plain| (plain, angle(plain))).collect(), SAME_HUE / 2.0)?;
        (is_certain && angle(plain) < SAME_HUE && have_one_shape(&looks[lit], &looks[plain])).then_some((lit, plain))
    };
    let found: Vec<(usize, usize)> = all().filter_map(|lit| by_lighting(lit).or_else(|| by_hue(lit))).collect();
    let &(lit, plain) = found.last()?;
    found.iter().all(|&pair| pair == (lit, plain) || pair == (plain, lit)).then_some((lit, plain))
}

/// The choice with the least error, if the next has twice that and `margin` more.
fn clear_best<T: Copy>(errors: Vec<(T, f32)>, margin: f32) -> Option<T> {
    let errors = ranked(errors);
    let &(best, least) = errors.first()?;
    errors.get(1).is_none_or(|second| second.1 > 2.0 * least + margin).then_some(best)
}
