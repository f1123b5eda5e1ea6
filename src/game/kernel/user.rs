//! Work that is compiled whole for every kernel, as tests and benchmarks need it.
use super::{Kernel, KernelChoice, SizeClass, in_kernel, with_size_class};
use crate::game::Board;

pub trait KernelUser {
    type Output;
    fn with<C: SizeClass>(self, kernel: impl Kernel<Cells = C>) -> Self::Output;
}

impl KernelChoice {
    /// Hands `user` the fastest allowed kernel that holds `board`.
    pub fn dispatch<U: KernelUser>(self, board: &Board, user: U) -> U::Output {
        with_size_class!(board, |C| in_kernel!(self.level_for(board), C, |kernel| user.with(kernel)))
    }
}
