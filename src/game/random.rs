//! Seeded random numbers, the same on every machine.
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// A stream of random numbers, which is the same on every machine for the same seed.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The stream of this seed.
    pub fn new(seed: u64) -> Random {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed for part `part` of the work that `seed` names.
    pub fn mix(seed: u64, part: u64) -> u64 {
        let scramble = |value| SplitMix64::seed_from_u64(value).next_u64();
        scramble(scramble(seed) ^ part)
    }

    /// Splits off a stream that this one will not meet.
    pub fn split(&mut self) -> Random {
        let stream = self.clone();
        self.0.jump();
        stream
    }

    /// A whole number from 0 up to `bound`, which is left out, and is at most 2³².
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// A number strictly between 0 and 1.
    #[inline(always)]
    pub fn unit(&mut self) -> f64 {
        (f64::from((self.0.next_u64() >> 33) as i32) + 0.5) / f64::from(1u32 << 31)
    }

    #[inline(always)]
    pub(crate) fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }
}
