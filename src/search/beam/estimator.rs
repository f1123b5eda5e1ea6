//! What the rest of a game is likely to bring, judged from the position alone.
use crate::game::kernel::{Census, Kernel, SizeClass};
use crate::game::layout::Layout;
use crate::game::{Closing, Colour, Objective, Random, Score};
use crate::search::params::{ByGoal, Goal};
use crate::search::problem::{Problem, goal};

/// What a position loses for each of its features.
#[derive(Clone, Copy)]
struct Costs {
    group: f64,
    loner: f64,
    stack: f64,
    tile: f64,
    stretch: f64,
}

pub struct Estimator<'a, C: SizeClass> {
    pub problem: &'a Problem<'a>,
    pub layout: &'a Layout<C>,
    colours: Vec<Colour>,
    costs: Costs,
    gather_weight: f64,
    /// Whether every stretch takes a move of its own, and moves are all that counts.
    stretches_bound: bool,
}

impl<'a, C: SizeClass> Estimator<'a, C> {
    /// With `noise` above 0, the costs are drawn around their values, so that a second pass keeps other positions.
    pub fn new(problem: &'a Problem<'a>, layout: &'a Layout<C>, noise: f64, random: &mut Random) -> Estimator<'a, C> {
        let Problem { rules, params, .. } = problem;
        let goal = goal(problem.board, rules);
        let (unit, gather_weight) = match goal {
            Goal::FewMoves => (-rules.gain(rules.min_group) as f64, 0.0),
            Goal::Gathering => (problem.unit(), params.gather_weight),
            Goal::FewLeftovers => (1.0, 0.0),
        };
        let mut cost = |cost: ByGoal| cost.under(goal) * unit * (1.0 + noise * (2.0 * random.unit() - 1.0));
        let columns_stay = rules.close_columns == Closing::Never;
        let costs = Costs {
            group: cost(params.group_cost),
            loner: cost(params.loner_cost),
            stack: cost(params.stack_cost),
            tile: cost(params.tile_cost),
            stretch: if columns_stay { cost(params.stretch_cost) } else { 0.0 },
        };
        Estimator {
            problem,
            layout,
            colours: problem.board.colour_counts().into_iter().map(|(colour, _)| colour).collect(),
            costs,
            gather_weight,
            stretches_bound: columns_stay && rules.min_group == 1 && rules.objective() == Objective::FewestMoves,
        }
    }

    /// The runs of neighbouring columns that hold a colour, over all colours. Where columns stay, no group spans two.
    #[inline(always)]
    pub fn stretches(&self, kernel: impl Kernel<Cells = C>, alive: &C) -> u32 {
        let mut stretches = 0;
        if self.costs.stretch != 0.0 || self.stretches_bound {
            for &colour in &self.colours {
                let columns = kernel.columns_of(&alive.and(self.layout.tiles_of(colour)));
                stretches += (columns & !(columns << 1)).count_ones();
            }
        }
        stretches
    }

    /// Whether a game with `points` so far and this many stretches left can end above `best`.
    #[inline(always)]
    pub fn may_beat(&self, points: Score, stretches: u32, best: Score) -> bool {
        !self.stretches_bound || points - Score::from(stretches) > best
    }

    #[inline(always)]
    pub fn promise(&self, alive: &C, census: &Census, stretches: u32) -> f64 {
        let mut gathered = 0;
        if self.gather_weight != 0.0 {
            for &colour in &self.colours {
                let count = alive.and(self.layout.tiles_of(colour)).len();
                gathered += if count >= self.layout.min_group { self.problem.scoring.gain(count) } else { 0 };
            }
        }
        self.gather_weight * gathered as f64
            - self.costs.group * f64::from(census.groups)
            - self.costs.loner * f64::from(census.loners)
            - self.costs.stack * f64::from(census.stacks)
            - self.costs.tile * f64::from(census.tiles)
            - self.costs.stretch * f64::from(stretches)
    }
}
