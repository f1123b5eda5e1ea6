//! What a round does with its chains.
use super::*;
use crate::game::cells::Small;
use crate::game::{Rules, Shape};
use crate::search::tests::{with_one_worker, with_problem};

/// Calls `test` with eight random chains on a contest board.
fn with_chains(test: impl FnOnce(&Landscape<Small>, &mut Workers, Vec<Chain<Small>>)) {
    with_problem(&Shape::CONTEST.generate(1, 1), &Rules::contest(), |problem| {
        let land = &Landscape::new(problem);
        let random = &mut Random::new(1);
        let chains = (0..8).map(|_| Chain::new(land, problem.main(0), &[], random)).collect();
        with_one_worker(1, 1, |workers| test(land, workers, chains));
    });
}

#[test]
fn a_copy_of_the_best_ranks_below_a_weaker_plan() {
    with_chains(|land, workers, chains| {
        let [best, other] = [&chains[0], &chains[1]];
        let with = |chain: &Chain<Small>, fitness| Chain { fitness, ..chain.clone() };
        let mut chains = [with(other, 2900.0), with(best, 2990.0), with(best, 3000.0)];
        rank::rank(land, workers, &mut chains);
        assert_eq!(chains.each_ref().map(Chain::game), [best.game(), other.game(), best.game()]);
        assert_eq!(chains[0].fitness, 3000.0);
    });
}

#[test]
fn leaders_leave_when_asked_for_and_join_any_stage_but_one_that_they_would_aid() {
    with_chains(|land, workers, chains| {
        let progress = workers.progress();
        for (are_unaided, is_unaided, joining) in
            [(true, true, 2), (true, false, 2), (false, false, 2), (false, true, 0)]
        {
            progress.ask_for_departures();
            migration::exchange(land, workers, &mut chains.clone(), are_unaided);
            progress.admit(progress.take_departures().unwrap());
            let mut hosts = Vec::new();
            migration::exchange(land, workers, &mut hosts, is_unaided);
            assert!(hosts.iter().map(Chain::game).eq(chains[..joining].iter().map(Chain::game)));
            assert!(progress.take_departures().is_none());
        }
    });
}
