//! A few neighbouring columns of a board. Most groups are narrow, so most work needs no more, however wide the board.
use super::lanes::Lanes;
use super::{Links, Regroup};
use crate::game::Cell;
use crate::game::cells::{Cells, low_bits};
use std::marker::PhantomData;

#[derive(Clone, Copy)]
pub struct Viewport<L: Lanes, C> {
    token: L::Token,
    start: usize,
    cells: PhantomData<C>,
}

impl<L: Lanes, C: Cells> Viewport<L, C> {
    const LAST_START: usize = C::COLUMNS - L::COLUMNS;
    pub const IS_WHOLE: bool = Self::LAST_START == 0;

    /// The viewport whose first column is `start`.
    #[inline(always)]
    pub fn at(token: L::Token, start: usize) -> Viewport<L, C> {
        Viewport { token, start, cells: PhantomData }
    }

    /// The viewport with the marked `columns` in its middle, if it can show them all.
    #[inline(always)]
    pub fn around(token: L::Token, columns: u64) -> Option<Viewport<L, C>> {
        if Self::IS_WHOLE {
            return Some(Viewport::at(token, 0));
        }
        let middle = (columns.trailing_zeros() + 64 - columns.leading_zeros()) as usize / 2;
        let start = middle.saturating_sub(L::COLUMNS / 2).min(Self::LAST_START);
        (columns & !(low_bits(L::COLUMNS) << start) == 0).then_some(Viewport::at(token, start))
    }

    #[inline(always)]
    pub fn view(self, cells: &C) -> L {
        L::load(self.token, &cells.bytes()[self.start * L::ROWS / 8..][..L::BYTES])
    }

    #[inline(always)]
    pub fn view_links(self, links: &Links<C>) -> Links<L> {
        Links { up: self.view(&links.up), right: self.view(&links.right) }
    }

    #[inline(always)]
    pub fn view_columns(self, columns: u64) -> u64 {
        columns >> self.start & low_bits(L::COLUMNS)
    }

    #[inline(always)]
    pub fn single(self, cell: Cell) -> L {
        let x = usize::from(cell.x) - self.start;
        L::whole_columns(self.token, 1 << (x & 63)).and(L::splat(self.token, 1 << (cell.y & 63)))
    }

    #[inline(always)]
    pub fn cells(self, lanes: L) -> C {
        let mut cells = C::EMPTY;
        lanes.store(&mut cells.bytes_mut()[self.start * L::ROWS / 8..][..L::BYTES]);
        cells
    }

    #[inline(always)]
    pub fn regroup(self, found: Regroup<L>) -> Regroup<C> {
        match found {
            Regroup::Whole => Regroup::Whole,
            Regroup::Scattered => Regroup::Scattered,
            Regroup::Other { group, size, more } => Regroup::Other { group: self.cells(group), size, more },
        }
    }

    /// How many of the first `items` have a set that shares no cell with `cells` here.
    #[inline(always)]
    pub fn count_apart<T>(self, cells: &C, items: &[T], set_of: impl Fn(&T) -> &C) -> usize {
        let cells = self.view(cells);
        for (index, item) in items.iter().enumerate() {
            if !self.view(set_of(item)).and(cells).is_empty() {
                return index;
            }
        }
        items.len()
    }

    /// Whether `cells` have, on each side, either one of the viewport's `standing` columns or the board's edge.
    #[inline(always)]
    pub fn shows_neighbours(self, cells: L, standing: u64) -> bool {
        if Self::IS_WHOLE {
            return true;
        }
        let columns = cells.columns();
        // Bit tricks, since counting leading zeros is slow without AVX2's companions.
        let others = standing & !columns;
        let left = (self.start == 0) | (others & columns.wrapping_sub(1) != 0);
        let right = (self.start == Self::LAST_START) | (others > columns);
        left & right
    }
}
