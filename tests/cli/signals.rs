//! Ctrl-C and SIGTERM end a program that waits for its input.
use crate::folder::{Folder, SMALL, SMALL_ANSWER};
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The exit code of `command`, if `signal` ends it while its input is still open.
fn code_after(mut command: Command, signal: &str) -> Option<i32> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    // This is more than a pipe holds, so the program is reading once it is written.
    input.write_all(&[b'\n'; 100_000]).unwrap();
    assert!(Command::new("kill").args([signal, &child.id().to_string()]).status().unwrap().success());
    let sent = Instant::now();
    while child.try_wait().unwrap().is_none() && sent.elapsed() < Duration::from_secs(20) {
        std::thread::sleep(Duration::from_millis(5));
    }
    child.kill().unwrap();
    child.wait().unwrap().code()
}

#[test]
fn a_signal_ends_any_wait_for_standard_input() {
    let folder = Folder::with(&[("x.in", SMALL), ("x.out", SMALL_ANSWER)]);
    for (signal, code) in [("-INT", 130), ("-TERM", 143)] {
        for arguments in [
            "solve -",
            "solve x.in --prefix -",
            "solve x.in --params -",
            "check x.in -",
            "show -",
            "report - x.out",
            "convert - --to grid",
            "bench -",
            "bench x.in --best -",
            "tune - --total-time 1h",
            "bot --protocol codingame",
            "bot --protocol clickomania",
        ] {
            assert_eq!(code_after(folder.samegame(arguments), signal), Some(code), "{arguments}");
        }
        assert_eq!(code_after(folder.jawbreaker("-"), signal), Some(code));
    }
    assert_eq!(folder.names(), ["x.in", "x.out"]);
}
