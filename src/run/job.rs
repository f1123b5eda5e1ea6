//! One board through a run: its best answer, its population, and what of them is still to be saved.
use super::files::shown;
use super::inputs::Puzzle;
use super::log::{self, Entry};
use super::schedule::Service;
use super::store::{Effort, Store};
use crate::game::{Answer, BadGame, Move, Replay, Score};
use crate::search::{Game, Limit, population};
use std::time::Duration;

const SAVE_TIME_A_TILE: Duration = Duration::from_micros(12);

pub struct Job<'p> {
    pub puzzle: &'p Puzzle,
    /// The position that is searched: the board after any given opening.
    pub start: Replay<'p>,
    store: Store<'p>,
    pub service: Service,
    pub playouts: u64,
    /// The answer on disk when the run began, and when it was last seen.
    pub previous: Option<Score>,
    pub on_disk: Option<Answer>,
    /// The best answer of this run, or of those that it resumed from.
    pub best: Option<Answer>,
    /// This run's search time at the last improvement.
    pub improved_at: Duration,
    pub population: Vec<Game>,
    pub optimal: bool,
    answer_unsaved: bool,
    unrecorded: Option<Effort>,
    /// Why the last save failed.
    pub save_error: Option<String>,
    /// Why the board is searched no further.
    pub failure: Option<String>,
}

impl<'p> Job<'p> {
    pub fn open(
        puzzle: &'p Puzzle,
        opening: &[Move],
        resumes: bool,
        notes: &mut Vec<String>,
    ) -> Result<Job<'p>, String> {
        let start = Replay::of(&puzzle.board, &puzzle.rules, opening)
            .map_err(|fault| format!("{}: in the prefix, {fault}", shown(&puzzle.source)))?;
        let mut store = Store::new(puzzle);
        let stored = store.open(resumes);
        notes.append(&mut store.notes);
        let stored = stored?;
        // Games after an opening are no match for the board's own, and must not push them out of the checkpoint.
        if !opening.is_empty() {
            store.disown_games();
        }
        let earlier_runs = Duration::from_secs_f64(stored.seconds);
        let mut job = Job {
            puzzle,
            start,
            store,
            service: Service { earlier_runs, ..Service::default() },
            playouts: 0,
            previous: stored.answer.as_ref().map(Answer::score),
            on_disk: stored.answer.clone(),
            best: None,
            improved_at: Duration::ZERO,
            population: Vec::new(),
            optimal: false,
            answer_unsaved: false,
            unrecorded: None,
            save_error: None,
            failure: None,
        };
        let known: Vec<&Answer> = stored.answer.iter().filter(|_| resumes).chain(&stored.games).collect();
        let games: Vec<Game> = known.iter().filter_map(|answer| job.game_of(answer)).collect();
        job.population = population::select(job.start.board(), &puzzle.rules, games);
        job.best = job.population.first().and_then(|game| job.answer_of(game).ok());
        job.answer_unsaved = job.score() > job.previous;
        Ok(job)
    }

    /// The rest of `answer` after the opening, if it passes through the same position.
    fn game_of(&self, answer: &Answer) -> Option<Game> {
        let (opening, rest) = answer.moves().split_at_checked(self.start.moves().len())?;
        let mut replay = Replay::of(&self.puzzle.board, &self.puzzle.rules, opening).ok()?;
        let score = answer.score() - replay.points();
        (replay.board() == self.start.board()).then(|| Some(Game { score, tiles: replay.play_to_tiles(rest).ok()? }))?
    }

    fn answer_of(&self, game: &Game) -> Result<Answer, BadGame> {
        let mut replay = self.start.clone();
        replay.play_tiles(&game.tiles)?;
        replay.finish()
    }

    pub fn score(&self) -> Option<Score> {
        self.best.as_ref().map(Answer::score)
    }

    /// The best score known, saved or not.
    pub fn record_score(&self) -> Option<Score> {
        self.score().max(self.on_disk.as_ref().map(Answer::score))
    }

    /// Replays a game from the search, `running` into a slice. Returns whether it beats the best so far.
    pub fn take(&mut self, game: &Game, running: Duration) -> Result<bool, String> {
        let answer =
            self.answer_of(game).map_err(|fault| format!("the search gave a bad game, which is dropped: {fault}"))?;
        let (score, record) = (answer.score(), self.record_score());
        let gains = Some(score) > self.score();
        // Of equal games the search's last choice is the one that repeats from run to run.
        if Some(score) >= self.score() {
            (self.best, self.answer_unsaved) = (Some(answer), true);
        }
        if gains {
            self.improved_at = self.service.this_run + running;
        }
        if Some(score) > record {
            let seconds = (self.service.total() + running).as_secs_f64();
            // A log that cannot be written was reported when the run began, or is reported by the next save.
            let _ = log::append(&self.puzzle.answer, &Entry::Improvement { board: &self.puzzle.name, score, seconds });
        }
        Ok(gains)
    }

    /// Takes the games that a slice ended with. Only those that replay to their own score are kept.
    pub fn end_slice(&mut self, mut games: Vec<Game>, effort: Effort, gained: bool, notes: &mut Vec<String>) {
        self.service.slices += 1;
        self.service.barren = if gained { 0 } else { self.service.barren + 1 };
        games.retain(|game| !self.population.contains(game));
        games
            .retain(|game| self.answer_of(game).is_ok_and(|answer| answer.score() - self.start.points() == game.score));
        games.append(&mut self.population);
        self.population = population::select(self.start.board(), &self.puzzle.rules, games);
        let earlier = self.unrecorded.unwrap_or_default();
        self.unrecorded =
            Some(Effort { seconds: earlier.seconds + effort.seconds, playouts: earlier.playouts + effort.playouts });
        self.save(notes);
    }

    /// The part of a slice that is left for searching. Replaying and saving take longer on larger boards.
    pub fn less_time_to_save(&self, slice: Limit) -> Limit {
        let Limit::Time(time) = slice else { return slice };
        Limit::Time(time - (SAVE_TIME_A_TILE * self.puzzle.board.tiles() as u32).min(time / 4))
    }

    pub fn has_unsaved(&self) -> bool {
        self.answer_unsaved || self.unrecorded.is_some()
    }

    /// Saves what is unsaved. After a failure it stays unsaved, and the next call tries again.
    pub fn save(&mut self, notes: &mut Vec<String>) {
        let error = self.try_save().err();
        notes.append(&mut self.store.notes);
        match (&self.save_error, &error) {
            (None, Some(cause)) => notes.push(format!("{cause}; the old answer is kept, and saving will be retried")),
            (Some(_), None) => notes.push(format!("{} is saved again", shown(&self.puzzle.answer))),
            _ => {}
        }
        self.save_error = error;
    }

    fn try_save(&mut self) -> Result<(), String> {
        if let Some(best) = self.best.as_ref().filter(|_| self.answer_unsaved) {
            self.on_disk = Some(self.store.offer(best)?);
            self.answer_unsaved = false;
        }
        if let Some(effort) = self.unrecorded {
            let population: Vec<Answer> = self.population.iter().filter_map(|game| self.answer_of(game).ok()).collect();
            self.store.record(&population, effort)?;
            self.unrecorded = None;
        }
        Ok(())
    }
}
