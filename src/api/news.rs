//! What a running search has to tell.
use crate::game::{Answer, Replay};
use crate::search::Improvement;

/// What has happened in a search since the last call of [`Solver::advance_watched`](crate::Solver::advance_watched)'s
/// callback.
pub struct News<'a> {
    pub(super) start: &'a Replay<'a>,
    pub(super) improvements: Vec<Improvement>,
    pub(super) playouts: u64,
}

impl News<'_> {
    /// The new answers, each better than all before it. Each is checked when it is asked for, so on a large board it
    /// pays to take only the last.
    pub fn improvements(&self) -> impl DoubleEndedIterator<Item = Answer> {
        self.improvements.iter().filter_map(|improvement| {
            let mut replay = self.start.clone();
            replay.play_tiles(&improvement.game.tiles).and_then(|()| replay.finish()).ok()
        })
    }

    /// The playouts of this search so far.
    pub fn playouts(&self) -> u64 {
        self.playouts
    }
}
