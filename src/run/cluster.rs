//! A crew of MPI ranks. Rank 0 runs the batch and alone touches files; the others only search.
//!
//! All MPI calls are made on the main thread. A rank keeps taking its mail while it sends, so two ranks that
//! send to each other at once cannot block.
use super::crew::{Crew, Local, Order, Report};
use crate::formats::{parse_grid, write_grid};
use crate::game::Rules;
use crate::search::{Budget, Game, Method, Outcome};
use mpi::environment::Universe;
use mpi::topology::SimpleCommunicator;
use mpi::traits::{Communicator, Destination, Source};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// How long a rank sleeps between looks at its mail. MPI's own waiting spins, and would take a core.
const NAP: Duration = Duration::from_millis(2);
/// Ranks report an improvement at most this often, and their count alone ten times less often.
const REPORT_EVERY: Duration = Duration::from_millis(400);

#[derive(Serialize, Deserialize)]
enum Command {
    Start { board: String, rules: Rules, method: Method, budget: Budget, threads: usize, seed: u64, known: Vec<Game> },
    Share(Game),
    Stop,
    Quit,
}

pub struct Cluster {
    world: SimpleCommunicator,
    local: Local,
    /// Messages that have arrived, each with its sender.
    inbox: VecDeque<(usize, Vec<u8>)>,
    pub bytes_sent: u64,
    pub bytes_received: u64,
    _universe: Universe,
}

impl Cluster {
    pub fn join() -> Result<Cluster, String> {
        let (universe, _) = mpi::initialize_with_threading(mpi::Threading::Funneled).ok_or("MPI did not start")?;
        let (local, inbox) = (Local::default(), VecDeque::new());
        Ok(Cluster { world: universe.world(), local, inbox, bytes_sent: 0, bytes_received: 0, _universe: universe })
    }

    pub fn leads(&self) -> bool {
        self.world.rank() == 0
    }

    fn collect_mail(world: &SimpleCommunicator, inbox: &mut VecDeque<(usize, Vec<u8>)>) {
        while let Some(probed) = world.any_process().immediate_matched_probe() {
            let (bytes, status) = mpi::point_to_point::MatchedReceiveVec::matched_receive_vec(probed);
            inbox.push_back((status.source_rank() as usize, bytes));
        }
    }

    fn send(&mut self, rank: usize, message: &impl Serialize) {
        let bytes = serde_json::to_vec(message).expect("messages are plain data");
        self.bytes_sent += bytes.len() as u64;
        mpi::request::scope(|scope| {
            let mut request = self.world.process_at_rank(rank as i32).immediate_send(scope, &bytes[..]);
            while let Err(pending) = request.test() {
                request = pending;
                Cluster::collect_mail(&self.world, &mut self.inbox);
                std::thread::sleep(NAP / 10);
            }
        });
    }

    fn next_message(&mut self) -> Option<(usize, Vec<u8>)> {
        Cluster::collect_mail(&self.world, &mut self.inbox);
        self.inbox.pop_front().inspect(|(_, bytes)| self.bytes_received += bytes.len() as u64)
    }

    /// The life of every rank but 0: searches what it is told to, until it is told to quit.
    pub fn serve(mut self) -> Result<(), String> {
        let (mut unsent, mut sent_at) = (Report::default(), Instant::now());
        loop {
            while let Some((_, bytes)) = self.next_message() {
                match serde_json::from_slice(&bytes).map_err(|error| format!("rank 0 runs another version: {error}"))? {
                    Command::Start { board, rules, method, budget, threads, seed, known } => {
                        let board = parse_grid(&board).map_err(|error| error.to_string())?;
                        self.local.start(0, Order { board, rules, method, budget, threads, seed, known });
                    }
                    Command::Share(game) => self.local.share(0, &game),
                    Command::Stop => self.local.stop(0),
                    Command::Quit => return Ok(()),
                }
            }
            for (_, report) in self.local.reports(NAP) {
                let better = report.better.or(unsent.better);
                unsent = Report { playouts: unsent.playouts + report.playouts, better, ..report };
            }
            let wait = if unsent.better.is_some() { REPORT_EVERY } else { 10 * REPORT_EVERY };
            if unsent.outcome.is_some() || unsent.playouts > 0 && sent_at.elapsed() >= wait {
                self.send(0, &std::mem::take(&mut unsent));
                sent_at = Instant::now();
            }
        }
    }
}

/// However rank 0 ends, the others are let go.
impl Drop for Cluster {
    fn drop(&mut self) {
        if self.leads() {
            (1..self.seats()).for_each(|rank| self.send(rank, &Command::Quit));
        }
    }
}

impl Crew for Cluster {
    fn seats(&self) -> usize {
        self.world.size() as usize
    }

    fn start(&mut self, seat: usize, order: Order) {
        if seat == 0 {
            return self.local.start(0, order);
        }
        let Order { board, rules, method, budget, threads, seed, known } = order;
        self.send(seat, &Command::Start { board: write_grid(&board), rules, method, budget, threads, seed, known });
    }

    fn share(&mut self, seat: usize, game: &Game) {
        if seat == 0 { self.local.share(0, game) } else { self.send(seat, &Command::Share(game.clone())) }
    }

    fn stop(&mut self, seat: usize) {
        if seat == 0 { self.local.stop(0) } else { self.send(seat, &Command::Stop) }
    }

    fn reports(&mut self, wait: Duration) -> Vec<(usize, Report)> {
        let (started, mut reports) = (Instant::now(), Vec::new());
        while started.elapsed() < wait && reports.iter().all(|(_, report): &(usize, Report)| report.outcome.is_none()) {
            reports.extend(self.local.reports(NAP));
            while let Some((rank, bytes)) = self.next_message() {
                let garbled = |_| Report { outcome: Some(Outcome::default()), crashed: true, ..Report::default() };
                reports.push((rank, serde_json::from_slice(&bytes).unwrap_or_else(garbled)));
            }
        }
        reports
    }
}
