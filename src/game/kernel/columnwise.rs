//! The set kernels in plain Rust, one column at a time. Each column falls as it is read.
//!
//! This is the twin that tests hold the others against. It also beats lanes where a word holds too few columns.
use super::packing::Packing;
use super::{COLOUR_BITS, Census, Kernel, Links, Position, Regroup};
use crate::game::cells::{Cells, Ones, above, below, low_bits};
use crate::game::{Cell, Tile};

#[derive(Clone, Copy)]
pub struct Columnwise<K> {
    packing: &'static Packing,
    /// The plain kernel whose lanes serve the operations that are not written here.
    base: K,
}

/// The columns that count as neighbours: all but those that have closed.
#[derive(Clone, Copy)]
struct Standing(u64);

impl Standing {
    #[inline(always)]
    fn left_of(self, x: usize) -> Option<usize> {
        (self.0 & below(x)).checked_ilog2().map(|left| left as usize)
    }

    #[inline(always)]
    fn right_of(self, x: usize) -> Option<usize> {
        Ones(self.0 & above(x)).next()
    }
}

/// The tiles of column `x`, once they have fallen.
struct Stack {
    x: usize,
    filled: u64,
    like_above: u64,
    like_left: u64,
}

impl<C: Cells, K: Kernel<Cells = C>> Kernel for Columnwise<K> {
    type Instructions = K::Instructions;
    type Cells = C;
    type Whole = K::Whole;
    type Narrow = K::Narrow;

    #[inline(always)]
    fn instructions(self) -> K::Instructions {
        self.base.instructions()
    }

    #[inline]
    fn flood(self, links: &Links<C>, start: Cell) -> C {
        let mut group = C::EMPTY;
        group.insert(start);
        let mut pending = 1u64 << start.x;
        while let Some(x) = Ones(pending).next() {
            pending &= pending - 1;
            let run = grow_vertically::<C>(group.column(x), links.up.column(x));
            group.add_column(x, run);
            // The last column has no rightward links, so wrapping around it reaches nothing.
            let left = (x + C::COLUMNS - 1) % C::COLUMNS;
            let right = (x + 1) % C::COLUMNS;
            for (beside, joined) in [(left, links.right.column(left)), (right, links.right.column(x))] {
                let reached = run & joined & !group.column(beside);
                group.add_column(beside, reached);
                pending |= u64::from(reached != 0) << beside;
            }
        }
        group
    }

    #[inline]
    fn fallen_group(self, position: Position<C>, same: &C, start: Tile) -> C {
        self.group(position.alive, self.standing(position), same, start.0)
    }

    #[inline]
    fn regroup(self, position: Position<C>, same: &C, due: &C, _columns: u64) -> Regroup<C> {
        let standing = self.standing(position);
        // Most often the first tile is not alone, and then only what its group leaves needs a look.
        let mut candidates = due.and(position.alive);
        while let Some(first) = candidates.first() {
            let group = self.group(position.alive, standing, same, first);
            if group == *due && group.len() > 1 {
                return Regroup::Whole;
            }
            candidates = self.with_like_neighbours(position.alive, standing, same, &candidates.without(&group));
            let size = group.len();
            if size > 1 {
                return Regroup::Other { group, size, more: !candidates.is_empty() };
            }
        }
        Regroup::Scattered
    }

    #[inline]
    fn handles(self, position: Position<C>, colour_bits: &[C]) -> C {
        let mut handles = C::EMPTY;
        self.for_each_stack(position, colour_bits, |Stack { x, like_above, like_left, .. }| {
            handles.add_column(x, self.spread(like_above | like_left, position.alive, x));
        });
        handles
    }

    #[inline]
    fn census(self, position: Position<C>, colour_bits: &[C]) -> Census {
        let count = |cells: u64| cells.count_ones() as i32;
        let mut census = Census { tiles: 0, groups: 0, loners: 0, stacks: 0 };
        // The cells of the column before that are alone, unless this one links to them.
        let mut lonely = 0;
        self.for_each_stack(position, colour_bits, |Stack { filled, like_above, like_left, .. }| {
            let squares = like_above & like_left & like_left >> 1;
            census.tiles += count(filled);
            census.stacks += count(filled & !like_above);
            census.groups += count(filled & !like_above) - count(like_left & !squares);
            census.loners -= count(lonely & like_left);
            lonely = filled & !(like_above | like_above << 1 | like_left);
            census.loners += count(lonely);
        });
        census
    }

    #[inline]
    fn support(self, position: Position<C>, group: &C) -> C {
        let standing = self.standing(position);
        let mut support = C::EMPTY;
        for x in Ones(self.columns_of(group)) {
            let top = 1u64 << self.pack(group, position.alive, x).ilog2();
            for near in standing.left_of(x).unwrap_or(0)..standing.right_of(x).unwrap_or(C::COLUMNS - 1) + 1 {
                let highest = self.spread(top << u32::from(near == x), position.alive, near);
                // A column too short to have that tile counts whole.
                support.add_column(near, highest | highest.wrapping_sub(1));
            }
        }
        support
    }
}

impl<C: Cells, K: Kernel<Cells = C>> Columnwise<K> {
    pub fn over(base: K) -> Columnwise<K> {
        Columnwise { packing: Packing::shared(), base }
    }

    #[inline(always)]
    fn standing(self, position: Position<C>) -> Standing {
        Standing((self.columns_of(position.alive) | !position.closing) & low_bits(C::COLUMNS))
    }

    /// Visits the columns that hold tiles, from the left.
    #[inline(always)]
    fn for_each_stack(self, position: Position<C>, colour_bits: &[C], mut visit: impl FnMut(Stack)) {
        let mut last_bits = [0; COLOUR_BITS];
        let mut last_filled = 0;
        for x in Ones(self.standing(position).0) {
            let alive = position.alive.column(x);
            if alive == 0 {
                last_filled = 0;
                continue;
            }
            let filled = self.packing.pack::<C>(alive, alive);
            let mut like_above = filled >> 1;
            let mut like_left = filled & last_filled;
            for (tiles, last) in colour_bits.iter().zip(&mut last_bits) {
                let bits = self.pack(tiles, position.alive, x);
                like_above &= !(bits ^ bits >> 1);
                like_left &= !(bits ^ *last);
                *last = bits;
            }
            visit(Stack { x, filled, like_above, like_left });
            last_filled = filled;
        }
    }

    /// The cells of column `x` where `tiles` come to rest.
    #[inline(always)]
    fn pack(self, tiles: &C, alive: &C, x: usize) -> u64 {
        self.packing.pack::<C>(tiles.column(x), alive.column(x))
    }

    /// The tiles of column `x` that come to rest in `cells`.
    #[inline(always)]
    fn spread(self, cells: u64, alive: &C, x: usize) -> u64 {
        self.packing.spread::<C>(cells, alive.column(x))
    }

    #[inline(always)]
    fn group(self, alive: &C, standing: Standing, same: &C, start: Cell) -> C {
        let x = usize::from(start.x);
        let mut runs = C::EMPTY;
        runs.add_column(x, self.packing.pack::<C>(1 << start.y, alive.column(x)));
        let mut colours = C::EMPTY;
        colours.add_column(x, self.pack(same, alive, x));
        let mut group = C::EMPTY;
        let mut pending = 1u64 << x;
        while let Some(x) = Ones(pending).next() {
            pending &= pending - 1;
            let run = grow_vertically::<C>(runs.column(x), colours.column(x) & colours.column(x) >> 1);
            runs.set_column(x, run);
            group.set_column(x, self.spread(run, alive, x));
            // At an edge the column stands in for its missing neighbour, and reaches nothing new.
            for beside in [standing.left_of(x).unwrap_or(x), standing.right_of(x).unwrap_or(x)] {
                let colour = self.pack(same, alive, beside);
                colours.set_column(beside, colour);
                let reached = run & colour & !runs.column(beside);
                runs.add_column(beside, reached);
                pending |= u64::from(reached != 0) << beside;
            }
        }
        group
    }

    /// Those of `tiles` that touch one of `same`.
    #[inline(always)]
    fn with_like_neighbours(self, alive: &C, standing: Standing, same: &C, tiles: &C) -> C {
        let mut joined = C::EMPTY;
        for x in Ones(self.columns_of(tiles)) {
            let own = self.pack(same, alive, x);
            let mut near = own << 1 | own >> 1;
            for beside in standing.left_of(x).into_iter().chain(standing.right_of(x)) {
                near |= self.pack(same, alive, beside);
            }
            joined.add_column(x, self.spread(near, alive, x) & tiles.column(x));
        }
        joined
    }
}

/// Grows `run` along one column; `up` marks the cells joined to the cell above.
#[inline(always)]
fn grow_vertically<C: Cells>(mut run: u64, mut up: u64) -> u64 {
    run |= up.wrapping_add(run & up) ^ up;
    for doubling in 0..C::ROWS.ilog2() {
        run |= run >> (1 << doubling) & up;
        up &= up >> (1 << doubling);
    }
    run
}
