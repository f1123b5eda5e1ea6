//! One board through a run: its solver, its best answer, and whether that is still to be saved.
use super::RunError;
use super::found_by::FoundBy;
use super::inputs::Instance;
use super::options::RunOptions;
use super::prefix::Prefix;
use super::schedule::TimeUsed;
use super::schedule::outlook::Outlook;
use super::store::answer::{SearchState, Store};
use super::store::checkpoint::Credit;
use super::store::files::shown;
use super::store::history::{Gain, History, RunRecord};
use super::store::log::{self, BoardEntry, Entry, Logs};
use super::verify::finder_of;
use crate::game::{Answer, Merit, Score, Tile, Transcript};
use crate::search::{Effort, Method, Patience, SearchError, Solver};
use std::time::{Duration, SystemTime};

/// The length of a time slice that brings no gain goes on record this often.
const RECORD_EVERY_SECONDS: f64 = 10.0;

pub struct BoardRun<'p> {
    pub instance: &'p Instance,
    pub options: &'p RunOptions,
    pub prefix: Prefix<'p>,
    /// The score at which the board's search stops.
    pub target: Option<Score>,
    pub solver: Solver,
    store: Option<Store<'p>>,
    earlier_runs: History,
    pub record: RunRecord,
    pub used: TimeUsed,
    /// Of the answer on disk when the run began.
    pub previous: Option<Merit>,
    /// The answer on disk when it was last seen.
    pub on_disk: Option<Answer>,
    /// The best answer of this run, or of those that it resumed from.
    pub best: Option<Answer>,
    /// For the best score on record.
    credit: Option<Credit>,
    /// What its last time slice left.
    pub patience: Option<Patience>,
    pub has_unsaved: bool,
    /// Why the last save failed.
    pub save_error: Option<RunError>,
    /// Why the board is searched no further.
    pub failure: Option<SearchError>,
}

impl<'p> BoardRun<'p> {
    pub fn open(
        instance: &'p Instance,
        options: &'p RunOptions,
        logs: &mut Logs,
        notes: &mut Vec<String>,
    ) -> Result<BoardRun<'p>, RunError> {
        let prefix = Prefix::new(instance, &options.prefix)?;
        let solver = Solver::new(prefix.played.board(), &instance.rules, options.method().clone(), options.seed)?;
        let mut store = options.stores.then(|| Store::new(instance));
        let opened = store.as_mut().map(Store::open).transpose();
        store.iter_mut().for_each(|store| notes.append(&mut store.notes));
        let (on_disk, mut state) = opened?.unwrap_or_default();
        state.history = logs.completed(&instance.answer, state.history);
        on_disk.iter().for_each(|answer| state.history.account_for(answer.merit(), &instance.answer));
        let mut run = BoardRun {
            instance,
            options,
            prefix,
            target: options.target.map(|target| instance.rules.objective().score_meant_by(target)),
            solver,
            store,
            earlier_runs: state.history.clone(),
            record: RunRecord::new(options.id, options.searches(&instance.rules)),
            used: TimeUsed { earlier_runs: state.history.effort().time(), ..TimeUsed::default() },
            previous: on_disk.as_ref().map(Answer::merit),
            on_disk,
            best: None,
            credit: state.found_by.take(),
            patience: options.patience.map(Patience::new),
            has_unsaved: false,
            save_error: None,
            failure: None,
        };
        if options.resumes() {
            run.resume(state);
        }
        Ok(run)
    }

    /// A log that cannot be written was reported when the run began, or is reported by the next save.
    pub fn log(&self, entry: &Entry) {
        if self.store.is_some() {
            let _ = log::append(&self.instance.answer, entry);
        }
    }

    /// The answer that the user gets: the one on disk, unless nothing is stored.
    pub fn result(&self) -> Option<&Answer> {
        if self.store.is_some() { self.on_disk.as_ref() } else { self.best.as_ref() }
    }

    /// The search that found [`BoardRun::result`].
    pub fn finder_of_result(&self) -> Option<FoundBy> {
        let result = self.result()?;
        match self.store {
            Some(_) => finder_of(self.instance, result.moves(), result.score()),
            None => self.credit.clone().map(|credit| credit.search),
        }
    }

    /// Whether the board needs no more search.
    pub fn is_done(&self) -> bool {
        self.solver.is_proved()
            || self.failure.is_some()
            || self.target.is_some_and(|target| self.merit() >= Some(Merit::of_score(target)))
            || self.patience.is_some_and(Patience::has_run_out)
    }

    fn resume(&mut self, state: SearchState) {
        let mut games: Vec<Transcript> = self.on_disk.iter().filter_map(|answer| self.prefix.rest_of(answer)).collect();
        if self.prefix.is_empty() {
            games.extend(state.games);
            self.solver.confirmations = state.confirmations;
        } else {
            games.extend(state.games.iter().filter_map(|game| self.prefix.rest_of(&game.answer)));
        }
        let optimum = state.optimum.filter(|_| self.prefix.is_empty());
        self.solver.resume(games, state.history.effort(), optimum);
        self.best = self.best_in_archive();
        self.has_unsaved = self.merit() > self.previous;
    }

    fn best_in_archive(&self) -> Option<Answer> {
        Some(self.prefix.followed_by(self.solver.archive().best()?)?.answer)
    }

    /// A merge or another run may have left a better answer than this run's.
    fn go_on_from(&mut self, answer: &Answer) {
        let is_news = self.options.resumes() && Some(answer.merit()) > self.merit();
        if let Some(rest) = is_news.then(|| self.prefix.rest_of(answer)).flatten() {
            self.solver.resume(vec![rest], Effort::default(), None);
            self.best = Some(answer.clone());
        }
    }

    pub fn merit(&self) -> Option<Merit> {
        self.best.as_ref().map(Answer::merit)
    }

    /// Of the best answer known, saved or not.
    pub fn record_merit(&self) -> Option<Merit> {
        self.merit().max(self.on_disk.as_ref().map(Answer::merit))
    }

    pub fn outlook(&self) -> Outlook {
        Outlook::of(self.solver.is_proved(), self.solver.confirmations.of(self.solver.merit()))
    }

    /// Now and then puts the length of a long time slice on record, for `status` and in case of a kill.
    pub fn note_time(&mut self, running: Duration) {
        let seconds = (self.used.this_run + running).as_secs_f64();
        if seconds - self.record.effort.seconds >= RECORD_EVERY_SECONDS {
            self.record.effort.seconds = seconds;
            self.has_unsaved = true;
        }
    }

    /// Checks a game that `method` found, `running` into a time slice.
    pub fn take(&mut self, tiles: &[Tile], method: &Method, running: Duration) {
        let mut replay = self.prefix.played.clone();
        match replay.play_tiles(tiles).and_then(|()| replay.finish()) {
            Ok(answer) => self.take_answer(answer, method, running),
            Err(fault) => self.failure = Some(fault.into()),
        }
    }

    fn take_answer(&mut self, answer: Answer, method: &Method, running: Duration) {
        let merit = answer.merit();
        self.record.effort.seconds = (self.used.this_run + running).as_secs_f64();
        if Some(merit) > self.record_merit() {
            self.record.gains.push(Gain::at(Some(SystemTime::now()), self.record.effort.seconds, merit));
            self.credit = Some(Credit { score: merit.score, search: FoundBy::of(method, &self.instance.rules) });
            let entry = BoardEntry::new(&self.instance.name, None, Some(merit), self.used.total() + running);
            self.log(&Entry::Improvement(entry));
        }
        // Of equal games the solver's last choice is the one that repeats from run to run.
        if Some(merit) >= self.merit() {
            self.best = Some(answer);
            self.has_unsaved = true;
        }
    }

    /// Takes back a fork of the solver, `running` into a time slice.
    pub fn join(&mut self, fork: Solver, running: Duration) {
        self.solver.join(fork);
        self.record.effort.seconds = (self.used.this_run + running).as_secs_f64();
        self.has_unsaved = true;
        if let Some(best) = self.best_in_archive() {
            self.take_answer(best, &self.solver.method.clone(), running);
        }
    }

    /// Marks the board for saving if the disk has lost what it was last seen to hold.
    pub fn look_at_disk(&mut self) {
        self.has_unsaved |=
            self.on_disk.as_ref().zip(self.store.as_ref()).is_some_and(|(answer, store)| !store.holds(answer));
    }

    /// Saves what is unsaved. After a failure it stays unsaved, and the next call tries again.
    pub fn save(&mut self, notes: &mut Vec<String>) {
        let known = [&self.on_disk, &self.best].into_iter().flatten().max_by_key(|answer| answer.merit());
        let Some(answer) = known.filter(|_| self.has_unsaved).cloned() else { return };
        let state = self.state();
        let Some(store) = &mut self.store else { return };
        let saved = store.save(&answer, state);
        notes.append(&mut store.notes);
        match saved {
            Ok(on_disk) => {
                self.go_on_from(&on_disk);
                self.on_disk = Some(on_disk);
                self.has_unsaved = false;
                let earlier_error = self.save_error.take();
                notes.extend(earlier_error.map(|_| format!("{} is saved again", shown(&self.instance.answer))));
            }
            Err(cause) => {
                if self.save_error.is_none() {
                    notes.push(format!("{cause}; the old answer is kept, and saving will be retried"));
                }
                if self.on_disk.is_some() && !self.instance.answer.exists() {
                    self.on_disk = None;
                    self.best = Some(answer);
                }
                self.save_error = Some(cause);
            }
        }
    }

    fn state(&self) -> SearchState {
        let games = self.solver.archive().games().iter().filter_map(|game| self.prefix.followed_by(game)).collect();
        let mut history = self.earlier_runs.clone();
        history.add(self.record.clone());
        let optimum = self.solver.merit().filter(|_| self.solver.is_proved() && self.prefix.is_empty());
        let confirmations = if self.prefix.is_empty() { self.solver.confirmations.clone() } else { Default::default() };
        SearchState { games, history, optimum, confirmations, found_by: self.credit.clone() }
    }
}
