//! A game, cut into the histories of its columns and the seams between them.
//!
//! A column meets the rest of the board only through its neighbours. So where two games give a column the same
//! history, the left side of one can be played with the right side of the other.
use crate::game::Random;
use crate::game::cells::{Ones, below};
use crate::game::kernel::SizeClass;
use crate::search::anneal::chain::Chain;

/// Higher columns seldom have a history that fits.
pub const MOST_ROWS: usize = 20;
/// The most steps in a history. A game with a longer one is not cut.
pub const STEPS: usize = 16;

pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;

/// What happens in one column. A step is a move that takes tiles from it, or that reaches across it once it is empty.
#[derive(Clone, Copy, Default)]
pub struct ColumnHistory {
    /// Equal for histories that any neighbour would meet alike.
    pub key: u64,
    pub steps: u8,
    /// The tiles that each step takes from this column.
    pub sizes: [u8; STEPS],
    /// The starting row of one of those tiles.
    pub rows: [u8; STEPS],
    /// Each step's turn, counted from the main move.
    pub turns: [i8; STEPS],
    /// The tiles that are never taken.
    pub leftover: u8,
    /// This column of the game's outline.
    pub outline: u32,
}

/// How the steps of two neighbouring columns fall together.
#[derive(Clone, Copy, Default)]
pub struct Seam {
    /// For the left and the right column, one bit for each step that is shared with the other. They pair up in order.
    pub shared: [u16; 2],
    /// One bit for each move in either column, in the order of play. It is set if the left column has no part in it.
    pub right_only: u32,
    moves: u8,
}

/// One column of a game.
#[derive(Clone, Copy, Default)]
pub struct Strip {
    pub history: ColumnHistory,
    /// The seam with the column on the left.
    pub seam: Seam,
    /// The tiles that each step takes further left, and further right.
    pub beyond: [[u16; STEPS]; 2],
}

/// A group's tiles in one column, as fallen rows, in the parts that are joined there or further left.
///
/// A side that leaves parts unjoined relies on the other to join them, so the parts belong to the history.
#[derive(Default)]
struct Parts {
    rows: [u32; MOST_ROWS / 2 + 1],
    count: usize,
}

impl Parts {
    /// Moves on to the next column, where the group has these `tiles` among those `alive`.
    #[inline(always)]
    fn advance(&mut self, tiles: u64, alive: u64) {
        let fallen = |y: usize| (alive & below(y)).count_ones();
        let lowest = tiles.trailing_zeros() as usize;
        let span = below(tiles.ilog2() as usize) & !below(lowest);
        if alive & span & !tiles == 0 {
            self.rows[0] = ((1 << tiles.count_ones()) - 1) << fallen(lowest);
            self.count = 1;
        } else {
            self.advance_to_runs(Ones(tiles).fold(0, |rows, y| rows | 1 << fallen(y)));
        }
    }

    fn advance_to_runs(&mut self, mut rows: u32) {
        let before = std::mem::take(self);
        while rows != 0 {
            let run = rows & !(rows + (1 << rows.trailing_zeros()));
            self.push(run);
            rows ^= run;
        }
        for &part in &before.rows[..before.count] {
            let apart = std::mem::take(self);
            let mut joined = 0;
            for &rows in &apart.rows[..apart.count] {
                if rows & part == 0 { self.push(rows) } else { joined |= rows }
            }
            self.push(joined);
        }
    }

    #[inline(always)]
    fn push(&mut self, rows: u32) {
        self.rows[self.count] = rows;
        self.count += usize::from(rows != 0);
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.rows[..self.count].iter().fold(0, |key, &rows| key ^ Random::mix(rows.into(), 0))
    }
}

/// Cuts `chain` into `strips`, one for each column. Returns whether every history fits.
#[inline(always)]
pub fn cut<C: SizeClass>(chain: &Chain<C>, min_group: usize, strips: &mut [Strip]) -> bool {
    for (x, strip) in strips.iter_mut().enumerate() {
        *strip = Strip::default();
        strip.history.key = chain.main.map_or(0, |main| main.0.into());
        strip.history.leftover = chain.left.column(x).count_ones() as u8;
        strip.history.outline = chain.outline().column(x) as u32;
    }
    let mut parts = Parts::default();
    for (number, turn) in chain.turns.iter().enumerate() {
        let first = turn.columns.trailing_zeros() as usize;
        let last = turn.columns.ilog2() as usize;
        let is_main = number == chain.main_turn && chain.main_size > 0;
        let mut taken = 0;
        parts.count = 0;
        for x in first..=last {
            let step = usize::from(strips[x].history.steps);
            if step == STEPS {
                return false;
            }
            let previous_steps = strips[x.saturating_sub(1)].history.steps;
            let Strip { history, seam, beyond } = &mut strips[x];
            seam.shared[LEFT] |= u16::from(x > first) << previous_steps.saturating_sub(1);
            seam.shared[RIGHT] |= u16::from(x > first) << step;
            seam.right_only |= u32::from(x == first) << seam.moves;
            seam.moves += 1;

            let tiles = turn.group.column(x);
            let size = tiles.count_ones() as u16;
            if size > 0 {
                parts.advance(tiles, turn.alive.column(x));
            }
            let leans_left = (usize::from(size) < min_group) & (x > first);
            let marks = u64::from(turn.colour.0) << 2 | u64::from(is_main) << 1 | u64::from(leans_left);
            let shape = if size == 0 || parts.count > 1 { parts.key() } else { 0 };
            history.key = Random::mix(history.key, (tiles << 16 | marks) ^ shape);
            history.sizes[step] = size as u8;
            history.rows[step] = tiles.trailing_zeros() as u8 % 64;
            history.turns[step] = (number as isize - chain.main_turn as isize).clamp(-128, 127) as i8;
            history.steps += 1;
            beyond[LEFT][step] = taken;
            taken += size;
            beyond[RIGHT][step] = turn.size - taken;
        }
        if let Some(next) = strips.get_mut(last + 1) {
            next.seam.moves += 1;
        }
    }
    true
}
