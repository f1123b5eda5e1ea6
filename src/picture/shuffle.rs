//! Whether the cells of a lattice are whole tiles, which lie in no order.
use super::look::SAME_PAINT;
use super::pile::Pile;
use super::sheet::{Sheet, Side, Spot};

/// How often a cell's kind fails to tell its neighbour's, at every second or third line of the lattice.
pub struct Shuffle {
    /// The fewest such surprises at every second line.
    pub least: f64,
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
