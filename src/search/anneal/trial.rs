//! A changed copy of a chain's game, held as its differences from it.
//!
//! The trial follows the chain turn by turn. A turn whose support the difference does not touch is the same
//! move for the same points, and costs one test. Only the other turns are played again.
use super::chain::{Chain, gathered};
use super::energy::Landscape;
use super::second::Second;
use super::turn::{Click, Due, Turn, random_click};
use crate::game::kernel::{Kernel, Regroup, SizeClass};
use crate::game::{Random, Score, Tile};
use crate::search::smoothing::Ending;

/// The trial leaves out the chain's turn `at`, or else plays the next of its own clicks before it.
#[derive(Clone, Copy)]
struct Edit {
    at: u32,
    drops: bool,
}

impl Edit {
    /// The chain's first turn after the edit.
    #[inline(always)]
    fn end(self) -> usize {
        self.at as usize + usize::from(self.drops)
    }
}

/// One move of the trial's game.
enum Source<'a, C> {
    Kept(&'a Turn<C>),
    Own(&'a Click<C>),
}

pub struct Trial<C> {
    /// The chain's next turn.
    pub turn: usize,
    /// The tiles that are alive in only one of the two games.
    pub difference: C,
    /// The trial's points so far, less the chain's.
    pub lead: Score,
    pub second: Second,
    /// The tiles of the second colour that the trial has wasted, less the chain's.
    pub waste: i32,
    pub main_size: usize,
    pub ending: Ending,
    edits: Vec<Edit>,
    added: Vec<Click<C>>,
    rebuilt: Vec<Turn<C>>,
}

impl<C: SizeClass> Trial<C> {
    pub fn new() -> Trial<C> {
        Trial {
            turn: 0,
            difference: C::EMPTY,
            lead: 0,
            second: Second::NONE,
            waste: 0,
            main_size: 0,
            ending: Ending::default(),
            edits: Vec::new(),
            added: Vec::new(),
            rebuilt: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn begin(&mut self, chain: &Chain<C>, turn: usize) {
        self.turn = turn;
        self.difference = C::EMPTY;
        self.lead = 0;
        self.waste = 0;
        self.main_size = chain.main_size;
        self.edits.clear();
        self.added.clear();
    }

    #[inline(always)]
    pub fn alive(&self, chain: &Chain<C>) -> C {
        chain.alive(self.turn).xor(&self.difference)
    }

    /// Passes the turns that the difference does not reach, up to `end`. Returns whether one that it does is next.
    #[inline(always)]
    pub fn skip_to_touched(&mut self, kernel: impl Kernel<Cells = C>, chain: &Chain<C>, end: usize) -> bool {
        let ahead = &chain.turns[self.turn..end];
        self.turn += kernel.count_apart(&self.difference, ahead, |turn| &turn.support);
        self.turn < end
    }

    /// Leaves out the chain's next turn.
    #[inline(always)]
    pub fn drop_turn(&mut self, chain: &Chain<C>) {
        let dropped = &chain.turns[self.turn];
        self.difference = self.difference.xor(&dropped.group);
        self.lead -= dropped.gain;
        self.waste -= self.second.waste(dropped.colour, dropped.size);
        let loses_main = (self.turn == chain.main_turn) & (self.main_size == chain.main_size);
        self.main_size *= usize::from(!loses_main);
        self.edits.push(Edit { at: self.turn as u32, drops: true });
        self.turn += 1;
    }

    /// Plays a move of the trial's own before the chain's next turn.
    #[inline(always)]
    pub fn add(&mut self, chain: &Chain<C>, click: &Click<C>) {
        self.difference = self.difference.xor(&click.group);
        self.lead += click.gain;
        self.waste += self.second.waste(click.colour, click.size);
        self.main_size = self.main_size.max(gathered(chain.main, click.colour, click.size));
        self.added.push(*click);
        self.edits.push(Edit { at: self.turn as u32, drops: false });
    }

    /// Plays whatever groups now hold the tiles of the chain's `turn`: its next one, or one that was put off.
    /// Returns whether the trial has departed from the chain by it.
    #[inline(always)]
    pub fn play(&mut self, kernel: impl Kernel<Cells = C>, land: &Landscape<C>, chain: &Chain<C>, turn: usize) -> bool {
        let due = Due::of(&chain.turns[turn]);
        let alive = self.alive(chain);
        let mut found = due.regroup(kernel, land, &alive);
        if turn == self.turn {
            if matches!(found, Regroup::Whole) {
                self.turn += 1;
                return false;
            }
            self.drop_turn(chain);
        }
        due.play(
            kernel,
            land,
            &alive,
            &mut found,
            #[inline(always)]
            |click| self.add(chain, click),
        );
        true
    }

    /// After the chain's last turn, plays on at random until no move is left.
    #[inline(always)]
    pub fn finish(
        &mut self,
        kernel: impl Kernel<Cells = C>,
        land: &Landscape<C>,
        chain: &Chain<C>,
        random: &mut Random,
    ) {
        if self.difference.is_empty() {
            self.ending = chain.ending;
            return;
        }
        while let Some(click) = random_click(kernel, land, &self.alive(chain), None, random) {
            self.add(chain, &click);
        }
        let left = self.alive(chain);
        self.ending = land.ending(&left);
        let second = land.layout.tiles_of(self.second.colour);
        self.waste += left.and(second).len() as i32 - chain.left.and(second).len() as i32;
    }

    /// The chain's turn at which the games part.
    #[inline(always)]
    fn first_edited(&self) -> usize {
        self.edits[0].at as usize
    }

    /// Visits the trial's moves from the first edit on, up to the chain's turn `end`.
    #[inline(always)]
    fn visit(&self, chain: &Chain<C>, end: usize, mut visit: impl FnMut(Source<C>)) {
        let mut next = self.first_edited();
        let mut added = self.added.iter();
        let mut edits = self.edits.iter();
        loop {
            let edit = edits.next();
            for kept in &chain.turns[next..edit.map_or(end, |edit| edit.at as usize)] {
                visit(Source::Kept(kept));
            }
            let Some(edit) = edit else { return };
            if !edit.drops {
                visit(Source::Own(added.next().expect("each edit that adds has its click")));
            }
            next = edit.end();
        }
    }

    pub fn tiles(&self, chain: &Chain<C>) -> Vec<Tile> {
        let mut tiles: Vec<Tile> = chain.turns[..self.first_edited()].iter().map(Turn::tile).collect();
        self.visit(chain, chain.turns.len(), |source| match source {
            Source::Kept(turn) => tiles.push(turn.tile()),
            Source::Own(click) => tiles.push(click.tile()),
        });
        tiles
    }

    /// Makes the finished trial the chain's game.
    #[inline(always)]
    pub fn commit(&mut self, kernel: impl Kernel<Cells = C>, land: &Landscape<C>, chain: &mut Chain<C>) {
        let first = self.first_edited();
        // Past the last edit of a trial that has rejoined the chain, nothing changes.
        let end = if self.difference.is_empty() { self.edits[self.edits.len() - 1].end() } else { chain.turns.len() };
        let mut rebuilt = std::mem::take(&mut self.rebuilt);
        let mut alive = *chain.alive(first);
        self.visit(
            chain,
            end,
            #[inline(always)]
            |source| {
                let (turn, has_moved) = match source {
                    Source::Kept(turn) => (rebuilt.push_mut(*turn), !turn.holds_in(&alive)),
                    Source::Own(click) => (rebuilt.push_mut(Turn::new(kernel, &alive, click)), true),
                };
                turn.alive = alive;
                if has_moved {
                    turn.support = land.layout.support(kernel, &alive, &turn.group);
                }
                alive = alive.without(&turn.group);
            },
        );
        chain.replace(first..end, &rebuilt);
        rebuilt.clear();
        self.rebuilt = rebuilt;
        chain.left = chain.left.xor(&self.difference);
        chain.ending = self.ending;
    }
}
