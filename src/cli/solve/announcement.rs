//! What `solve` says before it searches.
use crate::cli::options::{MethodChoice, Occasion};
use crate::cli::rule_notes::tell_rules;
use crate::cli::screenshots::show_readings;
use crate::cli::{clock, console};
use crate::formats::text::printable;
use crate::run::inputs::{Instance, summary};
use crate::run::options::{RunOptions, Scope};
use crate::search::{Budget, Method};
use std::collections::BTreeSet;

/// Tells of whatever may not be what the user meant.
pub fn warn(instances: &[&Instance], options: &RunOptions, choices: &[MethodChoice]) {
    tell_rules(instances.iter().copied());
    for instance in instances {
        if let Some(warning) = instance.contest_warning() {
            console::warning(&format!("{}: {warning}", printable(&instance.name)));
        }
    }
    let boards = Vec::from_iter(instances.iter().map(|instance| (&instance.board, &instance.rules)));
    let share = match (options.budget, options.scope) {
        (Budget::Time(time), Scope::WholeBatch) => Budget::Time(time.div_f64(boards.len().max(1) as f64)),
        (budget, _) => budget,
    };
    let resumes = options.stores || share.time().is_some();
    Occasion { boards, budgets: &[share], threads: options.threads, resumes }.warn(choices);
}

/// The kernels that search these boards. A large board may have a lesser one than the processor's best.
pub fn kernels<'i>(instances: impl Iterator<Item = &'i Instance>, method: &Method) -> String {
    let names: BTreeSet<&str> = instances.map(|instance| method.kernel.level_for(&instance.board).name()).collect();
    if names.is_empty() { method.kernel.name().into() } else { Vec::from_iter(names).join(" and ") }
}

/// Says what was read, and how it will be searched.
pub fn describe(instances: &[&Instance], options: &RunOptions) {
    let Some(first) = instances.first() else { return };
    summary(instances.iter().copied()).inspect(|line| console::say(line));
    show_readings(instances.iter().copied());
    let RunOptions { threads, seed, .. } = options;
    let searches = Vec::from_iter(options.searches(&first.rules).iter().map(|search| format!("--algo {search}")));
    let end = options.until.map(|end| format!(", until {}", clock::in_words(end)));
    console::say(&format!(
        "Boards: {}; {}{}; {} --threads {threads} --seed {seed}; {} kernel",
        instances.len(),
        options.budget_in_words(),
        end.unwrap_or_default(),
        searches.join(" against "),
        kernels(instances.iter().copied(), options.method())
    ));
}
