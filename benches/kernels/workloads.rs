//! The inner loops as named pieces of work.
use samegame::internal::{
    Groups, Kernel, KernelChoice, KernelUser, Layout, Method, Problem, SizeClass, Solver, finish_at_random,
};
use samegame::{Algorithm, Board, Random, Rules, Stop};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Each is timed for one call, one move, or one whole playout or replay, as its name says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Workload {
    Flood,
    FallenGroup,
    CopyAndRemove,
    RandomMove,
    RandomPlayout,
    NrpaPlayout,
    AnnealReplay,
}

/// How long `count` of `workload` take on a generated board of five colours.
pub fn time_workload(workload: Workload, side: usize, portable: bool, count: u64) -> Duration {
    let board = &Board::random(side, side, 5, 1000).expect("the size is allowed");
    let choice = if portable { KernelChoice::Portable } else { KernelChoice::Auto };
    choice.dispatch(board, Timing { workload, board, choice, count })
}

struct Timing<'a> {
    workload: Workload,
    board: &'a Board,
    choice: KernelChoice,
    count: u64,
}

impl KernelUser for Timing<'_> {
    type Output = Duration;

    fn with<C: SizeClass>(self, kernel: impl Kernel<Cells = C>) -> Duration {
        let board = self.board;
        let rules = &Rules::contest();
        let method = Method { kernel: self.choice, ..Method::default() };
        let params = method.settings.resolve(rules);
        let problem = &Problem::new(board, rules, &method, &params);
        let layout = Layout::<C>::new(board, rules);
        let start = problem.start::<C>(problem.main(0));
        let random = &mut Random::new(1);
        let mut tiles = Vec::new();
        let listed = Groups::list(&start, &start.corners(kernel));
        let search = |algorithm| {
            let method = Method { algorithm, ..method.clone() };
            let mut solver = Solver::new(board, rules, method, 1).expect("the rules suit a generated board");
            solver.advance(&Stop::playouts(self.count), 1, &mut |_| {}).expect("the search works");
            solver.effort().playouts.max(1)
        };
        let started = Instant::now();
        let mut done = 0;
        let workload = self.workload;
        kernel.run(
            #[inline(always)]
            || {
                while done < self.count {
                    let (group, _) = listed[random.below(listed.len())];
                    done += match workload {
                        Workload::Flood => u64::from(!black_box(start.group(kernel, group.cell)).is_empty()),
                        Workload::FallenGroup => u64::from(
                            !black_box(layout.group(kernel, black_box(&layout.all), start.tile(group.cell))).is_empty(),
                        ),
                        Workload::CopyAndRemove => {
                            let mut next = start;
                            next.remove(kernel, group.cell, &start.group(kernel, group.cell), group.size.into());
                            u64::from(black_box(&next).left() > 0)
                        }
                        Workload::RandomMove | Workload::RandomPlayout => {
                            tiles.clear();
                            black_box(finish_at_random(problem, &start, random, &mut tiles));
                            if workload == Workload::RandomMove { tiles.len() as u64 } else { 1 }
                        }
                        Workload::NrpaPlayout => search(Algorithm::Nrpa),
                        Workload::AnnealReplay => search(Algorithm::Anneal),
                    };
                }
            },
        );
        started.elapsed().mul_f64(self.count as f64 / done.max(1) as f64)
    }
}
