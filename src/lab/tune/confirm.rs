//! What each new value gains over its start, measured afresh.
//!
//! The exploration picked the values that looked best, so its own figures are biased upwards. Here the values are
//! settled, and the boards are new. The design is a fold-over: each board is searched with some of the new values,
//! and again with just the others.
use super::allocation::{Allocation, Scenario};
use super::evaluator::{Evaluator, Phase, Run};
use super::explore::Exploration;
use crate::game::Random;
use crate::lab::LabError;
use crate::lab::matrix::{Matrix, add_scaled, dot};
use crate::statistics::{ALPHA, Difference};

/// A large effect gets one board in this many to itself, and its new value is in place on all others. So the small
/// effects are not measured on a search that a bad start has spoiled.
const BOARD_CYCLE: usize = 8;
/// An effect is large if its own boards would show it at this many standard errors, and it has this many of them. The
/// bar is high because the model overrates its choice, and a better value that fails to show its gain is lost.
const LARGE: f64 = 6.0;
const FEWEST_OWN_BOARDS: f64 = 16.0;
/// Each design gets this many more boards than it has axes, whatever the time.
const SPARE_BOARDS: usize = 3;

/// Axes that are switched on the same boards.
struct Design {
    axes: Vec<usize>,
    boards: Vec<Observation>,
}

/// The two runs on one board.
struct Observation {
    /// By axis: 1 where the first run has the new value, and −1 where the second has.
    signs: Vec<f64>,
    /// By budget: the first run's score less the second's.
    differences: Vec<f64>,
}

impl Design {
    /// The rows of a Hadamard matrix, whose columns are orthogonal. They change sides at random in each cycle.
    fn signs_of(&self, board: usize, seed: u64) -> Vec<f64> {
        let period = self.axes.len().next_power_of_two();
        let flips = Random::mix(seed, (board / period) as u64);
        let is_negative =
            |column: usize| ((board & column).count_ones() ^ flips.rotate_right(column as u32) as u32) & 1;
        (0..self.axes.len()).map(|column| 1.0 - 2.0 * f64::from(is_negative(column))).collect()
    }

    fn lacks_boards(&self) -> bool {
        self.boards.len() < self.axes.len() + SPARE_BOARDS
    }

    /// Least squares of the differences at one budget on the signs.
    fn effects(&self, budget: usize) -> Vec<Difference> {
        let mut signs_by_signs = Matrix::zero(self.axes.len());
        let mut signs_by_difference = vec![0.0; self.axes.len()];
        for Observation { signs, differences } in &self.boards {
            signs_by_signs.add_outer_product(1.0, signs);
            add_scaled(&mut signs_by_difference, differences[budget], signs);
        }
        let inverse = signs_by_signs.inverse();
        let means = inverse.times(&signs_by_difference);
        let residuals = self.boards.iter().map(|board| board.differences[budget] - dot(&board.signs, &means));
        let freedom = self.boards.len() - self.axes.len();
        let variance = residuals.map(|residual| residual * residual).sum::<f64>() / freedom as f64;
        let effect = |(column, &mean): (usize, &f64)| {
            let standard_error = (variance * inverse.row(column)[column]).sqrt();
            Difference::around(mean, standard_error, freedom, self.boards.len(), ALPHA)
        };
        means.iter().enumerate().map(effect).collect()
    }
}

/// One design for each large effect, and last one for all others.
fn designs(found: &Exploration, changed: &[usize], boards: f64) -> Vec<Design> {
    let own_boards = boards / BOARD_CYCLE as f64;
    let threshold = LARGE * (2.0 / own_boards).sqrt();
    let is_large = |axis| own_boards >= FEWEST_OWN_BOARDS && found.effect_size(axis) > threshold;
    let mut axes = changed.to_vec();
    axes.sort_by(|&a, &b| found.effect_size(b).total_cmp(&found.effect_size(a)));
    let (large, small) = axes.split_at(axes.iter().take(BOARD_CYCLE / 2).take_while(|&&axis| is_large(axis)).count());
    let groups = large.chunks(1).chain([small]).filter(|axes| !axes.is_empty());
    groups.map(|axes| Design { axes: axes.to_vec(), boards: Vec::new() }).collect()
}

/// For each axis, its effect at each of the allocation's confirming budgets. An axis that stays at its start has none.
pub fn effects(
    allocation: &Allocation,
    found: &Exploration,
    evaluator: &mut dyn Evaluator,
) -> Result<Vec<Vec<Difference>>, LabError> {
    let Scenario { space, jobs, seed, .. } = allocation.scenario;
    let has_moved = |&axis: &usize| space.axes[axis].start != Some(found.best_value(axis));
    let changed: Vec<usize> = (0..space.axes.len()).filter(has_moved).collect();
    let mut designs = designs(found, &changed, allocation.confirming_boards(evaluator));
    let budgets = allocation.confirming().count();
    let mut boards = 0..jobs;
    let mut is_overtime = false;
    while !designs.is_empty() {
        let mut runs = Vec::new();
        let mut rows: Vec<(usize, Vec<f64>)> = Vec::new();
        for board in boards.clone() {
            let lacking = designs.iter().position(Design::lacks_boards).filter(|_| is_overtime);
            let turn = lacking.unwrap_or((board % BOARD_CYCLE).min(designs.len() - 1));
            let design = &designs[turn];
            let signs = design.signs_of(design.boards.len() + rows.iter().filter(|row| row.0 == turn).count(), seed);
            let method = |side: f64| {
                let stays = |axis| design.axes.iter().zip(&signs).any(|(&own, &sign)| own == axis && sign != side);
                space.method_with(&found.incumbent, changed.iter().copied().filter(|&axis| !stays(axis)))
            };
            let pair = |budget| [1.0, -1.0].map(|side| Run::new(method(side), budget, board));
            runs.extend(allocation.confirming().flat_map(pair));
            rows.push((turn, signs));
        }
        is_overtime = is_overtime || !evaluator.has_room(Phase::Confirm, &runs);
        if is_overtime && !designs.iter().any(Design::lacks_boards) {
            break;
        }
        let scores = evaluator.play(Phase::Confirm, &runs)?;
        for ((turn, signs), scores) in rows.into_iter().zip(scores.chunks(2 * budgets)) {
            let differences = scores.chunks(2).map(|pair| pair[0] - pair[1]).collect();
            designs[turn].boards.push(Observation { signs, differences });
        }
        boards = boards.end..boards.end + jobs;
    }
    let mut effects = vec![Vec::new(); space.axes.len()];
    for design in &designs {
        for budget in 0..budgets {
            design.axes.iter().zip(design.effects(budget)).for_each(|(&axis, effect)| effects[axis].push(effect));
        }
    }
    Ok(effects)
}
