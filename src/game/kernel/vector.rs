//! The kernels over the vector library, for AVX-512, AVX2, SSE, NEON and WebAssembly. The last three hold each
//! vector in two registers.
use super::lanes::Lanes;
use super::{InstructionSet, Links, Run};
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u16x16, u32x8, u64x4};

/// The heights of the cells in the lowest part of a column of bytes.
const HEIGHTS: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// By a run's lowest cell and its length: where each cell of a short column gets its tile from.
static SOURCES: [[[u8; 16]; 32]; 16] = {
    let mut table = [[HEIGHTS; 32]; 16];
    let mut entry = 0;
    while entry < 16 * 32 * 16 {
        let (lowest, length, y) = (entry / (32 * 16), entry / 16 % 32, entry % 16);
        if y >= lowest {
            table[lowest][length][y] += length as u8;
        }
        entry += 1;
    }
    table
};

/// Sixteen bytes of `column`. Past its top they are empty.
#[inline(always)]
fn part<S: Simd>(simd: S, column: &[u8], index: usize) -> u8x16<S> {
    u8x16::load_array(simd, *column.as_chunks().0.get(index).unwrap_or(&[0; 16]))
}

// Some processors without AVX-512 run this in microcode.
#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn deposit(avx512: Avx512, bits: u64, places: u64) -> u64 {
        std::arch::x86_64::_pdep_u64(bits, places)
    }
);

impl<S: Simd> InstructionSet for S {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.vectorize(work)
    }

    #[inline(always)]
    fn nth_bit(self, word: u64, rank: u64) -> usize {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = self.level().as_avx512() {
            return deposit(avx512, 1 << (rank % 64), word).trailing_zeros() as usize;
        }
        super::select::nth_bit(word, rank)
    }

    #[inline(always)]
    fn link_column(self, column: &[u8], next: &[u8]) -> Links<u64> {
        let mut links = Links { up: 0, right: 0 };
        for index in 0..column.len() / 16 {
            let own = part(self, column, index);
            let above = own.slide::<1>(part(self, column, index + 1));
            let empty = own.simd_eq(0);
            links.up |= (own.simd_eq(above) & !empty).to_bitmask() << (16 * index);
            links.right |= (own.simd_eq(part(self, next, index)) & !empty).to_bitmask() << (16 * index);
        }
        links
    }

    #[inline(always)]
    fn fall(self, column: &mut [u8], run: Run) {
        if let Ok(short) = <&mut [u8; 16]>::try_from(&mut *column) {
            let sources = u8x16::load_array(self, SOURCES[run.lowest % 16][run.length % 32]);
            *short = u8x16::load_array(self, *short).swizzle_dyn_precise(sources).to_array();
            return;
        }
        let heights = u8x16::load_array(self, HEIGHTS);
        let parts = column.len() / 16;
        for index in 0..parts {
            let moving = (heights + 16 * index as u8).simd_ge(run.lowest as u8);
            let sources = moving.select(heights + run.length as u8, heights);
            let mut fallen = part(self, column, index).swizzle_dyn_precise(sources);
            if index + 1 < parts {
                fallen |= part(self, column, index + 1).swizzle_dyn_precise(sources - 16);
            }
            column.as_chunks_mut().0[index] = fallen.to_array();
        }
    }
}

/// The lowest set bit of the whole vector.
#[inline(always)]
fn first_bit<S: Simd>(words: u64x4<S>) -> u64x4<S> {
    let zero: u64x4<S> = SimdBase::splat(words.simd, 0);
    let earlier = zero.slide::<3>(words) | zero.slide::<2>(words) | zero.slide::<1>(words);
    earlier.simd_eq(zero).select(words & (zero - words), zero)
}

macro_rules! lanes {
    ($vector:ident, column: $column:ty, columns: $columns:literal) => {
        impl<S: Simd> Lanes for $vector<S> {
            type Token = S;
            const ROWS: usize = <$column>::BITS as usize;
            const COLUMNS: usize = $columns;

            #[inline(always)]
            fn token(self) -> S {
                self.simd
            }

            #[inline(always)]
            fn load(simd: S, bytes: &[u8]) -> Self {
                u8x32::load_array(simd, *bytes.first_chunk().expect("the set holds the vector")).bitcast()
            }

            #[inline(always)]
            fn store(self, bytes: &mut [u8]) {
                *bytes.first_chunk_mut().expect("the set holds the vector") = self.to_bytes().to_array();
            }

            #[inline(always)]
            fn splat(simd: S, column: u64) -> Self {
                SimdBase::splat(simd, column as $column)
            }

            #[inline(always)]
            fn whole_columns(simd: S, columns: u64) -> Self {
                let marks = <Self as SimdBase<S>>::Mask::from_bitmask(simd, columns);
                marks.select(<Self as Lanes>::splat(simd, u64::MAX), Lanes::splat(simd, 0))
            }

            #[inline(always)]
            fn and(self, other: Self) -> Self {
                self & other
            }

            #[inline(always)]
            fn or(self, other: Self) -> Self {
                self | other
            }

            #[inline(always)]
            fn xor(self, other: Self) -> Self {
                self ^ other
            }

            #[inline(always)]
            fn without(self, other: Self) -> Self {
                self & !other
            }

            #[inline(always)]
            fn up(self, rows: usize) -> Self {
                self << rows as u32
            }

            #[inline(always)]
            fn down(self, rows: usize) -> Self {
                self >> rows as u32
            }

            #[inline(always)]
            fn right_after(self, before: Self) -> Self {
                before.slide::<{ $columns - 1 }>(self)
            }

            #[inline(always)]
            fn left_before(self, after: Self) -> Self {
                self.slide::<1>(after)
            }

            #[inline(always)]
            fn columns(self) -> u64 {
                self.simd_eq(0).to_bitmask() ^ ((1 << $columns) - 1)
            }

            #[inline(always)]
            fn filled_columns(self) -> Self {
                self.simd_eq(0).select(<Self as Lanes>::splat(self.simd, 0), Lanes::splat(self.simd, u64::MAX))
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                self.bitcast::<u32x8<S>>().simd_eq(0).all_true()
            }

            #[inline(always)]
            fn len(self) -> usize {
                self.bitcast::<u64x4<S>>().count_ones().reduce_sum() as usize
            }

            #[inline(always)]
            fn first(self) -> Self {
                first_bit(self.bitcast()).bitcast()
            }

            /// A carry runs up the whole ladder at once.
            #[inline(always)]
            fn climb(self, ladder: Self) -> Self {
                (self + ladder) ^ ladder
            }

            #[inline(always)]
            fn runs(self, doublings: usize) -> Self {
                if doublings == 0 { self } else { self.up(1 << doublings) - self }
            }
        }
    };
}

lanes!(u16x16, column: u16, columns: 16);
lanes!(u32x8, column: u32, columns: 8);
lanes!(u64x4, column: u64, columns: 4);
