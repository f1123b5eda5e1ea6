//! Choosing the lattice that explains a picture best.
use super::lattice::Lattice;
use super::locate;
use super::look::SAME_PAINT;
use super::pile::Pile;
use super::pitch::{self, Pitch};
use super::raster::Raster;
use super::sheet::{Sheet, Side, Spot};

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
    let Candidate { lattice, pile, .. } = best?;
    // The rest of the picture pulled at the first alignment.
    let near = Lattice { columns: lattice.columns.around(pile.columns()), rows: lattice.rows.around(pile.rows()) };
    Some(Sheet::new(raster, near.aligned(raster)))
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
    whole * detail * libm::pow((1.0 + shuffle.least) / pitch.stretch(), 0.3) / libm::pow(effective_kinds.max(2.0), 0.85)
}

/// How often a cell's kind fails to tell its neighbour's, at every second or third line of the lattice.
pub struct Shuffle {
    /// The fewest such surprises at every second line.
    least: f64,
    /// Whether the cells are halves or thirds of tiles, so that some lines have next to none.
    pub splits_tiles: bool,
}

impl Shuffle {
    pub fn of(sheet: &Sheet, pile: &Pile) -> Shuffle {
        let kinds = pile.kinds(sheet);
        let line = |spot: &Spot, side: Side| if side == Side::Right { spot.column } else { spot.row };
        let surprises = |side: Side, parts: usize, part: usize| {
            let (mut surprises, mut pairs) = (0, 0);
            for spots in &kinds {
                let nexts = spots.iter().filter(|spot| line(spot, side) % parts == part).map(|spot| spot.next(side));
                let nexts: Vec<usize> = nexts.filter(|&next| pile.has(next)).map(|next| sheet.kind(next)).collect();
                surprises += nexts.windows(2).filter(|pair| pair[0] != pair[1]).count();
                pairs += nexts.len().saturating_sub(1);
            }
            (surprises as f64, pairs as f64)
        };
        let is_split = |side: Side, parts: usize| {
            let lines: Vec<(f64, f64)> = (0..parts).map(|part| surprises(side, parts, part)).collect();
            let rate = lines.iter().map(|(surprises, pairs)| surprises / pairs.max(1.0)).fold(0.0, f64::max);
            lines.iter().any(|(surprises, pairs)| rate * pairs > 6.0 + 6.0 * surprises)
        };
        // A small board of plain tiles has too few surprises to tell, but hardly a change at every second line.
        let is_doubled = |side: Side| {
            let changes = |part: usize| {
                let pairs =
                    pile.spots().into_iter().filter(|spot| line(spot, side) % 2 == part && sheet.has(spot.next(side)));
                pairs
                    .filter(|&spot| !pile.has(spot.next(side)) || sheet.kind(spot.next(side)) != sheet.kind(spot))
                    .count()
            };
            let (even, odd) = (changes(0), changes(1));
            even.max(odd) > 2 + 5 * even.min(odd)
        };
        let sides = [Side::Right, Side::Bottom];
        Shuffle {
            least: sides
                .into_iter()
                .map(|side| surprises(side, 2, 0).0.min(surprises(side, 2, 1).0))
                .fold(f64::MAX, f64::min),
            splits_tiles: sides.into_iter().any(|side| is_doubled(side) || is_split(side, 2) || is_split(side, 3)),
        }
    }
}

/// Whether the lattice steps over tiles: halfway between two of its cells lies a whole tile of a third kind.
pub fn skips_tiles(sheet: &Sheet, pile: &Pile) -> bool {
    let kinds = pile.kinds(sheet);
    [Side::Right, Side::Bottom].into_iter().any(|side| {
        let halfway = sheet.halfway(side);
        pile.spots().into_iter().filter(|spot| pile.has(spot.next(side))).any(|spot| {
            let is_like = |tile: Spot| halfway.look(spot).is_within(SAME_PAINT / 2.0, sheet.look(tile));
            let is_far = |tile: Spot| !halfway.look(spot).is_within(1.5 * SAME_PAINT, sheet.look(tile));
            is_far(spot) && is_far(spot.next(side)) && kinds.iter().any(|tiles| tiles.len() > 1 && is_like(tiles[0]))
        })
    })
}
