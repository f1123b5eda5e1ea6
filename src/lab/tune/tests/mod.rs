//! The optimizer and its statistics, against simulated searches.
mod landscape;

use super::*;
use crate::game::{Rules, Shape};
use crate::lab::trials::Subject;
use crate::search::Budget;
use crate::statistics::{mean, standard_deviation};
use landscape::{BUDGET, Landscape, NOISE, rugged, space};
use std::collections::BTreeSet;
use std::sync::LazyLock;

static AT_DEFAULTS: LazyLock<Space> = LazyLock::new(|| space(&[]));
const DETUNED: [(&str, f64); 5] =
    [("hot", 270.0), ("cold", 40.0), ("crowd", 8.0), ("main_weight", 1.0), ("deduction_weight", 1.0)];

fn effect_of<'a>(name: &str, effects: Vec<Effect<'a>>) -> Effect<'a> {
    effects.into_iter().find(|effect| effect.axis.name() == name).unwrap()
}

#[test]
fn a_detuned_start_is_brought_back_within_the_tuning_budget() {
    let space = space(&DETUNED);
    let result = |seed| {
        let mut landscape = Landscape::new(rugged, 2000.0, seed);
        assert!(landscape.truth(&space.start, BUDGET) < -500.0);
        let tuned = landscape.tune(&space);
        assert!((0.99..=1.0).contains(&landscape.spent), "{}", landscape.spent);
        landscape.truth(&tuned.method, BUDGET)
    };
    let results = Vec::from_iter((0..4).map(result));
    assert!(mean(&results) > -30.0 && results.iter().all(|&result| result > -70.0), "{results:?}");
}

#[test]
fn the_parameters_that_are_far_off_head_the_table() {
    for far_off in [&[("cold", 100.0)][..], &[("deduction_weight", 2.0), ("main_weight", 0.2)]] {
        let space = space(far_off);
        for seed in 0..3 {
            let effects = Landscape::new(rugged, 2000.0, seed).tune(&space).effects;
            let heads = |effect: &Effect| effect.is_adopted() && far_off.iter().any(|set| set.0 == effect.axis.name());
            assert!(effects[..far_off.len()].iter().all(heads), "{far_off:?}, seed {seed}");
        }
    }
}

#[test]
fn a_middling_effect_is_measured_on_all_boards() {
    let space = space(&[("cold", 40.0)]);
    for seed in 0..3 {
        let cold = Landscape::new(|[_, cold, ..], _| 550.0 * cold.abs(), 1200.0, seed).tune(&space).effects.remove(0);
        assert!(cold.is_adopted() && cold.gains[0].pairs > 100, "seed {seed}: {:?}", cold.gains[0]);
    }
}

/// Small gains and losses around the defaults, which add up.
fn gentle(distances: [f64; 6], _: f64) -> f64 {
    let slopes = [150.0, -100.0, 50.0, 0.0, 0.0, 0.0];
    let curvatures = [600.0, 300.0, 100.0, 2000.0, 50.0, 0.0];
    (0..6).map(|axis| (slopes[axis] + curvatures[axis] * distances[axis]) * distances[axis]).sum()
}

#[test]
fn intervals_cover_as_often_as_they_claim_and_flatter_nothing() {
    let (mut errors, mut misses, mut check_misses) = (Vec::new(), 0, 0);
    for seed in 0..80 {
        let mut landscape = Landscape::new(gentle, 200.0, seed);
        let tuned = landscape.tune(&AT_DEFAULTS);
        for Effect { axis, value, gains, .. } in tuned.effects.iter().filter(|effect| !effect.gains.is_empty()) {
            let mut alone = AT_DEFAULTS.start.clone();
            alone.settings.put(axis.range.declared, *value);
            let truth = landscape.truth(&alone, BUDGET);
            errors.push(gains[0].mean - truth);
            misses += usize::from(!(gains[0].low..=gains[0].high).contains(&Some(truth)));
        }
        let truth = landscape.truth(&tuned.method, BUDGET);
        assert!(truth > -0.5 * NOISE, "seed {seed} loses {truth}");
        let adopted = tuned.check.filter(|_| tuned.method != AT_DEFAULTS.start);
        check_misses += usize::from(adopted.is_some_and(|check| check.against_defaults.low > Some(truth)));
    }
    let share = misses as f64 / errors.len() as f64;
    assert!((0.025..0.08).contains(&share) && errors.len() > 200, "{misses} of {}", errors.len());
    assert!(mean(&errors).abs() < 6.0, "{}", mean(&errors));
    assert!(check_misses <= 6, "{check_misses}");
}

#[test]
fn the_best_defaults_are_seldom_left() {
    let result = |seed| {
        let mut landscape = Landscape::new(rugged, 200.0, seed);
        let method = landscape.tune(&AT_DEFAULTS).method;
        (method != AT_DEFAULTS.start).then(|| landscape.truth(&method, BUDGET))
    };
    let changed = Vec::from_iter((0..20).filter_map(result));
    assert!(changed.len() <= 2 && changed.iter().all(|&result| result > -0.5 * NOISE), "{changed:?}");
}

#[test]
fn defaults_that_cannot_be_beaten_still_get_measured_effects() {
    for seed in 0..8 {
        let effects = Landscape::new(rugged, 200.0, seed).tune(&AT_DEFAULTS).effects;
        assert!(effects.iter().any(|effect| !effect.gains.is_empty()), "seed {seed}");
    }
}

#[test]
fn a_set_value_that_does_nothing_leans_to_its_default() {
    let space = space(&[("deduction_weight", 1.0)]);
    let distance = |seed| {
        let effects = Landscape::new(|_, _| 0.0, 400.0, seed).tune(&space).effects;
        let Effect { axis, value, .. } = effect_of("deduction_weight", effects);
        (axis.range.coordinate_of(value) - axis.levels[axis.default.unwrap()].coordinate).abs()
    };
    let distances = Vec::from_iter((0..12).map(distance));
    assert!(mean(&distances) < 0.3, "{distances:?}");
}

#[test]
fn a_clear_gain_keeps_the_change_that_it_needs() {
    // More children pay only with a higher weight, which itself is a loss.
    let ridge = |[.., deduction, children]: [f64; 6], _| {
        2500.0 * (children - deduction).powi(2) - 1100.0 * children + 400.0 * deduction
    };
    for seed in 0..4 {
        let mut landscape = Landscape::new(ridge, 800.0, seed);
        let Tuned { method, effects, .. } = landscape.tune(&AT_DEFAULTS);
        let weight = effect_of("deduction_weight", effects);
        assert!(weight.is_adopted() && !weight.is_significant(), "seed {seed}");
        assert!(landscape.truth(&method, BUDGET) > 200.0, "seed {seed}: {}", landscape.truth(&method, BUDGET));
    }
}

#[test]
fn an_effect_that_fades_with_the_budget_is_not_taken_and_a_lasting_one_is() {
    // Fewer chains gain 300 at a sixteenth of the budget, and lose at the whole. More children always gain.
    let fading = |[_, _, crowd, _, _, children]: [f64; 6], budget: f64| {
        500.0 * crowd * crowd - 190.0 * crowd * budget.log2() - 300.0 * children
    };
    for seed in 0..2 {
        let mut landscape = Landscape::new(fading, 3000.0, seed);
        let tuned = landscape.tune(&AT_DEFAULTS);
        assert!(landscape.truth(&tuned.method, BUDGET) > 90.0, "seed {seed}");
        let crowd = effect_of("crowd", tuned.effects);
        let best_gain = |profile: &Profile| profile.gains.iter().map(|(_, gain)| gain.mean).fold(0.0, f64::max);
        assert!(best_gain(&crowd.profiles[0]) > 100.0 + best_gain(&crowd.profiles[2]), "seed {seed}");
        let long_runs = landscape.played.iter().filter(|&&budget| budget == BUDGET).count();
        assert!((1500..landscape.played.len() / 2).contains(&long_runs), "{long_runs}");
    }
}

#[test]
fn the_forecast_is_the_width_of_the_intervals() {
    let ratio = |seed| {
        let mut landscape = Landscape::new(gentle, 1000.0, seed);
        let estimate = landscape.allocation(&AT_DEFAULTS).unwrap().estimate(&mut landscape).unwrap();
        let gain = landscape.tune(&AT_DEFAULTS).effects[0].gains[0];
        estimate.resolution / (gain.high.unwrap() - gain.mean)
    };
    let ratios = Vec::from_iter((0..4).map(ratio));
    assert!((0.75..1.33).contains(&mean(&ratios)), "{ratios:?}");
}

#[test]
fn a_large_tuning_budget_pays_for_a_steady_forecast() {
    let noise = |seed| {
        let mut landscape = Landscape::new(gentle, 10_000.0, seed);
        landscape.allocation(&AT_DEFAULTS).unwrap().estimate(&mut landscape).unwrap().noise
    };
    let noises = Vec::from_iter((0..60).map(noise));
    assert!(standard_deviation(&noises) < 0.14 * mean(&noises), "{noises:?}");
}

#[test]
fn a_small_tuning_budget_shortens_the_runs_or_is_refused_with_what_would_work() {
    let allocation = |runs| Landscape::new(gentle, runs, 1).allocation(&AT_DEFAULTS);
    let longest = [200.0, 199.0, 13.0].map(|runs| allocation(runs).unwrap().longest);
    assert_eq!(longest, [80_000, 40_000, 5000].map(Budget::Playouts));
    let Err(shortfall) = allocation(12.0) else { panic!("twelve runs were enough") };
    assert_eq!(allocation(length(shortfall.needed) / length(BUDGET)).unwrap().longest, BUDGET);
}

#[test]
fn scores_that_never_differ_change_nothing() {
    let mut landscape = Landscape::new(gentle, 300.0, 1);
    landscape.constant = Some(7.0);
    let tuned = landscape.tune(&AT_DEFAULTS);
    assert!(tuned.method == AT_DEFAULTS.start && tuned.effects.iter().all(|effect| effect.gain() == 0.0));
}

#[test]
fn the_figure_of_a_value_in_the_file_is_what_the_file_loses_without_it() {
    // Either change alone mends the start, so each has half of the gain on average, and none beside the other.
    let either = |[hot, cold, ..]: [f64; 6], _| 900.0 * (hot + cold).max(0.0) + 60.0 * hot;
    let space = space(&[("cold", 150.0)]);
    let mut errors = Vec::new();
    for seed in 0..12 {
        let mut landscape = Landscape::new(either, 1000.0, seed);
        let tuned = landscape.tune(&space);
        for effect in tuned.effects.iter().filter(|effect| effect.is_adopted()) {
            let mut without = tuned.method.clone();
            without.settings.put(effect.axis.range.declared, effect.axis.start.unwrap());
            let truth = landscape.truth(&tuned.method, BUDGET) - landscape.truth(&without, BUDGET);
            errors.push(effect.reported().unwrap().mean - truth);
        }
    }
    assert!(errors.len() > 16 && mean(&errors).abs() < 25.0, "{errors:?}");
}

#[test]
fn runs_that_recur_with_the_number_of_given_boards_still_meet_them_all() {
    let subject = |number: u64| Subject {
        name: number.to_string(),
        board: Shape::CONTEST.generate(1, number),
        rules: Rules::contest(),
    };
    let boards = Boards::Given((0..11).map(subject).collect());
    let met = BTreeSet::from_iter((0..57).map(|run| boards.subject(1, Phase::Confirm, 8 * run).name));
    assert_eq!(met.len(), 8);
}
