//! The kernels in plain Rust, for every processor: the lanes are parts of 64-bit words.
use super::lanes::Lanes;
use super::{InstructionSet, Links, Run};
use crate::game::cells::low_bits;

#[derive(Clone, Copy)]
pub struct Plain;

impl InstructionSet for Plain {
    #[inline]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn link_column(self, column: &[u8], next: &[u8]) -> Links<u64> {
        let mut links = Links { up: 0, right: 0 };
        let mut higher = 0;
        for (own, beside) in column.as_chunks::<8>().0.iter().zip(next.as_chunks::<8>().0).rev() {
            let own = u64::from_le_bytes(*own);
            let tiles = nonzero_bytes(own);
            links.up = links.up << 8 | tiles & !nonzero_bytes(own ^ (own >> 8 | higher << 56));
            links.right = links.right << 8 | tiles & !nonzero_bytes(own ^ u64::from_le_bytes(*beside));
            higher = own;
        }
        links
    }

    #[inline(always)]
    fn fall(self, column: &mut [u8], Run { lowest, length }: Run) {
        if let Ok(short) = <&mut [u8; 16]>::try_from(&mut *column) {
            let bytes = u128::from_le_bytes(*short);
            let moving = u128::MAX << (8 * lowest);
            *short = (bytes & !moving | bytes.unbounded_shr(8 * length as u32) & moving).to_le_bytes();
        } else {
            let height = column.len() - length;
            column.copy_within(lowest + length.., lowest);
            column[height..].fill(0);
        }
    }
}

/// One bit for each non-zero byte. The bytes are colours, so they are below 128.
#[inline(always)]
fn nonzero_bytes(bytes: u64) -> u64 {
    (bytes.wrapping_add(0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56
}

/// As many columns of `ROWS` cells as fit in a word.
#[derive(Clone, Copy)]
pub struct Word<const ROWS: usize>(pub u64);

impl<const ROWS: usize> Word<ROWS> {
    const FULL_COLUMN: u64 = low_bits(ROWS);
    const BOTTOM_ROW: u64 = u64::MAX / Self::FULL_COLUMN;
    const TOP_ROW: u64 = Self::BOTTOM_ROW << (ROWS - 1);
    /// A product with this moves bit `x` to the foot of column `x`, or the top of column `x` to the word's last bits.
    const DIAGONAL: u64 = {
        let mut bits = 0;
        let mut column = 0;
        while column < Self::COLUMNS {
            bits |= 1 << (column * (ROWS - 1));
            column += 1;
        }
        bits
    };

    /// The top cell of each column that holds a cell.
    #[inline(always)]
    fn tops(self) -> u64 {
        (((self.0 & !Self::TOP_ROW) + !Self::TOP_ROW) | self.0) & Self::TOP_ROW
    }
}

impl<const ROWS: usize> Lanes for Word<ROWS> {
    type Token = Plain;
    const ROWS: usize = ROWS;
    const COLUMNS: usize = 64 / ROWS;

    #[inline(always)]
    fn token(self) -> Plain {
        Plain
    }

    #[inline(always)]
    fn load(_: Plain, bytes: &[u8]) -> Self {
        Word(u64::from_le_bytes(*bytes.first_chunk().expect("the set holds the word")))
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        *bytes.first_chunk_mut().expect("the set holds the word") = self.0.to_le_bytes();
    }

    #[inline(always)]
    fn splat(_: Plain, column: u64) -> Self {
        Word((column & Self::FULL_COLUMN) * Self::BOTTOM_ROW)
    }

    #[inline(always)]
    fn whole_columns(_: Plain, columns: u64) -> Self {
        Word((((columns & low_bits(Self::COLUMNS)) * Self::DIAGONAL) & Self::BOTTOM_ROW) * Self::FULL_COLUMN)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Word(self.0 & other.0)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Word(self.0 | other.0)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Word(self.0 ^ other.0)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Word(self.0 & !other.0)
    }

    #[inline(always)]
    fn up(self, rows: usize) -> Self {
        self.up_spilling(rows).and(Self::splat(Plain, Self::FULL_COLUMN << rows))
    }

    #[inline(always)]
    fn down(self, rows: usize) -> Self {
        self.down_spilling(rows).and(Self::splat(Plain, Self::FULL_COLUMN >> rows))
    }

    #[inline(always)]
    fn up_spilling(self, rows: usize) -> Self {
        Word(self.0 << rows)
    }

    #[inline(always)]
    fn down_spilling(self, rows: usize) -> Self {
        Word(self.0 >> rows)
    }

    #[inline(always)]
    fn climb(self, ladder: Self) -> Self {
        // A carry from the top row would enter the next column.
        let ladder = ladder.0 & !Self::TOP_ROW;
        Word(((self.0 & ladder) + ladder) ^ ladder)
    }

    #[inline(always)]
    fn right_after(self, before: Self) -> Self {
        Word(self.0.unbounded_shl(ROWS as u32) | before.0 >> (64 - ROWS))
    }

    #[inline(always)]
    fn left_before(self, after: Self) -> Self {
        Word(self.0.unbounded_shr(ROWS as u32) | after.0 << (64 - ROWS))
    }

    #[inline(always)]
    fn columns(self) -> u64 {
        self.tops().wrapping_mul(Self::DIAGONAL) >> (64 - Self::COLUMNS)
    }

    #[inline(always)]
    fn filled_columns(self) -> Self {
        Word((self.tops() >> (ROWS - 1)) * Self::FULL_COLUMN)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    fn first(self) -> Self {
        Word(self.0 & self.0.wrapping_neg())
    }
}
