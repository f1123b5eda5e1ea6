//! How often a score was reached from nothing. A best that several races found apart is seldom beaten later.
use crate::game::Score;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const MOST_COUNTED: usize = 99;

/// The best score of the races that had no help from the archive, and those that reached it. A race is known by its
/// seed, so one that is repeated or merged twice counts once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Confirmations {
    score: Option<Score>,
    races: BTreeSet<u32>,
}

impl Confirmations {
    pub(super) fn add(&mut self, score: Score, race_seed: u64) {
        self.join(&Confirmations { score: Some(score), races: BTreeSet::from([race_seed as u32]) });
    }

    pub fn join(&mut self, other: &Confirmations) {
        if other.score > self.score {
            self.clone_from(other);
        } else if other.score == self.score {
            self.races = self.races.union(&other.races).take(MOST_COUNTED).copied().collect();
        }
    }

    /// The number of independent races that reached `score`.
    #[cfg(feature = "cli")]
    pub fn of(&self, score: Option<Score>) -> usize {
        if self.score == score { self.races.len() } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_race_at_the_best_score_counts_once() {
        let mut confirmations = Confirmations::default();
        for (score, seed) in [(5, 1), (9, 2), (9, 3), (9, 3), (7, 4)] {
            confirmations.add(score, seed);
        }
        confirmations.join(&confirmations.clone());
        assert_eq!([9, 10].map(|score| confirmations.of(Some(score))), [2, 0]);
    }
}
