//! A batch on scripted ranks, and a board that shares its folder.
use super::board_run::BoardRun;
use super::cluster::{Cluster, Rank, Report, Request};
use super::inputs::{Instance, RulesOrigin};
use super::options::{RunOptions, Scope};
use super::signals::Interrupt;
use super::store::history::RunId;
use super::store::log::Logs;
use crate::game::{Merit, Rules, Score, Shape};
use crate::search::{Budget, Method, Migrants, SearchError, Stop};
use serde_json::{from_value, json};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

const CONFIRMED: Score = 1_000_000;

/// Three ranks that report one at a time. In a board's first time slice each passes migrants on and confirms one
/// score. The second time slice fails, which ends the board.
#[derive(Default)]
struct Scripted {
    migrations: VecDeque<(Rank, Report)>,
    ends: VecDeque<(Rank, Report)>,
    /// For each request, the confirmations that its solver knows of.
    confirmations: Vec<usize>,
    sender: usize,
    passes: Vec<(usize, usize)>,
}

impl Cluster for Scripted {
    fn size(&self) -> usize {
        3
    }

    fn start(&mut self, rank: Rank, Request { mut solver, migration_gap, .. }: Request) {
        let confirmations = solver.confirmations.of(Some(Merit::of_score(CONFIRMED)));
        self.confirmations.push(confirmations);
        if migration_gap.is_some() && confirmations == 0 {
            let migrants = from_value(json!({"games": [], "are_unaided": true})).ok();
            self.migrations.push_back((rank, Report { migrants, ..Report::default() }));
        }
        solver.confirmations = from_value(json!({"score": CONFIRMED, "races": [rank.0]})).unwrap();
        let end = Some(if confirmations == 0 { Ok(solver) } else { Err(SearchError::Crashed) });
        self.ends.push_back((rank, Report { end, ..Report::default() }));
    }

    fn share(&mut self, rank: Rank, _: Migrants) {
        self.passes.push((self.sender, rank.0));
    }

    fn cancel(&mut self, _: Rank) {}

    fn reports(&mut self, _: Duration) -> Vec<(Rank, Report)> {
        let (rank, report) = self.migrations.pop_front().or_else(|| self.ends.pop_front()).unwrap();
        self.sender = rank.0;
        vec![(rank, report)]
    }
}

fn instance(number: u64) -> Instance {
    Instance {
        name: format!("{number}"),
        source: format!("{number}.in").into(),
        fingerprint: None,
        answer: format!("{number}.out").into(),
        board: Shape::CONTEST.generate(1, number),
        rules: Rules::contest(),
        rules_origin: RulesOrigin::Expected,
        preset: None,
    }
}

fn an_hour_unstored() -> RunOptions {
    RunOptions {
        id: RunId::new(),
        started: Instant::now(),
        methods: vec![Method::default()],
        budget: Budget::Time(Duration::from_secs(3600)),
        scope: Scope::EachBoard,
        until: None,
        target: None,
        patience: None,
        threads: 1,
        seed: 1,
        fresh: false,
        stores: false,
        prefix: Vec::new(),
    }
}

fn run_scripted(boards: u64) -> Scripted {
    let options = an_hour_unstored();
    let inputs: Vec<_> = (1..=boards).map(instance).map(Ok).collect();
    let mut cluster = Scripted::default();
    super::batch::run(&inputs, &options, &mut cluster, &Interrupt::default(), &|_| {});
    cluster
}

#[test]
fn all_ranks_race_on_every_slice_although_they_finish_apart() {
    let [boards, slices, ranks] = [2, 2, 3];
    assert_eq!(run_scripted(boards as u64).confirmations.len(), boards * slices * ranks);
}

#[test]
fn ranks_on_one_board_pass_migrants_round_a_ring_and_confirm_a_score_once() {
    let Scripted { mut passes, confirmations, .. } = run_scripted(1);
    passes.sort();
    assert_eq!(passes, [(0, 2), (1, 0), (2, 1)]);
    assert_eq!(confirmations, [0, 0, 0, 1, 1, 1]);
}

#[test]
fn a_run_goes_on_from_a_better_answer_that_arrives_unless_it_is_fresh() {
    for fresh in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let instance = Instance { answer: folder.path().join("1.out"), ..instance(1) };
        let options = RunOptions { stores: true, fresh, ..an_hour_unstored() };
        let open = || BoardRun::open(&instance, &options, &mut Logs::default(), &mut Vec::new()).unwrap();
        let [mut weak, mut strong] = [open(), open()];
        for (run, playouts) in [(&mut strong, 2000), (&mut weak, 1)] {
            let mut fork = run.solver.fork();
            fork.advance(&Stop::playouts(playouts), 1, &mut |_| {}).unwrap();
            run.join(fork, Duration::ZERO);
            run.save(&mut Vec::new());
        }
        assert_eq!(weak.record_merit(), strong.merit());
        assert_eq!(weak.solver.merit() == strong.merit(), !fresh);
    }
}
