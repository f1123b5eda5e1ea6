//! What each new value gains over its start, measured afresh.
//!
//! The exploration picked the values that looked best, so its own figures flatter them. Here the values are settled, and
//! the boards are new. Each board is searched twice: with some of the new values, and with just the others.
use super::allocation::Allocation;
use super::evaluator::{Evaluator, Phase, Run};
use super::explore::Exploration;
use super::space::Space;
use crate::game::Random;
use crate::lab::LabError;
use crate::lab::matrix::{Matrix, add_scaled, dot};
use crate::statistics::{ALPHA, Difference};

/// A large effect gets one board in this many to itself, and its new value is in place on all others. So the small
/// effects are not measured on a search that a bad start has spoiled.
const TURNS: usize = 8;
/// An effect is large if its own boards would show it at this many standard errors, and it has this many of them. The
/// bar is high because the model flatters its choice, and a mended value that fails to show its gain is lost.
const LARGE: f64 = 6.0;
const FEWEST_OWN_BOARDS: f64 = 16.0;
/// Each design gets this many more boards than it has axes, whatever the time.
const SPARE_BOARDS: usize = 3;

/// Axes that are switched on the same boards.
struct Design {
    axes: Vec<usize>,
    /// For each board, 1 where the first run has the new value and −1 where the second has.
    signs: Vec<Vec<f64>>,
    /// By budget and board: the first run's lead.
    leads: Vec<Vec<f64>>,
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
        self.signs.len() < self.axes.len() + SPARE_BOARDS
    }

    /// Least squares of one budget's `leads` on the signs.
    fn effects(&self, leads: &[f64]) -> Vec<Difference> {
        let mut signs_by_signs = Matrix::zero(self.axes.len());
        let mut signs_by_lead = vec![0.0; self.axes.len()];
        for (signs, &lead) in self.signs.iter().zip(leads) {
            signs_by_signs.add_square(1.0, signs);
            add_scaled(&mut signs_by_lead, lead, signs);
        }
        let inverse = signs_by_signs.inverse();
        let means = inverse.times(&signs_by_lead);
        let residuals = self.signs.iter().zip(leads).map(|(signs, lead)| lead - dot(signs, &means));
        let freedom = leads.len() - self.axes.len();
        let variance = residuals.map(|residual| residual * residual).sum::<f64>() / freedom as f64;
        let effect = |(column, &mean): (usize, &f64)| {
            let error = (variance * inverse.row(column)[column]).sqrt();
            Difference::around(mean, error, freedom, leads.len(), ALPHA)
        };
        means.iter().enumerate().map(effect).collect()
    }
}

/// One design for each large effect, and last one for all others.
fn designs(space: &Space, allocation: &Allocation, found: &Exploration, changed: &[usize], boards: f64) -> Vec<Design> {
    let own_boards = boards / TURNS as f64;
    let is_large = |axis: usize| found.weight_of(space, axis) > LARGE * (2.0 / own_boards).sqrt();
    let mut axes = changed.to_vec();
    axes.sort_by(|&a, &b| found.weight_of(space, b).total_cmp(&found.weight_of(space, a)));
    let large = axes.iter().take(TURNS / 2).take_while(|&&axis| own_boards >= FEWEST_OWN_BOARDS && is_large(axis));
    let (large, small) = axes.split_at(large.count());
    let design = |axes: &[usize]| Design {
        axes: axes.to_vec(),
        signs: Vec::new(),
        leads: allocation.confirming().map(|_| Vec::new()).collect(),
    };
    large.chunks(1).chain(Some(small).filter(|small| !small.is_empty())).map(design).collect()
}

/// For each axis, its effect at each of the allocation's confirming budgets. An axis that stays at its start has none.
pub fn effects(
    space: &Space,
    allocation: &Allocation,
    found: &Exploration,
    seed: u64,
    evaluator: &mut impl Evaluator,
) -> Result<Vec<Vec<Difference>>, LabError> {
    let has_moved = |&index: &usize| space.axes[index].start != Some(space.axes[index].levels[found.best[index]].value);
    let changed: Vec<usize> = (0..space.axes.len()).filter(has_moved).collect();
    let mut designs = designs(space, allocation, found, &changed, allocation.confirming_boards(evaluator));
    let budgets = allocation.confirming().count();
    let mut boards = 0..allocation.jobs;
    let mut is_overtime = false;
    while !designs.is_empty() {
        let mut runs = Vec::new();
        let mut rows: Vec<(usize, Vec<f64>)> = Vec::new();
        for board in boards.clone() {
            let lacking = designs.iter().position(Design::lacks_boards).filter(|_| is_overtime);
            let turn = lacking.unwrap_or((board % TURNS).min(designs.len() - 1));
            let design = &designs[turn];
            let signs = design.signs_of(design.signs.len() + rows.iter().filter(|row| row.0 == turn).count(), seed);
            let method = |side: f64| {
                let stays =
                    |axis: usize| design.axes.iter().zip(&signs).any(|(&own, &sign)| own == axis && sign != side);
                space.method_with(&found.best, changed.iter().copied().filter(|&axis| !stays(axis)))
            };
            let pair = |budget| [1.0, -1.0].map(|side| Run::new(method(side), budget, board));
            runs.extend(allocation.confirming().flat_map(pair));
            rows.push((turn, signs));
        }
        is_overtime = is_overtime || !evaluator.has_room(Phase::Confirm, &runs);
        if is_overtime && !designs.iter().any(Design::lacks_boards) {
            break;
        }
        for ((turn, signs), scores) in rows.into_iter().zip(evaluator.play(Phase::Confirm, &runs)?.chunks(2 * budgets))
        {
            designs[turn].signs.push(signs);
            designs[turn]
                .leads
                .iter_mut()
                .zip(scores.chunks(2))
                .for_each(|(leads, pair)| leads.push(pair[0] - pair[1]));
        }
        boards = boards.end..boards.end + allocation.jobs;
    }
    let mut effects = vec![Vec::new(); space.axes.len()];
    for design in &designs {
        for leads in &design.leads {
            design.axes.iter().zip(design.effects(leads)).for_each(|(&axis, effect)| effects[axis].push(effect));
        }
    }
    Ok(effects)
}
