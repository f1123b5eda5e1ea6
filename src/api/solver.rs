//! The solver, as programs outside this crate see it.
use super::{Error, ErrorKind, News};
use crate::formats::text;
use crate::game::groups::MoveCode;
use crate::game::{Answer, Board, Clearance, Move, Replay, Rules};
use crate::search::nested::policy::Policy;
use crate::search::{self, Algorithm, MAX_THREADS, Method, Playout, Stop, all_cores};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

/// Searches one board, and goes on from its best games each time that it is advanced.
///
/// ```
/// use samegame::{Algorithm, Board, Rules, Solver, Stop};
///
/// let board = Board::random(12, 12, 5, 1)?;
/// let mut solver = Solver::new(&board, &Rules::standard())?.algorithm(Algorithm::Anneal).threads(1).seed(7);
/// let first = solver.advance(&Stop::playouts(2_000))?;
///
/// let mut solver = Solver::restore(&solver.save())?.threads(1);
/// let mut scores = vec![first.score()];
/// let second = solver.advance_with(&Stop::playouts(20_000), |better| scores.push(better.score()))?;
/// assert!(scores.is_sorted() && scores.last() == Some(&second.score()));
/// assert!(solver.playouts() >= 22_000);
/// # Ok::<(), samegame::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    inner: search::Solver,
    threads: usize,
}

// A policy is only read, and the solver is whole after it panics.
impl std::panic::UnwindSafe for Solver {}
impl std::panic::RefUnwindSafe for Solver {}

impl Solver {
    /// A solver with the default search, all cores and seed 0. It fails if the rules do not suit the board.
    pub fn new(board: &Board, rules: &Rules) -> Result<Solver, Error> {
        Solver::with_method(board, rules, Method::default())
    }

    pub(super) fn with_method(board: &Board, rules: &Rules, method: Method) -> Result<Solver, Error> {
        let inner = search::Solver::new(board, rules, method, 0).map_err(Error::of_rules)?;
        Ok(Solver { inner, threads: all_cores() })
    }

    /// Search with this algorithm from now on.
    pub fn algorithm(mut self, algorithm: Algorithm) -> Solver {
        self.inner.method.algorithm = algorithm;
        self
    }

    /// Let playouts pick their moves in this way.
    pub fn playout(mut self, playout: Playout) -> Solver {
        self.inner.method.playout = playout;
        self
    }

    /// Let NRPA tell moves apart in this way.
    pub fn move_code(mut self, move_code: MoveCode) -> Solver {
        self.inner.method.move_code = move_code;
        self
    }

    /// Let NMCS, NRPA, GNRPA and SP-MCTS follow a policy of your own, in place of the [`playout`](Solver::playout), the
    /// [`move_code`](Solver::move_code) and the parameter `bias`. The default search follows it for its starting games.
    pub fn policy(mut self, policy: impl Policy) -> Solver {
        self.inner.policy = Some(Arc::new(policy));
        self
    }

    /// Search on this many threads, held between 1 and 256. One of them is the caller's. Without the feature `parallel`
    /// it is the only one, and under a count of playouts it plays the games that this many would.
    pub fn threads(self, threads: usize) -> Solver {
        Solver { threads: threads.clamp(1, MAX_THREADS), ..self }
    }

    /// Let a search take about this many bytes at most, on all its threads. From 256 MiB on it makes no difference.
    pub fn memory(mut self, bytes: usize) -> Solver {
        self.inner.memory = bytes;
        self
    }

    /// Seed the random streams.
    pub fn seed(mut self, seed: u64) -> Solver {
        self.inner.seed = seed;
        self
    }

    /// Set one of the parameters that `samegame params` lists.
    pub fn set(mut self, name: &str, value: f64) -> Result<Solver, Error> {
        self.inner.method.settings.set(name, &value.to_string()).map_err(Error::of_setting)?;
        Ok(self)
    }

    /// Gives the solver a known answer to go on from. It fails unless the moves are a finished game.
    pub fn add(&mut self, moves: &[Move]) -> Result<(), Error> {
        self.inner.add(moves).map_err(Error::of_game)
    }

    /// Searches until `stop`, or until the answer is proved optimal. Returns the best answer so far: there is always
    /// one, however soon the search stops.
    ///
    /// ```
    /// # use samegame::{Board, Cancel, Rules, Solver, Stop};
    /// # use std::time::Duration;
    /// let mut solver = Solver::new(&Board::random(15, 15, 5, 1)?, &Rules::contest())?;
    /// let cancel = Cancel::new();
    /// let stop = Stop::time(Duration::from_secs(3600)).cancelled_by(&cancel);
    /// let search = std::thread::spawn(move || solver.advance(&stop));
    /// cancel.cancel();
    /// assert!(!search.join().unwrap()?.moves().is_empty());
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn advance(&mut self, stop: &Stop) -> Result<Answer, Error> {
        self.advance_watched(stop, |_| ControlFlow::Continue(()))
    }

    /// Like [`Solver::advance`], and calls `on_improvement` with each answer that beats all before it. The calls are
    /// made on this thread, whose part of the search waits for them.
    pub fn advance_with(&mut self, stop: &Stop, mut on_improvement: impl FnMut(&Answer)) -> Result<Answer, Error> {
        self.advance_watched(stop, |news| {
            news.improvements().for_each(|answer| on_improvement(&answer));
            ControlFlow::Continue(())
        })
    }

    /// Like [`Solver::advance`], and calls `watch` on this thread a few times in every 10 ms, and once more at the end.
    /// It can end the search, so a program with one thread stays in control.
    ///
    /// ```
    /// # use samegame::{Board, Rules, Solver, Stop};
    /// # use std::{ops::ControlFlow, time::Duration};
    /// let mut solver = Solver::new(&Board::random(15, 15, 5, 1)?, &Rules::contest())?.threads(1);
    /// let mut shown = None;
    /// let best = solver.advance_watched(&Stop::time(Duration::from_secs(3600)), |news| {
    ///     shown = news.improvements().next_back().or(shown.take());
    ///     if news.playouts() < 1_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// })?;
    /// assert_eq!(shown.map(|answer| answer.score()), Some(best.score()));
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn advance_watched(
        &mut self,
        stop: &Stop,
        mut watch: impl FnMut(&News) -> ControlFlow<()>,
    ) -> Result<Answer, Error> {
        let (board, rules) = (self.board().clone(), self.rules().clone());
        let start = &Replay::new(&board, &rules);
        let searched = self.inner.advance(stop, self.threads, &mut |progress| {
            let news = News { start, improvements: progress.take_improvements(), playouts: progress.effort().playouts };
            if watch(&news).is_break() {
                progress.halt.cancel();
            }
        });
        searched.map_err(Error::of_search)?;
        Ok(self.best().expect("every search finds a game").clone())
    }

    /// How long the first race of a search of `time` would be: the moment to [`join`](Solver::join) forks that share that
    /// time. It is zero if the time is too short to be worth a race.
    pub fn next_race(&self, time: Duration) -> Duration {
        self.inner.next_race(time, self.threads).unwrap_or_default()
    }

    /// A copy with a random stream of its own, to be advanced elsewhere and then passed to [`Solver::join`]. Under a count
    /// of playouts, the first fork plays the game that `samegame solve` plays with the same seed and threads.
    ///
    /// ```
    /// # use samegame::{Board, Rules, Solver, Stop};
    /// let mut solver = Solver::new(&Board::random(12, 12, 5, 1)?, &Rules::contest())?.threads(1);
    /// let mut forks = [solver.fork(), solver.fork()];
    /// let [first, second] = forks.each_mut().map(|fork| fork.advance(&Stop::playouts(500)));
    /// assert_ne!(first, second);
    /// for fork in forks {
    ///     solver.join(fork)?;
    /// }
    /// assert_eq!(solver.best().map(|best| best.score()), Some(first?.score().max(second?.score())));
    /// assert!(solver.join(Solver::new(&Board::random(12, 12, 5, 2)?, &Rules::contest())?).is_err());
    /// # Ok::<(), samegame::Error>(())
    /// ```
    pub fn fork(&mut self) -> Solver {
        Solver { inner: self.inner.fork(), threads: self.threads }
    }

    /// Takes another solver's games, and its proof if it has one. The two count as having run side by side, so the time
    /// and the playouts are those of the longer search. It fails unless both have the same board and rules.
    pub fn join(&mut self, other: Solver) -> Result<(), Error> {
        if !self.board().is_like(other.board()) || self.rules() != other.rules() {
            return Err(Error::new(ErrorKind::Rules, "the solvers differ in their boards or their rules"));
        }
        self.inner.join(other.inner);
        Ok(())
    }

    /// The board that is searched.
    pub fn board(&self) -> &Board {
        self.inner.board()
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Rules {
        self.inner.rules()
    }

    /// The best answer so far.
    pub fn best(&self) -> Option<&Answer> {
        self.inner.best()
    }

    /// Whether the best answer has been proved optimal.
    pub fn is_proved(&self) -> bool {
        self.inner.is_proved()
    }

    /// Whether the best answer clears the board, and if not, whether it is proved that none does.
    pub fn clearance(&self) -> Clearance {
        let tiles_left = self.best().map_or(self.board().tiles(), Answer::tiles_left);
        Clearance::of(self.board(), self.rules(), tiles_left, self.is_proved())
    }

    /// The playouts of all its searches.
    pub fn playouts(&self) -> u64 {
        self.inner.effort().playouts
    }

    /// The wall-clock time of all its searches.
    pub fn time(&self) -> Duration {
        self.inner.effort().time()
    }

    /// Everything but the number of threads, the memory and a policy of your own, as text that this and every later release can restore.
    pub fn save(&self) -> String {
        serde_json::to_string(&self.inner).expect("a solver is plain data")
    }

    /// Reads what [`Solver::save`] wrote, or a `.checkpoint` file of `samegame solve`. Its games are checked again.
    pub fn restore(saved: &str) -> Result<Solver, Error> {
        let inner = serde_json::from_str(&text::decode(saved.as_bytes()))
            .map_err(|cause| Error::new(ErrorKind::Unreadable, format!("this is no saved solver: {cause}")))?;
        Ok(Solver { inner, threads: all_cores() })
    }
}
