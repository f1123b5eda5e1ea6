//! The most promising positions of one depth, each once.
use crate::game::Tile;
use crate::search::keyed::KeyedMap;

/// A move from a position of the depth before.
#[derive(Clone, Copy)]
pub struct Step {
    pub parent: u32,
    pub tile: Tile,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub value: f64,
    /// A hash of the position. It also settles ties, so that the order of a table cannot matter.
    pub key: u64,
    pub step: Step,
}

impl Candidate {
    fn better_first(&self, other: &Candidate) -> std::cmp::Ordering {
        other.value.total_cmp(&self.value).then(self.key.cmp(&other.key))
    }
}

/// A transposition table that keeps its best `room` entries.
pub struct Shortlist {
    table: KeyedMap<Candidate>,
    room: usize,
    /// The worst entry that stayed when the table was last thinned.
    bar: Option<Candidate>,
}

impl Shortlist {
    pub fn new(room: usize) -> Shortlist {
        Shortlist { table: KeyedMap::default(), room, bar: None }
    }

    #[inline(always)]
    pub fn offer(&mut self, candidate: Candidate) {
        if self
            .bar
            .is_none_or(|bar| candidate.value > bar.value || candidate.value == bar.value && candidate.key < bar.key)
        {
            self.insert(candidate);
        }
    }

    fn insert(&mut self, candidate: Candidate) {
        let entry = self.table.entry(candidate.key).or_insert(candidate);
        if candidate.value > entry.value {
            *entry = candidate;
        }
        if self.table.len() > self.room + self.room / 2 {
            let best = self.take_best();
            self.bar = best.last().copied();
            self.table.extend(best.into_iter().map(|candidate| (candidate.key, candidate)));
        }
    }

    /// If any had to go, the worst of the rest is last.
    fn take_best(&mut self) -> Vec<Candidate> {
        best_of(self.table.drain().map(|(_, candidate)| candidate).collect(), self.room)
    }

    /// By key, ready for [`merge`].
    pub fn into_list(mut self) -> Vec<Candidate> {
        let mut list = self.take_best();
        list.sort_unstable_by_key(|candidate| candidate.key);
        list
    }
}

fn best_of(mut candidates: Vec<Candidate>, count: usize) -> Vec<Candidate> {
    if candidates.len() > count {
        candidates.select_nth_unstable_by(count - 1, Candidate::better_first);
        candidates.truncate(count);
    }
    candidates
}

/// The steps to the best `width` positions of the workers' lists.
pub fn merge(lists: Vec<Vec<Candidate>>, width: usize) -> Vec<Step> {
    let mut all = lists.concat();
    all.sort_by(|a, b| a.key.cmp(&b.key).then(b.value.total_cmp(&a.value)));
    all.dedup_by_key(|candidate| candidate.key);
    best_of(all, width).into_iter().map(|candidate| candidate.step).collect()
}
