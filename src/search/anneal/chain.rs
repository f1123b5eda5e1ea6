//! One complete game, stored so that a changed copy can be replayed against it.
use super::energy::{Aims, Ending, Landscape};
use super::turn::{Turn, random_turn};
use crate::game::cells::Cells;
use crate::game::kernel::Kernel;
use crate::game::{Random, Score, Tile};
use crate::search::watch::Game;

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
    /// The best smoothed score of this round, by which the race ranks chains.
    pub fitness: f64,
}

impl<C: Cells> Chain<C> {
    /// The game that begins with `turns` and goes on at random. It needs [`Chain::support`] before it is annealed.
    #[inline(always)]
    pub fn finishing<K: Kernel<Cells = C>>(
        land: &Landscape<K>,
        aims: Aims,
        mut turns: Vec<Turn<C>>,
        random: &mut Random,
    ) -> Chain<C> {
        let mut left = turns.last().map_or(land.layout.all, |last| last.alive.without(&last.group));
        while let Some(turn) = random_turn(land, &left, aims.main, random) {
            left = left.without(&turn.group);
            turns.push(turn);
        }
        let ending = land.ending(&left);
        let mut chain = Chain { turns, left, aims, main_turn: 0, main_size: 0, points: 0, ending, fitness: 0.0 };
        chain.tally();
        chain
    }

    /// Works out the supports that are missing.
    pub fn support<K: Kernel<Cells = C>>(mut self, land: &Landscape<K>) -> Chain<C> {
        land.layout.kernel.run(
            #[inline(always)]
            || {
                for turn in &mut self.turns {
                    if turn.support.is_empty() {
                        turn.support = land.layout.support(&turn.alive, &turn.group);
                    }
                }
            },
        );
        self
    }

    /// The game that plays those of `tiles` that can go, and goes on at random.
    pub fn new<K: Kernel<Cells = C>>(land: &Landscape<K>, aims: Aims, tiles: &[Tile], random: &mut Random) -> Chain<C> {
        let chain = land.layout.kernel.run(
            #[inline(always)]
            || {
                let (mut alive, mut turns) = (land.layout.all, Vec::new());
                for &tile in tiles {
                    if alive.contains(tile.0)
                        && let turn = Turn::at(land, &alive, tile)
                        && turn.is_legal(land)
                    {
                        alive = alive.without(&turn.group);
                        turns.push(turn);
                    }
                }
                Chain::finishing(land, aims, turns, random)
            },
        );
        chain.support(land)
    }

    /// The chain of a known game. It aims at the colours of its largest groups.
    pub fn from_game<K: Kernel<Cells = C>>(land: &Landscape<K>, tiles: &[Tile], random: &mut Random) -> Chain<C> {
        let mut chain = Chain::new(land, Aims::default(), tiles, random);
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

    /// The position before the main move. Its tiles tell plans apart, whatever the order of their moves.
    #[inline(always)]
    pub fn outline(&self) -> &C {
        self.alive(self.main_turn)
    }

    #[inline(always)]
    pub fn distance(&self, other: &Chain<C>) -> usize {
        self.outline().xor(other.outline()).len()
    }

    pub fn score(&self) -> Score {
        self.points + self.ending.points
    }

    pub fn smoothed(&self) -> f64 {
        self.points as f64 + self.ending.smoothed
    }

    pub fn game(&self) -> Game {
        Game { score: self.score(), tiles: self.turns.iter().map(Turn::tile).collect() }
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
