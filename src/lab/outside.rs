//! Another program as a configuration of a bench. Its answer counts only once we have replayed it.
use super::RunFailure;
use super::trials::Subject;
use crate::formats::text::{MAX_FILE_BYTES, read_with};
use crate::formats::{answer, write_grid};
use crate::game::Answer;
use crate::run::signals::Interrupt;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// A program may take this share of its budget more, and this time to start and to print.
const GRACE_SHARE: f64 = 0.1;
const GRACE: Duration = Duration::from_millis(500);
const POLL: Duration = Duration::from_millis(2);

/// A command line, split into words once. No shell sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Program(Vec<String>);

#[derive(Debug, thiserror::Error)]
pub enum BadCommand {
    #[error(transparent)]
    Quotes(#[from] shell_words::ParseError),
    #[error("a command needs a program, and {{board}} where that takes the board's file")]
    NoBoard,
}

/// The checked answer of a run, and the time that it took.
type Outcome = Result<(Answer, Duration), RunFailure>;

impl std::str::FromStr for Program {
    type Err = BadCommand;

    fn from_str(command: &str) -> Result<Program, BadCommand> {
        // On Windows a backslash is part of a path, and no escape. No argument holds the NUL that stands in for it.
        let backslash = if cfg!(windows) { "\0" } else { "\\" };
        let words = shell_words::split(&command.replace('\\', backslash))?;
        let words = Vec::from_iter(words.iter().map(|word| word.replace(backslash, "\\")));
        let takes_board = words.iter().skip(1).any(|word| word.contains("{board}"));
        if takes_board { Ok(Program(words)) } else { Err(BadCommand::NoBoard) }
    }
}

impl std::fmt::Display for Program {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0.join(" "))
    }
}

impl Program {
    fn command(&self, board: &Path, time: Duration, seed: u32) -> Command {
        // The path goes in last, so that nothing in it is taken for a placeholder.
        let fill = |word: &String| {
            let word = word.replace("{seconds}", &time.as_secs_f64().to_string()).replace("{seed}", &seed.to_string());
            Vec::from_iter(word.split("{board}").map(OsString::from)).join(board.as_os_str())
        };
        let mut command = Command::new(&self.0[0]);
        command.args(self.0[1..].iter().map(fill)).stdin(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command
    }

    /// It fails only if the program cannot be started. That gets a copy of the board, so it can harm none of the user's.
    pub fn run(&self, subject: &Subject, time: Duration, seed: u32, interrupt: &Interrupt) -> io::Result<Outcome> {
        let folder = tempfile::tempdir()?;
        let [board, stdout, stderr] =
            [&format!("{}.in", subject.name), "stdout", "stderr"].map(|name| folder.path().join(name));
        fs::write(&board, write_grid(&subject.board))?;
        let mut command = self.command(&board, time, seed);
        let started = Instant::now();
        let mut child = Running(command.stdout(File::create(&stdout)?).stderr(File::create(&stderr)?).spawn()?);
        let limit = time.mul_f64(1.0 + GRACE_SHARE) + GRACE;
        let status = loop {
            match child.0.try_wait()? {
                _ if interrupt.has_come() => return Ok(Err(RunFailure::Interrupted)),
                // The reader refuses that much.
                _ if stdout.metadata()?.len() > MAX_FILE_BYTES => break ExitStatus::default(),
                Some(status) => break status,
                None if started.elapsed() > limit => return Ok(Err(RunFailure::TimedOut(limit))),
                None => std::thread::sleep(POLL),
            }
        };
        let taken = started.elapsed();
        drop(child);
        if !status.success() {
            return Ok(Err(RunFailure::Crashed { status, last_error: last_error(&stderr) }));
        }
        let check = |moves: Vec<_>| Ok((Answer::check(&subject.board, &subject.rules, &moves)?, taken));
        Ok(answer::read(&stdout).map_err(RunFailure::from).and_then(check))
    }
}

fn last_error(stderr: &Path) -> String {
    let last_line = |text: &str| Ok(text.trim().lines().next_back().map(crate::formats::text::printable));
    read_with(stderr, last_line).ok().flatten().map_or(String::new(), |line| format!(": {line}"))
}

/// Ends a program with all that it has started, which would take time from the next run.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
