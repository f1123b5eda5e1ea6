//! The guard that every output passes. It replaces only what we wrote and nobody has changed since.
use super::files::{self, shown};
use super::seal::{Seal, SealPlacement};
use crate::run::RunError;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// A longer file is not read to its end, and so is never replaced.
const LONGEST_REPLACED: u64 = 256 << 20;
const JOURNAL_START: &[u8] = b"{\"journal_version\":";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Picture,
    Plot,
    Runs,
    Trace,
    Report,
    Parameters,
    ManPage,
    /// Is only added to.
    Journal,
    /// A board or a list of moves. Other files depend on it, so none is replaced.
    Data,
}

impl Kind {
    fn seal(self) -> Option<Seal> {
        let markup = SealPlacement::Comment("<!-- ", " -->");
        let (kind, placement) = match self {
            Kind::Picture => ("picture", markup),
            Kind::Plot => ("plot", markup),
            Kind::Report => ("report", markup),
            Kind::Parameters => ("parameter file", SealPlacement::Comment("# ", "")),
            Kind::ManPage => ("man page", SealPlacement::Comment(".\\\" ", "")),
            Kind::Runs => ("table of runs", SealPlacement::Beside),
            Kind::Trace => ("table of gains", SealPlacement::Beside),
            Kind::Journal | Kind::Data => return None,
        };
        Some(Seal { kind, placement })
    }

    fn objection(self) -> String {
        match self.seal() {
            Some(Seal { kind, .. }) => format!("has no seal that shows it to be an unchanged {kind} of ours"),
            None if self == Kind::Journal => "is not a journal of results".into(),
            None => "already exists".into(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OutputError {
    #[error("{} {}, and is left alone; remove or rename it, or write elsewhere", shown(path), kind.objection())]
    Occupied { path: PathBuf, kind: Kind },
    #[error("{} is an input of this command, and is left alone; write elsewhere", shown(.0))]
    IsInput(PathBuf),
    #[error("two outputs would share the path {}; give each its own", shown(.0))]
    Shared(PathBuf),
    #[error(transparent)]
    File(#[from] RunError),
}

/// The files of one command.
#[derive(Default)]
pub struct Outputs {
    inputs: BTreeSet<PathBuf>,
    claimed: BTreeSet<PathBuf>,
}

impl Outputs {
    pub fn apart_from(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Outputs {
        let inputs = inputs.into_iter().map(|input| files::identity(input.as_ref())).collect();
        Outputs { inputs, claimed: BTreeSet::new() }
    }

    /// Call this before the work starts. It leaves nothing on disk.
    pub fn claim(&mut self, path: &Path, kind: Kind) -> Result<Output, OutputError> {
        let output = self.reserve(path, kind)?;
        output.ensure_writable()?;
        Ok(output)
    }

    /// Writes boards or lists of moves, all or none. A file that already holds just its bytes is no obstacle.
    pub fn write_new(mut self, new_files: Vec<(PathBuf, Vec<u8>)>) -> Result<(), OutputError> {
        let mut missing = Vec::new();
        for (path, bytes) in new_files {
            let output = self.reserve(&path, Kind::Data)?;
            if !path.is_file() || files::read_if_present(&path, bytes.len() as u64 + 1)?.as_ref() != Some(&bytes) {
                missing.push((output, bytes));
            }
        }
        write_all(missing.iter().map(|(output, bytes)| (output, bytes)))
    }

    fn reserve(&mut self, path: &Path, kind: Kind) -> Result<Output, OutputError> {
        let identity = files::identity(path);
        if self.inputs.contains(&identity) {
            return Err(OutputError::IsInput(path.to_owned()));
        }
        let holds_another =
            self.claimed.range(identity.clone()..).next().is_some_and(|next| next.starts_with(&identity));
        if holds_another || identity.ancestors().any(|folder| self.claimed.contains(folder)) {
            return Err(OutputError::Shared(path.to_owned()));
        }
        self.claimed.insert(identity);
        Ok(Output { path: path.to_owned(), kind })
    }
}

/// A path that was found safe and possible to write.
pub struct Output {
    path: PathBuf,
    kind: Kind,
}

impl Output {
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), OutputError> {
        write_all([(self, bytes)])
    }

    /// Copies the file that is there to a free name, unless it is empty or `can_go`.
    pub fn keep_aside_unless(&self, can_go: impl Fn(&str) -> bool) -> Result<Option<PathBuf>, OutputError> {
        self.ensure_writable()?;
        let bytes = files::read_if_present(&self.path, LONGEST_REPLACED)?.unwrap_or_default();
        if bytes.is_empty() || can_go(&String::from_utf8_lossy(&bytes)) {
            return Ok(None);
        }
        let aside = files::aside_name(&self.path);
        files::write_atomically(&aside, &bytes)?;
        Ok(Some(aside))
    }

    pub fn append_json(&self, record: &impl serde::Serialize) -> Result<(), RunError> {
        files::append_json(&self.path, record)
    }

    fn ensure_writable(&self) -> Result<(), OutputError> {
        // `a/../b` cannot be opened until we have made the folder `a`.
        let path = files::resolved(&self.path);
        // Reading a pipe or a terminal would wait for ever.
        if self.path.exists() && !self.path.is_file() || path.is_file() && !self.is_ours(&path)? {
            return Err(OutputError::Occupied { path: self.path.clone(), kind: self.kind });
        }
        Ok(files::probe(&self.path)?)
    }

    /// An empty file, as `mktemp` makes one, holds nothing to lose.
    fn is_ours(&self, path: &Path) -> Result<bool, RunError> {
        let limit = if self.kind.seal().is_some() { LONGEST_REPLACED } else { JOURNAL_START.len() as u64 };
        let bytes = files::read_if_present(path, limit)?.unwrap_or_default();
        match self.kind.seal() {
            _ if bytes.is_empty() => Ok(true),
            Some(seal) => seal.is_intact(path, &bytes),
            None => {
                // A crash may have torn a journal's first line.
                let start = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
                Ok(self.kind == Kind::Journal && start.len() > 1 && JOURNAL_START.starts_with(start))
            }
        }
    }
}

/// Looks at every path again before it writes to any, since the work may have taken hours.
pub fn write_all<'o>(contents: impl IntoIterator<Item = (&'o Output, impl AsRef<[u8]>)>) -> Result<(), OutputError> {
    let contents = Vec::from_iter(contents);
    contents.iter().try_for_each(|(output, _)| output.ensure_writable())?;
    for (Output { path, kind }, content) in contents {
        let sealed = kind.seal().map(|seal| seal.apply(path, content.as_ref())).transpose()?;
        files::write_atomically(path, sealed.as_deref().unwrap_or(content.as_ref()))?;
    }
    Ok(())
}
