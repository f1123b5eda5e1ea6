//! One move of a chain's game, and the two ways of finding moves: by plan and at random.
use super::energy::Landscape;
use crate::game::kernel::{Kernel, Regroup, SizeClass, nth};
use crate::game::{Colour, Random, Score, Tile};

/// Among how many of the highest rows a move that spares a colour is drawn.
const TOP_ROWS: usize = 2;

/// The removal of a group, in whatever position.
#[derive(Clone, Copy)]
pub struct Click<C> {
    pub group: C,
    pub colour: Colour,
    pub size: u16,
    pub gain: Score,
}

impl<C: SizeClass> Click<C> {
    #[inline(always)]
    fn new(land: &Landscape<C>, group: &C, colour: Colour, size: usize) -> Click<C> {
        Click { group: *group, colour, size: size as u16, gain: land.problem.scoring.gain(size) }
    }

    /// The move that takes the group of `tile`. The group may be too small to play.
    #[inline(always)]
    pub fn at(kernel: impl Kernel<Cells = C>, land: &Landscape<C>, alive: &C, tile: Tile) -> Click<C> {
        let group = land.layout.group(kernel, alive, tile);
        Click::new(land, &group, land.layout.colour(tile), group.len())
    }

    #[inline(always)]
    pub fn is_legal(&self, land: &Landscape<C>) -> bool {
        usize::from(self.size) >= land.layout.min_group
    }

    pub fn tile(&self) -> Tile {
        Tile(self.group.first().expect("a group has tiles"))
    }
}

/// A click in its place in a game.
#[derive(Clone, Copy)]
pub struct Turn<C> {
    /// The tiles on the board before the move.
    pub alive: C,
    pub group: C,
    /// The move is the same in any game that agrees with this one on these tiles. Empty until a chain keeps the turn.
    pub support: C,
    /// One bit for each column of the group.
    pub columns: u64,
    pub colour: Colour,
    pub size: u16,
    pub gain: Score,
}

impl<C: SizeClass> Turn<C> {
    #[inline(always)]
    pub fn new(kernel: impl Kernel<Cells = C>, alive: &C, click: &Click<C>) -> Turn<C> {
        let Click { ref group, colour, size, gain } = *click;
        let columns = kernel.columns_of(group);
        Turn { alive: *alive, group: *group, support: C::EMPTY, columns, colour, size, gain }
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
pub struct Due<'a, C> {
    pub colour: Colour,
    pub tiles: &'a C,
    /// One bit for each column of the tiles, and perhaps for others.
    pub columns: u64,
}

impl<'a, C: SizeClass> Due<'a, C> {
    #[inline(always)]
    pub fn of(turn: &'a Turn<C>) -> Due<'a, C> {
        Due { colour: turn.colour, tiles: &turn.group, columns: turn.columns }
    }

    #[inline(always)]
    pub fn regroup(&self, kernel: impl Kernel<Cells = C>, land: &Landscape<C>, alive: &C) -> Regroup<C> {
        land.layout.regroup(kernel, alive, self.colour, self.tiles, self.columns)
    }

    /// Removes the legal groups that hold the tiles, leftmost first. `found` is what [`Due::regroup`] says of them.
    #[inline(always)]
    pub fn play(
        self,
        kernel: impl Kernel<Cells = C>,
        land: &Landscape<C>,
        alive: &C,
        found: &mut Regroup<C>,
        mut played: impl FnMut(&Click<C>),
    ) {
        let mut alive = *alive;
        let mut tiles = *self.tiles;
        loop {
            let (group, size, more) = match found {
                Regroup::Scattered => return,
                Regroup::Whole => (&tiles, tiles.len(), false),
                Regroup::Other { group, size, more } => (&*group, *size, *more),
            };
            let is_legal = size >= land.layout.min_group;
            if is_legal {
                played(&Click::new(land, group, self.colour, size));
            }
            if !more {
                return;
            }
            if is_legal {
                alive = alive.without(group);
            }
            tiles = tiles.without(group);
            *found = Due { tiles: &tiles, ..self }.regroup(kernel, land, &alive);
        }
    }
}

/// The move at a random one of `choices`. Its group may be too small to play.
#[inline(always)]
pub fn draw_click<C: SizeClass>(
    kernel: impl Kernel<Cells = C>,
    land: &Landscape<C>,
    alive: &C,
    choices: &C,
    random: &mut Random,
) -> Option<Click<C>> {
    if choices.is_empty() {
        return None;
    }
    Some(Click::at(kernel, land, alive, Tile(nth(kernel.instructions(), choices, random.below(choices.len())))))
}

/// A random legal move, of the `spared` colour only if there is no other. To spare a colour, the board is worked from the
/// top down: no move then breaks up the groups above it, so far fewer tiles are stranded between the spared ones.
#[inline(always)]
pub fn random_click<C: SizeClass>(
    kernel: impl Kernel<Cells = C>,
    land: &Landscape<C>,
    alive: &C,
    spared: Option<Colour>,
    random: &mut Random,
) -> Option<Click<C>> {
    let mut handles = land.layout.handles(kernel, alive);
    loop {
        let free = spared.map(|colour| handles.without(land.layout.tiles_of(colour))).filter(|free| !free.is_empty());
        let choices = free.map_or(handles, |free| free.highest_rows(TOP_ROWS));
        let click = draw_click(kernel, land, alive, &choices, random)?;
        if click.is_legal(land) {
            return Some(click);
        }
        handles = handles.without(&click.group);
    }
}
