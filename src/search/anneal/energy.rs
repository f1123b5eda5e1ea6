//! The smoothed score that chains climb. Its scale follows the rules and the board.
use crate::game::kernel::{SizeClass, in_kernel, nth};
use crate::game::layout::Layout;
use crate::game::{Colour, MAX_COLOURS, Random, Score, Tile};
use crate::search::Problem;

/// No group has this colour. A comparison with it takes no branch, as one with `None` does.
const NO_COLOUR: Colour = Colour(0);

/// The colours that a chain is steered to gather.
#[derive(Clone, Copy, Default)]
pub struct Aims {
    pub main: Option<Colour>,
    pub second: Option<Colour>,
    /// A group of the second colour that is smaller than this wastes its tiles.
    pub second_size: u16,
}

impl Aims {
    #[inline(always)]
    pub fn waste(self, colour: Colour, size: u16) -> i32 {
        i32::from(size) * i32::from((colour == self.second.unwrap_or(NO_COLOUR)) & (size < self.second_size))
    }

    /// The size of a group if it has the main colour, and otherwise 0.
    #[inline(always)]
    pub fn gathered(self, colour: Colour, size: u16) -> usize {
        usize::from(size) * usize::from(colour == self.main.unwrap_or(NO_COLOUR))
    }
}

/// The columns to which a race keeps its changes.
pub struct Window<C> {
    /// One bit for each.
    pub columns: u64,
    pub tiles: C,
}

pub struct Landscape<'a, C: SizeClass> {
    pub problem: &'a Problem<'a>,
    pub layout: Layout<C>,
    /// This rule set's points for one point of a contest board.
    pub unit: f64,
    pub window: Option<Window<C>>,
    deduction_weight: f64,
    /// By main colour and size of its largest group: how far the smoothed worth lies below the move score.
    shortfalls: [Vec<f64>; MAX_COLOURS + 1],
}

/// What the tiles left at the end are worth.
#[derive(Clone, Copy, Default)]
pub struct Ending {
    pub points: Score,
    pub smoothed: f64,
}

impl<'a, C: SizeClass> Landscape<'a, C> {
    pub fn new(problem: &'a Problem<'a>) -> Landscape<'a, C> {
        let rules = problem.rules;
        let counts = problem.board.colour_counts();
        let mut shortfalls = [const { Vec::new() }; MAX_COLOURS + 1];
        for (colour, count) in counts {
            let aim = (problem.params.aim * count as f64).round() as usize;
            let tangent = |size: usize| rules.gain(aim) as f64 - problem.slope(aim) * (aim - size) as f64;
            let worth = |size: usize| {
                problem.params.main_weight * if size < aim { tangent(size) } else { rules.gain(size) as f64 }
            };
            shortfalls[colour.index()] = (0..=count).map(|size| rules.gain(size) as f64 - worth(size)).collect();
        }
        // With no group to gather, the deduction is the whole aim and is not smoothed away.
        let deduction_weight = if problem.main(0).is_some() { problem.params.deduction_weight } else { 1.0 };
        Landscape {
            problem,
            window: None,
            deduction_weight,
            layout: Layout::new(problem.board, rules),
            unit: problem.unit(),
            shortfalls,
        }
    }

    /// `cooled` runs from 0 to 1. Where nothing is gathered all steps are as large, and a chain freezes half-way.
    pub fn temperature(&self, cooled: f64) -> f64 {
        let params = self.problem.params;
        let cooled = if self.problem.main(0).is_some() { cooled } else { cooled / 2.0 };
        self.unit * params.hot * libm::pow(params.cold / params.hot, cooled)
    }

    /// Every cell of the marked `columns`.
    pub fn cells_of(&self, columns: u64) -> C {
        in_kernel!(self.problem.level, C, |kernel| kernel.whole_columns(columns))
    }

    pub fn aims(&self, main: Option<Colour>, second: Option<Colour>) -> Aims {
        Aims { main, second: main.and(second), second_size: self.problem.params.second_size as u16 }
    }

    /// Aims with any other colour as the second, the commoner ones more often.
    pub fn random_aims(&self, main: Option<Colour>, random: &mut Random) -> Aims {
        let tiles = self.layout.all.without(main.map_or(&C::EMPTY, |main| self.layout.tiles_of(main)));
        let tile = (!tiles.is_empty()).then(|| Tile(nth(&tiles, random.below(tiles.len()))));
        self.aims(main, tile.map(|tile| self.layout.colour(tile)))
    }

    /// The main group's smoothing. On the bare parabola a small one has too little to gain by growing, and a large
    /// one is so dear that no chain would let go of a tile.
    #[inline(always)]
    pub fn shortfall(&self, main: Option<Colour>, largest: usize) -> f64 {
        self.shortfalls[main.map_or(0, Colour::index)].get(largest).copied().unwrap_or(0.0)
    }

    /// The clearing bonus is a cliff that would freeze a chain, so a slope stands in for it.
    #[inline(always)]
    pub fn ending(&self, alive: &C) -> Ending {
        self.ending_of(
            alive.len(),
            #[inline(always)]
            |colour| alive.and(self.layout.tiles_of(colour)).len(),
        )
    }

    /// The ending with `left` tiles, of which `left_of` counts each colour's.
    #[inline(always)]
    pub fn ending_of(&self, left: usize, left_of: impl Fn(Colour) -> usize) -> Ending {
        let Problem { scoring, params, .. } = self.problem;
        let deduction = scoring.deduction(left, left_of);
        let bonus = scoring.bonus(left);
        let cliff = if left == 0 { self.problem.rules.clear_bonus } else { 0 };
        let smoothed = (cliff as f64).min(params.cleared_gain * self.unit)
            - self.deduction_weight * (deduction + cliff - bonus) as f64
            - params.leftover_cost * self.unit * left as f64;
        Ending { points: bonus - deduction, smoothed }
    }
}
