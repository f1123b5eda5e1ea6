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
