//! What `tune` says before it starts.
use crate::cli::console;
use crate::lab::tune::{Allocation, Axis, PilotEstimate, Scenario, Shortfall};
use crate::search::{Budget, Situation};

/// The flag that gives each board this budget.
pub fn budget_flag(budget: Budget) -> String {
    match budget {
        Budget::Playouts(count) => format!("--playouts {count}"),
        time => format!("--time {}", time.to_string().replace(' ', "")),
    }
}

fn total_flag(total: Budget) -> String {
    budget_flag(total).replacen("--", "--total-", 1)
}

/// Enough to show two digits of a number of this size.
pub fn decimals_for(size: f64) -> usize {
    if size > 0.0 { (1.0 - size.log10().floor()).clamp(0.0, 3.0) as usize } else { 0 }
}

pub fn refusal(scenario: Scenario, Shortfall { needed, served }: Shortfall) -> String {
    let Scenario { situation: Situation { budget, threads, .. }, tuning_budget: total, .. } = scenario;
    let shorter = served.map_or(String::new(), |served| format!(", or tune for {}", budget_flag(served)));
    let parallel = if threads > 1 && total.time().is_some() { "; --threads 1 makes more runs in a time" } else { "" };
    format!(
        "{total} is too short to tell any effect from noise at {budget} a board; give {} or more{shorter}{parallel}",
        total_flag(needed)
    )
}

pub fn tell_plan(allocation: &Allocation, quiet: bool) {
    let Scenario { situation, space, tuning_budget: total, .. } = allocation.scenario;
    let (algorithm, budget, longest) = (space.start.algorithm, situation.budget, allocation.longest);
    if !quiet {
        let names = Vec::from_iter(space.axes.iter().map(Axis::name)).join(", ");
        let purpose = format!("--algo {algorithm} {} --threads {}", budget_flag(budget), situation.threads);
        console::say(&format!("Tuning for {purpose}, in {total}: {names}"));
    }
    for axis in space.axes.iter().filter(|axis| axis.range.declared.is_uncounted && budget.time().is_none()) {
        console::warning(&format!(
            "`{}` buys work that --playouts does not count, so its best value may be very slow; tune it for a --time",
            axis.name()
        ));
    }
    if longest != budget {
        console::warning(&format!(
            "{total} holds too few runs of {budget}, so the effects and the verdict will be those at {longest}; \
             {} would reach {budget}",
            total_flag(allocation.needed)
        ));
    }
}

pub fn resolution(estimate: &PilotEstimate) -> String {
    let PilotEstimate { budget, noise, resolution } = estimate;
    let decimals = decimals_for(*resolution);
    format!(
        "At {budget}, a run's noise is about {noise:.decimals$}. With such noise, an effect of about {resolution:.decimals$} a board \
         can be told from none; half of that takes four times as long."
    )
}
