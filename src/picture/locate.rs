//! Which cells of a lattice hold tiles.
use super::common::common_tiles;
use super::look::{Look, SAME_PAINT};
use super::pile::{Pile, largest_first};
use super::rgb::quantile;
use super::rim;
use super::sheet::{Sheet, Side, Spot};
use crate::game::MAX_COLOURS;

pub struct Located {
    pub pile: Pile,
    /// The cells beside the pile that may hold a tile.
    pub unsure: Vec<Spot>,
    /// The cells under a tile that look empty.
    pub holes: Vec<Spot>,
}

/// The pile that the common tiles make. In a lattice that was `placed` by hand, the last row is the floor.
pub fn core(sheet: &Sheet, placed: bool, backdrop: &[usize]) -> Option<Pile> {
    let seeds = common_tiles(sheet, backdrop);
    if placed {
        return Some(Pile::holding(sheet, sheet.lattice.rows.cells - 1, &seeds));
    }
    let mut groups = sheet.groups(&seeds);
    largest_first(&mut groups);
    let mut widths = vec![0; sheet.lattice.rows.cells];
    groups.first()?.iter().for_each(|spot| widths[spot.row] += 1);
    let widest = *widths.iter().max()?;
    let floor = widths.iter().rposition(|width| 2 * width > widest)?;
    // Where empty columns stay open, a board is in several parts.
    let stands = |group: &Vec<Spot>| group.iter().map(|spot| spot.row).max() == Some(floor);
    let parts = groups.iter().enumerate().filter(|(rank, group)| *rank == 0 || stands(group));
    Some(Pile::holding(sheet, floor, &parts.flat_map(|(_, group)| group).copied().collect::<Vec<_>>()))
}

/// The whole pile: its core, with the rare tiles at its rim and without empty cells.
pub fn locate(sheet: &Sheet, placed: bool) -> Option<Located> {
    let mut backdrop = Vec::new();
    loop {
        let mut pile = core(sheet, placed, &backdrop)?;
        let unsure = rim::grow(sheet, &mut pile, &backdrop);
        let empty = empty_kinds(sheet, &pile, &backdrop);
        if empty.is_empty() {
            let holes = pile.spots().into_iter().filter(|&spot| backdrop.contains(&sheet.kind(spot))).collect();
            return (pile.tiles() > 0).then_some(Located { pile, unsure, holes });
        }
        backdrop.extend(empty);
    }
}

/// The kinds in `pile` that are backdrop, though they recur and have outlines.
fn empty_kinds(sheet: &Sheet, pile: &Pile, known: &[usize]) -> Vec<usize> {
    let kinds = pile.kinds(sheet);
    let of_sheet = |index: usize| sheet.kind(kinds[index][0]);
    let unknown = || (0..kinds.len().min(MAX_COLOURS)).filter(|&index| !known.contains(&of_sheet(index)));
    let surrounding: Vec<usize> =
        unknown().filter(|&index| surrounds(sheet, pile, &kinds[index])).map(of_sheet).collect();
    if !surrounding.is_empty() {
        return surrounding;
    }
    let mut uppers = unknown().map(|index| pile.kinds_from(&kinds, index));
    let empty = uppers.find(|upper| looks_empty(sheet, pile, &kinds, upper));
    empty.unwrap_or_default().into_iter().map(of_sheet).collect()
}

/// Whether a kind goes on outside the pile, or frames it, and is seldom found between other kinds.
fn surrounds(sheet: &Sheet, pile: &Pile, inside: &[Spot]) -> bool {
    let kind = sheet.kind(inside[0]);
    let outside = sheet.kinds[kind].len() - inside.len();
    let fills = |row| inside.iter().filter(|spot| spot.row == row).count() == pile.columns().len();
    let is_other = |spot: Spot| pile.has(spot) && sheet.kind(spot) != kind;
    let is_between = |spot: &&Spot| is_other(spot.next(Side::Top)) && is_other(spot.next(Side::Bottom));
    let frames = pile.rows().len() > 3 && fills(pile.rows().start) && fills(pile.floor);
    frames || outside > 2 && 3 * outside >= inside.len() && 8 * inside.iter().filter(is_between).count() < inside.len()
}

/// Whether the `upper` kinds, which bear no others, are fainter or duller than the rest.
fn looks_empty(sheet: &Sheet, pile: &Pile, kinds: &[Vec<Spot>], upper: &[usize]) -> bool {
    let cells = |is_upper: bool| -> Vec<Spot> {
        (0..kinds.len())
            .filter(|index| upper.contains(index) == is_upper)
            .flat_map(|index| kinds[index].clone())
            .collect()
    };
    let (cells, tiles) = (cells(true), cells(false));
    let coloured = cells.iter().filter(|&&spot| sheet.look(spot).is_coloured()).count();
    if 2 * tiles.len() < pile.columns().len() || 2 * coloured > cells.len() {
        return false;
    }
    let measure = |spots: &[Spot], share, value: fn(&Look) -> f32| {
        quantile(spots.iter().map(|&spot| value(sheet.look(spot))).collect(), share)
    };
    let is_under_half = |value| 2.0 * measure(&cells, 0.8, value).max(SAME_PAINT / 4.0) < measure(&tiles, 0.2, value);
    let is_dull = is_under_half(|look| look.colour.chroma());
    let reaches_top = cells.iter().all(|spot| pile.heights[spot.column] == pile.rows().len());
    // A small dull group may be a highlight.
    let is_no_group = cells.len() >= 5 || upper.len() > 1 || sheet.groups(&cells).len() > 1;
    let is_outside_too =
        upper.iter().any(|&index| sheet.kinds[sheet.kind(kinds[index][0])].len() > kinds[index].len() + 1);
    is_under_half(Look::contrast) && (reaches_top || cells.len() >= pile.columns().len())
        || is_dull && (is_outside_too || is_no_group && pile.is_full())
}
