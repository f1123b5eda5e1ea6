//! Choosing the lattice that explains a picture best.
use super::lattice::Lattice;
use super::locate;
use super::pile::Pile;
use super::pitch::{self, Pitch};
use super::raster::Raster;
use super::sheet::{Sheet, Spot};
use super::shuffle::Shuffle;

/// The best lattice, whatever doubts its cells will raise: a wrong one must not win for raising none.
pub fn best_sheet(raster: &Raster) -> Option<Sheet<'_>> {
    let (mut best, mut tried) = (None, Vec::new());
    let mut attempt = |pitch: Pitch, best: &mut Option<Candidate>| {
        if pitch.is_possible() && !tried.iter().any(|known| pitch.is_near(*known)) {
            tried.push(pitch);
            *best = Candidate::beating(raster, pitch, best.as_ref().map_or(0.0, |best| best.merit)).or(best.take());
        }
    };
    pitch::candidates(raster).into_iter().for_each(|pitch| attempt(pitch, &mut best));
    let Candidate { pitch, splits_tiles, .. } = *best.as_ref()?;
    // Whatever repeats at one pitch repeats at its multiples too.
    for factor in if splits_tiles { [2.0, 3.0] } else { [1.0 / 2.0, 1.0 / 3.0] } {
        for (x, y) in [(factor, factor), (factor, 1.0), (1.0, factor)] {
            attempt(Pitch { x: pitch.x * x, y: pitch.y * y }, &mut best);
        }
    }
    Some(best?.sheet(raster))
}

/// The best of a few lattices only: that of the `known` pitch, and the two likeliest. Much finer ones are slow to try,
/// and mostly text.
pub fn quick_sheet(raster: &Raster, known: Pitch) -> Option<Sheet<'_>> {
    let is_worth_trying = |pitch: &Pitch| pitch.is_possible() && 3.0 * pitch.x > known.x && !pitch.is_near(known);
    let likeliest = pitch::candidates(raster).into_iter().take(2).filter(is_worth_trying);
    let candidates = likeliest.chain([known]).filter_map(|pitch| Candidate::beating(raster, pitch, 0.0));
    Some(candidates.max_by(|a, b| a.merit.total_cmp(&b.merit))?.sheet(raster))
}

struct Candidate {
    pitch: Pitch,
    lattice: Lattice,
    pile: Pile,
    merit: f64,
    splits_tiles: bool,
}

impl Candidate {
    fn beating(raster: &Raster, pitch: Pitch, to_beat: f64) -> Option<Candidate> {
        let sheet = Sheet::new(raster, Lattice::anywhere(raster, pitch).aligned(raster));
        locate::core(&sheet, false, &[]).filter(|core| 10.0 * merit(&sheet, core, pitch) > to_beat)?;
        let pile = locate::locate(&sheet, false)?.pile;
        let (merit, splits_tiles) = (merit(&sheet, &pile, pitch), Shuffle::of(&sheet, &pile).splits_tiles);
        (merit > to_beat).then_some(Candidate { pitch, lattice: sheet.lattice, pile, merit, splits_tiles })
    }

    /// Aligned once more, since the rest of the picture pulled at the first alignment.
    fn sheet(self, raster: &Raster) -> Sheet<'_> {
        let Candidate { lattice: Lattice { columns, rows }, pile, .. } = self;
        let near = Lattice { columns: columns.around(pile.columns()), rows: rows.around(pile.rows()) };
        Sheet::new(raster, near.aligned(raster))
    }
}

/// How much of the picture's detail the pile explains, with how few kinds. Between equals, square and well
/// shuffled cells win.
fn merit(sheet: &Sheet, pile: &Pile, pitch: Pitch) -> f64 {
    let kinds = pile.kinds(sheet);
    let explained = |spots: &Vec<Spot>| {
        let repeated = |index: usize| {
            let twins = spots[..index].iter().rev().take(2);
            let share = twins.map(|&twin| sheet.look(twin).agreement(sheet.look(spots[index]))).fold(0.0, f32::max);
            f64::from(share * share * share) * sheet.detail(spots[index]) as f64
        };
        (0..spots.len()).map(repeated).sum::<f64>()
    };
    let details: Vec<f64> = kinds.iter().map(explained).collect();
    // One kind alone is a pattern, not a board.
    let detail = details.iter().sum::<f64>();
    let detail = detail.min(20.0 * (detail - details.iter().copied().fold(0.0, f64::max)));
    let shares = kinds.iter().map(|spots| spots.len() as f64 / pile.tiles() as f64);
    let effective_kinds = 1.0 / shares.map(|share| share * share).sum::<f64>();
    let shuffle = Shuffle::of(sheet, pile);
    let whole = if shuffle.splits_tiles { 0.2 } else { 1.0 };
    // Parts of tiles, pairs of tiles and scenery all add kinds that recur, though too seldom to count above.
    let recurring = kinds.iter().filter(|spots| spots.len() > 1).count().max(4) as f64;
    let variety = libm::pow(effective_kinds.max(2.0), 0.85) * recurring;
    whole * detail * libm::pow((1.0 + shuffle.least) / pitch.stretch(), 0.3) / variety
}
