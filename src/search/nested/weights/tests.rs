//! An adaptation against the published one.
use super::*;
use crate::game::Random;

const MOVES: usize = 12;
const TURNS: usize = 4;

/// Each of the few moves has an entry of its own, and some multiple of `bias`.
fn numbered(number: usize, bias: f64) -> Move {
    Move { slot: number as u32, prior: (bias * (number % 5) as f64).exp() as f32 }
}

fn number_of(of: Move) -> usize {
    of.slot as usize
}

/// Algorithm 1 of the GNRPA paper, on the weights themselves.
fn reference(weights: &[f64], record: &Record, rate: f64, temperature: f64) -> Vec<f64> {
    let mut adapted = weights.to_vec();
    for (turn, &chosen) in (0..).zip(&record.chosen) {
        let offered = || record.offers.iter().filter(|offer| (offer.first..offer.end).contains(&turn));
        let odds = |offer: &Offer| (weights[number_of(offer.of)] / temperature + f64::from(offer.of.prior).ln()).exp();
        let total: f64 = offered().map(odds).sum();
        offered().for_each(|offer| adapted[number_of(offer.of)] -= rate / temperature * odds(offer) / total);
        adapted[number_of(chosen)] += rate / temperature;
    }
    adapted
}

/// A move may be offered twice, as one is that is found again.
fn random_record(random: &mut Random, bias: f64) -> Record {
    let mut offer = |end: usize| Offer {
        of: numbered(random.below(MOVES), bias),
        first: random.below(end) as u16,
        end: end as u16,
    };
    let offers = Vec::from_iter((0..3 * TURNS).map(|place| offer(1 + place % TURNS)));
    Record { chosen: offers[..TURNS].iter().map(|offer| offer.of).collect(), offers }
}

fn odds_of_all(table: &Weights) -> Vec<f32> {
    (0..MOVES).map(|number| table.entries[number].odds).collect()
}

#[test]
fn an_adaptation_is_the_published_gradient_step() {
    let random = &mut Random::new(1);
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
            let record = random_record(random, bias);
            let mut table = Weights::uniform(Weighing { temperature: temperature as f32, is_biased: true }, 1.0);
            (0..MOVES)
                .for_each(|number| table.scale(numbered(number, bias), (weights[number] / temperature).exp() as f32));
            table.adapt(&record, rate as f32, &mut Gradient::default());
            for (odds, weight) in odds_of_all(&table).into_iter().zip(reference(&weights, &record, rate, temperature)) {
                let error = f64::from(odds).ln() - weight / temperature;
                assert!(error.abs() < 0.002, "{error} at rate {rate}, temperature {temperature}");
            }
        }
    }
}

#[test]
fn a_level_that_closes_leaves_the_table_as_it_found_it() {
    fn search(table: &mut Weights, level: usize, random: &mut Random) {
        let before = odds_of_all(table);
        let mark = table.open_level();
        for _ in 0..3 {
            if level > 1 {
                search(table, level - 1, random);
            }
            table.adapt(&random_record(random, 0.0), 1.0, &mut Gradient::default());
        }
        assert_ne!(odds_of_all(table), before);
        table.close_level(mark);
        assert_eq!(odds_of_all(table), before);
    }
    search(&mut Weights::uniform(Weighing::PLAIN, 1.0), 3, &mut Random::new(1));
}
