//! A run over many boards: hands out time slices, checks what comes back, and keeps the disk up to date.
use super::RunError;
use super::board_run::BoardRun;
use super::cluster::{Cluster, Rank, Report};
use super::inputs::{Input, Instance};
use super::options::RunOptions;
use super::progress::{BatchProgress, Event};
use super::schedule::Schedule;
use super::schedule::time_slice::TimeSlice;
use super::signals::Interrupt;
use super::store::files::{folder_of, shown};
use super::store::log::{self, BoardEntry, Entry, Logs};
use super::store::presence::Presence;
use super::summary::BoardSummary;
use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(100);
/// Improvements, and saves that failed, wait this long at most.
const SAVE_EVERY: Duration = Duration::from_millis(300);
/// At the end a save is tried this often. On Windows it fails while a virus scanner or an editor has the file open.
const LAST_TRIES: usize = 4;

struct Batch<'a> {
    options: &'a RunOptions,
    schedule: Schedule,
    cluster: &'a mut dyn Cluster,
    on_event: &'a dyn Fn(Event),
    interrupt: &'a Interrupt,
    folders: HashMap<&'a Path, Presence>,
    logs: Logs,
    boards: Vec<BoardRun<'a>>,
    slices: Vec<TimeSlice>,
    notes: Vec<String>,
}

/// Solves every board that can be solved. There is one summary for each input, in order.
pub fn run(
    inputs: &[Input],
    options: &RunOptions,
    cluster: &mut dyn Cluster,
    interrupt: &Interrupt,
    on_event: &dyn Fn(Event),
) -> Vec<BoardSummary> {
    let schedule = Schedule {
        budget: options.budget,
        scope: options.scope,
        boards: inputs.iter().flatten().count(),
        ranks: cluster.size(),
    };
    let mut batch = Batch {
        options,
        schedule,
        cluster,
        on_event,
        interrupt,
        folders: HashMap::new(),
        logs: Logs::default(),
        boards: Vec::new(),
        slices: Vec::new(),
        notes: Vec::new(),
    };
    let unopened = batch.open_all(inputs);
    batch.search();
    batch.finish();
    let mut opened = batch.boards.iter().map(BoardSummary::of);
    unopened.into_iter().filter_map(|summary| summary.or_else(|| opened.next())).collect()
}

impl<'a> Batch<'a> {
    /// For each input, its summary if it could not be opened.
    fn open_all(&mut self, inputs: &'a [Input]) -> Vec<Option<BoardSummary>> {
        let started = Instant::now();
        let mut has_warned = false;
        let mut unopened = Vec::new();
        for input in inputs {
            let summary = match input {
                Err(rejected) => Some(BoardSummary::without_answer(&rejected.name, Some(rejected.to_string()))),
                Ok(instance) if self.interrupt.has_come() => Some(BoardSummary::without_answer(&instance.name, None)),
                Ok(instance) => self
                    .open(instance)
                    .err()
                    .map(|cause| BoardSummary::without_answer(&instance.name, Some(cause.to_string()))),
            };
            let overrun = self.schedule.overrun(self.boards.len(), started.elapsed(), self.options.started.elapsed());
            if let Some(warning) = overrun.filter(|_| !has_warned && self.schedule.boards > 1) {
                self.notes.push(warning);
                has_warned = true;
            }
            self.tell_notes();
            summary.iter().filter_map(|summary| summary.error.clone()).map(Event::Error).for_each(self.on_event);
            unopened.push(summary);
        }
        unopened
    }

    fn open(&mut self, instance: &'a Instance) -> Result<(), RunError> {
        let started = Instant::now();
        let mut board = BoardRun::open(instance, self.options, &mut self.logs, &mut self.notes)?;
        if self.options.stores {
            self.enter_folder_of(instance);
        }
        let entry = BoardEntry::new(&instance.name, Some(&instance.rules), board.previous, board.used.total());
        board.log(&Entry::Board(entry));
        self.schedule.find_initial_answer(&mut board, started);
        board.save(&mut self.notes);
        board.used.this_run = started.elapsed();
        self.boards.push(board);
        Ok(())
    }

    /// Tells the folder's log and its readers of the run, once.
    fn enter_folder_of(&mut self, instance: &'a Instance) {
        let presence = self.folders.entry(folder_of(&instance.answer)).or_insert_with_key(|folder| {
            let logged = log::append(&instance.answer, &self.options.log_entry(instance));
            self.notes.extend(logged.err().map(|cause| cause.to_string()));
            Presence::new(folder, self.options.id)
        });
        presence.refresh(self.schedule.length().map(|length| length.saturating_sub(self.options.elapsed())));
    }

    fn search(&mut self) {
        let mut saved_at = Instant::now();
        while self.dispatch() {
            for (rank, report) in self.cluster.reports(POLL) {
                self.receive(rank, report);
            }
            for slice in &mut self.slices {
                slice.cancel_if_due(&self.boards[slice.index], self.interrupt.has_come(), self.cluster);
            }
            if saved_at.elapsed() >= SAVE_EVERY {
                self.save_all();
                saved_at = Instant::now();
            }
            self.tell_notes();
            if let Some(progress) = BatchProgress::of(self.options, &self.boards, &self.slices) {
                self.folders.values_mut().for_each(|presence| presence.refresh(progress.time_left));
                (self.on_event)(Event::Progress(progress));
            }
        }
    }

    /// Afterwards every answer is on disk, even if its folder has vanished on the way, or the user has been told.
    fn finish(&mut self) {
        self.boards.iter_mut().for_each(BoardRun::look_at_disk);
        self.save_all();
        for _ in 1..LAST_TRIES {
            if self.boards.iter().any(|board| board.save_error.is_some()) {
                std::thread::sleep(POLL);
                self.save_all();
            }
        }
        self.tell_notes();
        for board in &self.boards {
            let failure = board.failure.as_ref().map(|cause| format!("{}: {cause}", shown(&board.instance.source)));
            let save_error = board.save_error.as_ref().map(RunError::to_string);
            failure.into_iter().chain(save_error).map(Event::Error).for_each(self.on_event);
        }
    }

    fn save_all(&mut self) {
        self.boards.iter_mut().for_each(|board| board.save(&mut self.notes));
    }

    /// Starts time slices on the idle ranks. Returns whether any time slice is under way.
    fn dispatch(&mut self) -> bool {
        let is_idle = |rank: &Rank| self.slices.iter().all(|slice| !slice.ranks.contains(rank));
        let mut idle: Vec<Rank> = (0..self.cluster.size()).rev().map(Rank).filter(is_idle).collect();
        while !idle.is_empty() && !self.interrupt.has_come() {
            let is_free = |&(index, board): &(usize, &BoardRun)| {
                !board.is_done() && self.slices.iter().all(|slice| slice.index != index)
            };
            let elapsed = self.options.elapsed();
            let offer = |(index, board): (usize, &BoardRun)| {
                Some((index, self.schedule.next_slice(&board.used, board.solver.effort().time(), elapsed)?))
            };
            let waiting: Vec<_> = self.boards.iter().enumerate().filter(is_free).filter_map(offer).collect();
            let virtual_time = |board: &BoardRun| self.schedule.virtual_time(&board.used, board.outlook());
            let next = waiting.iter().min_by_key(|&&(index, _)| virtual_time(&self.boards[index]));
            let Some(&(index, budget)) = next else { break };
            let alone = waiting.len() + self.slices.len() > self.cluster.size() || budget.time().is_none();
            let mut slice = TimeSlice::new(index, budget, idle.split_off(if alone { idle.len() - 1 } else { 0 }));
            slice.start(&mut self.boards[index], self.cluster);
            self.slices.push(slice);
        }
        !self.slices.is_empty()
    }

    fn receive(&mut self, rank: Rank, report: Report) {
        let Some(position) = self.slices.iter().position(|slice| slice.ranks.contains(&rank)) else { return };
        let slice = &mut self.slices[position];
        let board = &mut self.boards[slice.index];
        slice.receive(rank, report, board, self.cluster);
        if !slice.is_idle() {
            return;
        }
        if slice.has_next_race(board) {
            slice.start(board, self.cluster);
        } else {
            self.slices.swap_remove(position).end(board, &mut self.notes);
        }
    }

    fn tell_notes(&mut self) {
        self.notes.drain(..).map(Event::Note).for_each(self.on_event);
    }
}
