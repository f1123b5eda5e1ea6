//! A fixed starting board, on which a position is just the set of tiles still alive.
//!
//! Tiles never change column or order, so that set says where each one stands. Two games can then be
//! compared by one XOR, which is what lets the annealer skip the moves that a change does not reach.
use super::cells::{Cells, low_bits};
use super::kernel::{COLOUR_BITS, Census, Kernel, Position, Regroup};
use super::{Board, Closing, Colour, MAX_COLOURS, Rules, Tile};

pub struct Layout<C: Cells> {
    pub all: C,
    colours: C::Plane,
    by_colour: Vec<C>,
    /// For each bit of a colour's rank, the tiles that have it set.
    by_colour_bit: Vec<C>,
    pub min_group: usize,
    /// One bit for each column that closes when it is empty.
    closing: u64,
}

impl<C: Cells> Layout<C> {
    pub fn new(board: &Board, rules: &Rules) -> Layout<C> {
        let mut all = C::EMPTY;
        let mut colours = C::BLANK_PLANE;
        let mut by_colour = vec![C::EMPTY; MAX_COLOURS + 1];
        for (cell, colour) in board.occupied() {
            all.insert(cell);
            colours.as_mut()[C::index_of(cell)] = colour.0;
            by_colour[colour.index()].insert(cell);
        }
        let with_bit = |bit: usize| {
            let ranked = by_colour.iter().filter(|tiles| !tiles.is_empty()).enumerate();
            ranked.filter(|(rank, _)| rank >> bit & 1 == 1).fold(C::EMPTY, |set, (_, tiles)| set.or(tiles))
        };
        let by_colour_bit = (0..COLOUR_BITS).map(with_bit).filter(|tiles| !tiles.is_empty()).collect();
        let closing = if rules.close_columns != Closing::Never { low_bits(board.columns().max(1)) } else { 0 };
        Layout { all, colours, by_colour, by_colour_bit, min_group: rules.min_group, closing }
    }

    #[inline(always)]
    fn position<'a>(&self, alive: &'a C) -> Position<'a, C> {
        Position { alive, closing: self.closing }
    }

    #[inline(always)]
    pub fn colour(&self, tile: Tile) -> Colour {
        Colour(self.colours.as_ref()[C::index_of(tile.0)])
    }

    #[inline(always)]
    pub fn tiles_of(&self, colour: Colour) -> &C {
        &self.by_colour[colour.index()]
    }

    /// The tiles joined to `tile` when only `alive` are left.
    #[inline(always)]
    pub fn group(&self, kernel: impl Kernel<Cells = C>, alive: &C, tile: Tile) -> C {
        kernel.fallen_group(self.position(alive), self.tiles_of(self.colour(tile)), tile)
    }

    /// A set with at least one tile of every legal group, and few others.
    #[inline(always)]
    pub fn handles(&self, kernel: impl Kernel<Cells = C>, alive: &C) -> C {
        if self.min_group == 1 {
            return *alive;
        }
        kernel.handles(self.position(alive), &self.by_colour_bit)
    }

    #[inline(always)]
    pub fn census(&self, kernel: impl Kernel<Cells = C>, alive: &C) -> Census {
        kernel.census(self.position(alive), &self.by_colour_bit)
    }

    /// Where the `due` tiles, all of one `colour` and within `columns`, stand when only `alive` are left. The group may
    /// be too small to play.
    #[inline(always)]
    pub fn regroup(
        &self,
        kernel: impl Kernel<Cells = C>,
        alive: &C,
        colour: Colour,
        due: &C,
        columns: u64,
    ) -> Regroup<C> {
        if self.min_group > 1 {
            return kernel.regroup(self.position(alive), self.tiles_of(colour), due, columns);
        }
        let Some(first) = due.and(alive).first() else { return Regroup::Scattered };
        let group = self.group(kernel, alive, Tile(first));
        if group == *due { Regroup::Whole } else { Regroup::Other { group, size: group.len(), more: true } }
    }

    /// The tiles, alive or not, that decide what `group` is: in any position that agrees with `alive` on
    /// all of them, it is the same group.
    #[inline(always)]
    pub fn support(&self, kernel: impl Kernel<Cells = C>, alive: &C, group: &C) -> C {
        kernel.support(self.position(alive), group)
    }
}
