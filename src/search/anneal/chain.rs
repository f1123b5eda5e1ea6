//! One complete game, stored so that a changed copy can be replayed against it.
use super::energy::Landscape;
use super::turn::{Click, Turn, random_click};
use crate::game::kernel::{InstructionSet, Kernel, SizeClass, in_kernel};
use crate::game::{Colour, Random, Score, Tile};
use crate::search::Game;
use crate::search::smoothing::Ending;
use crate::search::workers::Worker;
use std::ops::Range;

/// The size of a group if it has the `main` colour, and otherwise 0. No tile has colour 0, and that saves a branch.
#[inline(always)]
pub fn gathered(main: Option<Colour>, colour: Colour, size: u16) -> usize {
    usize::from(size) * usize::from(colour == main.unwrap_or(Colour(0)))
}

#[derive(Clone)]
pub struct Chain<C> {
    pub turns: Vec<Turn<C>>,
    pub left: C,
    /// The colour that the chain is steered to gather.
    pub main: Option<Colour>,
    /// The turn and size of the main colour's largest group.
    pub main_turn: usize,
    pub main_size: usize,
    /// Whether the main colour may have another group as large.
    pub main_is_tied: bool,
    /// The points of the moves alone.
    pub points: Score,
    pub ending: Ending,
    /// The best smoothed score of this round.
    pub peak: f64,
    /// What the race ranks chains by: the peak, less a charge for being like others.
    pub fitness: f64,
    /// The game with the best true score that the chain has tried, and about its outline.
    pub record: Game,
    pub record_outline: C,
}

impl<C: SizeClass> Chain<C> {
    /// The game that begins with `turns` and goes on at random. It needs [`Chain::support`] before it is annealed.
    #[inline(always)]
    pub fn finishing(
        kernel: impl Kernel<Cells = C>,
        land: &Landscape<C>,
        main: Option<Colour>,
        mut turns: Vec<Turn<C>>,
        random: &mut Random,
    ) -> Chain<C> {
        let mut left = turns.last().map_or(land.layout.all, |last| last.alive.without(&last.group));
        kernel.instructions().call(
            #[inline(always)]
            || {
                while let Some(click) = random_click(kernel, land, &left, main, random) {
                    turns.push(Turn::new(kernel, &left, &click));
                    left = left.without(&click.group);
                }
            },
        );
        let ending = land.ending(&left);
        let mut chain = Chain {
            turns,
            left,
            main,
            main_turn: 0,
            main_size: 0,
            main_is_tied: true,
            points: 0,
            ending,
            peak: 0.0,
            fitness: 0.0,
            record: Game::NONE,
            record_outline: C::EMPTY,
        };
        chain.tally();
        chain
    }

    /// Works out the supports that are missing.
    pub fn support(mut self, land: &Landscape<C>) -> Chain<C> {
        in_kernel!(land.problem.level, C, |kernel| {
            for turn in &mut self.turns {
                if turn.support.is_empty() {
                    turn.support = land.layout.support(kernel, &turn.alive, &turn.group);
                }
            }
        });
        self
    }

    /// The game that plays those of `tiles` that can go, and goes on at random.
    pub fn new(land: &Landscape<C>, main: Option<Colour>, tiles: &[Tile], random: &mut Random) -> Chain<C> {
        let chain = in_kernel!(land.problem.level, C, |kernel| {
            let mut alive = land.layout.all;
            let mut turns = Vec::new();
            for &tile in tiles {
                if alive.contains(tile.0)
                    && let click = Click::at(kernel, land, &alive, tile)
                    && click.is_legal(land)
                {
                    turns.push(Turn::new(kernel, &alive, &click));
                    alive = alive.without(&click.group);
                }
            }
            Chain::finishing(kernel, land, main, turns, random)
        });
        chain.support(land)
    }

    /// The chain of a known game. Its main colour is that of its largest group.
    pub fn from_game(land: &Landscape<C>, tiles: &[Tile], random: &mut Random) -> Chain<C> {
        let mut chain = Chain::new(land, None, tiles, random);
        let largest = chain.turns.iter().max_by_key(|turn| turn.size);
        chain.main = land.problem.main(0).and(largest.map(|turn| turn.colour));
        chain.tally();
        chain
    }

    /// Makes the chain's game its record, and reports it.
    pub fn start_record(&mut self, worker: &mut Worker) {
        self.record = self.game();
        self.record_outline = *self.outline();
        worker.offer(self.score(), || self.record.tiles.clone());
    }

    /// Brings the totals in line with the turns.
    #[inline(always)]
    pub fn tally(&mut self) {
        let mut points = 0;
        // Sizes above turn numbers, so that the last of the largest groups wins.
        let mut largest = 0;
        let mut runner_up = 0;
        for (index, turn) in self.turns.iter().enumerate() {
            points += turn.gain;
            let key = gathered(self.main, turn.colour, turn.size) << 16 | index;
            runner_up = runner_up.max(key.min(largest));
            largest = largest.max(key);
        }
        self.points = points;
        self.main_size = largest >> 16;
        self.main_turn = if self.main_size > 0 { largest & 0xffff } else { 0 };
        self.main_is_tied = runner_up >> 16 == self.main_size;
    }

    /// Puts `new` turns in place of the `old` ones.
    #[inline(always)]
    pub fn replace(&mut self, old: Range<usize>, new: &[Turn<C>]) {
        let mut main_stays = !self.main_is_tied && !old.contains(&self.main_turn);
        if new.len() != old.len() {
            let count = self.turns.len();

            self.turns.extend_from_slice(new.get(old.len()..).unwrap_or_default());
            self.turns.copy_within(old.end..count, old.start + new.len());
            self.turns.truncate(count - old.len() + new.len());
            main_stays = false;
        }
        for (place, turn) in self.turns[old.start..].iter_mut().zip(new) {
            self.points += turn.gain - place.gain;
            main_stays &= gathered(self.main, turn.colour, turn.size) < self.main_size;
            *place = *turn;
        }
        if !main_stays {
            self.tally();
        }
    }

    /// The tiles on the board before `turn`, or at the end.
    #[inline(always)]
    pub fn alive(&self, turn: usize) -> &C {
        self.turns.get(turn).map_or(&self.left, |turn| &turn.alive)
    }

    /// The position before the main move. Its tiles tell plans apart, whatever the order of their moves. Where
    /// nothing is gathered, the last position does.
    #[inline(always)]
    pub fn outline(&self) -> &C {
        if self.main.is_some() { self.alive(self.main_turn) } else { &self.left }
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
