//! A time slice: one board's stretch of search, on one or more ranks.
use super::block::{Block, BlockRace};
use crate::game::Merit;
use crate::run::board_run::BoardRun;
use crate::run::cluster::{Cluster, Rank, Report, Request};
use crate::search::schedule::is_worth_a_race;
use crate::search::{Budget, Confirmations, Effort, Patience, Solver, Stop};
use std::time::{Duration, Instant};

/// Ranks on one board pass migrants on this many times in a time slice.
const MIGRATIONS_A_SLICE: u32 = 25;
/// All migrants go through rank 0, which is given at least this long for each set.
const FORWARDING_TIME: Duration = Duration::from_millis(5);
/// Replaying and saving take longer on larger boards.
const SAVE_TIME_A_TILE: Duration = Duration::from_micros(12);

pub struct TimeSlice {
    /// The board's index in the batch.
    pub index: usize,
    /// They stay with the time slice until the last has finished, so that they can start the next together.
    pub ranks: Vec<Rank>,
    unfinished: Vec<Rank>,
    pub started: Instant,
    pub playouts: u64,
    budget: Budget,
    /// The most that a rank had left at its end.
    patience: Option<Patience>,
    is_cancelled: bool,
    /// In a comparison, the block that is under way, and the start and the best result of its race.
    block: Option<Block>,
    race_started: Instant,
    race_merit: Option<Merit>,
}

impl TimeSlice {
    pub fn new(index: usize, budget: Budget, ranks: Vec<Rank>) -> TimeSlice {
        let started = Instant::now();
        TimeSlice {
            index,
            unfinished: Vec::new(),
            ranks,
            started,
            playouts: 0,
            budget,
            patience: None,
            is_cancelled: false,
            block: None,
            race_started: started,
            race_merit: None,
        }
    }

    /// What is left of the budget for searching.
    fn left(&self, board: &BoardRun) -> Budget {
        let saving = SAVE_TIME_A_TILE * board.instance.board.tiles() as u32;
        let budget = self.budget.time().map_or(self.budget, |time| Budget::Time(time - saving.min(time / 4)));
        budget.less(Effort { seconds: self.started.elapsed().as_secs_f64(), playouts: self.playouts })
    }

    pub fn start(&mut self, board: &mut BoardRun, cluster: &mut dyn Cluster) {
        let options = board.options;
        let left = self.left(board);
        if options.compares() && self.block.is_none() {
            let number = self.index + board.record.blocks.len();
            self.block = Some(Block::new(left, &board.solver, &options.methods, options.threads, number));
        }
        let whole = BlockRace { configuration: 0, budget: left, is_unaided: false };
        let BlockRace { configuration, budget, is_unaided } =
            self.block.as_ref().map_or(whole, |block| block.next_race(left));
        board.solver.method = options.methods[configuration].clone();
        (self.race_started, self.race_merit) = (Instant::now(), None);
        self.unfinished = self.ranks.clone();

        let target = board.target.map(|target| target.saturating_sub(board.prefix.played.points()));
        let ranks = self.ranks.len() as u32;
        let gap = |time: Duration| (time / MIGRATIONS_A_SLICE).max(FORWARDING_TIME * ranks);
        let migration_gap = budget.time().filter(|_| ranks > 1).map(gap);
        for &rank in &self.ranks {
            let solver = if is_unaided { board.solver.fork_unaided() } else { board.solver.fork() };
            let stop = Stop { target, patience: board.patience, ..Stop::after(budget) };
            cluster.start(rank, Request { solver, stop, threads: options.threads, migration_gap });
        }
    }

    /// Once all ranks have finished: whether a comparison has another race for them. One that was cut short is no result.
    pub fn has_next_race(&mut self, board: &mut BoardRun) -> bool {
        let is_whole = !self.is_cancelled && !board.is_done();
        let Some((mut block, merit)) = self.block.take().zip(self.race_merit).filter(|_| is_whole) else {
            return false;
        };
        if !block.is_complete() {
            board.record.blocks.extend(block.finish_race(merit, self.race_started.elapsed().as_secs_f64()));
            self.block = Some(block);
        }
        self.block.as_ref().is_some_and(|block| !block.is_complete()) || is_worth_a_race(self.left(board))
    }

    pub fn receive(&mut self, rank: Rank, report: Report, board: &mut BoardRun, cluster: &mut dyn Cluster) {
        self.playouts += report.playouts;
        board.record.effort.playouts += report.playouts;
        board.note_time(self.started.elapsed());
        if let Some((migrants, next)) = report.migrants.zip(self.next_in_ring(rank)) {
            cluster.share(next, migrants);
        }
        if let Some(game) = report.better.filter(|_| !matches!(report.end, Some(Ok(_)))) {
            board.take(&game.tiles, &board.solver.method.clone(), self.started.elapsed());
        }
        match report.end {
            Some(Ok(fork)) => self.join(fork, board),
            Some(Err(fault)) => board.failure = Some(fault),
            None => return,
        }
        self.patience = self.patience.max(report.patience);
        self.unfinished.retain(|&other| other != rank);
    }

    pub fn is_idle(&self) -> bool {
        self.unfinished.is_empty()
    }

    fn next_in_ring(&self, rank: Rank) -> Option<Rank> {
        let index = self.unfinished.iter().position(|&other| other == rank)?;
        Some(self.unfinished[(index + 1) % self.unfinished.len()]).filter(|&next| next != rank)
    }

    /// Ranks that have swapped games do not confirm each other's score, so only the first to finish counts.
    fn join(&mut self, mut fork: Solver, board: &mut BoardRun) {
        if self.unfinished.len() < self.ranks.len() {
            fork.confirmations = Confirmations::default();
        }
        self.race_merit = self.race_merit.max(fork.merit());
        board.join(fork, self.started.elapsed());
    }

    /// Ends the slice on an interrupt, or if it has lost its purpose. A count meets its target by itself, at a point
    /// that repeats.
    pub fn cancel_if_due(&mut self, board: &BoardRun, is_interrupted: bool, cluster: &mut dyn Cluster) {
        let is_pointless = self.budget.time().is_some() && (board.is_done() || board.options.is_past_its_end());
        if (is_interrupted || is_pointless) && !self.is_cancelled {
            self.is_cancelled = true;
            self.unfinished.iter().for_each(|&rank| cluster.cancel(rank));
        }
    }

    pub fn end(self, board: &mut BoardRun, notes: &mut Vec<String>) {
        board.patience = self.patience;
        board.save(notes);
        board.used.add_slice(self.started.elapsed());
    }
}
