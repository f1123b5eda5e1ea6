//! NRPA's policy: a weight for each move, and how a game bends them.
use crate::game::groups::Group;
use crate::game::{Colour, Random, Score, Tile};
use crate::search::Params;

/// Weights are kept between these, where sums of them neither overflow nor vanish.
const WEIGHT_RANGE: (f32, f32) = (1e-15, 1e15);
/// The bias grows with a group up to this size.
const LARGEST_BIASED: u16 = 10;
/// Up to here the series for e^−x is within 0.4%.
const SERIES_REACH: f32 = 1.0;

/// A move is drawn with odds e^(weight / temperature + bias). Plain NRPA has temperature 1 and no bias.
#[derive(Clone, Copy)]
pub struct Weighing {
    temperature: f32,
    /// e^bias, by [`Offer::size`].
    priors: [f32; 16],
}

impl Weighing {
    pub const PLAIN: Weighing = Weighing { temperature: 1.0, priors: [1.0; 16] };

    pub fn of(params: &Params) -> Weighing {
        let prior = |size: usize| libm::exp(params.bias * (size as f64 - 2.0)) as f32;
        Weighing { temperature: params.temperature as f32, priors: std::array::from_fn(prior) }
    }
}

/// A move that a playout could have made.
#[derive(Clone, Copy)]
pub struct Offer {
    slot: u16,
    /// As the bias counts it.
    size: u16,
}

/// e^(weight / temperature) for each move code. Codes that collide share one.
#[derive(Clone)]
pub struct Policy(Vec<f32>);

impl Policy {
    /// A longer search meets more moves, and can afford to copy a larger table.
    pub fn uniform(playouts: f64) -> Policy {
        Policy(vec![1.0; ((playouts * 16.0) as usize).clamp(1 << 12, 1 << 16).next_power_of_two()])
    }

    #[inline(always)]
    pub fn offer(&self, group: &Group, saved: Option<Colour>) -> Offer {
        let is_saved_pair = (group.size == 2) & (Some(group.colour) == saved);
        let slot = (group.code as usize & (self.0.len() - 1)) as u16;
        Offer { slot, size: group.size.min(LARGEST_BIASED) - u16::from(is_saved_pair) }
    }

    #[inline(always)]
    fn odds(&self, offer: Offer, weighing: &Weighing) -> f32 {
        self.0[usize::from(offer.slot)] * weighing.priors[usize::from(offer.size) % 16]
    }

    /// The place of one of `offers`, drawn by their odds. `sums` is at least as long as they.
    #[inline(always)]
    pub fn draw(&self, offers: &[Offer], weighing: &Weighing, sums: &mut [f32], random: &mut Random) -> usize {
        let mut total = 0.0;
        for (&offer, sum) in offers.iter().zip(&mut *sums) {
            total += self.odds(offer, weighing);
            *sum = total;
        }
        // Rounding must not carry the draw up to the total.
        let draw = (random.unit() as f32 * total).min(total.next_down());
        sums[..offers.len()].iter().map(|&sum| u32::from(sum <= draw)).sum::<u32>() as usize
    }

    /// One gradient step towards the moves of `rollout`.
    #[inline(always)]
    pub fn adapt(&mut self, rollout: &Rollout, rate: f32, weighing: &Weighing, factors: &mut Vec<f32>) {
        // The temperature divides the gradient, and the weight again.
        let rate = rate / (weighing.temperature * weighing.temperature);
        factors.clear();
        factors.extend(rollout.offered.iter().map(|&offer| self.odds(offer, weighing)));
        let boost = libm::expf(rate);
        let mut start = 0;
        for choice in &rollout.choices {
            let weights = &mut factors[start..choice.offered_end];
            let scale = rate / weights.iter().sum::<f32>();
            // This is most of an adaptation. No step is larger than the rate, so at the usual ones it is vectorized.
            if rate <= SERIES_REACH {
                weights.iter_mut().for_each(|weight| *weight = decay_by_series(*weight * scale));
            } else {
                weights.iter_mut().for_each(|weight| *weight = decay(*weight * scale));
            }
            factors[choice.chosen] *= boost;
            start = choice.offered_end;
        }
        for (offer, factor) in rollout.offered.iter().zip(factors) {
            let weight = &mut self.0[usize::from(offer.slot)];
            *weight = (*weight * *factor).clamp(WEIGHT_RANGE.0, WEIGHT_RANGE.1);
        }
    }
}

/// e^−x, for x up to [`SERIES_REACH`].
#[inline(always)]
fn decay_by_series(x: f32) -> f32 {
    1.0 / (1.0 + x * (1.0 + x * (0.5 + x * (1.0 / 6.0 + x * (1.0 / 24.0)))))
}

/// e^−x.
#[inline(always)]
fn decay(x: f32) -> f32 {
    if x <= SERIES_REACH { decay_by_series(x) } else { libm::expf(-x) }
}

/// One turn, as places in [`Rollout::offered`].
pub struct Choice {
    pub chosen: usize,
    pub offered_end: usize,
}

/// A game with the moves on offer at each turn, so that adapting needs no replay.
pub struct Rollout {
    pub score: Score,
    pub tiles: Vec<Tile>,
    pub choices: Vec<Choice>,
    pub offered: Vec<Offer>,
}

impl Rollout {
    pub fn none() -> Rollout {
        Rollout { score: Score::MIN, tiles: Vec::new(), choices: Vec::new(), offered: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOVES: usize = 12;

    /// Algorithm 1 of the GNRPA paper, on the weights themselves.
    fn reference(weights: &[f64], rollout: &Rollout, rate: f64, temperature: f64, bias: f64) -> Vec<f64> {
        let mut adapted = weights.to_vec();
        let mut start = 0;
        for choice in &rollout.choices {
            let odds = |offer: &Offer| {
                (weights[usize::from(offer.slot)] / temperature + bias * (f64::from(offer.size) - 2.0)).exp()
            };
            let total: f64 = rollout.offered[start..choice.offered_end].iter().map(odds).sum();
            for place in start..choice.offered_end {
                let offer = &rollout.offered[place];
                let taken = f64::from(u8::from(place == choice.chosen));
                adapted[usize::from(offer.slot)] += rate / temperature * (taken - odds(offer) / total);
            }
            start = choice.offered_end;
        }
        adapted
    }

    /// Three turns, each of which offers some of the same few moves.
    fn random_rollout(random: &mut Random) -> Rollout {
        let mut rollout = Rollout::none();
        for _ in 0..3 {
            let start = rollout.offered.len();
            let count = 1 + random.below(6);
            let first = random.below(MOVES - count) as u16;
            rollout.offered.extend((first..).take(count).map(|slot| Offer { slot, size: 2 + slot % 5 }));
            rollout.choices.push(Choice { chosen: start + random.below(count), offered_end: start + count });
        }
        rollout
    }

    #[test]
    fn an_adaptation_is_the_published_gradient_step() {
        let random = &mut Random::new(1);
        let defaults = crate::search::Settings::default().resolve(&crate::game::Rules::contest());
        for (rate, temperature, bias) in
            [(0.05, 1.0, 0.0), (1.0, 1.0, 0.0), (3.0, 1.0, 0.0), (1.0, 2.0, 1.0), (2.0, 0.5, 0.5)]
        {
            let weighing = Weighing::of(&Params { temperature, bias, ..defaults.clone() });
            for _ in 0..200 {
                let weights: Vec<f64> = (0..MOVES).map(|_| 4.0 * random.unit() - 2.0).collect();
                let rollout = random_rollout(random);
                let mut policy = Policy(weights.iter().map(|weight| (weight / temperature).exp() as f32).collect());
                policy.adapt(&rollout, rate as f32, &weighing, &mut Vec::new());
                for (odds, weight) in policy.0.iter().zip(reference(&weights, &rollout, rate, temperature, bias)) {
                    let error = f64::from(*odds).ln() - weight / temperature;
                    assert!(error.abs() < 3.0 * 0.004, "{error} at rate {rate}, temperature {temperature}");
                }
            }
        }
    }
}
