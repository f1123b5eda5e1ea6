//! The default search: a try at a proof, then NRPA for starting games, then the race.
use super::exact::{self, Ceiling};
use super::problem::Problem;
use super::team::Team;
use super::{Game, Limit, Outcome, anneal, nrpa};
use crate::game::kernel::Kernel;

/// Up to this many tiles a proof often comes, and gets the first share of the budget. Above it, only a board
/// with very few moves can be proved, which the second share is enough for.
const PROVABLE_TILES: usize = 64;
const PROOF_SHARES: (f64, f64) = (0.5, 0.002);

pub fn search<K: Kernel>(problem: &Problem<K>, team: &mut Team, ceiling: &Ceiling, known: &[Game]) -> Outcome {
    let share = if problem.board.tiles() <= PROVABLE_TILES { PROOF_SHARES.0 } else { PROOF_SHARES.1 };
    let proven = team.run_alone(share, |worker| exact::solve(problem, ceiling, worker));
    if proven.is_some() {
        return Outcome { population: Vec::new(), proven };
    }
    // Under a count, a playout of NRPA's counts as one although it takes as long as many replays.
    let weight = if matches!(team.limit, Limit::Playouts(_)) { nrpa::RATE / anneal::RATE } else { 1.0 };
    let runs = anneal::chain_count(problem, team).div_ceil(team.size());
    let starts = nrpa::search(problem, team, problem.params.nrpa_share * weight * team.remaining(), runs, &[]);
    Outcome { population: anneal::race(problem, team, &starts, known), proven: None }
}
