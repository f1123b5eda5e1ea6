//! One complete game, stored so that a changed copy can be replayed against it.
use super::energy::{Aims, Ending, Landscape};
use crate::game::cells::Cells;
use crate::game::kernel::Kernel;
use crate::game::{Colour, Random, Score, Tile};
use crate::search::watch::Game;

#[derive(Clone, Copy)]
pub struct Turn<C> {
    /// The tiles on the board before the move.
    pub alive: C,
    pub group: C,
    /// The move is the same in any game that agrees with this one on these tiles.
    pub support: C,
    pub tile: Tile,
    pub colour: Colour,
    pub size: u16,
    pub gain: Score,
}

impl<C: Cells> Turn<C> {
    /// The move that takes `group`, which holds `tile`. Its support is left empty until a chain keeps it.
    #[inline(always)]
    pub fn new<K: Kernel<Cells = C>>(land: &Landscape<K>, alive: C, group: C, tile: Tile) -> Turn<C> {
        let (size, colour) = (group.len(), land.layout.colour(tile));
        let gain = land.problem.scoring.gain(size);
        Turn { alive, group, support: C::EMPTY, tile, colour, size: size as u16, gain }
    }
}

#[derive(Clone)]
pub struct Chain<C> {
    pub turns: Vec<Turn<C>>,
    pub left: C,
    pub aims: Aims,
    /// The turn and size of the main colour's largest group.
    pub main_turn: usize,
    pub main_size: usize,
    /// The points of the moves alone.
    pub points: Score,
    pub ending: Ending,
    /// The recent smoothed score, by which the race ranks chains.
    pub fitness: f64,
}

impl<C: Cells> Chain<C> {
    /// Plays the groups that hold each step's tiles, skips tiles that cannot go, and finishes at random.
    pub fn from_plan<K: Kernel<Cells = C>>(
        land: &Landscape<K>,
        aims: Aims,
        plan: impl IntoIterator<Item = C>,
        random: &mut Random,
    ) -> Chain<C> {
        land.layout.kernel.run(
            #[inline(always)]
            || {
                let (mut alive, mut turns) = (land.layout.all, Vec::new());
                for due in plan {
                    play_due(
                        land,
                        &mut alive,
                        due,
                        #[inline(always)]
                        |turn| turns.push(turn),
                    );
                }
                while let Some(turn) = random_turn(land, &alive, aims.main, random) {
                    alive = alive.without(&turn.group);
                    turns.push(turn);
                }
                for turn in &mut turns {
                    turn.support = land.layout.support(&turn.alive, &turn.group);
                }
                let ending = land.ending(&alive);
                let mut chain =
                    Chain { turns, left: alive, aims, main_turn: 0, main_size: 0, points: 0, ending, fitness: 0.0 };
                chain.tally();
                chain
            },
        )
    }

    /// The chain of a known game. It aims at the colours of its largest groups.
    pub fn from_game<K: Kernel<Cells = C>>(land: &Landscape<K>, tiles: &[Tile], random: &mut Random) -> Chain<C> {
        let single = |tile: &Tile| {
            let mut due = C::EMPTY;
            due.insert(tile.0);
            due
        };
        let mut chain = Chain::from_plan(land, Aims::default(), tiles.iter().map(single), random);
        let largest_but = |other| {
            let turns = chain.turns.iter().filter(|turn| Some(turn.colour) != other);
            turns.max_by_key(|turn| turn.size).map(|turn| turn.colour)
        };
        let main = land.problem.main(0).and(largest_but(None));
        chain.aims = land.aims(main, largest_but(main));
        chain.tally();
        chain
    }

    /// Brings the totals in line with the turns.
    #[inline(always)]
    pub fn tally(&mut self) {
        let (mut points, mut largest) = (0, 0);
        for (index, turn) in self.turns.iter().enumerate() {
            points += turn.gain;
            largest =
                largest.max(if Some(turn.colour) == self.aims.main { usize::from(turn.size) << 16 | index } else { 0 });
        }
        (self.points, self.main_size, self.main_turn) = (points, largest >> 16, largest & 0xffff);
    }

    /// The tiles on the board before `turn`, or at the end.
    #[inline(always)]
    pub fn alive(&self, turn: usize) -> &C {
        self.turns.get(turn).map_or(&self.left, |turn| &turn.alive)
    }

    pub fn score(&self) -> Score {
        self.points + self.ending.points
    }

    pub fn smoothed(&self) -> f64 {
        self.points as f64 + self.ending.smoothed
    }

    pub fn game(&self) -> Game {
        Game { score: self.score(), tiles: self.turns.iter().map(|turn| turn.tile).collect() }
    }

    /// Swaps `turn` with the next one if neither has any bearing on the other.
    #[inline(always)]
    pub fn swap_if_independent(&mut self, turn: usize) {
        if let [first, second, ..] = &mut self.turns[turn..]
            && first.group.and(&second.support).or(&second.group.and(&first.support)).is_empty()
        {
            std::mem::swap(first, second);
            first.alive = second.alive;
            second.alive = first.alive.without(&first.group);
            if (turn..=turn + 1).contains(&self.main_turn) {
                self.main_turn = 2 * turn + 1 - self.main_turn;
            }
        }
    }
}

/// Removes each legal group that holds a `due` tile, leftmost first.
#[inline(always)]
pub fn play_due<K: Kernel>(
    land: &Landscape<K>,
    alive: &mut K::Cells,
    due: K::Cells,
    mut played: impl FnMut(Turn<K::Cells>),
) {
    let mut due = due.and(alive);
    while let Some(cell) = due.first() {
        let group = land.layout.group(alive, Tile(cell));
        due = due.without(&group);
        if group.len() >= land.layout.min_group {
            played(Turn::new(land, *alive, group, Tile(cell)));
            *alive = alive.without(&group);
        }
    }
}

/// A random legal move, of the `spared` colour only if there is no other.
#[inline(always)]
pub fn random_turn<K: Kernel>(
    land: &Landscape<K>,
    alive: &K::Cells,
    spared: Option<Colour>,
    random: &mut Random,
) -> Option<Turn<K::Cells>> {
    let layout = &land.layout;
    let mut handles = layout.handles(alive);
    while !handles.is_empty() {
        let free = spared.map_or(handles, |colour| handles.without(layout.tiles_of(colour)));
        let choices = if free.is_empty() { handles } else { free };
        let tile = Tile(layout.kernel.nth(&choices, random.below(choices.len())));
        let group = layout.group(alive, tile);
        if group.len() >= layout.min_group {
            return Some(Turn::new(land, *alive, group, tile));
        }
        handles = handles.without(&group);
    }
    None
}
