//! NRPA's policy: a weight for each move, and how a game bends them.
use crate::game::Colour;
use crate::game::groups::Group;
use crate::search::Params;

/// Weights are kept between these, where sums of them neither overflow nor vanish.
const WEIGHT_RANGE: (f32, f32) = (1e-15, 1e15);
/// The bias grows with a group up to this size.
const LARGEST_BIASED: u16 = 10;

/// A move is drawn with odds e^(weight / temperature + bias). Plain NRPA has temperature 1 and no bias.
#[derive(Clone, Copy)]
pub struct Weighing {
    temperature: f32,
    /// e^bias, by [`Move::size`].
    priors: [f32; 1 << Move::SIZE_BITS],
}

impl Weighing {
    pub const PLAIN: Weighing = Weighing { temperature: 1.0, priors: [1.0; _] };

    pub fn of(params: &Params) -> Weighing {
        let prior = |size: usize| libm::exp(params.bias * (size as f64 - 2.0)) as f32;
        Weighing { temperature: params.temperature as f32, priors: std::array::from_fn(prior) }
    }
}

/// A move as the policy knows it, in one word: the highest bits of its code, and its size.
#[derive(Clone, Copy, Default)]
pub struct Move(u32);

impl Move {
    const SIZE_BITS: u32 = 4;

    #[inline(always)]
    pub fn of(group: &Group, saved: Option<Colour>) -> Move {
        let is_saved_pair = (group.size == 2) & (Some(group.colour) == saved);
        let size = group.size.min(LARGEST_BIASED) - u16::from(is_saved_pair);
        Move(group.code >> Move::SIZE_BITS << Move::SIZE_BITS | u32::from(size))
    }

    /// As the bias counts it.
    #[inline(always)]
    fn size(self) -> usize {
        self.0 as usize % (1 << Move::SIZE_BITS)
    }
}

/// A move that was on offer from the turn `first` until before `end`.
#[derive(Clone, Copy)]
#[repr(align(8))]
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
pub struct Policy {
    weighing: Weighing,
    /// By move code. Codes that collide share one.
    entries: Vec<Entry>,
    /// The entries that the open levels have changed, as they were before.
    undo: Vec<(u32, Entry)>,
    depth: u32,
}

/// Where a level's changes begin.
pub struct Mark(usize);

impl Policy {
    /// A longer search meets more moves.
    pub fn uniform(weighing: Weighing, playouts: f64) -> Policy {
        let count = ((playouts * 16.0) as usize).clamp(1 << 12, 1 << 18);
        Policy { weighing, entries: vec![Entry { odds: 1.0, depth: 0 }; count], undo: Vec::new(), depth: 0 }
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
    fn slot(&self, of: Move) -> usize {
        ((u64::from(of.0 >> Move::SIZE_BITS) * self.entries.len() as u64) >> (32 - Move::SIZE_BITS)) as usize
    }

    #[inline(always)]
    pub fn odds(&self, of: Move) -> f32 {
        self.entries[self.slot(of)].odds * self.weighing.priors[of.size()]
    }

    #[inline(always)]
    fn scale(&mut self, of: Move, factor: f32) {
        let (slot, depth) = (self.slot(of), self.depth);
        let entry = &mut self.entries[slot];
        if entry.depth != depth {
            self.undo.push((slot as u32, *entry));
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

/// e^−x, within 0.1% up to x = 16, in a form that is vectorized: a series for e^(x/64), squared six times.
#[inline(always)]
fn decay(x: f32) -> f32 {
    let x = x / 64.0;
    let root = 1.0 / (1.0 + x * (1.0 + x * (0.5 + x * (1.0 / 6.0 + x * (1.0 / 24.0)))));
    (0..6).fold(root, |power, _| power * power)
}

#[cfg(test)]
mod tests;
