//! The ranks of an MPI job. Rank 0 runs the batch and alone touches files; the others only search.
//!
//! All MPI calls are made on the main thread. A rank keeps taking its mail while it sends, so two ranks that
//! send to each other at once cannot block.
use super::local::Local;
use super::{Cluster, Rank, Report, Request};
use crate::run::RunError;
use crate::search::Migrants;
use mpi::Threading;
use mpi::environment::Universe;
use mpi::topology::SimpleCommunicator;
use mpi::traits::{Communicator, Destination, Source};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

const LEADER: Rank = Rank(0);
/// How long a rank sleeps between looks at its mail. MPI's own waiting spins, and would take a core.
const NAP: Duration = Duration::from_millis(2);
/// Ranks report an improvement at most this often, and their count alone ten times less often.
const REPORT_EVERY: Duration = Duration::from_millis(400);

/// The first message each way. It stays a bare string, which every release can read.
const VERSION: &str = env!("CARGO_PKG_VERSION");
/// All ranks start together, so one that is silent this long knows no greeting.
const GREETING_WAIT: Duration = Duration::from_secs(10);

/// What ends the whole job.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("this MPI library allows no threads beside the main one; use one that grants MPI_THREAD_FUNNELED")]
    NoThreads,
    #[error("rank {} runs another version of samegame; install the same one for every rank", .0.0)]
    OtherVersion(Rank),
}

#[derive(Serialize, Deserialize)]
enum Command {
    Start(Box<Request>),
    Share(Migrants),
    Cancel,
    Quit,
}

/// Messages that have arrived, each with its sender.
type Inbox = VecDeque<(Rank, Vec<u8>)>;

pub struct Mpi {
    world: SimpleCommunicator,
    local: Local,
    inbox: Inbox,
    pub bytes_sent: u64,
    pub bytes_received: u64,
    tell: fn(&str),
    _universe: Universe,
}

impl Mpi {
    /// `tell` hears of a fault before it ends the job.
    pub fn join(tell: fn(&str)) -> Result<Mpi, RunError> {
        let (universe, granted) = mpi::initialize_with_threading(Threading::Funneled).ok_or(RunError::NoMpi)?;
        let mut mpi = Mpi {
            world: universe.world(),
            local: Local::default(),
            inbox: Inbox::new(),
            bytes_sent: 0,
            bytes_received: 0,
            tell,
            _universe: universe,
        };
        if granted < Threading::Funneled {
            mpi.abort(Fault::NoThreads);
        }
        mpi.compare_versions();
        Ok(mpi)
    }

    /// To return an error would finalize first, and that waits for ranks which are waiting for this one.
    fn abort(&self, fault: Fault) -> ! {
        (self.tell)(&fault.to_string());
        self.world.abort(1)
    }

    fn compare_versions(&mut self) {
        let mut silent = if self.leads() { (1..self.size()).map(Rank).collect() } else { vec![LEADER] };
        silent.iter().for_each(|&rank| self.send(rank, &VERSION));
        let started = Instant::now();
        while let Some(&awaited) = silent.first() {
            match self.next_message() {
                Some((sender, bytes)) if serde_json::from_slice(&bytes).ok() == Some(VERSION) => {
                    silent.retain(|&rank| rank != sender);
                }
                Some((sender, _)) => self.abort(Fault::OtherVersion(sender)),
                None if started.elapsed() > GREETING_WAIT => self.abort(Fault::OtherVersion(awaited)),
                None => std::thread::sleep(NAP),
            }
        }
        // The counts are of the work.
        (self.bytes_sent, self.bytes_received) = (0, 0);
    }

    fn parse<T: DeserializeOwned>(&self, sender: Rank, bytes: &[u8]) -> T {
        serde_json::from_slice(bytes).unwrap_or_else(|_| self.abort(Fault::OtherVersion(sender)))
    }

    pub fn leads(&self) -> bool {
        self.world.rank() == 0
    }

    fn collect_mail(world: &SimpleCommunicator, inbox: &mut Inbox) {
        while let Some(probed) = world.any_process().immediate_matched_probe() {
            let (bytes, status) = mpi::point_to_point::MatchedReceiveVec::matched_receive_vec(probed);
            inbox.push_back((Rank(status.source_rank() as usize), bytes));
        }
    }

    fn send(&mut self, Rank(rank): Rank, message: &impl Serialize) {
        let bytes = serde_json::to_vec(message).expect("messages are plain data");
        self.bytes_sent += bytes.len() as u64;
        mpi::request::scope(|scope| {
            let mut request = self.world.process_at_rank(rank as i32).immediate_send(scope, &bytes[..]);
            while let Err(pending) = request.test() {
                request = pending;
                Mpi::collect_mail(&self.world, &mut self.inbox);
                std::thread::sleep(NAP / 10);
            }
        });
    }

    fn next_message(&mut self) -> Option<(Rank, Vec<u8>)> {
        Mpi::collect_mail(&self.world, &mut self.inbox);
        self.inbox.pop_front().inspect(|(_, bytes)| self.bytes_received += bytes.len() as u64)
    }

    /// The life of every rank but 0: searches what it is told to, until it is told to quit.
    pub fn serve(mut self) {
        let own = Rank(self.world.rank() as usize);
        let mut unsent = Report::default();
        let mut sent_at = Instant::now();
        loop {
            while let Some((sender, bytes)) = self.next_message() {
                match self.parse(sender, &bytes) {
                    Command::Start(request) => self.local.start(own, *request),
                    Command::Share(migrants) => self.local.share(own, migrants),
                    Command::Cancel => self.local.cancel(own),
                    Command::Quit => return,
                }
            }
            for (_, report) in self.local.reports(NAP) {
                unsent = unsent.and(report);
            }
            let wait = if unsent.better.is_some() { REPORT_EVERY } else { 10 * REPORT_EVERY };
            if unsent.is_urgent() || unsent.playouts > 0 && sent_at.elapsed() >= wait {
                self.send(LEADER, &std::mem::take(&mut unsent));
                sent_at = Instant::now();
            }
        }
    }
}

/// However rank 0 ends, the others are let go. Nobody is left waiting for a rank that has panicked.
impl Drop for Mpi {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.world.abort(1);
        }
        if self.leads() {
            (1..self.size()).for_each(|rank| self.send(Rank(rank), &Command::Quit));
        }
    }
}

impl Cluster for Mpi {
    fn size(&self) -> usize {
        self.world.size() as usize
    }

    fn start(&mut self, rank: Rank, request: Request) {
        if rank == LEADER { self.local.start(rank, request) } else { self.send(rank, &Command::Start(request.into())) }
    }

    fn share(&mut self, rank: Rank, migrants: Migrants) {
        if rank == LEADER { self.local.share(rank, migrants) } else { self.send(rank, &Command::Share(migrants)) }
    }

    fn cancel(&mut self, rank: Rank) {
        if rank == LEADER { self.local.cancel(rank) } else { self.send(rank, &Command::Cancel) }
    }

    fn reports(&mut self, wait: Duration) -> Vec<(Rank, Report)> {
        let started = Instant::now();
        let mut reports: Vec<(Rank, Report)> = Vec::new();
        while started.elapsed() < wait && !reports.iter().any(|(_, report)| report.is_urgent()) {
            reports.extend(self.local.reports(NAP));
            while let Some((rank, bytes)) = self.next_message() {
                reports.push((rank, self.parse(rank, &bytes)));
            }
        }
        reports
    }
}
