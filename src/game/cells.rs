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

/// A set of the cells of a square of side [`Cells::SIDE`].
pub trait Cells: Copy + Debug + Eq + std::hash::Hash + Send + Sync + 'static {
    const SIDE: usize;
    const EMPTY: Self;
    const FULL_COLUMN: u64 = u64::MAX >> (64 - Self::SIDE);
    /// One byte for each cell, in the order of the bits, and a spare empty column.
    type Plane: Copy + AsRef<[u8]> + AsMut<[u8]> + Send + Sync;
    const BLANK_PLANE: Self::Plane;
    /// One word for each column.
    type Columns: Copy + AsRef<[u64]> + AsMut<[u64]>;
    const BLANK_COLUMNS: Self::Columns;

    fn words(&self) -> &[u64];
    fn words_mut(&mut self) -> &mut [u64];

    #[inline(always)]
    fn combine(&self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let mut result = *self;
        for (word, &other) in result.words_mut().iter_mut().zip(other.words()) {
            *word = operation(*word, other);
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

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.words().iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    fn column(&self, x: usize) -> u64 {
        let start = x % Self::SIDE * Self::SIDE;
        self.words()[start / 64] >> (start % 64) & Self::FULL_COLUMN
    }

    /// One bit for each row that holds a cell.
    #[inline(always)]
    fn rows(&self) -> u64 {
        let stacked = self.words().iter().fold(0, |any, word| any | word);
        (0..64).step_by(Self::SIDE).fold(0, |rows, start| rows | stacked >> start) & Self::FULL_COLUMN
    }

    /// Adds the cells that `bits` marks in column `x`.
    #[inline(always)]
    fn add_column(&mut self, x: usize, bits: u64) {
        let start = x % Self::SIDE * Self::SIDE;
        self.words_mut()[start / 64] |= (bits & Self::FULL_COLUMN) << (start % 64);
    }

    #[inline(always)]
    fn set_column(&mut self, x: usize, bits: u64) {
        let start = x % Self::SIDE * Self::SIDE;
        let word = &mut self.words_mut()[start / 64];
        *word = *word & !(Self::FULL_COLUMN << (start % 64)) | (bits & Self::FULL_COLUMN) << (start % 64);
    }

    #[inline(always)]
    fn contains(&self, cell: Cell) -> bool {
        self.words()[Self::index_of(cell) / 64] >> (Self::index_of(cell) % 64) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, cell: Cell) {
        self.add_column(usize::from(cell.x), 1 << cell.y);
    }

    #[inline(always)]
    fn index_of(cell: Cell) -> usize {
        (usize::from(cell.x) * Self::SIDE + usize::from(cell.y)) % (Self::SIDE * Self::SIDE)
    }

    #[inline(always)]
    fn cell_at(index: usize) -> Cell {
        Cell::new(index / Self::SIDE, index % Self::SIDE)
    }

    /// The lowest cell of the leftmost column.
    #[inline(always)]
    fn first(&self) -> Option<Cell> {
        let (i, word) = self.words().iter().enumerate().find(|(_, word)| **word != 0)?;
        Some(Self::cell_at(i * 64 + word.trailing_zeros() as usize))
    }

    /// The same cells one column further right.
    #[inline(always)]
    fn shifted_right(&self) -> Self {
        let (mut result, mut carry) = (*self, 0);
        for word in result.words_mut() {
            (*word, carry) = (word.unbounded_shl(Self::SIDE as u32) | carry, *word >> (64 - Self::SIDE));
        }
        result
    }

    /// The set with column `gap` taken out and the later columns moved left.
    #[inline(always)]
    fn without_column(&self, gap: usize) -> Self {
        let (mut result, mut higher) = (*self, 0u64);
        for (i, word) in result.words_mut().iter_mut().enumerate().rev() {
            let moved = word.unbounded_shr(Self::SIDE as u32) | higher << (64 - Self::SIDE);
            let moving = u64::MAX.unbounded_shl((gap * Self::SIDE).saturating_sub(i * 64) as u32);
            (*word, higher) = (*word & !moving | moved & moving, *word);
        }
        result
    }
}

/// A set held in `WORDS` words, aligned for vector loads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub struct Bits<const WORDS: usize>(pub [u64; WORDS]);

macro_rules! cell_set {
    ($name:ident, $side:literal) => {
        pub type $name = Bits<{ $side * $side / 64 }>;

        impl Cells for $name {
            const SIDE: usize = $side;
            const EMPTY: Self = Bits([0; _]);
            type Plane = [u8; $side * ($side + 1)];
            const BLANK_PLANE: Self::Plane = [0; _];
            type Columns = [u64; $side];
            const BLANK_COLUMNS: Self::Columns = [0; _];

            #[inline(always)]
            fn words(&self) -> &[u64] {
                &self.0
            }

            #[inline(always)]
            fn words_mut(&mut self) -> &mut [u64] {
                &mut self.0
            }
        }
    };
}

cell_set!(Small, 16);
cell_set!(Medium, 32);
cell_set!(Large, 64);
