//! Compares a playout policy of one's own with the built-in one: `cargo run --release --example own_policy`.
use samegame::{Algorithm, Board, BuiltIn, Candidate, Difference, Error, Hold, Policy, Rules, Solver, Stop, Turn};
use std::time::Duration;

/// Saves a colour as the built-in policy does, but also keeps the bottom row for later, and likes high groups.
struct TopDown(BuiltIn);

impl Policy for TopDown {
    fn saved_colour(&self, turn: &impl Turn) -> Option<u8> {
        self.0.saved_colour(turn)
    }

    fn hold(&self, turn: &impl Turn) -> Hold {
        self.0.hold(turn)
    }

    fn draws_by_size(&self) -> bool {
        self.0.draws_by_size()
    }

    fn held_until(&self, group: &impl Candidate) -> usize {
        if group.first_cell().y == 0 { 10 } else { 0 }
    }

    fn bias(&self, group: &impl Candidate) -> f32 {
        0.2 * f32::from(group.first_cell().y)
    }
}

fn main() -> Result<(), Error> {
    let stop = Stop::time(Duration::from_millis(50));
    for algorithm in [Algorithm::Nmcs, Algorithm::Nrpa, Algorithm::Gnrpa] {
        let mut differences = Vec::new();
        let mut playouts = [0.0; 2];
        for seed in 1..=40 {
            let board = Board::random(15, 15, 5, seed)?;
            let mut built_in = Solver::new(&board, &Rules::contest())?.algorithm(algorithm).threads(1).seed(seed);
            let mut own = built_in.clone().policy(TopDown(BuiltIn::default()));
            differences.push((own.advance(&stop)?.score() - built_in.advance(&stop)?.score()) as f64);
            playouts = [playouts[0] + own.playouts() as f64, playouts[1] + built_in.playouts() as f64];
        }
        let speed = playouts[0] / playouts[1];
        println!("{algorithm}: {}, at {speed:.2} times the speed", Difference::paired(&differences));
    }
    Ok(())
}
