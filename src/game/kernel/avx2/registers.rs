//! Operations on a set of cells that is held in one register.
use super::Avx2;
use crate::game::cells::{Bits, Cells, Small};
use crate::game::kernel::Kernel;
use std::arch::x86_64::*;

impl Avx2 {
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
    pub(super) fn single(self, x: u8, y: u32) -> __m256i {
        vector!(self, {
            let column = _mm256_cmpeq_epi16(self.column_numbers(), _mm256_set1_epi16(x.into()));
            _mm256_and_si256(column, _mm256_set1_epi16(1 << (y & 15)))
        })
    }

    #[inline(always)]
    pub(super) fn along_links(self, group: __m256i, up: __m256i, right: __m256i) -> __m256i {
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
    pub(super) fn stacks(self, alive: __m256i) -> __m256i {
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

    /// The empty columns, whole, if they close. Columns are never moved: neighbours reach through these instead.
    #[inline(always)]
    pub(super) fn gaps(self, alive: __m256i, close_columns: bool) -> __m256i {
        vector!(self, {
            let closing = _mm256_cmpgt_epi16(_mm256_set1_epi16(15 * i16::from(close_columns)), self.column_numbers());
            _mm256_and_si256(_mm256_cmpeq_epi16(alive, _mm256_setzero_si256()), closing)
        })
    }

    /// The `gaps` between the first and the last tile.
    #[inline(always)]
    pub(super) fn inner_gaps(self, alive: __m256i, close_columns: bool) -> __m256i {
        vector!(self, {
            let standing = !_mm256_movemask_epi8(_mm256_cmpeq_epi16(alive, _mm256_setzero_si256())) as u32;
            let first = _mm256_set1_epi16((standing.trailing_zeros() / 2) as i16);
            let last = _mm256_set1_epi16(15 - (standing.leading_zeros() / 2) as i16);
            let numbers = self.column_numbers();
            let inside = _mm256_and_si256(_mm256_cmpgt_epi16(numbers, first), _mm256_cmpgt_epi16(last, numbers));
            _mm256_and_si256(self.gaps(alive, close_columns), inside)
        })
    }

    /// `cells` one column further on. What lands in `gaps` also goes on to the next column.
    #[inline(always)]
    pub(super) fn across<const RIGHT: bool>(self, cells: __m256i, gaps: __m256i) -> __m256i {
        vector!(self, {
            let (mut moving, mut reached) = (cells, _mm256_setzero_si256());
            loop {
                moving = if RIGHT { self.one_right(moving) } else { self.one_left(moving) };
                reached = _mm256_or_si256(reached, moving);
                if _mm256_testz_si256(moving, gaps) != 0 {
                    return reached;
                }
                moving = _mm256_and_si256(moving, gaps);
            }
        })
    }

    /// The cells above, below and beside `cells`.
    #[inline(always)]
    pub(super) fn around(self, cells: __m256i, gaps: __m256i) -> __m256i {
        vector!(self, {
            let vertical = _mm256_or_si256(_mm256_slli_epi16(cells, 1), _mm256_srli_epi16(cells, 1));
            _mm256_or_si256(
                vertical,
                _mm256_or_si256(self.across::<true>(cells, gaps), self.across::<false>(cells, gaps)),
            )
        })
    }

    /// `cells` and all that lies under them.
    #[inline(always)]
    pub(super) fn with_all_below(self, mut cells: __m256i) -> __m256i {
        vector!(self, {
            cells = _mm256_or_si256(cells, _mm256_srli_epi16(cells, 1));
            cells = _mm256_or_si256(cells, _mm256_srli_epi16(cells, 2));
            cells = _mm256_or_si256(cells, _mm256_srli_epi16(cells, 4));
            _mm256_or_si256(cells, _mm256_srli_epi16(cells, 8))
        })
    }

    /// The lowest of the `cells` in their leftmost column, if there is one.
    #[inline(always)]
    pub(super) fn first(self, cells: __m256i) -> Option<__m256i> {
        vector!(self, {
            let columns = !_mm256_movemask_epi8(_mm256_cmpeq_epi16(cells, _mm256_setzero_si256())) as u32;
            let leftmost = _mm256_set1_epi16((columns.trailing_zeros() / 2) as i16);
            let lowest = _mm256_and_si256(cells, _mm256_sub_epi16(_mm256_setzero_si256(), cells));
            (columns != 0).then_some(_mm256_and_si256(_mm256_cmpeq_epi16(self.column_numbers(), leftmost), lowest))
        })
    }

    /// The cells of `colour` that are joined to `seed`.
    #[inline(always)]
    pub(super) fn fill(self, seed: __m256i, colour: __m256i, gaps: __m256i) -> __m256i {
        vector!(self, {
            let (mut group, passable) = (seed, _mm256_or_si256(colour, gaps));
            loop {
                group = self.within(self.within(group, colour, passable), colour, passable);
                let grown = self.within(group, colour, passable);
                if _mm256_testc_si256(group, grown) != 0 {
                    return _mm256_and_si256(group, colour);
                }
                group = grown;
            }
        })
    }

    /// Moves the bits of `cells` from the places that `from` marks to those that `to` marks, in order.
    #[inline(always)]
    pub(super) fn carry(self, cells: &Small, from: &Small, to: &Small) -> Small {
        let mut carried = Small::EMPTY;
        for i in 0..4 {
            carried.0[i] = self.deposit(self.extract(cells.0[i], from.0[i]), to.0[i]);
        }
        carried
    }
}

#[inline(always)]
pub(super) fn register(cells: &Small) -> __m256i {
    bytemuck::cast(cells.0)
}

#[inline(always)]
pub(super) fn cell_set(register: __m256i) -> Small {
    Bits(bytemuck::cast(register))
}
