//! Growing a pile by the tiles at its rim, which may be rare, lit or partly covered.
use super::look::SAME_PAINT;
use super::pile::Pile;
use super::sheet::{Sheet, Side, Spot};
use super::style::Style;
use super::verdict::{Judge, Verdict};

/// Adds the tiles at the rim to `pile`, and returns the cells that it is unsure of.
pub fn grow(sheet: &Sheet, pile: &mut Pile, backdrop: &[usize]) -> Vec<Spot> {
    loop {
        let style = Style::of(sheet, pile, backdrop);
        let judge = Judge { sheet, pile, style: &style, backdrop };
        let judged = |spot: Spot| (spot, judge.verdict(spot));
        let standing = pile.columns().filter(|&column| pile.heights[column] > 0);
        let under = standing.map(|column| Spot { row: pile.floor + 1, column }).filter(|&spot| sheet.has(spot));
        let under: Vec<(Spot, Verdict)> = under.map(judged).collect();
        let around: Vec<(Spot, Verdict)> = around(sheet, pile).into_iter().map(judged).collect();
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
            return [unsure(under, true), unsure(around, false), judge.strays()].concat();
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
