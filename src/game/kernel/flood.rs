//! Groups on a board whose tiles have fallen already.
use super::Links;
use super::lanes::Lanes;
use super::portable::{Plain, Word};
use super::viewport::Viewport;
use crate::game::Cell;
use crate::game::cells::{Cells, low_bits};

/// The cells that links join to `start`, unless they may go on outside the viewport.
#[inline(always)]
pub fn flood<L: Lanes, C: Cells>(viewport: Viewport<L, C>, links: &Links<C>, start: Cell) -> Option<L> {
    let links = viewport.view_links(links);
    // A link out of the viewport could never be followed.
    let right = if Viewport::<L, C>::IS_WHOLE { links.right } else { links.right.right().left() };
    let links = Links { right, ..links };
    let group = fill(viewport.single(start), links);
    viewport.shows_neighbours(group, low_bits(L::COLUMNS)).then_some(group)
}

#[inline(always)]
fn fill<L: Lanes>(mut group: L, links: Links<L>) -> L {
    loop {
        // Most groups are whole after these steps, and a test after each would be hard to predict.
        group = lengthen(widen(lengthen(widen(lengthen(group, links), links), links), links), links);
        if loose_ends(group, links).is_empty() {
            return group;
        }
        group = widen(group, links);
    }
}

/// The columns of a word, where each has [`WORD_ROWS`] cells.
pub const WORD_COLUMNS: usize = 4;
pub const WORD_ROWS: usize = 16;

/// The cells that links join to `start`, as the bits of the columns from `left` on, unless they go on outside these.
/// Most groups fit in a word, whose steps take a third of the time of a vector's.
#[inline(always)]
pub fn flood_word<C: Cells>(links: &Links<C>, start: Cell, left: usize) -> Option<u64> {
    let Links { up, right } = Viewport::<Word<WORD_ROWS>, C>::at(Plain, left).view_links(links);
    let inner = right.right().left();
    let seed = Word(1 << ((usize::from(start.x) - left) * WORD_ROWS + usize::from(start.y)));
    let Word(group) = fill(seed, Links { up, right: inner });
    // The last column has no rightward links, so wrapping around to it finds none.
    let exits = right.xor(inner).0 | links.right.column(left.wrapping_sub(1));
    (group & exits == 0).then_some(group)
}

/// The cells that have `moved`, and all that `links` join to them. Of the `ignored`, only those within two steps count.
#[inline(always)]
pub fn spread<L: Lanes>(moved: L, links: Links<L>, ignored: L) -> L {
    let mut cells = lengthen(widen(moved, links), links);
    loop {
        cells = lengthen(widen(cells, links), links);
        if loose_ends(cells, links).without(ignored).is_empty() {
            return cells;
        }
    }
}

/// The corners that begin a group of more than two, and those that begin none.
#[inline(always)]
pub fn crowded<L: Lanes>(Links { up, right }: Links<L>) -> L {
    let above_goes_on = up.or(right).or(right.right()).down_spilling(1);
    let beside_goes_on = up.or(up.up_spilling(1)).or(right).left();
    up.and(right.or(above_goes_on)).or(right.and(beside_goes_on))
}

/// Up to the end of each run, and one cell down.
#[inline(always)]
fn lengthen<L: Lanes>(cells: L, Links { up, .. }: Links<L>) -> L {
    cells.or(cells.and(up).climb(up)).or(cells.down_spilling(1).and(up))
}

#[inline(always)]
fn widen<L: Lanes>(cells: L, Links { right, .. }: Links<L>) -> L {
    cells.or(cells.and(right).right()).or(cells.left().and(right))
}

/// The links that have only one end among `cells`.
#[inline(always)]
fn loose_ends<L: Lanes>(cells: L, Links { up, right }: Links<L>) -> L {
    cells.xor(cells.down_spilling(1)).and(up).or(cells.xor(cells.left()).and(right))
}
