//! A progress bar on a terminal, and an occasional plain line where output is redirected.
use super::console;
use crate::formats::text::shown;
use crate::view::time::short_time;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const STEPS: u64 = 1000;
/// Plain lines start this far apart, and thin out to the second figure.
const LINE_GAPS: (Duration, Duration) = (Duration::from_secs(5), Duration::from_secs(600));

pub struct Progress {
    bar: ProgressBar,
    quiet: bool,
    started: Instant,
    last_line: Mutex<Instant>,
}

impl Progress {
    pub fn new(quiet: bool) -> Progress {
        let style = ProgressStyle::with_template("{bar:16} {percent:>3}% {wide_msg}").expect("the template is valid");
        let bar = if quiet { ProgressBar::hidden() } else { ProgressBar::new(STEPS).with_style(style) };
        Progress { bar, quiet, started: Instant::now(), last_line: Mutex::new(Instant::now()) }
    }

    /// `done` runs from 0 to 1.
    pub fn show(&self, done: f64, message: String) {
        if !self.bar.is_hidden() {
            self.bar.set_position((done * STEPS as f64) as u64);
            self.bar.set_message(message);
        } else if let (false, Ok(mut last_line)) = (self.quiet, self.last_line.lock())
            && last_line.elapsed() >= (self.started.elapsed() / 5).clamp(LINE_GAPS.0, LINE_GAPS.1)
        {
            *last_line = Instant::now();
            console::say(&format!("{:3.0}% {message}", done * 100.0));
        }
    }

    /// Runs `print` with the bar out of its way.
    pub fn aside(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    /// Ends an experiment, which has `recalled` so many results from its `journal`.
    pub fn finish(&self, recalled: usize, journal: &Path) {
        self.clear();
        if recalled > 0 && !self.quiet {
            console::note(&format!("{recalled} results came from {}; --fresh runs them again", shown(journal)));
        }
    }
}

pub fn time_left(time: Duration) -> String {
    format!("{} left", short_time(time.as_secs_f64().ceil()))
}

/// Progress through a known number of trials.
pub struct TrialProgress {
    progress: Progress,
    total: usize,
    /// How many were run, and how many came from the journal.
    counts: Mutex<(usize, usize)>,
}

impl TrialProgress {
    pub fn new(total: usize, quiet: bool) -> TrialProgress {
        TrialProgress { progress: Progress::new(quiet), total, counts: Mutex::new((0, 0)) }
    }

    pub fn count(&self, recalled: bool) {
        let Ok(mut counts) = self.counts.lock() else { return };
        *(if recalled { &mut counts.1 } else { &mut counts.0 }) += 1;
        let done = (counts.0 + counts.1).min(self.total);
        let left = self.progress.started.elapsed().mul_f64((self.total - done) as f64 / counts.0.max(1) as f64);
        self.progress
            .show(done as f64 / self.total as f64, format!("{done} of {} runs, {}", self.total, time_left(left)));
    }

    pub fn finish(&self, journal: &Path) {
        self.progress.finish(self.counts.lock().map_or(0, |counts| counts.1), journal);
    }
}
