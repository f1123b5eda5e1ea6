//! One worker's part of a search. Between races, the search is a saved solver.
use crate::{Reply, games};
use samegame::{Answer, Move, Position, Solver, Stop};
use serde_json::{Value, json};
use std::ops::ControlFlow;
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Watcher;

    /// Whether it is time for a report.
    #[wasm_bindgen(method, js_name = isDue)]
    fn is_due(this: &Watcher) -> bool;

    #[wasm_bindgen(method)]
    fn report(this: &Watcher, progress: &str);
}

#[derive(serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum Budget {
    Seconds(f64),
    Playouts(u64),
}

fn found(answer: &Answer) -> Value {
    json!({ "moves": answer.moves(), "score": answer.score() })
}

/// The solver for the position after the moves of `line`. It has the games of the `saved` solvers and the `known` ones.
#[wasm_bindgen]
pub fn pool(line: &str, saved: Vec<String>, known: &str) -> Reply {
    let (board, rules, opening) = games::parse(line)?;
    let mut position = Position::new(&board, &rules)?;
    opening.into_iter().try_for_each(|played| position.play(played).map(drop))?;
    let mut solver = Solver::new(position.board(), &rules)?;
    saved.iter().try_for_each(|saved| solver.join(Solver::restore(saved)?))?;
    serde_json::from_str::<Vec<Vec<Move>>>(known)?.iter().try_for_each(|moves| solver.add(moves))?;
    let best = solver.best().map(found);
    Ok(json!({ "saved": solver.save(), "best": best, "proved": solver.is_proved() }).to_string())
}

/// Advances the fork that belongs to worker number `rank`, from 0, and saves it.
#[wasm_bindgen]
pub fn race(saved: &str, seed: u64, rank: usize, budget: &str, watcher: &Watcher) -> Reply {
    let mut solver = Solver::restore(saved)?.threads(1).seed(seed);
    let mut fork = (0..rank).fold(solver.fork(), |_, _| solver.fork());
    let stop = match serde_json::from_str(budget)? {
        Budget::Seconds(seconds) => Stop::time(Duration::try_from_secs_f64(seconds)?),
        Budget::Playouts(count) => Stop::playouts(count),
    };
    let report = |better: Option<&Answer>, playouts: u64| {
        watcher.report(&json!({ "better": better.map(found), "playouts": playouts }).to_string());
    };
    let (mut better, mut playouts) = (None, 0);
    let best = fork.advance_watched(&stop, |news| {
        better = news.improvements().next_back().or(better.take());
        playouts = news.playouts();
        if watcher.is_due() {
            report(better.take().as_ref(), playouts);
        }
        ControlFlow::Continue(())
    })?;
    report(Some(&best), playouts);
    Ok(json!({ "saved": fork.save(), "proved": fork.is_proved() }).to_string())
}
