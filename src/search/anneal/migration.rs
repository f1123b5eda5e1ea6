//! Ranks that race on one board pass their leading chains on, so that they breed as one race would.
use super::chain::Chain;
use super::energy::Landscape;
use crate::game::kernel::SizeClass;
use crate::search::Migrants;
use crate::search::workers::Workers;

/// The share of the chains that is passed on, and the most.
const LEADERS: f64 = 0.25;
const MOST_MIGRANTS: usize = 16;

/// Passes on the best of `chains`, which are ranked best first, if they are asked for. Adds those that have
/// arrived. A stage that `is_unaided` stays so: it turns away games that know the archive.
pub fn exchange<C: SizeClass>(
    land: &Landscape<C>,
    workers: &mut Workers,
    chains: &mut Vec<Chain<C>>,
    is_unaided: bool,
) {
    let count = ((LEADERS * chains.len() as f64).ceil() as usize).min(MOST_MIGRANTS);
    let leaders = || Migrants { games: chains[..count].iter().map(Chain::game).collect(), are_unaided: is_unaided };
    workers.progress().offer_departures(leaders);

    let arrivals = workers.progress().take_arrivals().filter(|migrants| migrants.are_unaided || !is_unaided);
    let games = arrivals.into_iter().flat_map(|migrants| migrants.games);
    chains.extend(games.map(|game| Chain::from_game(land, &game.tiles, &mut workers.leader().random)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::cells::Small;
    use crate::game::{Random, Rules, Shape};
    use crate::search::Problem;
    use crate::search::workers::Crew;
    use crate::search::{Budget, Method, Progress, Settings};

    #[test]
    fn leaders_leave_when_asked_for_and_join_any_stage_but_one_that_they_would_aid() {
        let board = Shape::CONTEST.generate(1, 1);
        let rules = Rules::contest();
        let params = Settings::default().resolve(&rules);
        let problem = Problem::new(&board, &rules, &Method::default(), &params);
        let land = &Landscape::<Small>::new(&problem);
        let random = &mut Random::new(1);
        let chains: Vec<_> = (0..8).map(|_| Chain::new(land, problem.main(0), &[], random)).collect();
        let progress = Progress::new(None, None);
        let workers = &mut Workers::new(Crew::of_one(&progress), Budget::Playouts(1), 1);
        for (are_unaided, is_unaided, joining) in
            [(true, true, 2), (true, false, 2), (false, false, 2), (false, true, 0)]
        {
            progress.ask_for_departures();
            exchange(land, workers, &mut chains.clone(), are_unaided);
            progress.admit(progress.take_departures().unwrap());
            let mut hosts = Vec::new();
            exchange(land, workers, &mut hosts, is_unaided);
            assert!(hosts.iter().map(Chain::game).eq(chains[..joining].iter().map(Chain::game)));
            assert!(progress.take_departures().is_none());
        }
    }
}
