//! Groups on a board whose tiles have fallen already.
use super::Links;
use super::lanes::Lanes;
use super::viewport::Viewport;
use crate::game::Cell;
use crate::game::cells::{Cells, low_bits};

/// The cells that links join to `start`, unless they may go on outside the viewport.
#[inline(always)]
pub fn flood<L: Lanes, C: Cells>(viewport: Viewport<L, C>, links: &Links<C>, start: Cell) -> Option<L> {
    let links = Links { up: viewport.view(&links.up), right: viewport.view(&links.right) };
    let mut group = grow(viewport.single(start), links);
    loop {
        group = grow(group, links);
        let grown = grow(group, links);
        if grown.without(group).is_empty() {
            return viewport.shows_neighbours(group, low_bits(L::COLUMNS)).then_some(group);
        }
        group = grown;
    }
}

#[inline(always)]
fn grow<L: Lanes>(group: L, Links { up, right }: Links<L>) -> L {
    let vertical = group.and(up).climb(up).or(group.down_spilling(1).and(up));
    let sideways = group.and(right).right().or(group.left().and(right));
    group.or(vertical).or(sideways)
}
