//! An adaptation against the published one.
use super::*;
use crate::game::{Random, Rules};
use crate::search::Settings;

const MOVES: usize = 12;
const TURNS: usize = 4;

/// Each of the few moves has an entry of its own.
fn numbered(number: usize) -> Move {
    Move((number as u32) << 28 | (2 + number as u32 % 5))
}

fn number_of(of: Move) -> usize {
    (of.0 >> 28) as usize
}

/// Algorithm 1 of the GNRPA paper, on the weights themselves.
fn reference(weights: &[f64], record: &Record, rate: f64, temperature: f64, bias: f64) -> Vec<f64> {
    let mut adapted = weights.to_vec();
    for (turn, &chosen) in (0..).zip(&record.chosen) {
        let offered = || record.offers.iter().filter(|offer| (offer.first..offer.end).contains(&turn));
        let odds =
            |offer: &Offer| (weights[number_of(offer.of)] / temperature + bias * (offer.of.size() as f64 - 2.0)).exp();
        let total: f64 = offered().map(odds).sum();
        offered().for_each(|offer| adapted[number_of(offer.of)] -= rate / temperature * odds(offer) / total);
        adapted[number_of(chosen)] += rate / temperature;
    }
    adapted
}

/// A move may be offered twice, as one is that is found again.
fn random_record(random: &mut Random) -> Record {
    let mut offer =
        |end: usize| Offer { of: numbered(random.below(MOVES)), first: random.below(end) as u16, end: end as u16 };
    let offers = Vec::from_iter((0..3 * TURNS).map(|place| offer(1 + place % TURNS)));
    Record { chosen: offers[..TURNS].iter().map(|offer| offer.of).collect(), offers }
}

fn odds_of_all(policy: &Policy) -> Vec<f32> {
    (0..MOVES).map(|number| policy.entries[policy.slot(numbered(number))].odds).collect()
}

#[test]
fn an_adaptation_is_the_published_gradient_step() {
    let random = &mut Random::new(1);
    let defaults = Settings::default().resolve(&Rules::contest());
    for (rate, temperature, bias, reach) in [
        (0.05, 1.0, 0.0, 2.0),
        (1.0, 1.0, 0.0, 2.0),
        (1.0, 1.0, 0.0, 12.0),
        (3.0, 1.0, 0.0, 2.0),
        (1.0, 2.0, 1.0, 2.0),
        (1.0, 0.5, 0.5, 1.0),
    ] {
        for _ in 0..200 {
            let weights: Vec<f64> = (0..MOVES).map(|_| reach * (2.0 * random.unit() - 1.0)).collect();
            let record = random_record(random);
            let mut policy = Policy::uniform(Weighing::of(&Params { temperature, bias, ..defaults.clone() }), 1.0);
            (0..MOVES).for_each(|number| policy.scale(numbered(number), (weights[number] / temperature).exp() as f32));
            policy.adapt(&record, rate as f32, &mut Gradient::default());
            for (odds, weight) in
                odds_of_all(&policy).into_iter().zip(reference(&weights, &record, rate, temperature, bias))
            {
                let error = f64::from(odds).ln() - weight / temperature;
                assert!(error.abs() < 0.002, "{error} at rate {rate}, temperature {temperature}");
            }
        }
    }
}

#[test]
fn a_level_that_closes_leaves_the_policy_as_it_found_it() {
    fn search(policy: &mut Policy, level: usize, random: &mut Random) {
        let before = odds_of_all(policy);
        let mark = policy.open_level();
        for _ in 0..3 {
            if level > 1 {
                search(policy, level - 1, random);
            }
            policy.adapt(&random_record(random), 1.0, &mut Gradient::default());
        }
        assert_ne!(odds_of_all(policy), before);
        policy.close_level(mark);
        assert_eq!(odds_of_all(policy), before);
    }
    search(&mut Policy::uniform(Weighing::PLAIN, 1.0), 3, &mut Random::new(1));
}
