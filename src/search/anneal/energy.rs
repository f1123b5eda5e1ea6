//! The smoothed score that chains climb. Its scale follows the rules and the board.
use super::window::Window;
use crate::game::kernel::{SizeClass, in_kernel};
use crate::game::layout::Layout;
use crate::game::{Colour, MAX_COLOURS};
use crate::search::Problem;
use crate::search::smoothing::{Ending, Smoothing};

pub struct Landscape<'a, C: SizeClass> {
    pub problem: &'a Problem<'a>,
    pub layout: Layout<C>,
    /// This rule set's points for one point of a contest board.
    pub unit: f64,
    open_unit: f64,
    pub window: Option<Window<C>>,
    pub smoothing: Smoothing<'a>,
    /// By main colour and size of its largest group: how far the smoothed worth lies below the move score.
    shortfalls: [Vec<f64>; MAX_COLOURS + 1],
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
        Landscape {
            problem,
            window: None,
            smoothing: Smoothing::new(problem),
            layout: Layout::new(problem.board, rules),
            unit: problem.unit(),
            open_unit: problem.open_unit(),
            shortfalls,
        }
    }

    /// `cooled` runs from 0 to 1. Where nothing is gathered all steps are as large, and a chain freezes half-way.
    pub fn temperature(&self, cooled: f64) -> f64 {
        let params = self.problem.params;
        let cooled = if self.problem.main(0).is_some() { cooled } else { cooled / 2.0 };
        self.open_unit * params.hot * libm::pow(params.cold / params.hot, cooled)
    }

    /// Every cell of the marked `columns`.
    pub fn cells_of(&self, columns: u64) -> C {
        in_kernel!(self.problem.level, C, |kernel| kernel.whole_columns(columns))
    }

    /// The main group's smoothing. On the bare parabola a small one has too little to gain by growing, and a large
    /// one is so dear that no chain would let go of a tile.
    #[inline(always)]
    pub fn shortfall(&self, main: Option<Colour>, largest: usize) -> f64 {
        self.shortfalls[main.map_or(0, Colour::index)].get(largest).copied().unwrap_or(0.0)
    }

    #[inline(always)]
    pub fn ending(&self, alive: &C) -> Ending {
        self.smoothing.ending(
            alive.len(),
            #[inline(always)]
            |colour| alive.and(self.layout.tiles_of(colour)).len(),
        )
    }
}
