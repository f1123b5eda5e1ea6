//! How often a score was reached from nothing. A best that several races found apart is seldom beaten later.
use crate::game::Merit;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const MOST_COUNTED: usize = 99;

/// The best score of the races that had no help from the archive, and those that reached it. A race is known by its
/// seed, so one that is repeated or merged twice counts once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Confirmations {
    #[serde(rename = "score")]
    merit: Option<Merit>,
    races: BTreeSet<u32>,
}

impl Confirmations {
    pub(super) fn add(&mut self, merit: Merit, race_seed: u64) {
        self.join(&Confirmations { merit: Some(merit), races: BTreeSet::from([race_seed as u32]) });
    }

    pub fn join(&mut self, other: &Confirmations) {
        if other.merit > self.merit {
            self.clone_from(other);
        } else if other.merit == self.merit {
            self.races = self.races.union(&other.races).take(MOST_COUNTED).copied().collect();
        }
    }

    /// The number of independent races that reached `merit`.
    pub fn of(&self, merit: Option<Merit>) -> usize {
        if self.merit == merit { self.races.len() } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_race_at_the_best_score_counts_once() {
        let mut confirmations = Confirmations::default();
        for (score, seed) in [(5, 1), (9, 2), (9, 3), (9, 3), (7, 4)] {
            confirmations.add(Merit::of_score(score), seed);
        }
        confirmations.join(&confirmations.clone());
        assert_eq!([9, 10].map(|score| confirmations.of(Some(Merit::of_score(score)))), [2, 0]);
    }
}
