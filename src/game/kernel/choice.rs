//! Picks a kernel for a board, from what the processor has and the user allows.
use super::level::{Level, SizeClass, with_size_class};
use crate::game::Board;

/// Which kernels a search may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum KernelChoice {
    /// The fastest that the processor has: AVX-512, AVX2, SSE4.2 or NEON
    #[default]
    Auto,
    /// At most AVX2, as on an x86 processor without AVX-512
    Avx2,
    /// At most SSE4.2, as on an x86 processor without AVX2
    Sse,
    /// Plain Rust, for every processor
    Portable,
}

impl KernelChoice {
    #[cfg(test)]
    pub const ALL: [KernelChoice; 4] =
        [KernelChoice::Auto, KernelChoice::Avx2, KernelChoice::Sse, KernelChoice::Portable];

    /// The best level that this choice allows on this processor: of all, or of those that every size class has.
    fn best_level(self, of_all: bool) -> Level {
        let processor = fearless_simd::Level::new();
        let allowed = [
            #[cfg(target_arch = "x86_64")]
            processor.as_avx512().filter(|_| of_all && self == KernelChoice::Auto).map(Level::Avx512),
            #[cfg(target_arch = "x86_64")]
            processor.as_avx2().filter(|_| matches!(self, KernelChoice::Auto | KernelChoice::Avx2)).map(Level::Avx2),
            #[cfg(target_arch = "x86_64")]
            processor.as_sse4_2().filter(|_| of_all && self != KernelChoice::Portable).map(Level::Sse),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            processor.as_neon().filter(|_| self == KernelChoice::Auto).map(Level::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            processor.as_wasm_simd128().filter(|_| self == KernelChoice::Auto).map(Level::Wasm),
        ];
        // Not every processor has a use for these.
        let _ = (processor, of_all);
        allowed.into_iter().find_map(|level: Option<Level>| level).unwrap_or(Level::Plain)
    }

    /// The level that searches `board`.
    pub fn level_for(self, board: &Board) -> Level {
        self.best_level(with_size_class!(board, |C| C::HAS_EVERY_LEVEL))
    }

    /// The name of the kernel that this choice gives on this processor, for boards up to 32×32.
    pub fn name(self) -> &'static str {
        self.best_level(true).name()
    }
}
