//! The paired differences between the configurations that have taken turns in a folder's runs.
//!
//! Races on one board share its quirks, so a board gives one difference: the mean of its blocks, weighted by their
//! lengths. The interval is over the boards.
use crate::game::Merit;
use crate::run::found_by::FoundBy;
use crate::run::store::history::History;
use crate::statistics::Difference;
use serde::Serialize;

#[derive(Serialize)]
pub struct Comparison {
    pub configuration: FoundBy,
    pub against: FoundBy,
    /// Its pairs are boards.
    #[serde(flatten)]
    pub difference: Difference,
    /// Whether the difference is in tiles cleared, as it is where those count first and some pair of races differs in them.
    pub differs_in_tiles: bool,
    /// Of each configuration, on all boards.
    pub races: usize,
    pub seconds: f64,
}

/// Two races of one block.
struct Pair {
    board: usize,
    seconds: f64,
    own: Merit,
    against: Merit,
}

struct Sample<'h> {
    configuration: &'h FoundBy,
    against: &'h FoundBy,
    pairs: Vec<Pair>,
}

impl Sample<'_> {
    fn comparison(mut self) -> Comparison {
        let differs_in_tiles = self.pairs.iter().any(|pair| pair.own.tiles_left != pair.against.tiles_left);
        let worth = |merit: Merit| if differs_in_tiles { -(merit.tiles_left as f64) } else { merit.score as f64 };
        let seconds = |pairs: &[Pair]| pairs.iter().map(|pair| pair.seconds).sum::<f64>();
        let lead = |pairs: &[Pair]| {
            pairs.iter().map(|pair| pair.seconds * (worth(pair.own) - worth(pair.against))).sum::<f64>()
                / seconds(pairs)
        };
        self.pairs.sort_by_key(|pair| pair.board);
        let leads = Vec::from_iter(self.pairs.chunk_by(|one, other| one.board == other.board).map(lead));
        Comparison {
            configuration: self.configuration.clone(),
            against: self.against.clone(),
            difference: Difference::paired(&leads),
            differs_in_tiles,
            races: self.pairs.len(),
            seconds: seconds(&self.pairs),
        }
    }
}

/// Each configuration against the first of its run. Runs that name the same two, in either order, add up.
pub(super) fn all<'h>(histories: impl Iterator<Item = &'h History>) -> Vec<Comparison> {
    let runs = histories.enumerate().flat_map(|(board, history)| history.0.iter().map(move |run| (board, run)));
    let mut runs = Vec::from_iter(runs.filter(|(_, run)| !run.blocks.is_empty()));
    runs.sort_by_key(|(_, run)| run.id);
    let mut samples: Vec<Sample> = Vec::new();
    for (board, run) in runs {
        for other in 1..run.searches.len() {
            let is_of = |sample: &Sample, [own, against]: [usize; 2]| {
                (sample.configuration, sample.against) == (&run.searches[own], &run.searches[against])
            };
            let find = |order| Some((samples.iter().position(|sample| is_of(sample, order))?, order));
            let (index, [own, against]) = find([other, 0]).or_else(|| find([0, other])).unwrap_or_else(|| {
                samples.push(Sample { configuration: &run.searches[other], against: &run.searches[0], pairs: vec![] });
                (samples.len() - 1, [other, 0])
            });
            samples[index].pairs.extend(run.blocks.iter().map(|block| Pair {
                board,
                seconds: block.seconds,
                own: block.merits[own],
                against: block.merits[against],
            }));
        }
    }
    samples.into_iter().map(Sample::comparison).collect()
}
