//! Neighbouring columns of a set of cells, held one to a lane. All the set kernels are written over this.
use crate::game::cells::low_bits;

pub trait Lanes: Copy + Send + Sync + 'static {
    /// Proof that the processor has the instructions.
    type Token: Copy;
    const ROWS: usize;
    const COLUMNS: usize;
    const BYTES: usize = Self::ROWS * Self::COLUMNS / 8;

    fn token(self) -> Self::Token;
    /// Reads the first [`Lanes::BYTES`] of `bytes`.
    fn load(token: Self::Token, bytes: &[u8]) -> Self;
    fn store(self, bytes: &mut [u8]);
    /// The same `column` in every lane.
    fn splat(token: Self::Token, column: u64) -> Self;
    /// Every cell of the marked `columns`. Marks past the last lane are ignored.
    fn whole_columns(token: Self::Token, columns: u64) -> Self;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;

    fn up(self, rows: usize) -> Self;
    fn down(self, rows: usize) -> Self;
    /// In each run of `ladder` that these cells are on: from the lowest of them to the cell above the run, except
    /// perhaps themselves. Cells off the ladder must be in columns without one.
    fn climb(self, ladder: Self) -> Self;
    /// One column to the right. The last column of `before` comes in.
    fn right_after(self, before: Self) -> Self;
    /// One column to the left. The first column of `after` comes in.
    fn left_before(self, after: Self) -> Self;

    /// One bit for each column that holds a cell.
    fn columns(self) -> u64;
    /// Every cell of the columns that hold one.
    fn filled_columns(self) -> Self;
    fn is_empty(self) -> bool;
    fn len(self) -> usize;
    /// The lowest cell of the leftmost column, or nothing.
    fn first(self) -> Self;

    /// [`Lanes::up`], where what leaves a column may enter the next.
    #[inline(always)]
    fn up_spilling(self, rows: usize) -> Self {
        self.up(rows)
    }

    /// [`Lanes::down`], where what leaves a column may enter the one before.
    #[inline(always)]
    fn down_spilling(self, rows: usize) -> Self {
        self.down(rows)
    }

    /// Each cell as the foot of a run of 2^`doublings`. The cells are at least that far apart.
    #[inline(always)]
    fn runs(mut self, doublings: usize) -> Self {
        for doubling in 0..doublings {
            self = self.or(self.up(1 << doubling));
        }
        self
    }

    #[inline(always)]
    fn right(self) -> Self {
        self.right_after(Self::splat(self.token(), 0))
    }

    #[inline(always)]
    fn left(self) -> Self {
        self.left_before(Self::splat(self.token(), 0))
    }
}

/// Builds an array from an expression for each part. A closure might not inherit the caller's instruction set.
macro_rules! each_part {
    ($any:expr, |$index:ident| $part:expr) => {{
        let mut parts = $any;

        for $index in 0..N {
            parts[$index] = $part;
        }
        parts
    }};
}

/// Several registers side by side.
#[allow(clippy::needless_range_loop, reason = "indices keep the parts in registers, and compile faster than iterators")]
impl<L: Lanes, const N: usize> Lanes for [L; N] {
    type Token = L::Token;
    const ROWS: usize = L::ROWS;
    const COLUMNS: usize = N * L::COLUMNS;

    #[inline(always)]
    fn token(self) -> L::Token {
        self[0].token()
    }

    #[inline(always)]
    fn load(token: L::Token, bytes: &[u8]) -> Self {
        each_part!(Self::splat(token, 0), |i| L::load(token, &bytes[i * L::BYTES..]))
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        for i in 0..N {
            self[i].store(&mut bytes[i * L::BYTES..]);
        }
    }

    #[inline(always)]
    fn splat(token: L::Token, column: u64) -> Self {
        [L::splat(token, column); N]
    }

    #[inline(always)]
    fn whole_columns(token: L::Token, columns: u64) -> Self {
        each_part!(Self::splat(token, 0), |i| L::whole_columns(token, columns >> (i * L::COLUMNS)))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        each_part!(self, |i| self[i].and(other[i]))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        each_part!(self, |i| self[i].or(other[i]))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        each_part!(self, |i| self[i].xor(other[i]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        each_part!(self, |i| self[i].without(other[i]))
    }

    #[inline(always)]
    fn up(self, rows: usize) -> Self {
        each_part!(self, |i| self[i].up(rows))
    }

    #[inline(always)]
    fn down(self, rows: usize) -> Self {
        each_part!(self, |i| self[i].down(rows))
    }

    #[inline(always)]
    fn right_after(self, before: Self) -> Self {
        each_part!(self, |i| self[i].right_after(if i == 0 { before[N - 1] } else { self[i - 1] }))
    }

    #[inline(always)]
    fn left_before(self, after: Self) -> Self {
        each_part!(self, |i| self[i].left_before(if i == N - 1 { after[0] } else { self[i + 1] }))
    }

    #[inline(always)]
    fn columns(self) -> u64 {
        let mut columns = 0;
        for i in 0..N {
            columns |= self[i].columns() << (i * L::COLUMNS);
        }
        columns
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let mut any = self[0];
        for i in 1..N {
            any = any.or(self[i]);
        }
        any.is_empty()
    }

    #[inline(always)]
    fn filled_columns(self) -> Self {
        each_part!(self, |i| self[i].filled_columns())
    }

    #[inline(always)]
    fn len(self) -> usize {
        let mut count = 0;
        for i in 0..N {
            count += self[i].len();
        }
        count
    }

    #[inline(always)]
    fn first(self) -> Self {
        let mut wanted = low_bits(L::ROWS);
        each_part!(self, |i| {
            let first = self[i].first().and(L::splat(self.token(), wanted));
            wanted &= u64::from(self[i].is_empty()).wrapping_neg();
            first
        })
    }

    #[inline(always)]
    fn up_spilling(self, rows: usize) -> Self {
        each_part!(self, |i| self[i].up_spilling(rows))
    }

    #[inline(always)]
    fn down_spilling(self, rows: usize) -> Self {
        each_part!(self, |i| self[i].down_spilling(rows))
    }

    #[inline(always)]
    fn climb(self, ladder: Self) -> Self {
        each_part!(self, |i| self[i].climb(ladder[i]))
    }

    #[inline(always)]
    fn runs(self, doublings: usize) -> Self {
        each_part!(self, |i| self[i].runs(doublings))
    }
}
