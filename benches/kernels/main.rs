//! The kernels and playouts, vector beside portable, and the cost of a move as boards grow.
mod workloads;

use clap::ValueEnum;
use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use samegame::{Board, Playout, Position, Random, Rules};
use std::time::Duration;
use workloads::{Workload, time_workload};

fn compare_kernels(criterion: &mut Criterion, workload: Workload, side: usize) {
    let mut group = criterion.benchmark_group(format!("{workload:?}"));
    for (kernel, portable) in [("vector", false), ("portable", true)] {
        group.bench_function(BenchmarkId::new(kernel, side), |bencher| {
            bencher.iter_custom(|count| time_workload(workload, side, portable, count));
        });
    }
}

fn contest_board(criterion: &mut Criterion) {
    Workload::value_variants().iter().for_each(|&workload| compare_kernels(criterion, workload, 15));
}

/// The library's own board, to compare with `RandomPlayout`.
fn position(criterion: &mut Criterion) {
    let board = Board::random(15, 15, 5, 1000).expect("the size is allowed");
    let position = Position::new(&board, &Rules::contest()).expect("the rules suit a generated board");
    let random = &mut Random::new(1);
    let mut group = criterion.benchmark_group("Position");
    group.bench_function("playout", |bencher| bencher.iter(|| position.playout(Playout::Saving, random)));
    group.bench_function("copy", |bencher| bencher.iter(|| position.clone()));
    group.bench_function("legal_moves", |bencher| bencher.iter(|| position.legal_moves()));
}

fn larger_boards(criterion: &mut Criterion) {
    for side in [24, 32, 48, 64] {
        for workload in [Workload::RandomMove, Workload::NrpaPlayout, Workload::FallenGroup] {
            compare_kernels(criterion, workload, side);
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_millis(600));
    targets = contest_board, position, larger_boards
}
criterion_main!(benches);
