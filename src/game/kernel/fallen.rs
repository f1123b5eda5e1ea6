//! Groups in a position that is given as the set of tiles alive, in plain Rust. Each column falls as it is read.
use super::portable::grow_vertically;
use super::{Kernel, Regroup};
use crate::game::Tile;
use crate::game::cells::{Cells, Ones, above, below};

/// The bits that it takes to number the colours.
pub const COLOUR_BITS: usize = 5;

/// The columns that count as neighbours: those with tiles where empty ones close, and otherwise all.
#[derive(Clone, Copy)]
struct Standing(u64);

impl Standing {
    #[inline(always)]
    fn of<K: Kernel>(kernel: K, alive: &K::Cells, close_columns: bool) -> Standing {
        Standing(if close_columns { kernel.columns_of(alive) } else { K::Cells::FULL_COLUMN })
    }

    #[inline(always)]
    fn left_of(self, x: usize) -> Option<usize> {
        (self.0 & below(x)).checked_ilog2().map(|left| left as usize)
    }

    #[inline(always)]
    fn right_of(self, x: usize) -> Option<usize> {
        Ones(self.0 & above(x)).next()
    }
}

#[inline(always)]
pub fn group<K: Kernel>(
    kernel: K,
    alive: &K::Cells,
    same: &K::Cells,
    Tile(start): Tile,
    close_columns: bool,
) -> K::Cells {
    let side = K::Cells::SIDE;
    let standing = Standing::of(kernel, alive, close_columns);
    let (mut runs, mut colours) = (K::Cells::BLANK_COLUMNS, K::Cells::BLANK_COLUMNS);
    let (runs, colours) = (runs.as_mut(), colours.as_mut());
    let x = usize::from(start.x) % side;
    runs[x] = kernel.extract(1 << start.y, alive.column(x));
    colours[x] = kernel.extract(same.column(x), alive.column(x));
    let (mut pending, mut group) = (1u64 << x, K::Cells::EMPTY);
    while let Some(x) = Ones(pending).next() {
        let x = x % side;
        pending &= pending - 1;
        let run = grow_vertically::<K::Cells>(runs[x], colours[x] & colours[x] >> 1);
        runs[x] = run;
        group.add_column(x, kernel.deposit(run, alive.column(x)));
        // At an edge the column stands in for its missing neighbour, and reaches nothing new.
        let (left, right) = (standing.left_of(x).unwrap_or(x), standing.right_of(x).unwrap_or(x));
        for beside in [left % side, right % side] {
            colours[beside] = kernel.extract(same.column(beside), alive.column(beside));
            let reached = run & colours[beside] & !runs[beside];
            runs[beside] |= reached;
            pending |= u64::from(reached != 0) << beside;
        }
    }
    group
}

#[inline(always)]
pub fn regroup<K: Kernel>(
    kernel: K,
    alive: &K::Cells,
    same: &K::Cells,
    due: &K::Cells,
    close_columns: bool,
) -> Regroup<K::Cells> {
    // Most often the first tile is not alone, and then only what its group leaves needs a look.
    let mut candidates = due.and(alive);
    while let Some(first) = candidates.first() {
        let group = group(kernel, alive, same, Tile(first), close_columns);
        let size = group.len();
        if size > 1 && group == *due {
            return Regroup::Whole;
        }
        candidates = with_like_neighbours(kernel, alive, same, &candidates.without(&group), close_columns);
        if size > 1 {
            return Regroup::Other { group, size, more: !candidates.is_empty() };
        }
    }
    Regroup::Scattered
}

/// Those of `tiles` that touch one of `same`.
#[inline(always)]
fn with_like_neighbours<K: Kernel>(
    kernel: K,
    alive: &K::Cells,
    same: &K::Cells,
    tiles: &K::Cells,
    close_columns: bool,
) -> K::Cells {
    let (standing, mut joined) = (Standing::of(kernel, alive, close_columns), K::Cells::EMPTY);
    for x in Ones(kernel.columns_of(tiles)) {
        let own = kernel.extract(same.column(x), alive.column(x));
        let mut near = own << 1 | own >> 1;
        for beside in standing.left_of(x).into_iter().chain(standing.right_of(x)) {
            near |= kernel.extract(same.column(beside), alive.column(beside));
        }
        joined.add_column(x, kernel.deposit(near, alive.column(x)) & tiles.column(x));
    }
    joined
}

#[inline(always)]
pub fn handles<K: Kernel>(kernel: K, alive: &K::Cells, colour_bits: &[K::Cells], close_columns: bool) -> K::Cells {
    let (mut handles, mut last_bits, mut last_stack, mut last_x) = (K::Cells::EMPTY, [0; COLOUR_BITS], 0, 0);
    for x in Ones(kernel.columns_of(alive)) {
        let column = alive.column(x);
        let stack = kernel.extract(column, column);
        let touching = close_columns || last_x + 1 == x;
        let (mut like_above, mut like_left) = (stack >> 1, if touching { stack & last_stack } else { 0 });
        for (tiles, last) in colour_bits.iter().zip(&mut last_bits) {
            let bits = kernel.extract(tiles.column(x), column);
            like_above &= !(bits ^ bits >> 1);
            like_left &= !(bits ^ *last);
            *last = bits;
        }
        handles.add_column(x, kernel.deposit(like_above | like_left, column));
        (last_stack, last_x) = (stack, x);
    }
    handles
}

#[inline(always)]
pub fn support<K: Kernel>(kernel: K, alive: &K::Cells, group: &K::Cells, close_columns: bool) -> K::Cells {
    let (standing, mut support) = (Standing::of(kernel, alive, close_columns), K::Cells::EMPTY);
    for x in Ones(kernel.columns_of(group)) {
        let top = 1u64 << kernel.extract(group.column(x), alive.column(x)).ilog2();
        for near in standing.left_of(x).unwrap_or(0)..standing.right_of(x).unwrap_or(K::Cells::SIDE - 1) + 1 {
            let highest = kernel.deposit(top << u32::from(near == x), alive.column(near));
            // A column too short to have that tile counts whole.
            support.add_column(near, highest | highest.wrapping_sub(1));
        }
    }
    support
}
