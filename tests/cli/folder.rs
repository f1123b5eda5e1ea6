//! A scratch folder to run the programs in.
use serde_json::Value;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

/// Three groups that clear the board: 1, 4 and 0 points.
pub const SMALL: &str = "aab\nabb\nccb\n";
pub const SMALL_ANSWER: &str = "3\n1 1\n1 3\n3 1\n";

pub struct Folder(tempfile::TempDir);

pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(mut command: Command) -> Run {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Run { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Run {
        assert!(
            self.stdout.contains(words) || self.stderr.contains(words),
            "no {words:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// A field of the first board in the JSON.
    pub fn first(&self, field: &str) -> Value {
        self.json()["boards"][0][field].clone()
    }
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    /// Holds `igra.01.in` and so on.
    pub fn with_boards(count: usize) -> Folder {
        let folder = Folder::with(&[]);
        folder.ok(&format!("generate --count {count} --out-dir ."));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in the folder, hidden ones too, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn program(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        command
    }

    pub fn samegame(&self, arguments: &str) -> Command {
        self.program(env!("CARGO_BIN_EXE_samegame"), arguments)
    }

    pub fn jawbreaker(&self, arguments: &str) -> Command {
        self.program(env!("CARGO_BIN_EXE_jawbreaker"), arguments)
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(self.samegame(arguments))
    }

    /// Runs `samegame` with `input` on its standard input.
    pub fn pipe(&self, arguments: &str, input: &str) -> Run {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
        let mut command = self.samegame(arguments);
        command.stdin(file);
        Run::of(command)
    }

    #[track_caller]
    pub fn ok(&self, arguments: &str) -> Run {
        self.run(arguments).exits(0)
    }

    /// Runs `samegame` until the file `name` exists, and then sends it `signal`.
    #[cfg(unix)]
    pub fn signal_once_written(&self, arguments: &str, name: &str, signal: &str) -> Run {
        use std::process::Stdio;
        let mut child = self.samegame(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        while !self.path(name).exists() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        assert!(Command::new("kill").args([signal, &child.id().to_string()]).status().unwrap().success());
        let output = child.wait_with_output().unwrap();
        Run { code: output.status.code(), stdout: String::from_utf8(output.stdout).unwrap(), stderr: String::new() }
    }
}
