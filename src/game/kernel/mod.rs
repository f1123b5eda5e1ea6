//! The few operations that a search spends its time in. Every kernel gives the same results.
mod choice;
mod columnwise;
mod fallen;
mod flood;
mod gravity;
mod lanes;
mod level;
mod packing;
mod portable;
mod select;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "bench"))]
mod user;
mod vector;
mod viewport;

use super::cells::{Cells, Each, Ones};
use super::{Cell, Tile};
pub use choice::KernelChoice;
use fallen::Fallen;
pub use flood::{WORD_COLUMNS, WORD_ROWS, flood_word};
use lanes::Lanes;
pub use level::{Level, SizeClass};
pub(crate) use level::{in_kernel, with_size_class};
pub use portable::Plain;
pub use select::nth;
#[cfg(any(test, feature = "bench"))]
pub use user::KernelUser;
use viewport::Viewport;

/// The bits that it takes to number the colours.
pub const COLOUR_BITS: usize = 5;
/// Up to this size, reading a whole set costs less than placing a viewport on it.
const WORDS_SCANNED_WHOLE: usize = 16;

/// The cells whose upper or right-hand neighbour has their colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Links<C> {
    pub up: C,
    pub right: C,
}

/// The tiles of a starting board that are left, each still in its first cell.
#[derive(Clone, Copy)]
pub struct Position<'a, C> {
    pub alive: &'a C,
    /// One bit for each column that closes when it is empty.
    pub closing: u64,
}

/// What has become of some tiles of one colour, which were a group in another position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Regroup<C> {
    /// They are a group here too.
    Whole,
    /// Each is gone or stands alone.
    Scattered,
    /// The group of the first that has a like neighbour, and whether `more` of them have one outside it.
    Other { group: C, size: usize, more: bool },
}

/// Counts of a position, once its tiles have fallen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Census {
    pub tiles: i32,
    /// Sets of joined tiles, loners too, less one for each hole that such a set rings.
    pub groups: i32,
    /// Tiles with no like neighbour.
    pub loners: i32,
    /// Runs of one colour within a column.
    pub stacks: i32,
}

/// Neighbouring cells of one column.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub lowest: usize,
    /// At most [`Run::LONGEST`].
    pub length: usize,
}

impl Run {
    pub const LONGEST: usize = 16;
}

/// What differs between processors, whatever the size of the board.
pub trait InstructionSet: Copy + Send + Sync + 'static {
    /// Runs `work` with these instructions enabled. Whatever is inlined into `work` uses them.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// [`InstructionSet::run`] for work that is long or rare. It is compiled once, and not into each of its callers.
    #[inline(never)]
    fn call<R>(self, work: impl FnOnce() -> R) -> R {
        self.run(work)
    }

    /// The place of the set bit of `word` that has `rank` others below it.
    #[inline(always)]
    fn nth_bit(self, word: u64, rank: u64) -> usize {
        select::nth_bit(word, rank)
    }

    /// The links of one column of colours, given the column to its right.
    fn link_column(self, column: &[u8], next: &[u8]) -> Links<u64>;

    /// Takes `run` out of a column of bytes, and drops those above it.
    fn fall(self, column: &mut [u8], run: Run);
}

/// Returns what `work` finds in the viewport around `columns`, or else on the whole board. `work` gives lanes, or
/// `None` if it needs more columns, and `place` turns those lanes into a result.
macro_rules! in_viewport {
    ($kernel:ident, $columns:expr, |$viewport:ident| $work:expr, $place:ident) => {
        $kernel.run(
            #[inline(always)]
            move || {
                if let Some($viewport) = Viewport::<Self::Narrow, Self::Cells>::around($kernel.instructions(), $columns)
                    && let Some(found) = $work
                {
                    $viewport.$place(found)
                } else if const { Viewport::<Self::Narrow, Self::Cells>::IS_WHOLE } {
                    unreachable!("nothing lies outside")
                } else {
                    $kernel.instructions().call(
                        #[inline(always)]
                        move || {
                            let $viewport = $kernel.whole();
                            $viewport.$place($work.expect("nothing lies outside"))
                        },
                    )
                }
            },
        )
    };
}

/// An instruction set and a size class.
pub trait Kernel: Copy + Send + Sync + 'static {
    type Instructions: InstructionSet;
    type Cells: Cells;
    /// The lanes that hold a whole set.
    type Whole: Lanes<Token = Self::Instructions>;
    /// The lanes in which a group is sought first.
    type Narrow: Lanes<Token = Self::Instructions>;

    fn instructions(self) -> Self::Instructions;

    /// Runs `work` with this kernel's instructions enabled. Whatever is inlined into `work` uses them.
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.instructions().run(work)
    }

    /// The viewport that shows the whole board.
    #[inline(always)]
    fn whole(self) -> Viewport<Self::Whole, Self::Cells> {
        Viewport::at(self.instructions(), 0)
    }

    /// One bit for each column that holds a cell.
    #[inline(always)]
    fn columns_of(self, cells: &Self::Cells) -> u64 {
        self.whole().view(cells).columns()
    }

    /// Every cell of the marked `columns`.
    #[inline(always)]
    fn whole_columns(self, columns: u64) -> Self::Cells {
        self.whole().cells(Self::Whole::whole_columns(self.instructions(), columns))
    }

    /// The same cells one column further right.
    #[inline(always)]
    fn shifted_right(self, cells: &Self::Cells) -> Self::Cells {
        self.whole().cells(self.whole().view(cells).right())
    }

    /// [`Cells::first`], without a branch for each word.
    #[inline(always)]
    fn first(self, cells: &Self::Cells) -> Option<Cell> {
        let x = Ones(self.columns_of(cells)).next()?;
        Some(Cell::new(x, cells.column(x).trailing_zeros() as usize))
    }

    /// In each column, the cells from the lowest of `cells` up.
    #[inline(always)]
    fn at_or_above(self, cells: &Self::Cells) -> Self::Cells {
        let cells = self.whole().view(cells);
        self.whole().cells(cells.or(cells.climb(Self::Whole::splat(self.instructions(), u64::MAX))))
    }

    /// The cells of a set, in their order.
    #[inline(always)]
    fn each(self, cells: Self::Cells) -> Each<Self::Cells> {
        Each::new(cells, self.columns_of(&cells))
    }

    /// How many of the first `items` have a set that shares no cell with `cells`.
    #[inline(always)]
    fn count_apart<T>(self, cells: &Self::Cells, items: &[T], set_of: impl Fn(&T) -> &Self::Cells) -> usize {
        let columns = self.columns_of(cells);
        if columns == 0 {
            return items.len();
        }
        if Self::Cells::WORDS > WORDS_SCANNED_WHOLE
            && let Some(viewport) = Viewport::<Self::Narrow, _>::around(self.instructions(), columns)
        {
            return viewport.count_apart(cells, items, set_of);
        }
        self.whole().count_apart(cells, items, set_of)
    }

    /// The cells that links join to `start`.
    #[inline(always)]
    fn flood(self, links: &Links<Self::Cells>, start: Cell) -> Self::Cells {
        in_viewport!(self, 1 << start.x, |viewport| flood::flood(viewport, links, start), cells)
    }

    /// The cells whose groups may have changed, now that some have `moved`. The `links` are those from before and
    /// after. Among the `ignored` cells, only pairs are sure to be found.
    #[inline(always)]
    fn disturbed(self, moved: &Self::Cells, links: [&Links<Self::Cells>; 2], ignored: &Self::Cells) -> Self::Cells {
        let whole = self.whole();
        let (before, after) = (whole.view_links(links[0]), whole.view_links(links[1]));
        let links = Links { up: before.up.or(after.up), right: before.right.or(after.right) };
        whole.cells(flood::spread(whole.view(moved), links, whole.view(ignored)))
    }

    /// A set that holds every corner, except those of pairs and of lone tiles.
    #[inline(always)]
    fn crowded(self, links: &Links<Self::Cells>) -> Self::Cells {
        self.whole().cells(flood::crowded(self.whole().view_links(links)))
    }

    /// The group of `start` once the tiles have fallen. `same` holds the tiles of its colour.
    #[inline(always)]
    fn fallen_group(self, position: Position<Self::Cells>, same: &Self::Cells, start: Tile) -> Self::Cells {
        in_viewport!(self, 1 << start.0.x, |viewport| Fallen::new(viewport, position).group(same, start), cells)
    }

    /// Where the `due` tiles, which are among `same` and within `columns`, stand once the tiles have fallen.
    #[inline(always)]
    fn regroup(
        self,
        position: Position<Self::Cells>,
        same: &Self::Cells,
        due: &Self::Cells,
        columns: u64,
    ) -> Regroup<Self::Cells> {
        in_viewport!(self, columns, |viewport| Fallen::new(viewport, position).regroup(same, due), regroup)
    }

    /// The tiles that have a like neighbour above or to the left, once they have fallen. Tiles are alike if they are
    /// in the same sets of `colour_bits`.
    #[inline(always)]
    fn handles(self, position: Position<Self::Cells>, colour_bits: &[Self::Cells]) -> Self::Cells {
        self.run(
            #[inline(always)]
            move || Fallen::new(self.whole(), position).handles(colour_bits),
        )
    }

    #[inline(always)]
    fn census(self, position: Position<Self::Cells>, colour_bits: &[Self::Cells]) -> Census {
        self.run(
            #[inline(always)]
            move || Fallen::new(self.whole(), position).census(colour_bits),
        )
    }

    /// The tiles, alive or not, at or below the tiles of `group` and their neighbours.
    #[inline(always)]
    fn support(self, position: Position<Self::Cells>, group: &Self::Cells) -> Self::Cells {
        in_viewport!(self, self.columns_of(group), |viewport| Fallen::new(viewport, position).support(group), cells)
    }
}
