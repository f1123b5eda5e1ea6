//! What can go wrong in a run.
use crate::formats::ReadError;
use crate::formats::text::shown;
use crate::game::{BadGame, Unplayable};
use std::io;
use std::path::{Path, PathBuf};

/// A board that cannot be worked on.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Rejected {
    pub name: String,
    pub cause: String,
}

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("cannot {action} {}: {cause}", shown(path))]
    File { action: &'static str, path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
    #[error("{} has format version {version}, from a newer samegame; upgrade, or pass another --out-dir", shown(path))]
    NewerCheckpoint { path: PathBuf, version: u64 },
    #[error(
        "{} was made under the rules `{made}`, not `{wanted}`, and is left alone; \
         pass --rules {made} to continue it, or another --out-dir to start anew",
        shown(answer)
    )]
    OtherRules { answer: PathBuf, made: String, wanted: String },
    #[error("{} has no checkpoint to give its board and rules; name its board with --boards", shown(answer))]
    NoCheckpoint { answer: PathBuf },
    #[error("{} is damaged ({cause})", shown(path))]
    DamagedCheckpoint { path: PathBuf, cause: String },
    #[error("{}: {fault}", shown(answer))]
    BadAnswer { answer: PathBuf, fault: BadGame },
    #[error("{}: in the prefix, {fault}", shown(board))]
    BadPrefix { board: PathBuf, fault: BadGame },
    #[error(transparent)]
    Search(#[from] crate::search::SearchError),
    #[error("there are no .out files there")]
    NoAnswers,
    #[error("its board is unknown; name the boards with --boards")]
    UnknownBoard,
    #[error(
        "the boards differ: {} and {} hold two versions, so no answer is merged; name the right one with --boards",
        shown(first),
        shown(second)
    )]
    BoardsDiffer { first: PathBuf, second: PathBuf },
    #[error("the boards differ: {} is for another board than {}, and is left alone", shown(answer), shown(board))]
    OtherBoard { answer: PathBuf, board: PathBuf },
    #[error("its answers were made under the rules `{0}` and `{1}`, so none is merged; choose with --rules")]
    RulesDiffer(String, String),
    #[error(transparent)]
    BadBoard(#[from] Rejected),
    #[error("cannot catch Ctrl-C: {0}")]
    Signals(io::Error),
    #[cfg(feature = "mpi")]
    #[error("MPI did not start")]
    NoMpi,
}

/// Names the file and the action in an error.
pub fn failed<'a>(action: &'static str, path: &'a Path) -> impl Fn(io::Error) -> RunError + 'a {
    move |cause| RunError::File { action, path: path.to_owned(), cause }
}
