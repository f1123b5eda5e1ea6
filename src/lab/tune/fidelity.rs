//! The fidelities of a tuning: the budget that is asked for, and shorter ones that tell much the same for less.
use crate::search::Budget;
use std::time::Duration;

/// Each rung is this many times as long as the one below.
pub const RUNG_RATIO: f64 = 4.0;
/// The rungs that are in use at a time.
pub const RUNGS_IN_USE: usize = 3;

/// In seconds or in playouts.
pub fn length(budget: Budget) -> f64 {
    budget.expected(1.0, 1)
}

/// `factor` times the budget, to two digits.
pub fn scaled(budget: Budget, factor: f64) -> Budget {
    let rounded = |exact: f64| format!("{exact:.1e}").parse::<f64>().unwrap_or(exact).ceil() as u64;
    match budget {
        _ if factor == 1.0 => budget,
        Budget::Time(time) => Budget::Time(Duration::from_micros(rounded(time.as_micros() as f64 * factor))),
        Budget::Playouts(count) => Budget::Playouts(rounded(count as f64 * factor)),
        Budget::Once => budget,
    }
}

/// `top` and the budgets below it that are `useful`, each `ratio` times shorter than the last.
pub fn fidelities(top: Budget, ratio: f64, useful: impl Fn(Budget) -> bool) -> impl Iterator<Item = Budget> {
    let below = (1..).map(move |step| scaled(top, ratio.powi(-step)));
    std::iter::once(top).chain(below.take_while(move |&budget| useful(budget)))
}
