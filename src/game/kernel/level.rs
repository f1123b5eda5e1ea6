//! From a processor's instruction set and a board's size class to their kernel.
//!
//! A search is compiled for each size class, and only its inner loops for each kernel. They are the functions that
//! take a `kernel`, and [`in_kernel`] is the way into them.
use super::columnwise::Columnwise;
use super::lanes::Lanes;
use super::portable::{Plain, Word};
use super::{InstructionSet, Kernel};
use crate::game::Board;
use crate::game::cells::{Cells, Large, Medium, Small, Wide};
use fearless_simd::{Simd, u16x16, u32x8, u64x4};
use std::convert::identity;
use std::marker::PhantomData;

/// An instruction set that there are kernels for, with the proof that the processor has it.
#[derive(Clone, Copy)]
pub enum Level {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse(fearless_simd::Sse4_2),
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon(fearless_simd::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Wasm(fearless_simd::WasmSimd128),
    Plain,
}

impl Level {
    pub fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Level::Sse(_) => "sse",
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Level::Neon(_) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::Wasm(_) => "simd128",
            Level::Plain => "portable",
        }
    }
}

/// The sets of cells of one size, with their kernels.
pub trait SizeClass: Cells {
    /// Boards past 32×32 are rare and their kernels slow to compile, so they have none for AVX-512 and SSE.
    const HAS_EVERY_LEVEL: bool = Self::WORDS <= Medium::WORDS;

    fn vector<S: Simd>(simd: S) -> impl Kernel<Cells = Self>;

    fn plain() -> impl Kernel<Cells = Self>;

    fn holds(board: &Board) -> bool {
        board.rows() <= Self::ROWS && board.columns() <= Self::COLUMNS
    }
}

/// The kernel that does all its work on lanes.
#[derive(Clone, Copy)]
struct Lanewise<I, C, Whole, Narrow>(I, PhantomData<(C, Whole, Narrow)>);

impl<I: InstructionSet, C: Cells, W: Lanes<Token = I>, N: Lanes<Token = I>> Kernel for Lanewise<I, C, W, N> {
    type Instructions = I;
    type Cells = C;
    type Whole = W;
    type Narrow = N;

    #[inline(always)]
    fn instructions(self) -> I {
        self.0
    }
}

/// The columns in which a plain kernel seeks a group first.
const NARROW_COLUMNS: usize = 8;

/// Gives a size class its kernels. The vector kernel has the lanes `whole` and `narrow`. The plain kernel has its lanes
/// in words, and `plain` may wrap it in a faster one.
macro_rules! size_class {
    ($class:ty, whole: $whole:ty, narrow: $narrow:ty, plain: $plain:expr) => {
        impl SizeClass for $class {
            #[inline(always)]
            fn vector<S: Simd>(simd: S) -> impl Kernel<Cells = Self> {
                Lanewise::<S, Self, $whole, $narrow>(simd, PhantomData)
            }

            #[inline(always)]
            fn plain() -> impl Kernel<Cells = Self> {
                type Whole = [Word<{ <$class>::ROWS }>; <$class>::WORDS];
                type Narrow = [Word<{ <$class>::ROWS }>; NARROW_COLUMNS * <$class>::ROWS / 64];
                $plain(Lanewise::<Plain, Self, Whole, Narrow>(Plain, PhantomData))
            }
        }
    };
}

size_class!(Small, whole: u16x16<S>, narrow: u16x16<S>, plain: identity);
size_class!(Wide, whole: [u16x16<S>; 2], narrow: u16x16<S>, plain: identity);
size_class!(Medium, whole: [u32x8<S>; 4], narrow: u32x8<S>, plain: Columnwise::over);
size_class!(Large, whole: [u64x4<S>; 16], narrow: [u64x4<S>; 2], plain: Columnwise::over);

/// Evaluates `work` with `class` as the smallest size class that holds `board`. It is the same under every level,
/// since a search sizes its memory by it.
macro_rules! with_size_class {
    ($board:expr, |$class:ident| $work:expr) => {
        with_size_class!($board, $class, $work, Small Wide Medium Large)
    };
    ($board:expr, $class:ident, $work:expr, $($size:ident)*) => {
        $(if <$crate::game::cells::$size as $crate::game::kernel::SizeClass>::holds($board) {
            type $class = $crate::game::cells::$size;
            $work
        } else)* {
            unreachable!("a size class holds every board")
        }
    };
}

/// Evaluates `work` with the `kernel` of a level and a size class, and with that level's instructions enabled.
macro_rules! in_kernel {
    ($level:expr, $class:ty, |$kernel:ident| $work:expr) => {{
        use $crate::game::kernel::{InstructionSet as _, Kernel as _, Level};
        // The guards are constant, so a kernel that they rule out is not compiled.
        match $level {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(simd) if const { <$class>::HAS_EVERY_LEVEL } => {
                in_kernel!(@run $kernel = <$class>::vector(simd), $work)
            }
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(simd) => in_kernel!(@run $kernel = <$class>::vector(simd), $work),
            #[cfg(target_arch = "x86_64")]
            Level::Sse(simd) if const { <$class>::HAS_EVERY_LEVEL } => {
                in_kernel!(@run $kernel = <$class>::vector(simd), $work)
            }
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Level::Neon(simd) => in_kernel!(@run $kernel = <$class>::vector(simd), $work),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::Wasm(simd) => in_kernel!(@run $kernel = <$class>::vector(simd), $work),
            _ => in_kernel!(@run $kernel = <$class>::plain(), $work),
        }
    }};
    (@run $kernel:ident = $chosen:expr, $work:expr) => {{
        let $kernel = $chosen;
        $kernel.instructions().call(
            #[inline(always)]
            || $work,
        )
    }};
}

pub(crate) use {in_kernel, with_size_class};
