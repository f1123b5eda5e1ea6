//! The kinds of cell that are surely tiles: they recur, and they are shuffled with one another.
use super::sheet::{SIDES, Sheet, Side, Spot};

/// So many recurring kinds are weighed, the commonest first.
const WEIGHED: usize = 60;

/// The cells of those kinds, of which none is `backdrop`.
pub fn common_tiles(sheet: &Sheet, backdrop: &[usize]) -> Vec<Spot> {
    let mut kinds: Vec<usize> = (0..sheet.kinds.len()).filter(|kind| !backdrop.contains(kind)).collect();
    kinds.sort_by_key(|&kind| std::cmp::Reverse(sheet.kinds[kind].len()));
    let recurring: Vec<usize> =
        kinds.into_iter().take(WEIGHED).filter(|&kind| recurs(sheet, &sheet.kinds[kind])).collect();
    let is_recurring = |spot: Spot| sheet.has(spot) && !sheet.is_cut(spot) && recurring.contains(&sheet.kind(spot));
    // Whether the unbroken stack of recurring cells on that side of `spot` holds one of `kinds`.
    let meets = |spot: Spot, side: Side, kinds: &[usize]| {
        let stack = std::iter::successors(Some(spot.next(side)), |spot| Some(spot.next(side)));
        stack.take_while(|&spot| is_recurring(spot)).any(|spot| kinds.contains(&sheet.kind(spot)))
    };
    let mut sure = surest_pair(sheet, &recurring);
    // A frame or a backdrop lies over tiles, under them or beside them, but not between them.
    let is_between = |kind: usize, sure: &[usize]| {
        let between = |spot: &&Spot| {
            meets(**spot, Side::Top, sure) && (meets(**spot, Side::Bottom, sure) || is_level(sheet, **spot, sure))
        };
        6 * sheet.kinds[kind].iter().filter(between).count() >= sheet.kinds[kind].len()
    };
    while let Some(&kind) = recurring.iter().find(|&&kind| !sure.contains(&kind) && is_between(kind, &sure)) {
        sure.push(kind);
    }
    sure.into_iter().flat_map(|kind| sheet.kinds[kind].iter().copied()).filter(|&spot| !sheet.is_cut(spot)).collect()
}

/// The two of `kinds` that differ much, and meet most often from every side.
fn surest_pair(sheet: &Sheet, kinds: &[usize]) -> Vec<usize> {
    let shuffling = |a: usize, b: usize| {
        let (own, other) = (&sheet.kinds[a], &sheet.kinds[b]);
        let meetings = |side| {
            own.iter().map(|spot| spot.next(side)).filter(|&next| sheet.has(next) && sheet.kind(next) == b).count()
                as f32
        };
        let [left, right, top, bottom] = SIDES.map(meetings);
        if left + right + top + bottom == 0.0 {
            return 0.0;
        }
        let both_ways = left.min(right) + 2.0 * top.min(bottom) + (left + right + top + bottom) / 8.0;
        let contrast = sheet.look(own[0]).distance(sheet.look(other[0])).min(100.0);
        both_ways * contrast * contrast / (own.len().max(other.len()) as f32).sqrt()
    };
    let pairs = kinds.iter().enumerate().flat_map(|(index, &a)| kinds[..index].iter().map(move |&b| (a, b)));
    let best = pairs.map(|(a, b)| (vec![a, b], shuffling(a, b))).max_by(|a, b| a.1.total_cmp(&b.1));
    best.map(|(pair, _)| pair).unwrap_or_default()
}

/// Whether the row of `spot` holds one of `kinds`.
fn is_level(sheet: &Sheet, spot: Spot, kinds: &[usize]) -> bool {
    (0..sheet.lattice.columns.cells).any(|column| kinds.contains(&sheet.kind(Spot { column, ..spot })))
}

/// A frame recurs along one row or column only, and a plain backdrop has no edges.
fn recurs(sheet: &Sheet, spots: &[Spot]) -> bool {
    let some = || spots.iter().step_by(spots.len().div_ceil(40));
    spots.iter().any(|spot| spot.row != spots[0].row)
        && spots.iter().any(|spot| spot.column != spots[0].column)
        && 3 * some().filter(|&&spot| sheet.has_corner(spot)).count() > some().count()
}
