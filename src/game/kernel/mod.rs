//! The few operations that a search spends its time in. Every kernel gives the same results.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod fallen;
mod portable;
#[cfg(all(test, target_arch = "x86_64"))]
mod tests;

use super::cells::{Cells, Large, Medium, Small};
use super::{Board, Cell, Tile};
#[cfg(target_arch = "x86_64")]
pub use avx2::{Avx2, WideAvx2};
pub use fallen::COLOUR_BITS;
pub use portable::Portable;

/// The cells whose upper or right-hand neighbour has their colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Links<C> {
    pub up: C,
    pub right: C,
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

/// The provided methods are the safe twins; a vector kernel overrides those that it can beat.
pub trait Kernel: Copy + Send + Sync + 'static {
    type Cells: Cells;

    /// Runs `work` with this kernel's instructions enabled. Whatever is inlined into `work` uses them.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Packs the bits of `column` that `mask` marks into the low end.
    fn extract(self, column: u64, mask: u64) -> u64;

    /// Spreads the low bits of `packed` over the bits that the column `mask` marks.
    fn deposit(self, packed: u64, mask: u64) -> u64;

    /// One bit for each column that holds a cell.
    #[inline(always)]
    fn columns_of(self, cells: &Self::Cells) -> u64 {
        portable::columns_of(cells)
    }

    /// The cell that has `rank` cells of the set before it.
    #[inline(always)]
    fn nth(self, cells: &Self::Cells, rank: usize) -> Cell {
        portable::nth(cells, rank)
    }

    /// The upward and rightward links of one column of colours, given the column to its right.
    #[inline(always)]
    fn link_column(self, column: &[u8], next: &[u8]) -> (u64, u64) {
        portable::link_column(column, next)
    }

    /// Takes the `removed` cells out of one column of two planes, and drops the bytes above them.
    #[inline(always)]
    fn fall(self, columns: [&mut [u8]; 2], removed: u64) {
        portable::fall(columns, removed);
    }

    /// The cells that links join to `start`.
    #[inline(always)]
    fn flood(self, links: &Links<Self::Cells>, start: Cell) -> Self::Cells {
        portable::flood(links, start)
    }

    /// The group of `start` once the `alive` tiles have fallen. `same` holds the tiles of its colour.
    #[inline(always)]
    fn fallen_group(self, alive: &Self::Cells, same: &Self::Cells, start: Tile, close_columns: bool) -> Self::Cells {
        fallen::group(self, alive, same, start, close_columns)
    }

    /// Where the `due` tiles, which are among `same`, stand once the `alive` tiles have fallen.
    #[inline(always)]
    fn regroup(
        self,
        alive: &Self::Cells,
        same: &Self::Cells,
        due: &Self::Cells,
        close_columns: bool,
    ) -> Regroup<Self::Cells> {
        fallen::regroup(self, alive, same, due, close_columns)
    }

    /// The `alive` tiles that have a like neighbour above or to the left, once they have fallen. Tiles are alike
    /// if they are in the same sets of `colour_bits`.
    #[inline(always)]
    fn handles(self, alive: &Self::Cells, colour_bits: &[Self::Cells], close_columns: bool) -> Self::Cells {
        fallen::handles(self, alive, colour_bits, close_columns)
    }

    /// The tiles, alive or not, at or below the tiles of `group` and their neighbours.
    #[inline(always)]
    fn support(self, alive: &Self::Cells, group: &Self::Cells, close_columns: bool) -> Self::Cells {
        fallen::support(self, alive, group, close_columns)
    }
}

/// Which kernels a search may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
pub enum KernelChoice {
    /// AVX2 if the processor has it
    #[default]
    Auto,
    /// Plain Rust, for every processor
    Portable,
}

/// Work that is written once, for every kernel.
pub trait KernelUser {
    type Output;
    fn with<K: Kernel>(self, kernel: K) -> Self::Output;
}

impl KernelChoice {
    /// The name of the kernel that this choice gives on this processor.
    pub fn name(self) -> &'static str {
        #[cfg(target_arch = "x86_64")]
        if self.vector().is_some() {
            return "avx2";
        }
        "portable"
    }

    #[cfg(target_arch = "x86_64")]
    fn vector(self) -> Option<Avx2> {
        Avx2::detect().filter(|_| self == KernelChoice::Auto)
    }

    /// Hands `user` the fastest allowed kernel that holds `board`.
    pub fn dispatch<U: KernelUser>(self, board: &Board, user: U) -> U::Output {
        let side = board.rows().max(board.columns());
        #[cfg(target_arch = "x86_64")]
        if let Some(vector) = self.vector() {
            return match side {
                ..=15 => user.with(vector),
                16..=32 => user.with(WideAvx2::<Medium>::new(vector)),
                _ => user.with(WideAvx2::<Large>::new(vector)),
            };
        }
        match side {
            ..=15 => user.with(Portable::<Small>::new()),
            16..=32 => user.with(Portable::<Medium>::new()),
            _ => user.with(Portable::<Large>::new()),
        }
    }
}
