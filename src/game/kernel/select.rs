//! The n-th cell of a set, by running totals of words, and then of their parts.
use super::InstructionSet;
use crate::game::Cell;
use crate::game::cells::Cells;
use std::hint::select_unpredictable;

/// For each byte, the places of its set bits.
static SET_BITS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let mut rest = byte;
        let mut rank = 0;
        while rest != 0 {
            table[byte][rank] = usize::trailing_zeros(rest) as u8;
            rest &= rest - 1;
            rank += 1;
        }
        byte += 1;
    }
    table
};

/// The cell that has `rank` cells of the set before it.
#[inline(always)]
pub fn nth<C: Cells>(instructions: impl InstructionSet, cells: &C, rank: usize) -> Cell {
    let mut index = 0;
    let mut passed = 0;
    let mut total = 0;
    for earlier in 0..C::WORDS - 1 {
        total += cells.word(earlier).count_ones() as usize;
        index += usize::from(rank >= total);
        passed = select_unpredictable(rank >= total, total, passed);
    }
    C::cell_at(index * 64 + instructions.nth_bit(cells.word(index % C::WORDS), (rank - passed) as u64))
}

#[inline(always)]
pub fn nth_bit(word: u64, rank: u64) -> usize {
    let mut start = 0;
    let mut passed = 0;
    for end in [16, 32, 48] {
        let total = u64::from((word << (64 - end)).count_ones());
        (start, passed) = select_unpredictable(rank >= total, (end, total), (start, passed));
    }
    let (part, rank) = (word >> start, rank - passed);
    let low = u64::from((part as u8).count_ones());
    let (start, byte, rank) =
        select_unpredictable(rank >= low, (start + 8, part >> 8, rank.wrapping_sub(low)), (start, part, rank));
    start + usize::from(SET_BITS[usize::from(byte as u8)][rank as usize % 8])
}
