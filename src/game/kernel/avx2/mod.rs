//! The kernels in AVX2 and BMI2. A board of up to 15×15 fits one register, 16 bits a column.
use super::{Kernel, Links, Regroup};
use crate::game::cells::{Cells, Small};
use crate::game::{Cell, Tile};
use registers::{cell_set, register};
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

// Declared after the macro, which it uses.
mod registers;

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
        let height = (alive.column(start.x.into()) & ((1 << (start.y & 15)) - 1)).count_ones();
        let group = self.fill(self.single(start.x, height), colour, self.inner_gaps(register(alive), close_columns));
        self.carry(&cell_set(group), &stacks, alive)
    }

    #[inline(always)]
    fn regroup(self, alive: &Small, same: &Small, due: &Small, close_columns: bool) -> Regroup<Small> {
        let (stacks, gaps) = (cell_set(self.stacks(register(alive))), self.inner_gaps(register(alive), close_columns));
        let (colour, wanted) =
            (register(&self.carry(same, alive, &stacks)), register(&self.carry(due, alive, &stacks)));
        vector!(self, {
            let joined = _mm256_and_si256(wanted, self.around(colour, gaps));
            let Some(first) = self.first(joined) else { return Regroup::Scattered };
            let group = self.fill(first, colour, gaps);
            let unlike =
                _mm256_or_si256(_mm256_xor_si256(group, wanted), _mm256_andnot_si256(register(alive), register(due)));
            if _mm256_testz_si256(unlike, unlike) != 0 {
                return Regroup::Whole;
            }
            let (more, group) = (_mm256_testc_si256(group, joined) == 0, cell_set(group));
            Regroup::Other { group: self.carry(&group, &stacks, alive), size: group.len(), more }
        })
    }

    #[inline(always)]
    fn handles(self, alive: &Small, colour_bits: &[Small], close_columns: bool) -> Small {
        let (filled, gaps) = (self.stacks(register(alive)), self.inner_gaps(register(alive), close_columns));
        vector!(self, {
            let mut like_above = _mm256_srli_epi16(filled, 1);
            let mut like_left = _mm256_and_si256(filled, self.across::<true>(filled, gaps));
            for tiles in colour_bits {
                let bits = register(&self.carry(tiles, alive, &cell_set(filled)));
                like_above = _mm256_andnot_si256(_mm256_xor_si256(bits, _mm256_srli_epi16(bits, 1)), like_above);
                like_left = _mm256_andnot_si256(_mm256_xor_si256(bits, self.across::<true>(bits, gaps)), like_left);
            }
            self.carry(&cell_set(_mm256_or_si256(like_above, like_left)), &cell_set(filled), alive)
        })
    }

    #[inline(always)]
    fn support(self, alive: &Small, group: &Small, close_columns: bool) -> Small {
        let (filled, gaps) = (self.stacks(register(alive)), self.gaps(register(alive), close_columns));
        let near = self.around(register(&self.carry(group, alive, &cell_set(filled))), gaps);
        let tiles = self.with_all_below(register(&self.carry(&cell_set(near), &cell_set(filled), alive)));
        vector!(self, {
            // A column too short to fill those cells counts whole.
            let is_tall = _mm256_cmpeq_epi16(_mm256_andnot_si256(filled, near), _mm256_setzero_si256());
            cell_set(_mm256_or_si256(tiles, _mm256_xor_si256(is_tall, _mm256_set1_epi16(-1))))
        })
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
