//! Hashes that are the same in every release, and pass unharmed through any reader of JSON.
use crate::game::{Move, Random};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(moves: &[Move]) -> Fingerprint {
        Fingerprint::of_words(moves.iter().map(|played| (played.row as u64) << 32 ^ played.column as u64))
    }

    pub fn of_bytes(bytes: &[u8]) -> Fingerprint {
        Fingerprint::of_words(bytes.iter().copied().map(u64::from))
    }

    fn of_words(words: impl Iterator<Item = u64>) -> Fingerprint {
        Fingerprint(words.fold(0, Random::mix) >> 11)
    }
}
