//! Tables whose keys are hashes already.
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

pub type KeyedMap<V> = HashMap<u64, V, BuildHasherDefault<KeyAsHash>>;
pub type KeySet = HashSet<u64, BuildHasherDefault<KeyAsHash>>;

#[derive(Default)]
pub struct KeyAsHash(u64);

impl Hasher for KeyAsHash {
    fn finish(&self) -> u64 {
        self.0.rotate_left(29)
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("keys are whole words")
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}
