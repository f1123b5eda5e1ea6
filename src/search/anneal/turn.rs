//! One move of a chain's game, and the two ways of finding moves: by plan and at random.
use super::energy::Landscape;
use crate::game::cells::Cells;
use crate::game::kernel::{Kernel, Regroup};
use crate::game::{Colour, Random, Score, Tile};

#[derive(Clone, Copy)]
pub struct Turn<C> {
    /// The tiles on the board before the move.
    pub alive: C,
    pub group: C,
    /// The move is the same in any game that agrees with this one on these tiles. Empty until a chain keeps the turn.
    pub support: C,
    pub colour: Colour,
    pub size: u16,
    pub gain: Score,
}

impl<C: Cells> Turn<C> {
    #[inline(always)]
    fn new<K: Kernel<Cells = C>>(land: &Landscape<K>, alive: C, group: C, colour: Colour, size: usize) -> Turn<C> {
        Turn { alive, group, support: C::EMPTY, colour, size: size as u16, gain: land.problem.scoring.gain(size) }
    }

    /// The move that takes the group of `tile`. The group may be too small to play.
    #[inline(always)]
    pub fn at<K: Kernel<Cells = C>>(land: &Landscape<K>, alive: &C, tile: Tile) -> Turn<C> {
        let group = land.layout.group(alive, tile);
        Turn::new(land, *alive, group, land.layout.colour(tile), group.len())
    }

    #[inline(always)]
    pub fn is_legal<K: Kernel<Cells = C>>(&self, land: &Landscape<K>) -> bool {
        usize::from(self.size) >= land.layout.min_group
    }

    /// Whether this is surely the same move when `alive` are on the board.
    #[inline(always)]
    pub fn holds_in(&self, alive: &C) -> bool {
        self.alive.xor(alive).and(&self.support).is_empty()
    }

    pub fn tile(&self) -> Tile {
        Tile(self.group.first().expect("a group has tiles"))
    }
}

/// Tiles of one colour that a plan wants removed.
#[derive(Clone, Copy)]
pub struct Due<C> {
    pub colour: Colour,
    pub tiles: C,
}

impl<C: Cells> Due<C> {
    #[inline(always)]
    pub fn of(turn: &Turn<C>) -> Due<C> {
        Due { colour: turn.colour, tiles: turn.group }
    }

    #[inline(always)]
    pub fn regroup<K: Kernel<Cells = C>>(&self, land: &Landscape<K>, alive: &C) -> Regroup<C> {
        land.layout.regroup(alive, self.colour, &self.tiles)
    }

    /// Removes the legal groups that hold the tiles, leftmost first. `found` is what [`Due::regroup`] says of them.
    #[inline(always)]
    pub fn play<K: Kernel<Cells = C>>(
        mut self,
        land: &Landscape<K>,
        mut alive: C,
        mut found: Regroup<C>,
        mut played: impl FnMut(Turn<C>),
    ) {
        loop {
            let (group, size, more) = match found {
                Regroup::Scattered => return,
                Regroup::Whole => (self.tiles, self.tiles.len(), false),
                Regroup::Other { group, size, more } => (group, size, more),
            };
            if size >= land.layout.min_group {
                played(Turn::new(land, alive, group, self.colour, size));
                alive = alive.without(&group);
            }
            if !more {
                return;
            }
            self.tiles = self.tiles.without(&group);
            found = self.regroup(land, &alive);
        }
    }
}

/// The move at a random one of `choices`. Its group may be too small to play.
#[inline(always)]
pub fn draw_turn<K: Kernel>(
    land: &Landscape<K>,
    alive: &K::Cells,
    choices: &K::Cells,
    random: &mut Random,
) -> Option<Turn<K::Cells>> {
    if choices.is_empty() {
        return None;
    }
    Some(Turn::at(land, alive, Tile(land.layout.kernel.nth(choices, random.below(choices.len())))))
}

/// A random legal move, of the `spared` colour only if there is no other.
#[inline(always)]
pub fn random_turn<K: Kernel>(
    land: &Landscape<K>,
    alive: &K::Cells,
    spared: Option<Colour>,
    random: &mut Random,
) -> Option<Turn<K::Cells>> {
    let mut handles = land.layout.handles(alive);
    loop {
        let free = spared.map_or(handles, |colour| handles.without(land.layout.tiles_of(colour)));
        let turn = draw_turn(land, alive, if free.is_empty() { &handles } else { &free }, random)?;
        if turn.is_legal(land) {
            return Some(turn);
        }
        handles = handles.without(&turn.group);
    }
}
