//! Seeded random boards.
use super::{Board, Colour, Random};

/// The size and number of colours of generated boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub rows: usize,
    pub columns: usize,
    pub colours: usize,
}

impl Shape {
    pub const CONTEST: Shape = Shape { rows: 15, columns: 15, colours: 5 };

    pub fn tiles(self) -> usize {
        self.rows * self.columns
    }

    /// Board `number` of the series that `seed` names. Each tile's colour is drawn evenly.
    pub fn generate(self, seed: u64, number: u64) -> Board {
        let mut random = Random::new(Random::mix(seed, number));
        Board::from_fn(self.rows, self.columns, |_| Some(Colour(1 + random.below(self.colours) as u8)))
    }
}
