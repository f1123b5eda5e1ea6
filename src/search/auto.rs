//! The default search: a try at a proof, then beam search where moves are counted, and elsewhere NRPA and annealing.
use crate::game::kernel::SizeClass;
use crate::search::algorithm::Task;
use crate::search::game::Finish;
use crate::search::nested::nrpa;
use crate::search::proof;
use crate::search::workers::Workers;
use crate::search::{Algorithm, Budget, anneal, beam};

/// A try at a proof, for games of up to `moves`.
struct Try {
    moves: usize,
    share: f64,
    table_bytes: usize,
}

/// A proof often comes for a short game. A long one can be proved only if it offers hardly any choice.
const TRIES: [Try; 3] = [
    Try { moves: 18, share: 0.5, table_bytes: 90 << 20 },
    Try { moves: 26, share: 0.06, table_bytes: 90 << 20 },
    Try { moves: usize::MAX, share: 0.002, table_bytes: 4 << 20 },
];

pub fn search<C: SizeClass>(task: &Task<C>, workers: &mut Workers) -> Finish {
    let Task { problem, player, known, room, moves } = *task;
    let Try { share, table_bytes, .. } = *TRIES.iter().find(|short| moves <= short.moves).expect("the last fits all");
    let table_bytes = problem.memory_for(table_bytes);
    if let Some(optimum) = workers.run_alone(share, |worker| proof::solve::<C>(problem, table_bytes, worker)) {
        return Finish::proved(optimum);
    }
    if Algorithm::Auto.under(problem.rules) == Algorithm::Beam {
        beam::search::<C>(problem, workers);
        return Finish { unaided_score: Some(workers.best().score), ..Finish::default() };
    }
    let mut starts = Vec::new();
    let runs = anneal::starts_wanted::<C>(problem, workers, known).div_ceil(workers.count());
    if runs > 0 && !workers.is_done() {
        // Under a count, a playout of NRPA's counts as one although it takes as long as many replays.
        let weight = if matches!(workers.budget, Budget::Playouts(_)) { nrpa::RATE / anneal::RATE } else { 1.0 };
        let share = problem.params.nrpa_share * weight * workers.remaining();
        starts = nrpa::search(problem, player, workers, nrpa::Weighing::PLAIN, share, runs, &[]);
    }
    anneal::search::<C>(problem, workers, &starts, known, room)
}
