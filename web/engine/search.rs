//! One worker's part of a search. Between races, the search is a saved solver.
use crate::{Refusal, Reply, games};
use samegame::{Answer, Clearance, Move, Solver, Stop};
use serde_json::json;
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

/// The solver for the position after the moves of `line`. It has the games of the saved solvers in `archives` and the `known` ones.
#[wasm_bindgen]
pub fn pool(line: &str, archives: Vec<String>, known: &str) -> Reply {
    let (mut position, rules, opening) = games::parse(line)?;
    opening.into_iter().try_for_each(|played| position.play(played).map(drop))?;
    let mut solver = Solver::new(position.board(), &rules)?;
    archives.iter().try_for_each(|saved| solver.join(Solver::restore(saved)?))?;
    serde_json::from_str::<Vec<Vec<Move>>>(known)?.iter().try_for_each(|moves| solver.add(moves))?;
    let pooled = json!({
        "archive": solver.save(),
        "best": solver.best().map(Answer::moves),
        "isProved": solver.is_proved(),
        "cannotClear": solver.clearance() == Clearance::Impossible,
    });
    Ok(pooled.to_string())
}

/// Advances the fork that belongs to worker number `rank`, from 0, by one race of the budget that is `left`.
#[wasm_bindgen]
pub fn race(archive: &str, seed: u64, rank: usize, left: &str, megabytes: usize, watcher: &Watcher) -> Reply {
    let mut solver = Solver::restore(archive)?.threads(1).seed(seed).memory(megabytes << 20);
    let mut fork = (0..rank).fold(solver.fork(), |_, _| solver.fork());
    let (stop, is_last) = match serde_json::from_str(left)? {
        Budget::Seconds(seconds) => {
            let left = Duration::try_from_secs_f64(seconds).map_err(Refusal::new)?;
            let race = fork.next_race(left);
            (Stop::time(race), fork.next_race(left.saturating_sub(race)).is_zero() || race.is_zero())
        }
        Budget::Playouts(count) => (Stop::playouts(count), true),
    };
    let report = |better: Option<&Answer>, playouts: u64| {
        watcher.report(&json!({ "better": better.map(Answer::moves), "playouts": playouts }).to_string());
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
    Ok(json!({ "archive": fork.save(), "isProved": fork.is_proved(), "isLast": is_last }).to_string())
}
