//! A rule set's points as tables, sized for one board.
use super::ceiling::Ceiling;
use super::{Board, Colour, LeftoverPenalty, Rules, Score};

#[derive(Clone)]
pub struct Scoring {
    gains: Vec<Score>,
    deductions: Vec<Score>,
    bonuses: Vec<Score>,
    colours: Vec<Colour>,
    deduct_per_colour: bool,
    pub penalty: LeftoverPenalty,
    pub ceiling: Ceiling,
}

impl Scoring {
    pub fn new(board: &Board, rules: &Rules) -> Scoring {
        let sizes = 0..=board.tiles() + 1;
        let penalty = LeftoverPenalty::of(board, rules);
        Scoring {
            gains: sizes.clone().map(|size| rules.gain(size)).collect(),
            bonuses: sizes.clone().map(|left| rules.bonus(left)).collect(),
            deductions: sizes.map(|left| rules.deduction.at(left)).collect(),
            colours: board.colour_counts().into_iter().map(|(colour, _)| colour).collect(),
            deduct_per_colour: rules.deduct_per_colour,
            penalty,
            ceiling: Ceiling::new(board, rules, penalty),
        }
    }

    #[inline(always)]
    pub fn gain(&self, size: usize) -> Score {
        self.gains[size]
    }

    #[inline(always)]
    pub fn bonus(&self, left: usize) -> Score {
        self.bonuses[left]
    }

    #[inline(always)]
    pub fn deduction(&self, left: usize, left_of: impl Fn(Colour) -> usize) -> Score {
        if !self.deduct_per_colour {
            return self.deductions[left];
        }
        let mut deduction = 0;
        for &colour in &self.colours {
            let count = left_of(colour);
            deduction += if count > 0 { self.deductions[count] } else { 0 };
        }
        deduction
    }

    /// The points for ending with `left` tiles, of which `left_of` counts each colour's, less the penalty for them.
    #[inline(always)]
    pub fn ending(&self, left: usize, left_of: impl Fn(Colour) -> usize) -> Score {
        self.bonus(left) - self.deduction(left, left_of) - self.penalty.0 * left as Score
    }
}
