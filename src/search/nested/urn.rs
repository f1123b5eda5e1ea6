//! The moves on offer in one of NRPA's playouts, and a draw among them.
use super::weights::{Move, Weights};
use crate::game::cells::Cells;
use crate::game::{Cell, Random};

/// The odds are summed this many side by side.
const LANES: usize = 8;

/// A move that has been on offer since the turn `first`.
#[derive(Clone, Copy, Default)]
pub struct Open {
    pub of: Move,
    pub first: u16,
    /// Where its group begins, by [`Cells::index_of`].
    pub index: u16,
}

/// The open offers. It is empty between games.
pub struct Urn<C: Cells> {
    count: usize,
    open: C::Table<Open>,
    /// In the order of `open`, and then zeros.
    odds: C::Table<f32>,
    /// By cell: the place in `open` of the group that begins there.
    places: C::Table<u16>,
    /// By cell too: that group. Keeping it costs less than finding it again.
    groups: Vec<C>,
}

impl<C: Cells> Urn<C> {
    pub fn new() -> Urn<C> {
        Urn {
            count: 0,
            open: C::table(Open::default()),
            odds: C::table(0.0),
            places: C::table(0),
            groups: vec![C::EMPTY; C::CELLS],
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline(always)]
    fn set(&mut self, place: usize, open: Open, odds: f32) {
        self.open.as_mut()[place % C::CELLS] = open;
        self.odds.as_mut()[place % C::CELLS] = odds;
        self.places.as_mut()[usize::from(open.index) % C::CELLS] = place as u16;
    }

    #[inline(always)]
    pub fn put(&mut self, open: Open, cells: &C, odds: f32) {
        self.groups[usize::from(open.index)] = *cells;
        self.set(self.count, open, odds);
        self.count += 1;
    }

    /// Takes the offers of `other`, with the odds that they have now.
    #[inline(always)]
    pub fn fill_from(&mut self, other: &Urn<C>, weights: &Weights) {
        for open in &other.open.as_ref()[..other.count] {
            self.put(*open, &other.groups[usize::from(open.index)], weights.odds(open.of));
        }
    }

    #[inline(always)]
    fn place_of(&self, cell: Cell) -> usize {
        usize::from(self.places.as_ref()[C::index_of(cell)]) % C::CELLS
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> Open {
        self.open.as_ref()[self.place_of(cell)]
    }

    #[inline(always)]
    pub fn cells_at(&self, cell: Cell) -> &C {
        &self.groups[C::index_of(cell)]
    }

    #[inline(always)]
    pub fn take(&mut self, cell: Cell) -> Open {
        let taken = self.at(cell);
        self.count = self.count.wrapping_sub(1);
        let last = self.count % C::CELLS;
        self.set(self.place_of(cell), self.open.as_ref()[last], self.odds.as_ref()[last]);
        self.odds.as_mut()[last] = 0.0;
        taken
    }

    /// An offer by its odds: first a lane by its sum, and then a row of that lane.
    #[inline(always)]
    pub fn draw(&self, random: &mut Random) -> Open {
        let rows = &self.odds.as_ref().as_chunks::<LANES>().0[..self.count.div_ceil(LANES)];
        let mut lanes = [0.0; LANES];
        for row in rows {
            lanes = std::array::from_fn(|lane| lanes[lane] + row[lane]);
        }
        let mut before = [0.0; LANES + 1];
        for lane in 0..LANES {
            before[lane + 1] = before[lane] + lanes[lane];
        }
        let drawn = random.unit() as f32 * before[LANES];
        let lane = before[1..].iter().map(|&sum| usize::from(sum <= drawn)).sum::<usize>() % LANES;
        let mut sum = before[lane];
        let mut place = lane;
        for row in rows {
            sum += row[lane];
            place += LANES * usize::from(sum <= drawn);
        }
        // Rounding can carry a draw past the end, about once in ten million.
        self.open.as_ref()[place.min(self.count - 1) % C::CELLS]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::cells::Small;

    #[test]
    fn the_offers_that_are_left_are_drawn_by_their_odds() {
        const DRAWS: usize = 200_000;
        let mut urn = Urn::<Small>::new();
        let odds = |index: usize| if index.is_multiple_of(3) { 0.0 } else { (1 + index % 7) as f32 };
        for index in 0..30 {
            urn.put(Open { index: index as u16, ..Open::default() }, &Small::EMPTY, odds(index).max(1.0));
        }
        for index in (0..30).step_by(3) {
            assert_eq!(usize::from(urn.take(Small::cell_at(index)).index), index);
        }
        let mut counts = [0.0; 30];
        let random = &mut Random::new(1);
        (0..DRAWS).for_each(|_| counts[usize::from(urn.draw(random).index)] += 1.0);
        let total: f32 = (0..30).map(odds).sum();
        for (index, count) in counts.into_iter().enumerate() {
            let expected = DRAWS as f32 * odds(index) / total;
            assert!((count - expected).abs() <= 4.0 * expected.sqrt(), "{index}: {count} against {expected}");
        }
    }
}
