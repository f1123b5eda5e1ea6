//! A fixed starting board, on which a position is just the set of tiles still alive.
//!
//! Tiles never change column or order, so that set says where each one stands. Two games can then be
//! compared by one XOR, which is what lets the annealer skip the moves that a change does not reach.
use super::cells::{Cells, Ones, above, below};
use super::kernel::Kernel;
use super::{Board, Colour, MAX_COLOURS, Rules, Tile};

/// The bits that it takes to number the colours.
const COLOUR_BITS: usize = 5;

pub struct Layout<K: Kernel> {
    pub kernel: K,
    pub all: K::Cells,
    colours: <K::Cells as Cells>::Plane,
    by_colour: Vec<K::Cells>,
    /// For each bit of a colour's rank, the tiles that have it set.
    by_colour_bit: Vec<K::Cells>,
    pub min_group: usize,
    close_columns: bool,
}

impl<K: Kernel> Layout<K> {
    pub fn new(kernel: K, board: &Board, rules: &Rules) -> Layout<K> {
        let (mut all, mut colours) = (K::Cells::EMPTY, K::Cells::BLANK_PLANE);
        let mut by_colour = vec![K::Cells::EMPTY; MAX_COLOURS + 1];
        for (cell, colour) in board.occupied() {
            all.insert(cell);
            colours.as_mut()[K::Cells::index_of(cell)] = colour.0;
            by_colour[colour.index()].insert(cell);
        }
        let with_bit = |bit: usize| {
            let ranked = by_colour.iter().filter(|tiles| !tiles.is_empty()).enumerate();
            ranked.filter(|(rank, _)| rank >> bit & 1 == 1).fold(K::Cells::EMPTY, |set, (_, tiles)| set.or(tiles))
        };
        let by_colour_bit = (0..COLOUR_BITS).map(with_bit).filter(|tiles| !tiles.is_empty()).collect();
        let (min_group, close_columns) = (rules.min_group, rules.close_columns);
        Layout { kernel, all, colours, by_colour, by_colour_bit, min_group, close_columns }
    }

    #[inline(always)]
    pub fn colour(&self, tile: Tile) -> Colour {
        Colour(self.colours.as_ref()[K::Cells::index_of(tile.0)])
    }

    #[inline(always)]
    pub fn tiles_of(&self, colour: Colour) -> &K::Cells {
        &self.by_colour[colour.index()]
    }

    /// The tiles joined to `tile` when only `alive` are left.
    #[inline(always)]
    pub fn group(&self, alive: &K::Cells, tile: Tile) -> K::Cells {
        self.group_in(alive, self.colour(tile), tile)
    }

    /// [`Layout::group`] for a tile whose colour is at hand.
    #[inline(always)]
    pub fn group_in(&self, alive: &K::Cells, colour: Colour, tile: Tile) -> K::Cells {
        self.kernel.fallen_group(alive, self.tiles_of(colour), tile, self.close_columns)
    }

    /// A set with at least one tile of every legal group, and few others.
    #[inline(always)]
    pub fn handles(&self, alive: &K::Cells) -> K::Cells {
        if self.min_group == 1 {
            return *alive;
        }
        let (mut handles, mut last_bits, mut last_stack, mut last_x) = (K::Cells::EMPTY, [0; COLOUR_BITS], 0, 0);
        for x in Ones(self.kernel.columns_of(alive)) {
            let column = alive.column(x);
            let stack = self.kernel.extract(column, column);
            let touching = self.close_columns || last_x + 1 == x;
            let (mut like_above, mut like_left) = (stack >> 1, if touching { stack & last_stack } else { 0 });
            for (tiles, last) in self.by_colour_bit.iter().zip(&mut last_bits) {
                let bits = self.kernel.extract(tiles.column(x), column);
                like_above &= !(bits ^ bits >> 1);
                like_left &= !(bits ^ *last);
                *last = bits;
            }
            handles.add_column(x, self.kernel.deposit(like_above | like_left, column));
            (last_stack, last_x) = (stack, x);
        }
        handles
    }

    /// The tiles, alive or not, that decide what `group` is: in any position that agrees with `alive` on
    /// all of them, it is the same group. They are those at or below its tiles and their neighbours.
    #[inline(always)]
    pub fn support(&self, alive: &K::Cells, group: &K::Cells) -> K::Cells {
        let standing = if self.close_columns { self.kernel.columns_of(alive) } else { K::Cells::FULL_COLUMN };
        let columns = self.kernel.columns_of(group);
        let (first, last) = (columns.trailing_zeros() as usize, columns.ilog2() as usize);
        let from = (standing & below(first)).checked_ilog2().unwrap_or(0) as usize;
        let to = Ones(standing & above(last)).next().unwrap_or(K::Cells::SIDE - 1);
        let mut heights = 0;
        for x in Ones(columns) {
            heights |= self.kernel.extract(group.column(x), alive.column(x));
        }
        let (top, mut support) = (1u64 << heights.ilog2(), K::Cells::EMPTY);
        for x in from..to + 1 {
            let highest = self.kernel.deposit(top << (columns >> x & 1), alive.column(x));
            // A column too short to have that tile counts whole.
            support.add_column(x, highest | highest.wrapping_sub(1));
        }
        support
    }
}
