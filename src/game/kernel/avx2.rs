//! The kernels in AVX2 and BMI2. A board of up to 15×15 fits one register, 16 bits a column.
use super::{Kernel, Links};
use crate::game::cells::{Bits, Cells, Small};
use crate::game::{Cell, Tile};
use std::arch::x86_64::*;
use std::marker::PhantomData;

/// Proof that the processor has every instruction used here: only [`Avx2::detect`] makes one.
#[derive(Clone, Copy)]
pub struct Avx2(());

/// Runs intrinsics. The first argument is the proof that the processor has them.
macro_rules! vector {
    ($proof:expr, $body:expr) => {{
        let _: Avx2 = $proof;
        // SAFETY: an `Avx2` exists only after its features were detected, and no body touches memory by pointer.
        unsafe { $body }
    }};
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_features<R>(work: impl FnOnce() -> R) -> R {
    work()
}

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Avx2(()))
    }

    #[inline(always)]
    fn one_right(self, cells: __m256i) -> __m256i {
        vector!(self, _mm256_alignr_epi8(cells, _mm256_permute2x128_si256(cells, cells, 0x08), 14))
    }

    #[inline(always)]
    fn one_left(self, cells: __m256i) -> __m256i {
        vector!(self, _mm256_alignr_epi8(_mm256_permute2x128_si256(cells, cells, 0x81), cells, 2))
    }

    #[inline(always)]
    fn column_numbers(self) -> __m256i {
        vector!(self, _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15))
    }

    #[inline(always)]
    fn single(self, x: u8, y: u32) -> __m256i {
        vector!(self, {
            let column = _mm256_cmpeq_epi16(self.column_numbers(), _mm256_set1_epi16(x.into()));
            _mm256_and_si256(column, _mm256_set1_epi16(1 << (y & 15)))
        })
    }

    #[inline(always)]
    fn along_links(self, group: __m256i, up: __m256i, right: __m256i) -> __m256i {
        vector!(self, {
            let upwards = _mm256_xor_si256(_mm256_add_epi16(_mm256_and_si256(group, up), up), up);
            let downwards = _mm256_and_si256(_mm256_srli_epi16(group, 1), up);
            let rightwards = self.one_right(_mm256_and_si256(group, right));
            let leftwards = _mm256_and_si256(self.one_left(group), right);
            let vertical = _mm256_or_si256(_mm256_or_si256(upwards, downwards), group);
            _mm256_or_si256(vertical, _mm256_or_si256(rightwards, leftwards))
        })
    }

    /// Grows `group` by a step through `colour`, and sideways through anything `passable`.
    #[inline(always)]
    fn within(self, group: __m256i, colour: __m256i, passable: __m256i) -> __m256i {
        vector!(self, {
            let upwards = _mm256_xor_si256(_mm256_add_epi16(group, colour), colour);
            let vertical = _mm256_and_si256(_mm256_or_si256(upwards, _mm256_srli_epi16(group, 1)), colour);
            let sideways = _mm256_and_si256(_mm256_or_si256(self.one_left(group), self.one_right(group)), passable);
            _mm256_or_si256(_mm256_or_si256(vertical, group), sideways)
        })
    }

    /// The cells that the `alive` tiles fill after falling: as many low bits as each column has tiles.
    #[inline(always)]
    fn stacks(self, alive: __m256i) -> __m256i {
        vector!(self, {
            let nibble = _mm256_set1_epi8(15);
            let ones = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let low = _mm256_shuffle_epi8(ones, _mm256_and_si256(alive, nibble));
            let high = _mm256_shuffle_epi8(ones, _mm256_and_si256(_mm256_srli_epi16(alive, 4), nibble));
            let per_byte = _mm256_add_epi8(low, high);
            let swapped = _mm256_or_si256(_mm256_slli_epi16(per_byte, 8), _mm256_srli_epi16(per_byte, 8));
            let heights = _mm256_subs_epu8(_mm256_add_epi8(per_byte, swapped), _mm256_set1_epi16(8 << 8));
            let filled = _mm_setr_epi8(0, 1, 3, 7, 15, 31, 63, 127, -1, -1, -1, -1, -1, -1, -1, -1);
            _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(filled), heights)
        })
    }

    /// The empty columns between the first and the last tile, whole.
    #[inline(always)]
    fn gaps(self, alive: __m256i) -> __m256i {
        vector!(self, {
            let empty = _mm256_cmpeq_epi16(alive, _mm256_setzero_si256());
            let standing = !_mm256_movemask_epi8(empty) as u32;
            let first = _mm256_set1_epi16((standing.trailing_zeros() / 2) as i16);
            let last = _mm256_set1_epi16(15 - (standing.leading_zeros() / 2) as i16);
            let numbers = self.column_numbers();
            let inside = _mm256_and_si256(_mm256_cmpgt_epi16(numbers, first), _mm256_cmpgt_epi16(last, numbers));
            _mm256_and_si256(empty, inside)
        })
    }

    /// Moves the bits of `cells` from the places that `from` marks to those that `to` marks, in order.
    #[inline(always)]
    fn carry(self, cells: &Small, from: &Small, to: &Small) -> Small {
        let mut carried = Small::EMPTY;
        for i in 0..4 {
            carried.0[i] = self.deposit(self.extract(cells.0[i], from.0[i]), to.0[i]);
        }
        carried
    }
}

#[inline(always)]
fn register(cells: &Small) -> __m256i {
    bytemuck::cast(cells.0)
}

#[inline(always)]
fn cell_set(register: __m256i) -> Small {
    Bits(bytemuck::cast(register))
}

impl Kernel for Avx2 {
    type Cells = Small;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` exists only after the features that `with_features` enables were detected.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn extract(self, column: u64, mask: u64) -> u64 {
        vector!(self, _pext_u64(column, mask))
    }

    #[inline(always)]
    fn deposit(self, packed: u64, mask: u64) -> u64 {
        vector!(self, _pdep_u64(packed, mask))
    }

    #[inline(always)]
    fn columns_of(self, cells: &Small) -> u64 {
        let empty = vector!(self, _mm256_movemask_epi8(_mm256_cmpeq_epi16(register(cells), _mm256_setzero_si256())));
        self.extract(!empty as u64, 0x5555_5555)
    }

    #[inline(always)]
    fn nth(self, cells: &Small, rank: usize) -> Cell {
        let (mut word, mut rest, mut before) = (0, rank, 0);
        for i in 0..3 {
            before += cells.0[i].count_ones() as usize;
            (word, rest) =
                std::hint::select_unpredictable(rank >= before, (i + 1, rank.wrapping_sub(before)), (word, rest));
        }
        Small::cell_at(word * 64 + self.deposit(1 << (rest & 63), cells.0[word]).trailing_zeros() as usize)
    }

    #[inline(always)]
    fn link_column(self, column: &[u8], next: &[u8]) -> (u64, u64) {
        let (own, beside): (__m128i, __m128i) =
            (bytemuck::pod_read_unaligned(column), bytemuck::pod_read_unaligned(next));
        vector!(self, {
            // Empty cells become 0xff, which matches nothing.
            let tiles = _mm_or_si128(own, _mm_cmpeq_epi8(own, _mm_setzero_si128()));
            let up = _mm_movemask_epi8(_mm_cmpeq_epi8(tiles, _mm_bsrli_si128(own, 1)));
            (up as u64, _mm_movemask_epi8(_mm_cmpeq_epi8(tiles, beside)) as u64)
        })
    }

    #[inline(always)]
    fn fall(self, columns: [&mut [u8]; 2], removed: u64) {
        // The heights of the kept cells, a nibble each. The rest copy the top cell, which is always empty.
        let kept = self.deposit(!removed, 0x1111_1111_1111_1111).wrapping_mul(15);
        let sources = !self.extract(!0xfedc_ba98_7654_3210, kept);
        let shuffle = vector!(self, {
            let nibbles = _mm_cvtsi64_si128(sources as i64);
            _mm_and_si128(_mm_unpacklo_epi8(nibbles, _mm_srli_epi16(nibbles, 4)), _mm_set1_epi8(15))
        });
        for column in columns {
            let bytes = bytemuck::pod_read_unaligned(column);
            column.copy_from_slice(bytemuck::bytes_of(&vector!(self, _mm_shuffle_epi8(bytes, shuffle))));
        }
    }

    #[inline(always)]
    fn flood(self, links: &Links<Small>, start: Cell) -> Small {
        let (up, right) = (register(&links.up), register(&links.right));
        let mut group = self.along_links(self.single(start.x, start.y.into()), up, right);
        loop {
            group = self.along_links(group, up, right);
            let grown = self.along_links(group, up, right);
            if vector!(self, _mm256_testc_si256(group, grown)) != 0 {
                return cell_set(group);
            }
            group = grown;
        }
    }

    #[inline(always)]
    fn fallen_group(self, alive: &Small, same: &Small, Tile(start): Tile, close_columns: bool) -> Small {
        let stacks = cell_set(self.stacks(register(alive)));
        let colour = register(&self.carry(same, alive, &stacks));
        // Columns are never moved: a group passes through an empty one as if it had closed.
        let passable =
            if close_columns { vector!(self, _mm256_or_si256(colour, self.gaps(register(alive)))) } else { colour };
        let height = (alive.column(start.x.into()) & ((1 << (start.y & 15)) - 1)).count_ones();
        let mut group = self.within(self.single(start.x, height), colour, passable);
        loop {
            group = self.within(self.within(group, colour, passable), colour, passable);
            let grown = self.within(group, colour, passable);
            if vector!(self, _mm256_testc_si256(group, grown)) != 0 {
                return self.carry(&cell_set(group), &stacks, alive);
            }
            group = grown;
        }
    }
}

/// For boards past 15×15: the portable kernels, compiled with the vector and bit instructions.
#[derive(Clone, Copy)]
pub struct WideAvx2<C>(Avx2, PhantomData<C>);

impl<C> WideAvx2<C> {
    pub fn new(proof: Avx2) -> WideAvx2<C> {
        WideAvx2(proof, PhantomData)
    }
}

impl<C: Cells> Kernel for WideAvx2<C> {
    type Cells = C;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.run(work)
    }

    #[inline(always)]
    fn extract(self, column: u64, mask: u64) -> u64 {
        self.0.extract(column, mask)
    }

    #[inline(always)]
    fn deposit(self, packed: u64, mask: u64) -> u64 {
        self.0.deposit(packed, mask)
    }
}
