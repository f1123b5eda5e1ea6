//! What a run tells the user while it goes.
use super::board_run::BoardRun;
use super::inputs::Instance;
use super::options::{RunOptions, Scope};
use super::schedule::time_slice::TimeSlice;
use crate::game::Merit;
use crate::search::Budget;
use std::time::Duration;

pub enum Event<'a> {
    Note(String),
    Error(String),
    Progress(BatchProgress<'a>),
}

pub struct BatchProgress<'a> {
    /// One of the boards that are being searched, and its best merit.
    pub instance: &'a Instance,
    pub merit: Option<Merit>,
    pub playouts_a_second: f64,
    /// From 0 to 1, over the whole run.
    pub done: f64,
    pub time_left: Option<Duration>,
}

impl<'a> BatchProgress<'a> {
    /// There is none between time slices.
    pub(super) fn of(options: &RunOptions, boards: &'a [BoardRun], slices: &[TimeSlice]) -> Option<BatchProgress<'a>> {
        let shown = slices.first()?;
        let elapsed = options.elapsed();
        let by_time = |left: Duration| (elapsed.div_duration_f64(elapsed + left), Some(left));
        let (done, time_left) = match (options.budget, options.scope) {
            (Budget::Time(time), Scope::WholeBatch) => by_time(time.saturating_sub(elapsed)),
            (Budget::Time(time), Scope::EachBoard) => {
                let open = boards.iter().filter(|board| !board.is_done());
                let owed: Duration = open.map(|board| time.saturating_sub(board.used.this_run)).sum();
                by_time((owed / slices.len() as u32).saturating_sub(shown.started.elapsed()))
            }
            (Budget::Playouts(count), _) => {
                let playouts: f64 = boards.iter().map(|board| board.record.effort.playouts as f64).sum();
                (playouts / count as f64 / boards.len() as f64, None)
            }
            (Budget::Once, _) => {
                (boards.iter().map(|board| board.used.slices as f64).sum::<f64>() / boards.len() as f64, None)
            }
        };
        let rate = |slice: &TimeSlice| slice.playouts as f64 / slice.started.elapsed().as_secs_f64();
        let board = &boards[shown.index];
        Some(BatchProgress {
            instance: board.instance,
            merit: board.record_merit(),
            playouts_a_second: slices.iter().map(rate).sum(),
            done: done.min(1.0),
            time_left,
        })
    }
}
