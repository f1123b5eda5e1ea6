//! A seed and a count give the same games on every kernel and processor, and until the search is changed on purpose.
//! These tests need the library alone, so they also run on ARM and under WebAssembly.
use samegame::{Algorithm, Board, Closing, Position, Rules, Solver, Stop};
use serde_json::Value;

const KERNELS: [&str; 4] = ["Auto", "Avx2", "Sse", "Portable"];
const ALGORITHMS: [Algorithm; 7] = [
    Algorithm::Auto,
    Algorithm::Anneal,
    Algorithm::Nrpa,
    Algorithm::Gnrpa,
    Algorithm::Nmcs,
    Algorithm::Uct,
    Algorithm::Beam,
];

fn solver(rows: usize, columns: usize, colours: usize, rules: &Rules) -> Solver {
    Solver::new(&Board::random(rows, columns, colours, 7).unwrap(), rules).unwrap().seed(1)
}

/// A hash of the whole archive and of the playouts made, after each of `counts` on `kernel`.
fn signature(solver: &Solver, kernel: &str, threads: usize, counts: &[u64]) -> u32 {
    let saved = |solver: &Solver| serde_json::from_str::<Value>(&solver.save()).unwrap();
    let mut state = saved(solver);
    state["method"]["kernel"] = kernel.into();
    let mut solver = Solver::restore(&state.to_string()).unwrap().threads(threads);
    for &count in counts {
        solver.advance(&Stop::playouts(count)).unwrap();
    }
    let state = saved(&solver);
    assert_eq!(state["method"]["kernel"], kernel);
    let text = format!("{}{}", state["games"], solver.playouts());
    text.bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(16_777_619) ^ u32::from(byte))
}

/// The signature on which all kernels agree.
fn agreed(solver: &Solver, threads: usize, counts: &[u64]) -> u32 {
    let signatures = KERNELS.map(|kernel| signature(solver, kernel, threads, counts));
    assert_eq!(signatures, [signatures[0]; 4], "under {:?} on\n{}", solver.rules(), solver.board());
    signatures[0]
}

/// A few milliseconds of `algorithm`.
fn short_count(algorithm: Algorithm) -> u64 {
    if matches!(algorithm, Algorithm::Nrpa | Algorithm::Gnrpa) { 40 } else { 600 }
}

fn odd_rules() -> Vec<Rules> {
    let presets = ["contest", "standard", "former", "clickomania", "popstar", "bubble-breaker"];
    let changed = [Rules::standard().with_min_group(3), Rules::contest().with_closing(Closing::Never)];
    presets.into_iter().map(|name| Rules::named(name).unwrap()).chain(changed).collect()
}

/// The sequences of `depth` moves, one move for each group.
fn perft(position: &Position, depth: usize) -> usize {
    let groups = position.groups();
    let after = |group: &samegame::Group| {
        let mut next = position.clone();
        next.play(group.tiles()[0]).unwrap();
        perft(&next, depth - 1)
    };
    if depth == 1 { groups.len() } else { groups.iter().map(after).sum() }
}

#[test]
fn the_move_sequences_of_a_board_are_as_many_as_ever() {
    let start = Position::new(&Board::random(15, 15, 5, 7).unwrap(), &Rules::contest()).unwrap();
    assert_eq!([1, 2, 3].map(|depth| perft(&start, depth)), [47, 2153, 96233]);
}

#[test]
fn each_algorithm_plays_its_pinned_games_in_each_size_class() {
    let signatures = ALGORITHMS.map(|algorithm| {
        [(15, 15), (15, 20), (24, 24), (20, 33)].map(|(rows, columns)| {
            let solver = solver(rows, columns, 5, &Rules::standard()).algorithm(algorithm).set("bias", 1.0).unwrap();
            agreed(&solver, 2, &[short_count(algorithm); 2])
        })
    });
    assert_eq!(
        signatures,
        [
            [494187212, 1572345596, 3996616765, 3214237004],
            [2890553639, 2821067334, 1280591720, 1817046971],
            [3333204580, 48274950, 2714729687, 1499407199],
            [975156454, 1761353523, 3039703448, 3659949005],
            [1540709913, 3845287717, 1884571703, 678486577],
            [1347791636, 3268334520, 1602213831, 423085986],
            [3324077874, 2541238086, 84443499, 1737678449]
        ]
    );
}

#[test]
fn long_races_play_their_pinned_games() {
    let with_patchwork = signature(&solver(11, 11, 5, &Rules::contest()), "Auto", 1, &[700_000]);
    let with_windows = signature(&solver(15, 15, 5, &Rules::contest()), "Auto", 3, &[30_000, 60_000]);
    assert_eq!([with_patchwork, with_windows], [3908073819, 400251012]);
}

#[test]
fn all_kernels_find_the_same_games_under_all_rules() {
    let shapes = [(1, 9, 2), (16, 16, 3), (5, 4, 3), (16, 32, 8), (9, 7, 4), (17, 6, 5), (3, 34, 2)];
    for (number, rules) in odd_rules().iter().enumerate() {
        for (algorithm, &(rows, columns, colours)) in ALGORITHMS.into_iter().zip(shapes.iter().cycle().skip(number)) {
            let solver = solver(rows, columns, colours, rules).algorithm(algorithm);
            agreed(&solver, 1 + number % 3, &[short_count(algorithm)]);
        }
    }
}

#[test]
fn all_kernels_make_the_same_patchworks() {
    for (rules, &(rows, columns)) in odd_rules().iter().zip([(20, 3), (3, 20), (2, 33), (8, 8)].iter().cycle()) {
        agreed(&solver(rows, columns, 4, rules).algorithm(Algorithm::Anneal), 2, &[16_000]);
    }
}

#[test]
fn all_kernels_race_the_same_windows() {
    let shapes = [(19, 9), (6, 33), (3, 64), (17, 17), (15, 15)];
    for (number, rules) in odd_rules().iter().enumerate() {
        let (rows, columns) = shapes[number % shapes.len()];
        let solver = solver(rows, columns, 5, rules).algorithm(Algorithm::Anneal).set("windows", 1.0).unwrap();
        agreed(&solver, 1 + number % 3, &[100, 7, 2000]);
    }
}
