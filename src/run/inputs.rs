//! From the paths that a user names to boards, each with its rules and the place of its answer.
use crate::formats::rules_file::RuleChoices;
use crate::formats::text::printable;
use crate::formats::{Format, OwnRules, ReadError, read_boards};
use crate::game::{Board, Rules, Shape};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The answer's file name without `.out`.
    pub name: String,
    pub source: PathBuf,
    pub answer: PathBuf,
    pub board: Board,
    pub rules: Rules,
    /// Whether the board's file has rules of its own.
    pub has_own_rules: bool,
}

/// A board that cannot be worked on.
#[derive(Clone, Debug)]
pub struct Rejected {
    pub name: String,
    pub cause: String,
}

pub type Input = Result<Puzzle, Rejected>;

#[derive(Clone, Debug, Default)]
pub struct Reader {
    pub format: Option<Format>,
    pub rules: RuleChoices,
    /// Answers lie beside their boards without it.
    pub out_dir: Option<PathBuf>,
}

impl Reader {
    /// Every board of the files, and of the `.in` files in the folders. A file named twice counts once.
    pub fn read(&self, paths: &[PathBuf]) -> Vec<Input> {
        let (mut inputs, mut seen) = (Vec::new(), HashSet::new());
        for path in paths {
            match board_files(path) {
                Ok(files) => {
                    let new = files.into_iter().filter(|file| seen.insert(identity(file)));
                    inputs.extend(new.flat_map(|file| self.read_file(&file)));
                }
                Err(error) => inputs.push(Err(rejected(path, error))),
            }
        }
        inputs
    }

    fn read_file(&self, path: &Path) -> Vec<Input> {
        let file = match read_boards(path, self.format) {
            Ok(file) => file,
            Err(error) => return vec![Err(rejected(path, error))],
        };
        let rules = self.rules.resolve(&file.rules);
        let folder = self.out_dir.as_deref().or(path.parent()).unwrap_or(Path::new(""));
        let puzzle = |(number, board): (usize, Result<Board, ReadError>)| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            if file.format == Format::Set {
                name.push(format!(".{number:02}"));
            }
            let shown = name.to_string_lossy().into_owned();
            let reject = |error: ReadError| Rejected { name: shown.clone(), cause: error.to_string() };
            let board = board.map_err(reject)?;
            rules.admit(&board).map_err(|cause| reject(ReadError::new(cause).in_file(path)))?;
            name.push(".out");
            let (source, has_own_rules) = (path.to_owned(), file.rules != OwnRules::default());
            Ok(Puzzle { name: shown, source, answer: folder.join(name), board, rules: rules.clone(), has_own_rules })
        };
        (1..).zip(file.boards).map(puzzle).collect()
    }
}

fn rejected(path: &Path, error: ReadError) -> Rejected {
    let name = path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    Rejected { name, cause: error.to_string() }
}

/// The files in `folder` whose names end in `.extension`, in order. Hidden files are left out.
pub fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, ReadError> {
    let entries = std::fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = entries.map_err(|error| ReadError::new(error).in_file(folder))?;
    files.retain(|file| {
        let hidden = file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        !hidden && !file.is_dir() && file.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
    });
    files.sort();
    Ok(files)
}

fn board_files(path: &Path) -> Result<Vec<PathBuf>, ReadError> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let none = || ReadError::new("the folder has no .in files; name other files one by one").in_file(path);
    Some(files_in(path, "in")?).filter(|files| !files.is_empty()).ok_or_else(none)
}

/// A path that is equal for two spellings of one file, whether or not the file exists.
fn identity(file: &Path) -> PathBuf {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let folder = file.parent().and_then(|folder| folder.canonicalize().ok());
    let file = folder.zip(file.file_name()).map_or(file.clone(), |(folder, name)| folder.join(name));
    if cfg!(target_os = "linux") { file } else { file.as_os_str().to_ascii_lowercase().into() }
}

/// Refuses boards whose answers would overwrite each other, or a board.
pub fn ensure_distinct_answers(inputs: &[Input]) -> Result<(), String> {
    let shown = |path: &Path| printable(&path.to_string_lossy());
    let sources: HashSet<PathBuf> = inputs.iter().flatten().map(|puzzle| identity(&puzzle.source)).collect();
    let mut owners = HashMap::new();
    for Puzzle { source, answer, .. } in inputs.iter().flatten() {
        if sources.contains(&identity(answer)) {
            return Err(format!("the answer to {} would overwrite the board {}", shown(source), shown(answer)));
        }
        if let Some(other) = owners.insert(identity(answer), source) {
            let (other, source, answer) = (shown(other), shown(source), shown(answer));
            return Err(format!("{other} and {source} would share the answer {answer}; rename one, or run them apart"));
        }
    }
    Ok(())
}

impl Puzzle {
    /// What makes this board unlike the contest's, if it is played under the contest's rules.
    pub fn contest_warning(&self) -> Option<String> {
        let (rows, columns, colours) = (self.board.rows(), self.board.columns(), self.board.colour_counts().len());
        let contest = Shape::CONTEST;
        let size = ((rows, columns) != (contest.rows, contest.columns))
            .then(|| format!("has {rows} rows and {columns} columns, where the contest's are 15×15"));
        let colours =
            (colours > contest.colours).then(|| format!("has {colours} colours, where the contest has at most five"));
        let oddities: Vec<String> = size.into_iter().chain(colours).collect();
        (self.rules == Rules::contest() && !oddities.is_empty())
            .then(|| format!("the board {}", oddities.join(", and ")))
    }
}
