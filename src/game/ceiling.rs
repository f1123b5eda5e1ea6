//! A bound on the score, from the colour counts.
use super::{Board, Colour, LeftoverPenalty, Rules, Score};

/// The most that any game on this board can score, less the penalty for its leftovers, judging only by how many tiles each colour has.
#[derive(Clone)]
pub struct Ceiling {
    /// By number of tiles of one colour: the most that moves can earn from them, or the penalty if they are too few.
    by_count: Vec<Score>,
    /// The most that the ending can add, with any number of tiles that can be left.
    ending: Score,
    colours: Vec<Colour>,
}

impl Ceiling {
    pub fn new(board: &Board, rules: &Rules, penalty: LeftoverPenalty) -> Ceiling {
        let counts = board.colour_counts();
        // No tile earns more than its share of the most rewarding group that it could be in.
        let mut best_group = (0, 1);
        let mut earnings = |count: usize| {
            if count < rules.min_group {
                return -penalty.0 * count as Score;
            }
            if i128::from(rules.gain(count)) * best_group.1 > best_group.0 * count as i128 {
                best_group = (rules.gain(count).into(), count as i128);
            }
            (best_group.0 * count as i128 / best_group.1) as Score
        };
        let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
        let unremovable = rules.unremovable_tiles(board);
        let leftovers = unremovable.max(1)..=board.tiles();
        let deducted_for = if rules.deduct_per_colour { 1..=board.tiles() } else { leftovers.clone() };
        let refund = deducted_for.map(|left| -rules.deduction.at(left)).max().unwrap_or(0);
        let with_tiles = if rules.deduct_per_colour && refund > 0 { refund * counts.len() as Score } else { refund };
        let bonus = leftovers.map(|left| rules.bonus(left)).max().unwrap_or(0);
        let cleared = if unremovable == 0 { rules.ending(&board.refilled(|_| None)) } else { Score::MIN };
        Ceiling {
            by_count: (0..=most).map(&mut earnings).collect(),
            ending: (with_tiles + bonus).max(cleared),
            colours: counts.into_iter().map(|(colour, _)| colour).collect(),
        }
    }

    /// The most that moves can earn from `count` tiles of one colour.
    #[inline(always)]
    pub fn of_colour(&self, count: usize) -> Score {
        self.by_count[count]
    }

    #[inline(always)]
    pub fn over(&self, count_of: impl Fn(Colour) -> usize) -> Score {
        self.ending + self.colours.iter().map(|&colour| self.by_count[count_of(colour)]).sum::<Score>()
    }
}
