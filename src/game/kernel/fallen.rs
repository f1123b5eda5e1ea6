//! Groups in a position that is given as the set of tiles alive.
//!
//! Tiles fall, but columns never move: neighbours reach each other through the empty columns that have closed.
use super::gravity::{Gravity, with_all_below};
use super::lanes::Lanes;
use super::viewport::Viewport;
use super::{Census, Position, Regroup};
use crate::game::Tile;
use crate::game::cells::{Cells, low_bits};

/// The part of a position that a viewport shows. A method gives `None` if its answer may depend on the rest.
pub struct Fallen<L: Lanes, C> {
    viewport: Viewport<L, C>,
    gravity: Gravity<L>,
    /// One bit for each column that has closed.
    gaps: u64,
    /// Those of the gaps that lie between tiles.
    inner_gaps: u64,
}

impl<L: Lanes, C: Cells> Fallen<L, C> {
    #[inline(always)]
    pub fn new(viewport: Viewport<L, C>, position: Position<C>) -> Fallen<L, C> {
        let alive = viewport.view(position.alive);
        let occupied = alive.columns();
        let gaps = viewport.view_columns(position.closing) & !occupied;
        let inner_gaps = if is_one_run(occupied) { 0 } else { gaps & span(occupied) };
        Fallen { viewport, gravity: Gravity::new(alive), gaps, inner_gaps }
    }

    #[inline(always)]
    pub fn group(&self, same: &C, Tile(start): Tile) -> Option<L> {
        let group = self.fill(self.gravity.pack(self.viewport.single(start)), self.pack(same));
        if self.sees_around(group) { Some(self.gravity.spread(group)) } else { None }
    }

    #[inline(always)]
    pub fn regroup(&self, same: &C, due: &C) -> Option<Regroup<L>> {
        let due = self.viewport.view(due);
        let colour = self.pack(same);
        let wanted = self.gravity.pack(due);
        let joined = wanted.and(colour.up(1).or(colour.down(1)).or(beside(colour, self.inner_gaps)));
        if joined.is_empty() {
            return self.sees_around(wanted).then_some(Regroup::Scattered);
        }
        let group = self.fill(joined.first(), colour);
        if !self.sees_around(group.or(wanted)) {
            return None;
        }
        if group.xor(wanted).or(due.without(self.gravity.alive)).is_empty() {
            return Some(Regroup::Whole);
        }
        let size = group.len();
        Some(Regroup::Other { group: self.gravity.spread(group), size, more: !joined.without(group).is_empty() })
    }

    #[inline(always)]
    pub fn support(&self, group: &C) -> Option<L> {
        let group = self.pack(group);
        if !self.sees_around(group) {
            return None;
        }
        let near = group.or(group.up(1)).or(beside(group, self.gaps));
        // A column too short to fill those cells counts whole.
        let short = near.without(self.gravity.pack(self.gravity.alive)).filled_columns();
        Some(with_all_below(self.gravity.spread(near)).or(short))
    }

    /// The viewport must show the whole board.
    #[inline(always)]
    pub fn handles(&self, colour_bits: &[C]) -> C {
        let (like_above, like_left) = self.like_neighbours(self.gravity.pack(self.gravity.alive), colour_bits);
        self.viewport.cells(self.gravity.spread(like_above.or(like_left)))
    }

    /// The viewport must show the whole board. Groups are counted by Euler's formula: tiles less links plus squares.
    #[inline(always)]
    pub fn census(&self, colour_bits: &[C]) -> Census {
        let filled = self.gravity.pack(self.gravity.alive);
        let (like_above, like_left) = self.like_neighbours(filled, colour_bits);
        let like_right = leftwards(like_left, self.inner_gaps);
        let squares = like_above.and(like_left).and(like_left.down(1));
        let stacks = filled.without(like_above).len() as i32;
        Census {
            tiles: filled.len() as i32,
            groups: stacks - like_left.without(squares).len() as i32,
            loners: filled.without(like_above.or(like_above.up(1)).or(like_left).or(like_right)).len() as i32,
            stacks,
        }
    }

    /// Those of the `filled` cells whose upper neighbour is alike, and those whose left one is.
    #[inline(always)]
    fn like_neighbours(&self, filled: L, colour_bits: &[C]) -> (L, L) {
        let mut like_above = filled.down(1);
        let mut like_left = filled.and(rightwards(filled, self.inner_gaps));
        for tiles in colour_bits {
            let bits = self.pack(tiles);
            like_above = like_above.without(bits.xor(bits.down(1)));
            like_left = like_left.without(bits.xor(rightwards(bits, self.inner_gaps)));
        }
        (like_above, like_left)
    }

    #[inline(always)]
    fn pack(&self, tiles: &C) -> L {
        self.gravity.pack(self.viewport.view(tiles))
    }

    #[inline(always)]
    fn sees_around(&self, cells: L) -> bool {
        self.viewport.shows_neighbours(cells, low_bits(L::COLUMNS) & !self.gaps)
    }

    /// The cells of `colour` that are joined to `seed`.
    #[inline(always)]
    fn fill(&self, seed: L, colour: L) -> L {
        let passable = colour.or(L::whole_columns(seed.token(), self.inner_gaps));
        let mut group = seed;
        loop {
            // Most groups are whole after two steps, and a test after each would be hard to predict.
            group = grow(grow(group, colour, passable), colour, passable);
            let grown = grow(group, colour, passable);
            if grown.without(group).is_empty() {
                return group.and(colour);
            }
            group = grown;
        }
    }
}

#[inline(always)]
fn is_one_run(columns: u64) -> bool {
    columns.wrapping_add(columns & columns.wrapping_neg()) & columns == 0
}

/// The bits from the lowest set bit of `columns` to the highest.
#[inline(always)]
fn span(columns: u64) -> u64 {
    (columns | columns.wrapping_neg()) & u64::MAX >> (columns | 1).leading_zeros()
}

/// Grows `group` by a step through `colour`, and sideways through anything `passable`.
#[inline(always)]
fn grow<L: Lanes>(group: L, colour: L, passable: L) -> L {
    let taller = group.or(group.climb(colour).or(group.down(1)).and(colour));
    taller.or(taller.left().or(taller.right()).and(passable))
}

/// The cells left and right of `cells`, in and past any `gaps`.
#[inline(always)]
fn beside<L: Lanes>(cells: L, gaps: u64) -> L {
    let mut right = cells.right();
    let mut left = cells.left();
    for _ in widest_gap(gaps) {
        let gaps = L::whole_columns(cells.token(), gaps);
        right = right.or(right.and(gaps).right());
        left = left.or(left.and(gaps).left());
    }
    right.or(left)
}

/// The cells right of `cells`, in and past any `gaps`.
#[inline(always)]
fn rightwards<L: Lanes>(cells: L, gaps: u64) -> L {
    let mut right = cells.right();
    for _ in widest_gap(gaps) {
        right = right.or(right.and(L::whole_columns(cells.token(), gaps)).right());
    }
    right
}

/// The cells left of `cells`, in and past any `gaps`.
#[inline(always)]
fn leftwards<L: Lanes>(cells: L, gaps: u64) -> L {
    let mut left = cells.left();
    for _ in widest_gap(gaps) {
        left = left.or(left.and(L::whole_columns(cells.token(), gaps)).left());
    }
    left
}

/// One item for each column of the longest run of `gaps`.
#[inline(always)]
fn widest_gap(mut gaps: u64) -> impl Iterator<Item = ()> {
    std::iter::from_fn(move || (gaps != 0).then(|| gaps &= gaps >> 1))
}
