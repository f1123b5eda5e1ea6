//! A changed copy of a chain's game, held as its differences from it.
//!
//! The trial follows the chain turn by turn. A turn whose support the difference does not touch is the same
//! move for the same points, and costs one test. Only the other turns are played again.
use super::chain::Chain;
use super::energy::{Ending, Landscape};
use super::turn::{Due, Turn, random_turn};
use crate::game::cells::Cells;
use crate::game::kernel::{Kernel, Regroup};
use crate::game::{Random, Score, Tile};

/// Before the chain's turn `at`, the trial has played the moves up to `added_end`; `drops` leaves that turn out.
#[derive(Clone, Copy)]
struct Edit {
    at: usize,
    added_end: usize,
    drops: bool,
}

pub struct Trial<C> {
    /// The chain's next turn.
    pub turn: usize,
    /// The tiles that are alive in only one of the two games.
    pub difference: C,
    /// The trial's points so far, less the chain's.
    pub lead: Score,
    /// The tiles of the second colour that the trial has spent in small groups, less the chain's.
    pub waste: i32,
    pub main_size: usize,
    pub ending: Ending,
    edits: Vec<Edit>,
    added: Vec<Turn<C>>,
    rebuilt: Vec<Turn<C>>,
}

impl<C: Cells> Trial<C> {
    pub fn new() -> Trial<C> {
        let (edits, added, rebuilt) = (Vec::new(), Vec::new(), Vec::new());
        Trial {
            turn: 0,
            difference: C::EMPTY,
            lead: 0,
            waste: 0,
            main_size: 0,
            ending: Ending::default(),
            edits,
            added,
            rebuilt,
        }
    }

    #[inline(always)]
    pub fn begin(&mut self, chain: &Chain<C>, turn: usize) {
        (self.turn, self.difference, self.lead, self.main_size) = (turn, C::EMPTY, 0, chain.main_size);
        self.waste = 0;
        self.edits.clear();
        self.added.clear();
    }

    #[inline(always)]
    pub fn alive(&self, chain: &Chain<C>) -> C {
        chain.alive(self.turn).xor(&self.difference)
    }

    /// Passes the turns that the difference does not reach, up to `end`. Returns whether one that it does is next.
    #[inline(always)]
    pub fn skip_to_touched(&mut self, chain: &Chain<C>, end: usize) -> bool {
        for (turn, next) in chain.turns[..end].iter().enumerate().skip(self.turn) {
            if !next.support.and(&self.difference).is_empty() {
                self.turn = turn;
                return true;
            }
        }
        self.turn = end;
        false
    }

    /// Leaves out the chain's next turn.
    #[inline(always)]
    pub fn drop_turn(&mut self, chain: &Chain<C>) {
        let dropped = &chain.turns[self.turn];
        self.edits.push(Edit { at: self.turn, added_end: self.added.len(), drops: true });
        self.difference = self.difference.xor(&dropped.group);
        self.lead -= dropped.gain;
        self.waste -= chain.aims.waste(dropped.colour, dropped.size);
        if self.turn == chain.main_turn && self.main_size == chain.main_size {
            self.main_size = 0;
        }
        self.turn += 1;
    }

    /// Plays a move of the trial's own before the chain's next turn.
    #[inline(always)]
    pub fn add(&mut self, chain: &Chain<C>, turn: Turn<C>) {
        self.difference = self.difference.xor(&turn.group);
        self.lead += turn.gain;
        self.waste += chain.aims.waste(turn.colour, turn.size);
        self.main_size = self.main_size.max(if Some(turn.colour) == chain.aims.main { turn.size.into() } else { 0 });
        self.added.push(turn);
        self.edits.push(Edit { at: self.turn, added_end: self.added.len(), drops: false });
    }

    /// Plays whatever groups now hold the tiles of the chain's `turn`: its next one, or one that was put off.
    /// Returns whether the trial has departed from the chain by it.
    #[inline(always)]
    pub fn play<K: Kernel<Cells = C>>(&mut self, land: &Landscape<K>, chain: &Chain<C>, turn: usize) -> bool {
        let (due, alive) = (Due::of(&chain.turns[turn]), self.alive(chain));
        let found = due.regroup(land, &alive);
        if turn == self.turn {
            if matches!(found, Regroup::Whole) {
                self.turn += 1;
                return false;
            }
            self.drop_turn(chain);
        }
        due.play(
            land,
            alive,
            found,
            #[inline(always)]
            |turn| self.add(chain, turn),
        );
        true
    }

    /// After the chain's last turn, plays on at random until no move is left.
    #[inline(always)]
    pub fn finish<K: Kernel<Cells = C>>(&mut self, land: &Landscape<K>, chain: &Chain<C>, random: &mut Random) {
        if self.difference.is_empty() {
            self.ending = chain.ending;
            return;
        }
        while let Some(turn) = random_turn(land, &self.alive(chain), None, random) {
            self.add(chain, turn);
        }
        self.ending = land.ending(&self.alive(chain));
    }

    /// Visits the trial's turns from the first edit on, telling whether each is one of its own.
    #[inline(always)]
    fn visit(&self, chain: &Chain<C>, end: usize, mut visit: impl FnMut(&Turn<C>, bool)) {
        let (mut next, mut added) = (self.edits[0].at, 0);
        for edit in &self.edits {
            for kept in &chain.turns[next..edit.at] {
                visit(kept, false);
            }
            for own in &self.added[added..edit.added_end] {
                visit(own, true);
            }
            (next, added) = (edit.at + usize::from(edit.drops), edit.added_end);
        }
        for kept in &chain.turns[next..end] {
            visit(kept, false);
        }
    }

    pub fn tiles(&self, chain: &Chain<C>) -> Vec<Tile> {
        let mut tiles: Vec<Tile> = chain.turns[..self.edits[0].at].iter().map(Turn::tile).collect();
        self.visit(chain, chain.turns.len(), |turn, _| tiles.push(turn.tile()));
        tiles
    }

    /// Makes the finished trial the chain's game.
    #[inline(always)]
    pub fn commit<K: Kernel<Cells = C>>(&mut self, land: &Landscape<K>, chain: &mut Chain<C>) {
        let (first, mut rebuilt) = (self.edits[0].at, std::mem::take(&mut self.rebuilt));
        let mut alive = *chain.alive(first);
        // Past the last edit of a trial that has rejoined the chain, nothing changes.
        let last = self.edits[self.edits.len() - 1];
        let end = if self.difference.is_empty() { last.at + usize::from(last.drops) } else { chain.turns.len() };
        self.visit(
            chain,
            end,
            #[inline(always)]
            |turn, own| {
                let moved = own || !turn.holds_in(&alive);
                let support = if moved { land.layout.support(&alive, &turn.group) } else { turn.support };
                rebuilt.push(Turn { alive, support, ..*turn });
                alive = alive.without(&turn.group);
            },
        );
        if rebuilt.len() == end - first {
            chain.turns[first..end].copy_from_slice(&rebuilt);
        } else {
            rebuilt.extend_from_slice(&chain.turns[end..]);
            chain.turns.truncate(first);
            chain.turns.extend_from_slice(&rebuilt);
        }
        rebuilt.clear();
        self.rebuilt = rebuilt;
        (chain.left, chain.ending) = (chain.left.xor(&self.difference), self.ending);
        chain.tally();
    }
}
