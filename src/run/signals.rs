//! Ctrl-C and SIGTERM. They end the program at once, even in a blocked read, until it has work to save; from then on they
//! set a flag that the work polls. SIGHUP is left as the caller set it, so `nohup` works.
use super::RunError;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

static EXITS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

fn catch<T>(register: impl Fn(i32) -> std::io::Result<T>) -> Result<(), RunError> {
    let catch_one = |signal| register(signal).map(drop).map_err(|cause| RunError::Signal { signal, cause });
    [SIGINT, SIGTERM].into_iter().try_for_each(catch_one)
}

/// The system's default would give no exit code, and would not end the first process of a container.
pub fn exit_on_signals() -> Result<(), RunError> {
    catch(|signal| flag::register_conditional_shutdown(signal, 128 + signal, EXITS_AT_ONCE.clone()))
}

#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// Call this once all input is read: after it, a read goes on through a signal.
    pub fn on_signals() -> Result<Interrupt, RunError> {
        let interrupt = Interrupt::default();
        catch(|signal| flag::register_usize(signal, interrupt.0.clone(), signal as usize))?;
        EXITS_AT_ONCE.store(false, Ordering::SeqCst);
        Ok(interrupt)
    }

    /// For a terminal in raw mode, which sends no signal. One that came earlier stays.
    pub fn press_ctrl_c(&self) {
        let _ = self.0.compare_exchange(0, SIGINT as usize, Ordering::Relaxed, Ordering::Relaxed);
    }

    /// The exit code of the signal that came, if one did.
    pub fn exit_code(&self) -> Option<u8> {
        Some(self.0.load(Ordering::Relaxed)).filter(|&signal| signal != 0).map(|signal| 128 + signal as u8)
    }

    pub fn has_come(&self) -> bool {
        self.exit_code().is_some()
    }
}
