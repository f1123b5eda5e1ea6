//! The library, as another crate uses it.
use samegame::{Algorithm, Answer, Board, Cancel, Error, ErrorKind, Move, Options, Position, Rules, Solver, Stop};
use std::ops::ControlFlow;
use std::time::Duration;

const HOUR: Duration = Duration::from_secs(3600);

fn solver() -> Solver {
    Solver::new(&Board::random(15, 15, 5, 1).unwrap(), &Rules::contest()).unwrap().threads(2)
}

/// Every item of the first release, with its signature and traits.
#[test]
fn a_program_written_against_the_first_release_still_runs() -> Result<(), Error> {
    use serde::{Serialize, de::DeserializeOwned};
    use std::panic::{RefUnwindSafe, UnwindSafe};
    fn plain<T: Clone + std::fmt::Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(_: &T) {}
    fn stored<T: Serialize + DeserializeOwned + Eq>(value: &T) -> String {
        serde_json::to_string(value).unwrap()
    }

    let board: Board = "aab\nabb\nccb\n".parse()?;
    assert_eq!((board.rows(), board.columns(), board.tiles()), (3, 3, 9));
    assert_eq!(std::collections::HashSet::from([board.clone(), board.clone()]).len(), 1);
    let rules: Rules = Rules::named("standard").unwrap();
    assert!(rules == Rules::standard() && rules != Rules::contest());
    for options in [Options::time(HOUR), Options::playouts(1000)] {
        let options = options.threads(1).seed(7).set("hot", 50.0)?;
        let answer: Answer = samegame::solve(&board, &rules, &options)?;
        assert_eq!((answer.score(), answer.tiles_left(), answer.moves().len()), (1005i64, 0usize, 3));
        assert_eq!(samegame::check(&board, &rules, &samegame::parse_moves(&answer.to_string())?)?, answer);
        plain(&(options, answer));
    }
    let Move { row, column } = Move::from((9, 9));
    let error: Error = samegame::check(&board, &rules, &[Move { row, column }]).unwrap_err();
    assert!(error == error.clone() && (&error as &dyn std::error::Error).to_string().contains("off the board"));
    assert_eq!(<(i64, i64)>::from(Move { row, column }), (9, 9));
    assert_eq!(stored(&Move { row, column }), "[9,9]");
    assert_eq!(
        stored(&Rules::contest()),
        r#"{"move_score":[4,-4,1],"clear_bonus":0,"deduction":[4,-4,1],"deduct_per_colour":false,"min_group":2,"close_columns":true}"#
    );
    plain(&(board, rules, error));
    Ok(())
}

#[test]
fn a_target_patience_or_the_callback_ends_a_long_search() {
    assert!(solver().advance(&Stop::time(HOUR).target(900)).unwrap().score() >= 900);
    solver().advance(&Stop::time(HOUR).patience(Duration::from_millis(20))).unwrap();
    let cancel = Cancel::new();
    let mut scores = Vec::new();
    let stop = Stop::time(HOUR).cancelled_by(&cancel);
    let best = solver().advance_with(&stop, |better| {
        scores.push(better.score());
        if scores.len() == 3 {
            cancel.cancel();
        }
    });
    assert!(scores.is_sorted_by(|earlier, later| earlier < later));
    assert_eq!(scores.last(), Some(&best.unwrap().score()));
}

#[test]
fn the_search_runs_on_the_callers_thread_and_waits_for_its_callback() {
    for algorithm in [Algorithm::Auto, Algorithm::Nrpa, Algorithm::Nmcs, Algorithm::Uct, Algorithm::Beam] {
        let mut solver = solver().threads(1).algorithm(algorithm);
        let mut stopped_at = None;
        let watched = solver.advance_watched(&Stop::playouts(u64::MAX), |news| {
            if stopped_at.is_none() {
                stopped_at = Some(news.playouts());
                // A search on another thread would make thousands of playouts meanwhile.
                std::thread::sleep(Duration::from_millis(50));
            }
            ControlFlow::Break(())
        });
        watched.unwrap();
        assert!(solver.playouts() < stopped_at.unwrap() + 300, "{algorithm}");
    }
}

#[test]
fn a_callback_that_panics_ends_the_other_workers_too() {
    let search = || solver().advance_watched(&Stop::time(HOUR), |_| std::panic::resume_unwind(Box::new("enough")));
    assert_eq!(std::panic::catch_unwind(search).unwrap_err().downcast_ref(), Some(&"enough"));
}

#[test]
fn a_known_answer_is_checked_and_never_lost() {
    let good = solver().advance(&Stop::playouts(20_000)).unwrap();
    let mut solver = solver().algorithm(Algorithm::Nmcs);
    assert_eq!(solver.add(&good.moves()[..3]).unwrap_err().kind(), ErrorKind::Unfinished);
    solver.add(good.moves()).unwrap();
    assert_eq!(solver.advance(&Stop::playouts(1)).unwrap(), good);
}

#[test]
fn a_version_1_checkpoint_restores_and_a_damaged_one_is_refused() {
    let checkpoint = include_str!("fixtures/checkpoint-v1.json");
    let restored = Solver::restore(checkpoint).unwrap();
    assert_eq!((restored.best().unwrap().score(), restored.playouts()), (3279, 490_150));
    for (whole, damaged) in
        [("[7,2]", "[70,2]"), ("\"min_group\":2", "\"min_group\":0"), ("ebbcb", "e?"), ("point\":1", "point\":9")]
    {
        assert_eq!(Solver::restore(&checkpoint.replacen(whole, damaged, 1)).unwrap_err().kind(), ErrorKind::Unreadable);
    }
}

#[test]
fn a_version_1_solver_restores_whole() {
    let stored = include_str!("fixtures/solver-v1.json");
    let mut restored = Solver::restore(stored).unwrap().threads(1);
    let fields = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(fields(&restored.save()), fields(&stored.replace("point\":1", "point\":2")));
    assert_eq!((restored.best().unwrap().score(), restored.playouts()), (4015, 300));
    assert!(restored.advance(&Stop::playouts(100)).unwrap().score() >= 4015);
}

#[test]
fn a_checkpoint_restores_whatever_else_it_records() {
    let checkpoints = [
        include_str!("fixtures/checkpoint-v1-with-runs.json"),
        include_str!("fixtures/checkpoint-v1-with-origins.json"),
    ];
    assert_eq!(checkpoints.map(|text| Solver::restore(text).unwrap().best().unwrap().score()), [3033, 243]);
}

#[test]
fn an_error_says_its_kind_and_its_place() {
    let board: Board = "aab\nacb".parse().unwrap();
    let mut position = Position::new(&board, &Rules::contest()).unwrap();
    position.play(Move { row: 1, column: 3 }).unwrap();
    let error = position.play(Move { row: 2, column: 2 }).unwrap_err();
    assert_eq!((error.kind(), error.move_number(), error.line()), (ErrorKind::IllegalMove, Some(2), None));
    assert_eq!(position.moves().len(), 1);
    assert_eq!(Position::new(&board, &Rules::contest().with_min_group(0)).unwrap_err().kind(), ErrorKind::Rules);
    assert_eq!(Board::random(65, 1, 1, 1).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(solver().set("hot", -1.0).unwrap_err().kind(), ErrorKind::Parameter);
}
