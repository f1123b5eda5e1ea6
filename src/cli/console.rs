//! Results, notes and exit codes. A reader that has gone away is never an error.
use crate::formats::ReadError;
use crate::lab::LabError;
use crate::run::RunError;
use crate::run::signals::{self, Interrupt};
use crate::run::store::output::OutputError;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

pub enum Failure {
    /// The command could not start as it was given.
    Usage(String),
    /// Something went wrong, and the user is still to hear of it.
    Untold(String),
    /// Something went wrong, and the user has been told.
    Told,
    Signal(u8),
}

pub type Ending = Result<(), Failure>;

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Failure {
        Failure::Untold(error.to_string())
    }
}

impl From<RunError> for Failure {
    fn from(error: RunError) -> Failure {
        Failure::Untold(error.to_string())
    }
}

impl From<OutputError> for Failure {
    fn from(error: OutputError) -> Failure {
        match error {
            OutputError::IsInput(_) | OutputError::Shared(_) => usage(error),
            OutputError::Occupied { .. } | OutputError::File(_) => Failure::Untold(error.to_string()),
        }
    }
}

impl From<LabError> for Failure {
    fn from(error: LabError) -> Failure {
        Failure::Untold(error.to_string())
    }
}

pub fn usage(cause: impl ToString) -> Failure {
    Failure::Usage(cause.to_string())
}

pub fn ending(all_good: bool) -> Ending {
    if all_good { Ok(()) } else { Err(Failure::Told) }
}

pub fn unless_interrupted(interrupt: &Interrupt) -> Ending {
    interrupt.exit_code().map_or(Ok(()), |code| Err(Failure::Signal(code)))
}

/// Runs a whole program, and tells of its failure.
pub fn run(program: impl FnOnce() -> Ending) -> ExitCode {
    let ending = signals::catch().map_err(|cause| RunError::Signals(cause).into()).and_then(|()| program());
    if let Err(Failure::Usage(cause) | Failure::Untold(cause)) = &ending {
        error(cause);
    }
    ExitCode::from(match ending {
        Ok(()) => 0,
        Err(Failure::Untold(_) | Failure::Told) => 1,
        Err(Failure::Usage(_)) => 2,
        Err(Failure::Signal(code)) => code,
    })
}

/// Writes results to standard output.
pub fn print(bytes: impl AsRef<[u8]>) -> Ending {
    let mut stdout = std::io::stdout();
    match stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Untold(format!("cannot write the results: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn print_json(value: &impl serde::Serialize) -> Ending {
    print(serde_json::to_string_pretty(value).expect("results are plain data") + "\n")
}

/// Writes a line to standard error, in one piece, so that the lines of two ranks do not mix.
pub fn say(line: &str) {
    let _ = std::io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn note(text: &str) {
    say(&format!("note: {text}"));
}

pub fn warning(text: &str) {
    say(&format!("warning: {text}"));
}

pub fn error(text: &str) {
    say(&format!("error: {text}"));
}
