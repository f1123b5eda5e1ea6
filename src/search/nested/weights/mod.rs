//! What NRPA learns: a weight for each move, and how a game bends them.
use super::policy::{Candidate, Policy};

/// Weights are kept between these, where sums of them neither overflow nor vanish.
const WEIGHT_RANGE: (f32, f32) = (1e-15, 1e15);
/// The same holds for a weight times e to the power of this.
const LARGEST_BIAS: f32 = 32.0;
/// The highest bits of a code, which pick its entry.
const CODE_BITS: u32 = 28;

/// A move is drawn with odds e^(weight / temperature + bias).
#[derive(Clone, Copy)]
pub struct Weighing {
    pub temperature: f32,
    pub is_biased: bool,
}

impl Weighing {
    pub const PLAIN: Weighing = Weighing { temperature: 1.0, is_biased: false };
}

/// A move as the weights know it.
#[derive(Clone, Copy, Default)]
pub struct Move {
    slot: u32,
    /// e^bias.
    prior: f32,
}

/// A move that was on offer from the turn `first` until before `end`.
#[derive(Clone, Copy)]
pub struct Offer {
    pub of: Move,
    pub first: u16,
    pub end: u16,
}

/// What a game was offered, and what it chose on each turn. Adapting to it needs no replay.
#[derive(Default)]
pub struct Record {
    pub offers: Vec<Offer>,
    pub chosen: Vec<Move>,
}

/// Room for the sums of an adaptation.
#[derive(Default)]
pub struct Gradient {
    by_turn: Vec<f64>,
    by_offer: Vec<f32>,
}

#[derive(Clone, Copy)]
struct Entry {
    /// e^(weight / temperature).
    odds: f32,
    /// How many levels were open when the entry was last changed.
    depth: u32,
}

/// One table serves all levels of a search: a level that ends undoes its changes, which are far fewer than the entries.
pub struct Weights {
    weighing: Weighing,
    /// By move code. Codes that collide share one.
    entries: Vec<Entry>,
    /// The entries that the open levels have changed, as they were before.
    undo: Vec<(u32, Entry)>,
    depth: u32,
}

/// Where a level's changes begin.
pub struct Mark(usize);

impl Weights {
    /// A longer search meets more moves.
    pub fn uniform(weighing: Weighing, playouts: f64) -> Weights {
        let count = ((playouts * 16.0) as usize).clamp(1 << 12, 1 << 18);
        Weights { weighing, entries: vec![Entry { odds: 1.0, depth: 0 }; count], undo: Vec::new(), depth: 0 }
    }

    pub fn open_level(&mut self) -> Mark {
        self.depth += 1;
        Mark(self.undo.len())
    }

    pub fn close_level(&mut self, Mark(start): Mark) {
        self.depth -= 1;
        self.undo.drain(start..).for_each(|(slot, entry)| self.entries[slot as usize] = entry);
    }

    #[inline(always)]
    pub fn move_of(&self, policy: &impl Policy, group: &impl Candidate) -> Move {
        let code = u64::from(policy.code(group) >> (u32::BITS - CODE_BITS));
        let prior = match self.weighing.is_biased {
            true => decay(-policy.bias(group).clamp(-LARGEST_BIAS, LARGEST_BIAS)),
            false => 1.0,
        };
        Move { slot: ((code * self.entries.len() as u64) >> CODE_BITS) as u32, prior }
    }

    #[inline(always)]
    pub fn odds(&self, of: Move) -> f32 {
        self.entries[of.slot as usize].odds * of.prior
    }

    #[inline(always)]
    fn scale(&mut self, of: Move, factor: f32) {
        let depth = self.depth;
        let entry = &mut self.entries[of.slot as usize];
        if entry.depth != depth {
            self.undo.push((of.slot, *entry));
        }
        *entry = Entry { odds: (entry.odds * factor).clamp(WEIGHT_RANGE.0, WEIGHT_RANGE.1), depth };
    }

    /// One gradient step towards the moves of `record`. An offer loses its chances on all of its turns at once.
    #[inline(always)]
    pub fn adapt(&mut self, record: &Record, rate: f32, gradient: &mut Gradient) {
        // The temperature divides the gradient, and the weight again.
        let rate = rate / (self.weighing.temperature * self.weighing.temperature);
        let Gradient { by_turn, by_offer } = gradient;
        by_offer.clear();
        by_offer.extend(record.offers.iter().map(|offer| self.odds(offer.of)));
        by_turn.clear();
        by_turn.resize(record.chosen.len() + 1, 0.0);
        let (by_turn, by_offer) = (&mut by_turn[..], &mut by_offer[..]);
        self.sum_exposure(record, by_offer, by_turn);
        for (odds, offer) in by_offer.iter_mut().zip(&record.offers) {
            *odds *= (by_turn[usize::from(offer.end)] - by_turn[usize::from(offer.first)]) as f32;
        }
        by_offer.iter_mut().for_each(|chances| *chances = decay(rate * *chances));
        let boost = libm::expf(rate);
        record.offers.iter().zip(by_offer).for_each(|(offer, factor)| self.scale(offer.of, *factor));
        record.chosen.iter().for_each(|&chosen| self.scale(chosen, boost));
    }

    /// For each turn, the sum over all earlier ones of 1 / the `odds` on offer. Times an offer's odds, that is its chances.
    #[inline(always)]
    fn sum_exposure(&self, record: &Record, odds: &[f32], by_turn: &mut [f64]) {
        for (offer, &odds) in record.offers.iter().zip(odds) {
            by_turn[usize::from(offer.end)] += f64::from(odds);
            by_turn[usize::from(offer.first)] -= f64::from(odds);
        }
        // Early moves come to have far the largest odds. Summed from the end, they do not swamp the others.
        let mut total = 0.0;
        for (change, &chosen) in by_turn[1..].iter_mut().zip(&record.chosen).rev() {
            total += *change;
            *change = total.max(self.odds(chosen).into()).recip();
        }
        by_turn[0] = 0.0;
        let mut sum = 0.0;
        for exposure in by_turn {
            sum += *exposure;
            *exposure = sum;
        }
    }
}

/// e^−x, within 0.1% for x from −16 to 16, in a form that is vectorized: a series for e^(x/64), squared six times.
#[inline(always)]
fn decay(x: f32) -> f32 {
    let x = x / 64.0;
    let root = 1.0 / (1.0 + x * (1.0 + x * (0.5 + x * (1.0 / 6.0 + x * (1.0 / 24.0)))));
    (0..6).fold(root, |power, _| power * power)
}

#[cfg(test)]
mod tests;
