//! The default search: a try at a proof, then beam search where moves are counted, and elsewhere NRPA and annealing.
use crate::game::kernel::SizeClass;
use crate::search::game::Finish;
use crate::search::nested::{nrpa, player::Player};
use crate::search::workers::Workers;
use crate::search::{Algorithm, Budget, Problem, anneal, beam, proof};

pub fn search<C: SizeClass>(problem: &Problem, player: &dyn Player<C>, workers: &mut Workers) -> Finish {
    // A proof often comes for a short game. A long one can be proved only if it offers hardly any choice.
    let (share, table_bytes) = match problem.moves {
        ..=18 => (0.5, 90 << 20),
        19..=26 => (0.06, 90 << 20),
        _ => (0.002, 4 << 20),
    };
    let table_bytes = problem.memory_for(table_bytes);
    if let Some(optimum) = workers.run_alone(share, |worker| proof::solve::<C>(problem, table_bytes, worker)) {
        return Finish::proved(optimum);
    }
    if Algorithm::Auto.under(problem.rules) == Algorithm::Beam {
        beam::search::<C>(problem, workers);
        return Finish { unaided_score: Some(workers.best().score), ..Finish::default() };
    }
    let mut starts = Vec::new();
    let runs = anneal::starts_wanted::<C>(problem, workers).div_ceil(workers.count());
    if runs > 0 && !workers.is_done() {
        // Under a count, a playout of NRPA's counts as one although it takes as long as many replays.
        let weight = if matches!(workers.budget, Budget::Playouts(_)) { nrpa::RATE / anneal::RATE } else { 1.0 };
        let share = problem.params.nrpa_share * weight * workers.remaining();
        let unaided = &Problem { known: &[], ..problem.clone() };
        starts = nrpa::search(unaided, player, workers, nrpa::Weighing::PLAIN, share, runs);
    }
    anneal::search::<C>(problem, workers, &starts)
}
