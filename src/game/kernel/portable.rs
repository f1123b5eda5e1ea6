//! The kernels in plain Rust, for every size and processor.
use super::{Kernel, Links};
use crate::game::Cell;
use crate::game::cells::{Cells, Ones};
use std::marker::PhantomData;
use std::sync::LazyLock;

/// Bit packing for one byte, indexed by mask and then by value.
struct ByteTables {
    extract: [[u8; 256]; 256],
    deposit: [[u8; 256]; 256],
    ones: [u8; 256],
}

static TABLES: LazyLock<Box<ByteTables>> = LazyLock::new(|| {
    let mut tables = Box::new(ByteTables { extract: [[0; _]; _], deposit: [[0; _]; _], ones: [0; _] });
    for mask in 0..256 {
        tables.ones[mask] = mask.count_ones() as u8;
        for (rank, bit) in Ones(mask as u64).enumerate() {
            for value in 0..256 {
                tables.extract[mask][value] |= ((value >> bit & 1) << rank) as u8;
                tables.deposit[mask][value] |= ((value >> rank & 1) << bit) as u8;
            }
        }
    }
    tables
});

#[derive(Clone, Copy)]
pub struct Portable<C> {
    tables: &'static ByteTables,
    cells: PhantomData<C>,
}

impl<C> Portable<C> {
    pub(crate) fn new() -> Portable<C> {
        Portable { tables: &TABLES, cells: PhantomData }
    }
}

impl<C: Cells> Kernel for Portable<C> {
    type Cells = C;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn extract(self, column: u64, mask: u64) -> u64 {
        let (mut packed, mut used) = (0, 0);
        for byte in 0..C::SIDE / 8 {
            let (mask, value) = (usize::from((mask >> (8 * byte)) as u8), usize::from((column >> (8 * byte)) as u8));
            packed |= u64::from(self.tables.extract[mask][value]) << used;
            used += self.tables.ones[mask];
        }
        packed
    }

    #[inline(always)]
    fn deposit(self, mut packed: u64, mask: u64) -> u64 {
        let mut spread = 0;
        for byte in 0..C::SIDE / 8 {
            let mask = usize::from((mask >> (8 * byte)) as u8);
            spread |= u64::from(self.tables.deposit[mask][usize::from(packed as u8)]) << (8 * byte);
            packed >>= self.tables.ones[mask];
        }
        spread
    }
}

#[inline(always)]
pub fn columns_of<C: Cells>(cells: &C) -> u64 {
    if C::SIDE > 16 {
        return (0..C::SIDE).fold(0, |columns, x| columns | u64::from(cells.column(x) != 0) << x);
    }
    // A column's spare top bit catches the carry, and the product gathers a word's four.
    let four = |word: u64| {
        let tops = word.wrapping_add(0x7fff_7fff_7fff_7fff) & 0x8000_8000_8000_8000;
        tops.wrapping_mul(0x0000_2000_4000_8001) >> 60
    };
    cells.words().iter().rev().fold(0, |columns, &word| columns << 4 | four(word))
}

#[inline(always)]
pub fn nth<C: Cells>(cells: &C, mut rank: usize) -> Cell {
    for (i, &word) in cells.words().iter().enumerate() {
        match rank.checked_sub(word.count_ones() as usize) {
            Some(rest) => rank = rest,
            None => return C::cell_at(i * 64 + (0..rank).fold(word, |w, _| w & (w - 1)).trailing_zeros() as usize),
        }
    }
    unreachable!("the rank is below the size of the set")
}

/// One bit for each non-zero byte. The bytes are colours, so they are below 128.
#[inline(always)]
fn nonzero_bytes(bytes: u64) -> u64 {
    (bytes.wrapping_add(0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56
}

#[inline(always)]
pub fn link_column(column: &[u8], next: &[u8]) -> (u64, u64) {
    let (mut up, mut right, mut higher) = (0, 0, 0);
    for (own, beside) in column.as_chunks::<8>().0.iter().zip(next.as_chunks::<8>().0).rev() {
        let (own, beside) = (u64::from_le_bytes(*own), u64::from_le_bytes(*beside));
        let tiles = nonzero_bytes(own);
        up = up << 8 | tiles & !nonzero_bytes(own ^ (own >> 8 | higher << 56));
        right = right << 8 | tiles & !nonzero_bytes(own ^ beside);
        higher = own;
    }
    (up, right)
}

#[inline(always)]
pub fn fall(columns: [&mut [u8]; 2], removed: u64) {
    for column in columns {
        if let Ok(short) = <&mut [u8; 16]>::try_from(&mut *column) {
            let mut bytes = u128::from_le_bytes(*short);
            for (gone, y) in Ones(removed).enumerate() {
                let under = (1 << (8 * (y - gone))) - 1;
                bytes = bytes & under | bytes >> 8 & !under;
            }
            *short = bytes.to_le_bytes();
            continue;
        }
        let lowest = (removed.trailing_zeros() as usize).min(column.len());
        let mut kept = lowest;
        for y in lowest..column.len() {
            column[kept] = column[y];
            kept += usize::from(removed >> y & 1 == 0);
        }
        column[kept..].fill(0);
    }
}

/// Grows `run` along one column; `up` marks the cells joined to the cell above.
#[inline(always)]
pub fn grow_vertically<C: Cells>(mut run: u64, mut up: u64) -> u64 {
    run |= up.wrapping_add(run & up) ^ up;
    for doubling in 0..C::SIDE.ilog2() {
        run |= run >> (1 << doubling) & up;
        up &= up >> (1 << doubling);
    }
    run
}

#[inline(always)]
pub fn flood<C: Cells>(links: &Links<C>, start: Cell) -> C {
    let mut group = C::EMPTY;
    group.insert(start);
    let mut pending = 1u64 << start.x;
    while let Some(x) = Ones(pending).next() {
        pending &= pending - 1;
        let run = grow_vertically::<C>(group.column(x), links.up.column(x));
        group.add_column(x, run);
        // The last column has no rightward links, so wrapping around it reaches nothing.
        let (left, right) = ((x + C::SIDE - 1) % C::SIDE, (x + 1) % C::SIDE);
        for (beside, joined) in [(left, links.right.column(left)), (right, links.right.column(x))] {
            let reached = run & joined & !group.column(beside);
            group.add_column(beside, reached);
            pending |= u64::from(reached != 0) << beside;
        }
    }
    group
}
