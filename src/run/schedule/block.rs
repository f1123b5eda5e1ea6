//! A block of a comparison: one race from nothing for each configuration, all on one board and equally long.
//!
//! Such races know nothing of the archive. So the block ends with one more, in which its winner goes on from all games.
use crate::game::Merit;
use crate::run::store::history::BlockRecord;
use crate::search::{Budget, Method, Solver};

pub struct Block {
    race: Budget,
    /// The configuration that races first.
    first: usize,
    /// In the order of the races.
    merits: Vec<Merit>,
    seconds: f64,
    configurations: usize,
}

/// One race of a block.
pub struct BlockRace {
    pub configuration: usize,
    pub budget: Budget,
    pub is_unaided: bool,
}

impl Block {
    /// A block that fits in `left`, with races that no configuration's solver would cut in two. The order of the
    /// configurations rotates with its `number`.
    pub fn new(left: Budget, solver: &Solver, methods: &[Method], threads: usize, number: usize) -> Block {
        let configurations = methods.len();
        let share = left.part(1.0 / (configurations + 1) as f64, 1);
        let race = methods.iter().fold(share, |race, method| solver.first_race(method, race, threads));
        Block { race, first: number % configurations, merits: Vec::new(), seconds: 0.0, configurations }
    }

    fn configuration_at(&self, position: usize) -> usize {
        (self.first + position) % self.configurations
    }

    pub fn is_complete(&self) -> bool {
        self.merits.len() == self.configurations
    }

    /// The next race, with `left` of the time slice to go. The last one takes a rest that is too short for another block.
    pub fn next_race(&self, left: Budget) -> BlockRace {
        if !self.is_complete() {
            return BlockRace {
                configuration: self.configuration_at(self.merits.len()),
                budget: self.race,
                is_unaided: true,
            };
        }
        let winner = (0..self.configurations).max_by_key(|&position| self.merits[position]).unwrap_or_default();
        let is_last = left.expected(1.0, 1) < 2.0 * self.race.expected(1.0, 1);
        BlockRace {
            configuration: self.configuration_at(winner),
            budget: if is_last { left } else { self.race },
            is_unaided: false,
        }
    }

    /// Takes the result of an unaided race, and returns the block's record after the last.
    pub fn finish_race(&mut self, merit: Merit, seconds: f64) -> Option<BlockRecord> {
        self.merits.push(merit);
        self.seconds += seconds;
        self.is_complete().then(|| {
            let mut merits = self.merits.clone();
            merits.rotate_right(self.first);
            BlockRecord { seconds: self.seconds / self.configurations as f64, merits }
        })
    }
}
