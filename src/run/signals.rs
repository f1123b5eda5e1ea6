//! Ctrl-C and SIGTERM. They end the program at once, even in a blocked read, until it has work to save; from then on they
//! set a flag that the work polls. SIGHUP is left as the caller set it, so `nohup` works.
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

/// As a shell reports SIGINT.
const CTRL_C_EXIT_CODE: u8 = 130;

static EXITS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static CAUGHT: LazyLock<Interrupt> = LazyLock::new(Interrupt::default);

/// The system's default would give no exit code, and would not end the first process of a container.
#[cfg(unix)]
pub fn catch() -> io::Result<()> {
    use signal_hook::{consts, flag};
    for signal in [consts::SIGINT, consts::SIGTERM] {
        let exit_code = 128 + signal;
        flag::register_conditional_shutdown(signal, exit_code, EXITS_AT_ONCE.clone())?;
        flag::register_usize(signal, CAUGHT.0.clone(), exit_code as usize)?;
    }
    Ok(())
}

/// Windows has console events. The C library's imitation of signals misses Ctrl-Break, and crashes under Wine.
#[cfg(windows)]
pub fn catch() -> io::Result<()> {
    let handler = || match EXITS_AT_ONCE.load(Ordering::SeqCst) {
        true => std::process::exit(CTRL_C_EXIT_CODE.into()),
        false => CAUGHT.press_ctrl_c(),
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

/// Holds the exit code of the signal that came, or else zero.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// Call this once all input is read: after it, a read goes on through a signal.
    pub fn on_signals() -> Interrupt {
        EXITS_AT_ONCE.store(false, Ordering::SeqCst);
        CAUGHT.clone()
    }

    /// For a terminal in raw mode, which sends no signal. One that came earlier stays.
    pub fn press_ctrl_c(&self) {
        let _ = self.0.compare_exchange(0, CTRL_C_EXIT_CODE.into(), Ordering::Relaxed, Ordering::Relaxed);
    }

    pub fn exit_code(&self) -> Option<u8> {
        Some(self.0.load(Ordering::Relaxed) as u8).filter(|&code| code != 0)
    }

    pub fn has_come(&self) -> bool {
        self.exit_code().is_some()
    }
}
