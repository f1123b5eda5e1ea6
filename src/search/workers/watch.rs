//! The caller's look at a running search. The first worker takes it, between two pieces of work.
use super::{Cancel, Progress};
use std::cell::{Cell, RefCell};
use std::time::Duration;
use web_time::Instant;

/// The search time between two looks.
pub const PERIOD: Duration = Duration::from_micros(2500);

/// Is told the time often, on the caller's thread.
pub type Watch<'a> = &'a dyn Fn(Instant);

/// Calls `on_progress` after each [`PERIOD`], and halts the search once it is cancelled or out of patience.
pub fn watch<'a>(
    progress: &'a Progress,
    cancel: &'a Cancel,
    on_progress: &'a mut dyn FnMut(&Progress),
) -> impl Fn(Instant) + 'a {
    let halt_if_over = || {
        if cancel.is_cancelled() || progress.patience().is_some_and(|patience| patience.has_run_out()) {
            progress.halt.cancel();
        }
    };
    halt_if_over();
    let on_progress = RefCell::new(on_progress);
    let due = Cell::new(Instant::now() + PERIOD);
    move |now| {
        if now >= due.get() {
            let _guard = HaltOnPanic(&progress.halt);
            on_progress.borrow_mut()(progress);
            halt_if_over();
            due.set(Instant::now() + PERIOD);
        }
    }
}

/// A panic waits for the other workers, so they must not run on to the end of their budget.
struct HaltOnPanic<'a>(&'a Cancel);

impl Drop for HaltOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.cancel();
        }
    }
}
