//! An anchor's moves around a window.
use super::chain::Chain;
use super::cross;
use super::energy::Landscape;
use crate::game::Random;
use crate::game::kernel::SizeClass;
use crate::search::Game;

/// The game that follows `inside` in the window, and `anchor` around it.
pub fn framed<C: SizeClass>(
    land: &Landscape<C>,
    anchor: &Chain<C>,
    inside: &Chain<C>,
    random: &mut Random,
) -> Chain<C> {
    let frame = land.window.as_ref().map_or(land.layout.all, |window| land.layout.all.without(&window.tiles));
    cross::cross(land, anchor, inside, &frame, random)
}

/// Gives the chains back the anchor's moves around the window, where that gains. They lose those while the window is poor.
pub fn reframe<C: SizeClass>(land: &Landscape<C>, anchor: &Chain<C>, chains: &mut [Chain<C>], random: &mut Random) {
    for chain in chains {
        let framed = framed(land, anchor, chain, random);
        if framed.smoothed() > chain.smoothed() {
            let record = std::mem::replace(&mut chain.record, Game::NONE);
            *chain = Chain { record, record_outline: chain.record_outline, ..framed.support(land) };
        }
    }
}
