//! Sets of cells as bits: column after column, bottom first, each column padded to a power of two.
use super::Cell;
use std::fmt::Debug;

/// The indices of the set bits of a word, lowest first.
pub struct Ones(pub u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let index = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        index
    }
}

/// The cells of a set, with no branch but the last.
pub struct Each<C> {
    rest: C,
    columns: u64,
}

impl<C: Cells> Each<C> {
    /// `columns` has one bit for each column that holds a cell.
    #[inline(always)]
    pub fn new(cells: C, columns: u64) -> Each<C> {
        Each { rest: cells, columns }
    }

    #[inline(always)]
    pub fn rest(&self) -> &C {
        &self.rest
    }
}

impl<C: Cells> Iterator for Each<C> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        let x = Ones(self.columns).next()?;
        let column = self.rest.column(x);
        let higher = column & column.wrapping_sub(1);
        self.rest.set_column(x, higher);
        self.columns &= self.columns - u64::from(higher == 0);
        Some(Cell::new(x, column.trailing_zeros() as usize))
    }
}

/// The lowest `count` bits, for a count of 1 to 64.
#[inline(always)]
pub const fn low_bits(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

/// The bits below bit `index`, which is at most 63.
#[inline(always)]
pub fn below(index: usize) -> u64 {
    (1 << (index & 63)) - 1
}

/// The bits above bit `index`, which is at most 63.
#[inline(always)]
pub fn above(index: usize) -> u64 {
    !1 << (index & 63)
}

#[inline(always)]
pub fn fold_into_hash(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// A set of the cells of a size class: a board of [`Cells::ROWS`] by [`Cells::COLUMNS`].
pub trait Cells: Copy + Debug + Eq + std::hash::Hash + Send + Sync + 'static {
    const ROWS: usize;
    const COLUMNS: usize;
    const CELLS: usize = Self::ROWS * Self::COLUMNS;
    const WORDS: usize = Self::CELLS / 64;
    const EMPTY: Self;
    const FULL_COLUMN: u64 = low_bits(Self::ROWS);
    /// One byte for each cell, in the order of the bits, and a spare empty column.
    type Plane: Copy + AsRef<[u8]> + AsMut<[u8]> + Send + Sync;
    const BLANK_PLANE: Self::Plane;
    /// One item for each cell. Its length is known, so an index that is taken modulo it needs no test.
    type Table<T: Copy>: Copy + AsRef<[T]> + AsMut<[T]>;

    fn table<T: Copy>(item: T) -> Self::Table<T>;
    fn word(&self, index: usize) -> u64;
    fn set_word(&mut self, index: usize, word: u64);
    fn column(&self, x: usize) -> u64;
    fn set_column(&mut self, x: usize, bits: u64);
    /// The bits in little-endian order.
    fn bytes(&self) -> &[u8];
    fn bytes_mut(&mut self) -> &mut [u8];

    #[inline(always)]
    fn combine(&self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let mut result = *self;
        for index in 0..Self::WORDS {
            result.set_word(index, operation(self.word(index), other.word(index)));
        }
        result
    }

    #[inline(always)]
    fn and(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a | b)
    }

    #[inline(always)]
    fn xor(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a ^ b)
    }

    #[inline(always)]
    fn without(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }

    /// All the words, laid over each other.
    #[inline(always)]
    fn overlaid(&self) -> u64 {
        let mut any = 0;
        for index in 0..Self::WORDS {
            any |= self.word(index);
        }
        any
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.overlaid() == 0
    }

    #[inline(always)]
    fn len(&self) -> usize {
        let mut count = 0;
        for index in 0..Self::WORDS {
            count += self.word(index).count_ones() as usize;
        }
        count
    }

    /// One bit for each row that holds a cell.
    #[inline(always)]
    fn rows(&self) -> u64 {
        let overlaid = self.overlaid();
        (0..64 / Self::ROWS).fold(0, |rows, column| rows | overlaid >> (column * Self::ROWS)) & Self::FULL_COLUMN
    }

    /// The cells in the highest `count` rows, from the highest one that holds a cell. `count` is at least 1.
    #[inline(always)]
    fn highest_rows(&self, count: usize) -> Self {
        let lowest = ((self.rows() | 1).ilog2() as usize + 1).saturating_sub(count);
        let rows = (Self::FULL_COLUMN & !below(lowest)) * (u64::MAX / Self::FULL_COLUMN);
        self.combine(self, |word, _| word & rows)
    }

    /// Adds the cells that `bits` marks in column `x`.
    #[inline(always)]
    fn add_column(&mut self, x: usize, bits: u64) {
        self.set_column(x, self.column(x) | bits);
    }

    #[inline(always)]
    fn contains(&self, cell: Cell) -> bool {
        self.word(Self::index_of(cell) / 64) >> (Self::index_of(cell) % 64) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, cell: Cell) {
        self.add_column(usize::from(cell.x), 1 << cell.y);
    }

    #[inline(always)]
    fn remove(&mut self, cell: Cell) {
        self.set_column(usize::from(cell.x), self.column(usize::from(cell.x)) & !(1 << cell.y));
    }

    /// One of a family of hashes, the same on every machine.
    #[inline(always)]
    fn hash_with(&self, salt: u64) -> u64 {
        let mut hash = salt;
        for index in 0..Self::WORDS {
            hash = fold_into_hash(hash, self.word(index));
        }
        hash
    }

    #[inline(always)]
    fn index_of(cell: Cell) -> usize {
        (usize::from(cell.x) * Self::ROWS + usize::from(cell.y)) % Self::CELLS
    }

    #[inline(always)]
    fn cell_at(index: usize) -> Cell {
        Cell::new(index / Self::ROWS, index % Self::ROWS)
    }

    /// The lowest cell of the leftmost column.
    #[inline(always)]
    fn first(&self) -> Option<Cell> {
        let index = (0..Self::WORDS).find(|&index| self.word(index) != 0)?;
        Some(Self::cell_at(index * 64 + self.word(index).trailing_zeros() as usize))
    }

    /// The set with column `gap` taken out and the later columns moved left.
    #[inline(always)]
    fn without_column(&self, gap: usize) -> Self {
        let mut result = *self;
        let mut higher = 0u64;
        for index in (0..Self::WORDS).rev() {
            let word = self.word(index);
            let moved = word.unbounded_shr(Self::ROWS as u32) | higher << (64 - Self::ROWS);
            let moving = u64::MAX.unbounded_shl((gap * Self::ROWS).saturating_sub(index * 64) as u32);
            result.set_word(index, word & !moving | moved & moving);
            higher = word;
        }
        result
    }
}

/// A set held in `BYTES` little-endian bytes, aligned for vector loads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub struct Bits<const BYTES: usize>([u8; BYTES]);

macro_rules! size_class {
    ($name:ident, column: $column:ty, rows: $rows:literal, columns: $columns:literal) => {
        pub type $name = Bits<{ $rows * $columns / 8 }>;

        impl Cells for $name {
            const ROWS: usize = $rows;
            const COLUMNS: usize = $columns;
            const EMPTY: Self = Bits([0; _]);
            type Plane = [u8; $rows * ($columns + 1)];
            const BLANK_PLANE: Self::Plane = [0; _];
            type Table<T: Copy> = [T; $rows * $columns];

            fn table<T: Copy>(item: T) -> Self::Table<T> {
                [item; _]
            }

            #[inline(always)]
            fn word(&self, index: usize) -> u64 {
                u64::from_le_bytes(self.0.as_chunks().0[index])
            }

            #[inline(always)]
            fn set_word(&mut self, index: usize, word: u64) {
                self.0.as_chunks_mut().0[index] = word.to_le_bytes();
            }

            #[inline(always)]
            fn column(&self, x: usize) -> u64 {
                <$column>::from_le_bytes(self.0.as_chunks().0[x % $columns]).into()
            }

            #[inline(always)]
            fn set_column(&mut self, x: usize, bits: u64) {
                self.0.as_chunks_mut().0[x % $columns] = (bits as $column).to_le_bytes();
            }

            #[inline(always)]
            fn bytes(&self) -> &[u8] {
                &self.0
            }

            #[inline(always)]
            fn bytes_mut(&mut self) -> &mut [u8] {
                &mut self.0
            }
        }
    };
}

size_class!(Small, column: u16, rows: 16, columns: 16);
size_class!(Wide, column: u16, rows: 16, columns: 32);
size_class!(Medium, column: u32, rows: 32, columns: 32);
size_class!(Large, column: u64, rows: 64, columns: 64);
